"""What every type of competition can do, and the checks that the types share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import date
from typing import Any, ClassVar, NamedTuple, Self

from leaguemgr.competition.breaches import Breach, of_any_type
from leaguemgr.competition.facts import CompetitionError, Facts, Fixture, check_size
from leaguemgr.competition.handicap import LONGEST_GAME, MOST_GAMES
from leaguemgr.competition.points import Points, WinDrawLoss, parse_points
from leaguemgr.competition.settings import odd, setting, whole, yes_or_no
from leaguemgr.competition.table import TableRow
from leaguemgr.competition.tiebreaks import TieBreak, parse_tiebreaks


class Level(NamedTuple):
    """Entrants whom no tie-break separates, on both sides of a qualifying or promotion line."""

    group: int
    entrants: list[int]
    ahead: list[int]  # by their seeds


def points_setting(default: Points) -> Any:
    return setting(default, lambda _, text: parse_points(text))


def tiebreaks_setting(*default: TieBreak) -> Any:
    return setting(default, lambda _, text: parse_tiebreaks(text))


@dataclass(frozen=True, kw_only=True)
class Rules(ABC):
    name: ClassVar[str]
    description: ClassVar[str]
    unused: ClassVar[tuple[str, ...]] = ()  # shared settings that would change nothing in this type
    has_bracket: ClassVar[bool] = False  # its fixtures that are in no group are a knockout
    by_round: ClassVar[bool] = False  # each draw is of one round, for whoever isn't absent
    scheduled: ClassVar[bool] = False  # one draw leads to the games of many rounds
    in_cycles: ClassVar[bool] = False  # a round has many fixtures each, and lapses at the next

    points: Points = points_setting(WinDrawLoss())  # noqa: RUF009
    tiebreaks: tuple[TieBreak, ...] = tiebreaks_setting()
    handicap: int = whole(0, 0, LONGEST_GAME)  # the points that win a game, or 0 for level play
    best_of: int = odd(1, MOST_GAMES)  # the games in a match, which a head start allows for
    rated: bool = yes_or_no(True)  # unless there is a handicap

    @classmethod
    def read(cls, settings: Mapping[str, str]) -> Self:
        readers = {f.name: f.metadata["read"] for f in fields(cls) if f.name not in cls.unused}
        if unknown := [name for name in settings if name not in readers]:
            raise CompetitionError(
                f"This type of competition has no setting called “{unknown[0]}”. "
                f"Choose from {', '.join(readers)}."
            )
        chosen = {name: readers[name](name, text.strip()) for name, text in settings.items()}
        return cls(**{"rated": not chosen.get("handicap"), **chosen})

    @abstractmethod
    def draw(self, facts: Facts, day: date) -> list[Fixture]:
        """The fixtures to add. There is at least one, or it refuses."""

    @abstractmethod
    def table(self, facts: Facts) -> list[TableRow]: ...

    @property
    def round_word(self) -> str:
        return "cycle" if self.in_cycles else "round"

    @property
    def group_word(self) -> str:
        return "box" if self.in_cycles else "group"

    @property
    def rotates_partners(self) -> bool:
        """Whether the draw makes doubles of entrants who are single players."""
        return False

    @property
    def in_pairs(self) -> bool:
        """Whether its games are doubles, whoever enters."""
        return self.rotates_partners

    def next_round(self, facts: Facts) -> int:
        """The one that a new absence is for."""
        return facts.next_round

    def joining_round(self, facts: Facts) -> int:
        """The first that a new entrant can be drawn in."""
        return facts.next_round

    def superseded(self, facts: Facts, added: Sequence[Fixture]) -> list[Fixture]:
        """The fixtures that a draw replaces."""
        return []

    def in_place_of(self, facts: Facts, dropped: Sequence[Fixture]) -> list[Fixture]:
        """The byes for those whose games won't be played."""
        return []

    def left_out(self, facts: Facts, round: int) -> list[Fixture]:
        """The byes for those who were here when a round began, and aren't in it."""
        return []

    def advance(self, facts: Facts, day: date) -> list[Fixture]:
        """The fixtures that follow from the results without a draw."""
        return []

    def affected(self, facts: Facts, changed: Fixture) -> list[Fixture]:
        """The fixtures that can't stand once `changed` replaces the one with its id."""
        return []

    def left_to_seeding(self, facts: Facts) -> list[Level]:
        """The ties that the next draw would have to settle by seed."""
        return []

    def upsets_later_draws(self, facts: Facts, old: Fixture, new: Fixture) -> bool:
        """Whether the rounds after a fixture were drawn from a score that correcting it changes."""
        return self.by_round and (old.winning_side, old.is_drawn) != (
            new.winning_side,
            new.is_drawn,
        )

    def breaches(self, facts: Facts, fixture: Fixture) -> list[Breach]:
        """What a pairing breaks. `facts` may hold it, or an earlier form with the same id.

        For a swap, put all the changed fixtures into `facts` first.
        """
        others = [
            each
            for each in facts.fixtures
            if each is not fixture and (each.id is None or each.id != fixture.id)
        ]
        rest = facts._replace(fixtures=others)
        return [*of_any_type(rest, fixture), *self._breaches(rest, fixture)]

    @abstractmethod
    def _breaches(self, others: Facts, fixture: Fixture) -> Iterator[Breach]: ...


def check_field(facts: Facts, playing: Sequence[int]) -> None:
    check_size(len(facts.entrants))
    if len(playing) < 2:
        raise CompetitionError(
            "A draw needs at least two entrants who can play. Enter more, or remove an absence."
        )


def check_results(missing: Iterable[Fixture], remedy: str) -> None:
    if rounds := [fixture.round for fixture in missing]:
        raise CompetitionError(f"Round {min(rounds)} has results missing. {remedy}")
