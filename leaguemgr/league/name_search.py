"""Finding players from a few typed letters."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from leaguemgr.model.names import name_key, search_key
from leaguemgr.model.players import Player


class NameSearch:
    def __init__(
        self,
        players: Sequence[Player],
        aliases: Mapping[int, Sequence[str]],
        played_lately: Collection[int] = (),
    ) -> None:
        self._played_lately = played_lately
        self.players = {player.id: player for player in players}
        known = [
            (name, player)
            for player in players
            for name in (player.name, *aliases.get(player.id, ()))
        ]
        self._entries = [(f" {search_key(name)}", name, player) for name, player in known]

    def exactly(self, text: str) -> Player | None:
        alike, key = self._by_folded.get(f" {search_key(text)}", ()), name_key(text)
        return next((player for name, player in alike if name_key(name) == key), None)

    @cached_property
    def _by_folded(self) -> dict[str, list[tuple[str, Player]]]:
        found: dict[str, list[tuple[str, Player]]] = {}
        for folded, name, player in self._entries:
            found.setdefault(folded, []).append((name, player))
        return found

    def matching(self, text: str, excluded: Collection[int] = ()) -> list[Player]:
        """Those with each typed word in any part of a name, accents aside. The likeliest first."""
        typed, entries = search_key(text), self._entries
        for word in typed.split():
            entries = [entry for entry in entries if word in entry[0]]
        starts, exact = [f" {word}" for word in typed.split()], self.exactly(text)

        def unlikeliness(entry: tuple[str, str, Player]) -> tuple[bool | str, ...]:
            folded, _, player = entry
            mid_word = not all(start in folded for start in starts)
            return (
                player is not exact,
                player.retired,
                mid_word,
                not folded.startswith(typed, 1),
                player.id not in self._played_lately,
                folded,
            )

        found = dict.fromkeys(player for _, _, player in sorted(entries, key=unlikeliness))
        return [player for player in found if player.id not in excluded]

    def near(self, text: str) -> list[Player]:
        """For a name that matches nobody: whom it may be a slip for."""
        from leaguemgr.model.similar_names.matching import near_matches  # slow to import

        by_name = {player.name: player for player in self.players.values()}
        return [by_name[name] for name in near_matches(text, list(by_name))]
