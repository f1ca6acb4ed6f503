"""A result takes shape in its pages' addresses and fields, so the server keeps nothing between."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple, Self
from urllib.parse import urlencode

from starlette.datastructures import QueryParams

from leaguemgr.league.phones.receiving import REDRAWN
from leaguemgr.model.games import Side, Sides, either_way
from leaguemgr.model.phone_reports import Ending, ReportRefused, Seen
from leaguemgr.model.results import written
from leaguemgr.reports.phones.matches import Match
from leaguemgr.web.directory import Directory

Fields = list[tuple[str, str]]

MOST_SETS = 7
_OUTCOMES = {"won": 1.0, "drew": 0.5, "lost": 0.0}
_FIGURE = re.compile(r"[0-9]{1,3}")
_TOKEN = re.compile(r"[\w-]{16,64}", re.ASCII)
_SEEN = re.compile(r"([0-9]{1,15})-([0-9]{1,15})")
_START_AGAIN = "That page is out of date. Start again."


class Draft(NamedTuple):
    """Which game a member is reporting: a fixture, or a friendly whose players are being picked."""

    me: int
    match: Match | None = None
    size: int = 1
    my_side: int = 0
    others: tuple[int, ...] = ()  # any partner, and then the opponents
    is_friendly: bool = False  # though these players have a fixture

    @classmethod
    def read(cls, fields: QueryParams, me: int, directory: Directory) -> Self:
        if "fixture" in fields:
            if not (match := directory.match(me, fields["fixture"])):
                raise ReportRefused(REDRAWN)
            return cls.of_match(me, match)
        size, handles = 1 + (fields.get("size") == "2"), fields.getlist("with")
        others = tuple(player for each in handles if (player := directory.member(each)))
        if not len(handles) == len({*others} - {me}) < 2 * size:
            raise ReportRefused(_START_AGAIN)
        return cls(me, None, size, int(fields.get("side") == "2"), others, "friendly" in fields)

    @classmethod
    def of_match(cls, me: int, match: Match) -> Self:
        return cls(me, match, len(match.sides[0]), match.side_of(me))

    @classmethod
    def of_friendly(cls, me: int, sides: Sides) -> Self:
        mine = int(me in sides[1])
        others = (*(player for player in sides[mine] if player != me), *sides[1 - mine])
        return cls(me, None, len(sides[0]), mine, others, is_friendly=True)

    @property
    def is_complete(self) -> bool:
        return bool(self.match) or len(self.others) == 2 * self.size - 1

    @property
    def ours(self) -> Side:
        if self.match:
            return self.match.sides[self.my_side]
        return self.me, *self.others[: self.size - 1]

    @property
    def theirs(self) -> Side:
        return self.match.sides[1 - self.my_side] if self.match else self.others[self.size - 1 :]

    @property
    def sides(self) -> Sides:
        return (self.theirs, self.ours) if self.my_side else (self.ours, self.theirs)

    def seen_from_the_other_end(self, ending: Ending) -> Ending:
        """From the member's side to the game's first, or back."""
        return ending.turned if self.my_side else ending

    def could_be(self, directory: Directory) -> list[Match]:
        """For each competition, the next open fixture between a friendly's players."""
        found: dict[int, Match] = {}
        for match in () if self.match or self.is_friendly else directory.matches(self.me):
            if match.is_open and either_way(match.sides) == either_way(self.sides):
                found.setdefault(match.competition, match)
        return list(found.values())

    def fields(self, directory: Directory) -> Fields:
        if self.match:
            return [("fixture", directory.match_handle(self.match))]
        return [
            ("size", str(self.size)),
            ("side", str(self.my_side + 1)),
            *(("with", directory.handle(player)) for player in self.others),
            *([("friendly", "yes")] if self.is_friendly else []),
        ]


def read_ending(fields: QueryParams) -> Ending:
    """From the member's side."""
    if (said := fields.get("we")) in _OUTCOMES:
        return Ending(_OUTCOMES[said])
    sets = [pair for pair in typed_sets(fields) if any(pair)]
    if not sets or not all(_FIGURE.fullmatch(figure) for pair in sets for figure in pair):
        raise ReportRefused("Give each side's score as a whole number, from 0 to 999.")
    return Ending.scored(tuple((int(ours), int(theirs)) for ours, theirs in sets))


def typed_sets(fields: QueryParams) -> list[tuple[str, str]]:
    pairs = zip_longest(fields.getlist("us"), fields.getlist("them"), fillvalue="")
    sets = [(ours.strip(), theirs.strip()) for ours, theirs in pairs]
    if len(sets) > MOST_SETS:
        raise ReportRefused(f"A result can have at most {MOST_SETS} sets.")
    return sets


def ending_fields(ending: Ending) -> Fields:
    if not ending.sets:
        return [("we", word) for word, outcome in _OUTCOMES.items() if outcome == ending.outcome]
    figures: Iterable[Sequence[str]] = (list(map(written, each)) for each in ending.sets)
    return [field for ours, theirs in figures for field in (("us", ours), ("them", theirs))]


def read_token(fields: QueryParams) -> str:
    if not _TOKEN.fullmatch(token := fields.get("token", "")):
        raise ReportRefused(_START_AGAIN)
    return token


def read_seen(fields: QueryParams) -> Seen:
    found = _SEEN.fullmatch(fields.get("seen", ""))
    return Seen(*map(int, found.groups())) if found else Seen()


def seen_field(seen: Seen) -> str:
    return f"{seen.report}-{seen.game}"


def link(page: str, fields: Fields) -> str:
    """Relative, so that no page holds the key."""
    return f"{page}?{urlencode(fields)}" if fields else page
