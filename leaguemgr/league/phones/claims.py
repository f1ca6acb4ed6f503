"""A claim is everything that phones have said about one game, and is yet to be decided."""

from collections.abc import Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from leaguemgr.model.games import Game, Sides
from leaguemgr.model.phone_reports import Ending, PhoneReport, latest_from_each, same_way_round


class Doubt(Enum):
    """Why a claim can't simply be recorded."""

    PLAYER_GONE = auto()  # deleted, or merged with another player in the game
    FIXTURE_GONE = auto()  # redrawn, reseated, forfeited, or its competition has finished
    FIXTURE_RECORDED = auto()
    SIMILAR_GAME = auto()  # one between the same sides was recorded that day, perhaps from a slip


class Version(NamedTuple):
    """Reports that agree. The first is the fullest, and is the one to record."""

    reports: tuple[PhoneReport, ...]

    @property
    def id(self) -> int:
        return min(report.id for report in self.reports)

    @property
    def sides(self) -> Sides:
        return self.reports[0].sides

    @property
    def ending(self) -> Ending:
        return self.reports[0].ending

    @property
    def senders(self) -> tuple[int, ...]:
        return tuple(each.sender for each in sorted(self.reports, key=lambda each: each.id))

    @property
    def from_both_sides(self) -> bool:
        return all(not set(side).isdisjoint(self.senders) for side in self.sides)

    def agrees_with(self, game: Game) -> bool:
        return self.reports[0].agrees_with(game.sides, Ending.of(game.result))


class Claim(NamedTuple):
    reports: tuple[PhoneReport, ...]  # oldest first, with those that their senders have corrected
    versions: tuple[Version, ...]
    competition: str = ""
    doubt: Doubt | None = None
    game: Game | None = None  # the recorded one that the doubt is about
    oddity: str = ""  # why it may be a slip, unless both sides sent it

    @property
    def id(self) -> int:
        return self.reports[0].claim

    @property
    def fixture(self) -> int | None:
        return self._first.fixture

    @property
    def sides(self) -> Sides:
        return self._first.sides

    @property
    def day(self) -> date:
        return self.reports[0].at.date()

    @property
    def senders(self) -> set[int]:
        return {report.sender for report in self.reports}

    @property
    def held(self) -> bool:
        return any(report.held for report in self.reports)

    @property
    def is_plain(self) -> bool:
        """Whether it can be accepted without a look."""
        return len(self.versions) == 1 and not (self.doubt or self.held or self.oddity)

    @property
    def open_fixture(self) -> int | None:
        """Its fixture, if that is still without a result."""
        return self.fixture if self.doubt in (None, Doubt.SIMILAR_GAME) else None

    @property
    def is_overtaken(self) -> bool:
        """Whether its fixture has been given the same result, which leaves nothing to decide."""
        game = self.game if self.doubt is Doubt.FIXTURE_RECORDED else None
        return bool(game and all(version.agrees_with(game) for version in self.versions))

    @property
    def _first(self) -> PhoneReport:
        """If one side sent it as a fixture and the other as a friendly, it is the fixture."""
        return next((each for each in self.reports if each.fixture), self.reports[0])


def claim_of(reports: Sequence[PhoneReport], order_matters: bool) -> Claim:
    """With colours, or home and away, friendlies agree only if they are the same way round."""
    order_matters = order_matters and not any(report.fixture for report in reports)

    def agree(one: PhoneReport, other: PhoneReport) -> bool:
        in_order = same_way_round(one.sides, other.sides) or not order_matters
        return in_order and one.agrees_with(other.sides, other.ending)

    groups: list[list[PhoneReport]] = []
    for report in sorted(latest_from_each(reports), key=lambda each: -len(each.ending.sets)):
        if group := next((group for group in groups if agree(report, group[0])), None):
            group.append(report)
        else:
            groups.append([report])
    versions = sorted((Version(tuple(group)) for group in groups), key=lambda each: each.id)
    return Claim(tuple(reports), tuple(versions))
