"""A fingerprint of every row ever imported, so that importing it again adds nothing."""

from collections.abc import Iterable, Iterator

from sqlite_utils import Database

FINGERPRINT_BYTES = 8


class Imports:
    def __init__(self, db: Database) -> None:
        self._db = db

    def rows(self) -> Iterator[tuple[bytes, int]]:
        """Each row's fingerprint, and the id of the game that it became."""
        for packed, first_game in self._db.execute("SELECT fingerprints, first_game FROM imports"):
            for game, at in enumerate(range(0, len(packed), FINGERPRINT_BYTES), first_game):
                yield packed[at : at + FINGERPRINT_BYTES], game

    def add(self, fingerprints: Iterable[bytes], first_game: int) -> None:
        query = "INSERT INTO imports VALUES (NULL, ?, ?)"
        self._db.execute(query, [b"".join(fingerprints), first_game])
