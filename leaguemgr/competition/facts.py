"""What is stored about a competition. Entrants are referred to by their numbers."""

import datetime
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

MOST_ENTRANTS = 1000
LARGEST_GROUP = 64
NO_GROUP = 0
_NO_SCORE = ((), ((1, 0),), ((0, 1),), ((0.5, 0.5),))


class CompetitionError(Exception):
    """A refusal, in a sentence that says what to do."""


class Entrant(NamedTuple):
    number: int
    seed: int  # the lowest is the strongest
    joined: int = 1  # the first round that they could be drawn in
    withdrawn: bool = False


class Away(Enum):
    ABSENT = "absent"
    EXCUSED = "excused"
    DUTY = "duty"
    HALF_BYE = "half-bye"


class Absence(NamedTuple):
    entrant: int
    round: int
    kind: Away = Away.ABSENT


class State(Enum):
    TO_PLAY = "to play"
    PLAYED = "played"
    SECOND_FORFEITED = "+/-"
    FIRST_FORFEITED = "-/+"
    BOTH_FORFEITED = "-/-"
    BYE = "bye"
    POSTPONED = "postponed"


class Fixture(NamedTuple):
    round: int
    sides: tuple[tuple[int, ...], ...]  # one for a bye; a fixed pair or team is a single entrant
    state: State = State.TO_PLAY
    group: int = NO_GROUP
    order: int = 1  # the board, or the place in a bracket's round
    date: datetime.date | None = None  # the game's, once played
    score: float = 0.0  # the first side's, once played: over a half wins
    figures: tuple[tuple[float, ...], ...] = ()  # each set's, or just the final score; more wins
    start: tuple[int, ...] = ()  # each side's score at the start of a handicap game
    court: int = 0  # at a club night, once it has been called to one
    night: int | None = None  # the club night that another competition's fixture is played at
    fixed: bool = False  # kept when a club night's round is drawn again
    id: int | None = None  # the caller's own; None until stored

    @property
    def entrants(self) -> tuple[int, ...]:
        return sum(self.sides, ())

    @property
    def is_open(self) -> bool:
        return self.state in (State.TO_PLAY, State.POSTPONED)

    @property
    def winning_side(self) -> int | None:
        if self.state is State.PLAYED:
            return None if self.score == 0.5 else int(self.score < 0.5)
        if self.state in (State.SECOND_FORFEITED, State.BYE):
            return 0
        return 1 if self.state is State.FIRST_FORFEITED else None

    @property
    def is_drawn(self) -> bool:
        return self.state is State.PLAYED and self.score == 0.5

    @property
    def has_score(self) -> bool:
        """Whether its result says more than who won."""
        return self.figures not in _NO_SCORE

    def scored(self, side: int) -> float:
        """A match tie-break counts as one game, as it does in tennis."""
        if _ends_in_match_tie_break(self.figures):
            *sets, last = self.figures
            return sum(each[side] for each in sets) + (last[side] > last[1 - side])
        return sum(each[side] for each in self.figures)

    def sets_won(self, side: int) -> float:
        """A lone score, such as 3-1, already counts the sets."""
        if len(self.figures) == 1:
            return self.figures[0][side]
        return sum(each[side] > each[1 - side] for each in self.figures)


def _ends_in_match_tie_break(sets: Sequence[tuple[float, ...]]) -> bool:
    """A decider to ten points or more, after sets that were won with four to seven games."""
    return len(sets) in (3, 5) and max(sets[-1]) >= 10 and all(4 <= max(s) <= 7 for s in sets[:-1])


def drawn(
    round: int, pair: Sequence[int], order: int, day: datetime.date, group: int = NO_GROUP
) -> Fixture:
    """A new fixture between two entrants, or a bye for one."""
    state = State.TO_PLAY if len(pair) == 2 else State.BYE
    return Fixture(round, tuple((each,) for each in pair), state, group, order, day)


class Background(NamedTuple):
    """What a club night's draw knows of its entrants from outside its own fixtures."""

    ratings: Mapping[int, tuple[float, float]] = {}  # each one's rating and RD
    games: Sequence[tuple[datetime.date, tuple[tuple[int, ...], ...]]] = ()  # recent days and sides
    last_byes: Mapping[int, tuple[datetime.date, int]] = {}  # when they last sat out, and how often
    engaged: frozenset[int] = frozenset()  # those who are here, but mustn't be given a game
    came_off: Mapping[int, int] = {}  # the order in which their last games tonight ended
    courts_in_use: frozenset[int] = frozenset()


class Facts(NamedTuple):
    entrants: Sequence[Entrant]
    fixtures: Sequence[Fixture] = ()  # in the order they were made
    absences: Sequence[Absence] = ()
    background: Background = Background()

    @property
    def next_round(self) -> int:
        return max((fixture.round for fixture in self.fixtures), default=0) + 1

    @property
    def seeded(self) -> list[int]:
        """Everybody, strongest first."""
        return [e.number for e in sorted(self.entrants, key=lambda e: (e.seed, e.number))]

    @property
    def withdrawn(self) -> set[int]:
        return {entrant.number for entrant in self.entrants if entrant.withdrawn}

    def with_fixture(self, changed: Fixture) -> "Facts":
        """In place of the one with its id."""
        return self._replace(fixtures=[changed if f.id == changed.id else f for f in self.fixtures])

    def remaining(self) -> list[int]:
        """Those who have not withdrawn, strongest first."""
        gone = self.withdrawn
        return [number for number in self.seeded if number not in gone]

    def present(self, round: int) -> list[int]:
        """Those who can be drawn in a round, strongest first."""
        away = {absence.entrant for absence in self.absences if absence.round == round}
        away |= {entrant.number for entrant in self.entrants if entrant.joined > round}
        return [number for number in self.remaining() if number not in away]

    def absences_so_far(self) -> list[Absence]:
        """Those in rounds already drawn, unless the entrant was given a fixture after all."""
        seated = {(number, f.round) for f in self.fixtures for number in f.entrants}
        limit = self.next_round
        past = [a for a in self.absences if a.round < limit and (a.entrant, a.round) not in seated]
        return sorted(past, key=lambda absence: absence.round)

    def conceded(self) -> list[Fixture]:
        """The open fixtures of those who have withdrawn, each changed to a forfeit."""
        gone = self.withdrawn
        return [
            forfeited(fixture, gone)
            for fixture in self.fixtures
            if fixture.is_open and not gone.isdisjoint(fixture.entrants)
        ]


def forfeited(fixture: Fixture, gone: set[int]) -> Fixture:
    """As it stands if these entrants don't turn up."""
    missing = [not gone.isdisjoint(side) for side in fixture.sides]
    if not fixture.is_open or not any(missing):
        return fixture
    one = State.FIRST_FORFEITED if missing[0] else State.SECOND_FORFEITED
    return fixture._replace(state=State.BOTH_FORFEITED if all(missing) else one)


def check_size(entrants: int) -> None:
    if entrants > MOST_ENTRANTS:
        raise CompetitionError(
            f"A competition can have at most {MOST_ENTRANTS:,} entrants, not {entrants:,}. "
            "Split it into sections."
        )
