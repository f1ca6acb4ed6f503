"""A knockout as plain values, to be drawn on the screen, on paper or on the website."""

import datetime
from collections.abc import Iterator, Sequence
from typing import NamedTuple

THIRD_PLACE = "Third place"
_CLOSING_ROUNDS = 3


class Seat(NamedTuple):
    """One of a tie's two lines. It has no names until somebody has won through to it."""

    names: Sequence[str] = ()
    players: Sequence[int] = ()
    seed: int | None = None
    score: str = ""  # a figure for each game of the tie, such as "3", or "½ 1" with a decider
    won: bool = False
    is_bye: bool = False  # nobody is coming

    @property
    def name(self) -> str:
        return " & ".join(self.names)


class Tie(NamedTuple):
    seats: tuple[Seat, Seat]
    results: Sequence[str] = ()  # in full, from the upper seat; any after the first are deciders
    note: str = ""  # what the seats' scores don't say, such as each set's score, or "overdue"
    fixture: int | None = None  # the id of its latest fixture
    date: datetime.date | None = None
    overdue: bool = False

    @property
    def winner(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.won), None)

    @property
    def is_bye(self) -> bool:
        return any(seat.is_bye for seat in self.seats)


class BracketRound(NamedTuple):
    name: str
    number: int  # as in the fixtures
    ties: Sequence[Tie]  # from the top; the winners of ties 2n and 2n + 1 meet in the next's tie n


class Bracket(NamedTuple):
    title: str
    rounds: Sequence[BracketRound]  # none until the knockout is drawn
    third_place: Tie | None = None
    winner: Seat | None = None
    empty: str = "The knockout hasn't been drawn yet."

    def sections(self, most_ties: int, most_rounds: int) -> Iterator["Bracket"]:
        """Smaller brackets, each with a title that places it. `most_ties` is a power of two."""
        start, last = 0, len(self.rounds)
        while last - start > most_rounds:
            rounds = self.rounds[start : start + most_rounds]
            parts = max(1, len(rounds[0].ties) // most_ties)
            for part in range(parts):
                title = f"{rounds[0].name} to {rounds[-1].name.lower()}"
                title += f", part {part + 1} of {parts}" * (parts > 1)
                yield Bracket(title, [_part(each, part, parts) for each in rounds])
            start += most_rounds
        # A final alone would make a poor page, so it repeats the rounds that led to it.
        closing = self.rounds[max(0, min(start, last - min(most_rounds, _CLOSING_ROUNDS))) :]
        yield self._replace(title=f"{closing[0].name} to the final" * bool(start), rounds=closing)


def _part(round: BracketRound, part: int, parts: int) -> BracketRound:
    size = len(round.ties) // parts
    return round._replace(ties=round.ties[part * size : (part + 1) * size])
