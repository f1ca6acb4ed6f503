"""The calculator: one player and some games, with no league."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import count
from leaguemgr.rating import Glicko2, Rating, Ratings
from leaguemgr.rating.working import Working, Workings
from leaguemgr.reports import terms
from leaguemgr.reports.insights.steps import limit_in_words
from leaguemgr.reports.table import Column, Kind, Table

MAX_GAMES = 1000
# What can be varied: its label, and the values tried. The opponent is the first game's.
INPUTS = {
    "rating": ("Own rating", np.linspace(500, 3000, 21)),
    "rd": ("Own uncertainty", np.linspace(30, 350, 17)),
    "volatility": ("Own volatility", np.linspace(0.02, 0.2, 19)),
    "opponent_rating": ("First opponent's rating", np.linspace(500, 3000, 21)),
    "opponent_rd": ("First opponent's uncertainty", np.linspace(30, 350, 17)),
    "score": ("First game's score", np.linspace(0, 1, 11)),
    "tau": ("Tau (τ)", np.linspace(0.2, 1.2, 11)),
}
DETAILED_INPUTS = ("volatility", "tau")


class Inputs(NamedTuple):
    engine: Glicko2
    player: Rating
    games: Sequence[tuple[Rating, float]]

    def varied(self, key: str, value: float) -> "Inputs":
        if key == "tau":
            return self._replace(engine=replace(self.engine, tau=value))
        if key in ("rating", "rd", "volatility"):
            return self._replace(player=replace(self.player, **{key: value}))
        (opponent, score), *others = self.games
        if key != "score":
            opponent = replace(opponent, **{key.removeprefix("opponent_"): value})
        return self._replace(games=[(opponent, value if key == "score" else score), *others])


class Calculation(NamedTuple):
    after: Rating
    working: Working
    input: float = 0.0

    @property
    def expected_score(self) -> float:
        """The mean over the games."""
        return float(np.mean([part.expected for part in self.working.parts]))


def calculate(question: Inputs) -> Calculation:
    engine, player, games = question
    if not 1 <= len(games) <= MAX_GAMES:
        raise LeagueError(f"The calculator takes from 1 to {MAX_GAMES} games.")
    everybody = Ratings.of([player, *(opponent for opponent, _ in games)])
    seated = engine.compare([([0], [index], score) for index, (_, score) in enumerate(games, 1)])
    working = Workings(engine, everybody, seated).of(0)
    try:
        return Calculation(Rating(working.rating, working.rd, working.volatility), working)
    except ValueError:
        raise LeagueError("These figures take the rating past what can be computed.") from None


def answer_in_words(answer: Calculation) -> str:
    parts, before, after = answer.working.parts, answer.working.before.rating, answer.after.rating
    scored, expected = sum(part.score for part in parts), sum(part.expected for part in parts)
    low, high = answer.after.interval()
    return (
        f"The player scored {scored:g} from {count(len(parts), 'game')}, where the ratings "
        f"expected {expected:.1f}. That takes their rating from {before:.0f} to {after:.0f}, and "
        f"their true strength is very likely between {low:.0f} and {high:.0f}."
    )


def answer_table(answer: Calculation) -> Table:
    columns = [
        *_outcome_columns(),
        Column(
            "volatility", "Volatility", Kind.NUMBER, digits=5, read=lambda a: a.after.volatility
        ),
        Column("low", "At least", Kind.NUMBER, read=lambda a: a.after.interval()[0]),
        Column("high", "At most", Kind.NUMBER, read=lambda a: a.after.interval()[1]),
    ]
    return Table("After the games", columns, [answer], note=limit_in_words(answer.working))


def sweep_table(question: Inputs, key: str) -> Table:
    """The new rating as one input varies."""
    label, values = INPUTS[key]
    rows = [calculate(question.varied(key, v))._replace(input=v) for v in values.round(6).tolist()]
    columns = [Column("input", label, Kind.NUMBER, digits=None), *_outcome_columns()]
    return Table(f"The new rating by {label[0].lower()}{label[1:]}", columns, rows)


def _outcome_columns() -> list[Column]:
    return [
        Column("rating", "New rating", Kind.NUMBER, digits=1, read=lambda a: a.after.rating),
        Column("change", "Change", Kind.CHANGE, digits=1, read=lambda a: a.working.change),
        Column(
            "rd", "Uncertainty (RD)", Kind.NUMBER, terms.RD, digits=1, read=lambda a: a.after.rd
        ),
        Column("expected_score", "Expected", Kind.PERCENT, terms.EXPECTED, digits=1),
    ]
