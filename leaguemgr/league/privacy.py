"""The league as members see it, with labels in place of private players' names.

An import numbers players in alphabetical order, so an id hints at a name. No label or address
shows one: each comes from the league's uid, which is never published.
"""

import hmac
import re
from collections.abc import Container, Iterator
from contextlib import contextmanager
from enum import IntEnum
from itertools import count, filterfalse

from leaguemgr.league.records import Records
from leaguemgr.model.names import name_key
from leaguemgr.model.players import Player
from leaguemgr.storage.log import WordlessLog
from leaguemgr.storage.players import LabelledPlayers

_ANONYMOUS = re.compile(r"Anonymous \d+")
_LABEL_DIGITS, _TRIES_A_LENGTH = 4, 3
_ADDRESS_LENGTH = 12


class Secrecy(IntEnum):
    PUBLIC = 0
    PRIVATE = 1
    ANONYMISED = 2


class PublishedLeague(Records):
    """However it is read, it gives no private name, no former name, no tag and none of the log."""

    def __init__(self, league: Records, but: int | None) -> None:
        super().__init__(league.file, league.clock)
        self.progress, self._but, self._uid = league.progress, but, league.club.uid
        self._labels = _labels(self._uid, self.players.all(), but)
        self._unlabelled = league
        self.players = LabelledPlayers(league.file.db, self._labels)
        self.log = WordlessLog(league.file.db)

    @contextmanager
    def snapshot(self) -> Iterator[Records]:
        with super().snapshot() as copy:
            yield PublishedLeague(copy, self._but)

    def address(self, player: int) -> str:
        """It survives a rename, but a link to a named player never leads to their label."""
        purpose = "unnamed page" if player in self._labels else "page"
        return _scrambled(self._uid, purpose, player)[:_ADDRESS_LENGTH]

    def merged_addresses(self) -> dict[str, int]:
        """Where merged players' pages were, with whom each became. None leads to a label."""
        return {
            self.address(player): heirs[-1]
            for player, heirs in _heirs(self._unlabelled).items()
            if heirs and heirs[-1] and self._labels.keys().isdisjoint(heirs)
        }


def as_published(league: Records, but: int | None = None) -> PublishedLeague:
    """`but` keeps their own name."""
    return PublishedLeague(league, but)


def is_anonymous(name: str) -> bool:
    return bool(_ANONYMOUS.fullmatch(name))


def anonymous_name(league: Records, player: int) -> str:
    taken = {key for key, holder in league.players.ids_by_key().items() if holder != player}
    return _label(league.club.uid, "Anonymous", player, taken)


def hidden_players(league: Records) -> dict[int, Secrecy]:
    """Whose names mustn't be published, counting the duplicates that were merged into them."""
    secrecy = {player.id: secrecy_of(player) for player in league.players.all()}
    if gone := set(range(1, league.players.ids_issued() + 1)) - secrecy.keys():
        heirs = _heirs(league)
        for player in gone:
            # Only anonymising leaves no trace of a name.
            secrecy[player] = max(
                (secrecy[heir] if heir else Secrecy.PUBLIC for heir in heirs.get(player, ())),
                default=Secrecy.ANONYMISED,
            )
    return {player: level for player, level in secrecy.items() if level}


def _heirs(league: Records) -> dict[int, list[int | None]]:
    """For each player who has gone, whoever now goes by each of their names, the latest last."""
    holders = league.players.ids_by_key()
    return {
        player: [holders.get(name_key(name)) for name in filterfalse(is_anonymous, names)]
        for player, names in league.log.names.of_former_players().items()
    }


def secrecy_of(player: Player) -> Secrecy:
    if is_anonymous(player.name):
        return Secrecy.ANONYMISED
    return Secrecy.PRIVATE if player.private else Secrecy.PUBLIC


def _labels(uid: str, players: list[Player], but: int | None) -> dict[int, str]:
    """The anonymised get one too, since a format 1 league named them by their ids."""
    hidden = [player for player in players if secrecy_of(player) and player.id != but]
    if not hidden:
        return {}
    labels, taken = {}, {name_key(player.name) for player in set(players).difference(hidden)}
    for player in hidden:
        word = "Member" if player.private else "Anonymous"
        labels[player.id] = _label(uid, word, player.id, taken)
        taken.add(name_key(labels[player.id]))
    return labels


def _label(uid: str, word: str, player: int, taken: Container[str]) -> str:
    def attempt(number: int) -> str:
        least = 10 ** (_LABEL_DIGITS - 1 + number // _TRIES_A_LENGTH)
        drawn = int(_scrambled(uid, f"label {number}", player), 16)
        return f"{word} {least + drawn % (9 * least)}"

    return next(label for label in map(attempt, count()) if name_key(label) not in taken)


def _scrambled(uid: str, purpose: str, player: int) -> str:
    return hmac.digest(uid.encode(), f"{purpose} {player}".encode(), "sha256").hex()
