"""Replaying a club's history under other settings, to see which would have predicted it best."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from leaguemgr.league.ratings.trials import LEAST_GAIN, Evidence, Loss, Trials
from leaguemgr.model.periods import PERIODS
from leaguemgr.model.progress import Progress
from leaguemgr.model.settings import Settings
from leaguemgr.rating.values import Floats

TAUS = (0.2, 0.4, 0.6, 0.8, 1.0, 1.2)
INITIAL_RDS = (150.0, 200.0, 250.0, 300.0, 350.0)
VOLATILITIES = (0.02, 0.03, 0.045, 0.06, 0.09, 0.12)
ADVANTAGES = (0.0, 20.0, 40.0, 60.0, 80.0, 100.0, 125.0, 150.0)
MARGINS = (0.0, 0.2, 0.4, 0.7, 1.0, 1.5)
_COARSE_RDS, _COARSE_VOLATILITIES = INITIAL_RDS[::2], VOLATILITIES[1::2]
USUAL_K = 32.0
ELO_KS = (8.0, 12.0, 16.0, 24.0, USUAL_K, 40.0, 48.0, 64.0, 96.0)
TUNED = ("tau", "initial_rd", "initial_volatility", "advantage", "margin")

ENOUGH_GAMES = 200
# A gain counts when chance would give it less than one time in twenty. This is in standard errors.
_CONFIDENCE = 1.645


class Band(NamedTuple):
    """Games whose favourites had about the same forecast."""

    forecast: float
    actual: float
    games: int


class Picks(NamedTuple):
    """Of the results that had both a favourite and a winner."""

    right: int
    results: int
    several_sides: bool  # so that a result is one side's against another


class Tuning(NamedTuple):
    list_name: str
    games: int
    current: Settings
    best: Settings  # on the earlier half
    recommended: Settings
    tried: dict[Settings, Loss]
    elo: dict[float, Loss]  # by K
    calibration: dict[Settings, list[Band]]
    games_per_period: float  # for a player, in a period they play in
    by_period_length: dict[str, float]
    best_period: str  # the current one, unless another is clearly better
    picks: Picks  # on the later half, under the current settings

    @property
    def best_k(self) -> float:
        return min(self.elo, key=lambda k: self.elo[k].earlier)

    @property
    def best_by_margin(self) -> tuple[Settings, Settings] | None:
        """The best on the earlier half without a margin, and with one. None without scores."""
        in_order = sorted(self.tried, key=lambda settings: self.tried[settings].earlier)
        without = next((each for each in in_order if not each.margin), None)
        with_one = next((each for each in [self.best, *in_order] if each.margin), None)
        return (without, with_one) if without and with_one else None

    @property
    def changes(self) -> dict[str, float]:
        values = {key: getattr(self.recommended, key) for key in TUNED}
        return {key: v for key, v in values.items() if v != getattr(self.current, key)}


def tune(evidence: Evidence, progress: Progress) -> Tuning:
    """Choose on the earlier half of the games, and judge the choice on the later half."""
    current, trials = evidence.settings, Trials(evidence, progress)
    # People tend to type the winner first, which would pass for an advantage.
    sided = current.sides != "none" and not evidence.rated.neutral.all()
    advantages = _grid(advantage=ADVANTAGES if sided else ())
    margins = MARGINS if evidence.rated.points is not None else ()
    best = current
    for stage in (
        advantages,
        # A margin damps the changes as a lower RD does, so the two can't be chosen one by one.
        _grid(margin=margins, initial_rd=_COARSE_RDS, initial_volatility=_COARSE_VOLATILITIES),
        _grid(initial_rd=INITIAL_RDS, initial_volatility=VOLATILITIES),
        _grid(tau=TAUS) + advantages,
    ):
        best = trials.best_of([best, *(best.changed(values) for values in stage)])

    score = trials.later_scores
    lengths = {period: current.changed({"period": period}) for period in PERIODS}
    forecasts = {
        settings: np.hstack(list(trials.forecasts([settings])))[0, trials.half :]
        for settings in dict.fromkeys([best, *lengths.values()])
    }
    losses = {settings: trials.later_losses(each) for settings, each in forecasts.items()}

    def clearly_better(settings: Settings) -> bool:
        gain = losses[current] - losses[settings]
        noise = _CONFIDENCE * gain.std() / np.sqrt(len(gain))
        return len(evidence.rated.games) >= ENOUGH_GAMES and bool(
            gain.mean() > max(noise, LEAST_GAIN)
        )

    by_length = {period: float(losses[settings].mean()) for period, settings in lengths.items()}
    better_lengths = [period for period, settings in lengths.items() if clearly_better(settings)]
    return Tuning(
        list_name=evidence.list_name,
        games=len(evidence.rated.games),
        current=current,
        best=best,
        recommended=best if clearly_better(best) else current,
        tried=trials.tried,
        elo=trials.elo(ELO_KS),
        calibration={each: _calibration(forecasts[each], score) for each in (current, best)},
        games_per_period=_games_per_period(evidence),
        by_period_length=by_length,
        best_period=min(better_lengths, key=by_length.__getitem__, default=current.period),
        picks=_picks(forecasts[current], score, evidence),
    )


def _grid(**values: Sequence[float]) -> list[dict[str, float]]:
    return [dict(zip(values, each, strict=True)) for each in product(*values.values())]


def _picks(forecast: Floats, score: Floats, evidence: Evidence) -> Picks:
    agreement = (forecast - 0.5) * (score - 0.5)
    several_sides = bool((evidence.rated.games.side_count > 2).any())
    return Picks(int((agreement > 0).sum()), int((agreement != 0).sum()), several_sides)


def _calibration(forecast: Floats, score: Floats) -> list[Band]:
    favoured = forecast >= 0.5
    forecast, score = (np.where(favoured, values, 1 - values) for values in (forecast, score))
    band = np.digitize(forecast, (0.6, 0.7, 0.8, 0.9))
    return [
        Band(float(forecast[inside].mean()), float(score[inside].mean()), int(inside.sum()))
        for inside in (band == number for number in np.unique(band))
    ]


def _games_per_period(evidence: Evidence) -> float:
    games = evidence.rated.games
    period = evidence.settings.calendar.numbers(evidence.rated.date)
    seats = period[games.game_of_seat] * evidence.id_limit + games.player
    return len(seats) / (1 + int(np.count_nonzero(np.diff(np.sort(seats)))))
