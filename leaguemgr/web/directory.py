"""The noticeboard, with what stands for players and fixtures in links. No id is ever served."""

import hmac
from collections.abc import Sequence
from functools import cached_property

from leaguemgr.model.games import Side
from leaguemgr.model.names import search_key
from leaguemgr.reports.phones.inbox import side_in_words
from leaguemgr.reports.phones.matches import Match
from leaguemgr.reports.phones.noticeboard import Noticeboard

_HANDLE_LENGTH = 16


class Directory:
    def __init__(self, board: Noticeboard, key: str) -> None:
        self.board, self._key = board, key.encode()
        self.home_pages: dict[int, tuple[object, bytes]] = {}  # by player, with what each shows

    def handle(self, player: int) -> str:
        return self._scrambled(f"player {player}")

    def match_handle(self, match: Match) -> str:
        """Its first part is the pairing's, which outlasts a redraw that leaves them together."""
        sides = sorted(map(sorted, match.sides))
        pairing = self._scrambled(f"pairing {match.competition} {match.in_knockout} {sides}")
        return pairing + self._scrambled(f"fixture {match.id}")

    def member(self, handle: str) -> int | None:
        return self._members.get(handle)

    def matches(self, player: int) -> Sequence[Match]:
        return self.board.matches.get(player, ())

    def match(self, player: int, handle: str) -> Match | None:
        """That fixture, or else the next one that a redraw has given the same pairing."""
        handles = {self.match_handle(each): each for each in self.matches(player)}
        alike = (m for h, m in handles.items() if h[:_HANDLE_LENGTH] == handle[:_HANDLE_LENGTH])
        return handles.get(handle) or next((each for each in alike if each.is_open), None)

    def name(self, side: Side) -> str:
        return side_in_words(side, self.board.names)

    def find(self, text: str) -> list[int]:
        """Those who are here tonight come first."""
        wanted, here = search_key(text), self.board.tonight.here if self.board.tonight else ()
        found = (player for player, key in self._search_keys if wanted in key)
        return sorted(found, key=lambda player: player not in here)

    @cached_property
    def _members(self) -> dict[str, int]:
        return {self.handle(player): player for player in self.board.members}

    @cached_property
    def _search_keys(self) -> list[tuple[int, str]]:
        return [(player, search_key(self.board.names[player])) for player in self.board.members]

    def _scrambled(self, text: str) -> str:
        return hmac.digest(self._key, text.encode(), "sha256").hex()[:_HANDLE_LENGTH]
