"""Replaying a club's history under other settings, to see which would have predicted it best."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple, Self

import numpy as np

from leaguemgr.league.ratings import replay
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.periods import PERIODS
from leaguemgr.model.players import Start
from leaguemgr.model.progress import Progress
from leaguemgr.model.settings import Settings
from leaguemgr.rating import scoring
from leaguemgr.rating.scoring import Past
from leaguemgr.rating.values import Floats
from leaguemgr.storage.rated_games import RatedGames

TAUS = (0.2, 0.4, 0.6, 0.8, 1.0, 1.2)
INITIAL_RDS = (150.0, 200.0, 250.0, 300.0, 350.0)
VOLATILITIES = (0.02, 0.03, 0.045, 0.06, 0.09, 0.12)
ADVANTAGES = (0.0, 20.0, 40.0, 60.0, 80.0, 100.0, 125.0, 150.0)
USUAL_K = 32.0
ELO_KS = (8.0, 12.0, 16.0, 24.0, USUAL_K, 40.0, 48.0, 64.0, 96.0)
TUNED = ("tau", "initial_rd", "initial_volatility", "advantage")

ENOUGH_GAMES = 200
# A gain counts when chance would give it less than one time in twenty (in standard errors),
# and it is large enough to matter.
_CONFIDENCE, _LEAST_GAIN = 1.645, 0.0005
# Copies of the players rated at once: more would outgrow the processor's cache.
_PLAYERS_AT_ONCE = 20_000


class Evidence(NamedTuple):
    """All that tuning needs from the file, so that it can run without holding it."""

    list_name: str
    settings: Settings
    rated: RatedGames
    starts: Mapping[int, Start]
    id_limit: int

    @classmethod
    def of(cls, league: Records, list_id: int) -> Self:
        name = league.list_with_id(list_id).name
        rated = league.games.rated(list_id, None, None)
        if len(rated.games) < 2:
            raise LeagueError(f"{name} needs some rated games before its ratings can be checked.")
        starts, settings = league.players.starts(list_id), league.club.settings(list_id)
        return cls(name, settings, rated, starts, league.players.id_limit())


class Loss(NamedTuple):
    """Mean log-loss on each half of the games."""

    earlier: float
    later: float


class Band(NamedTuple):
    """Games whose favourites had about the same forecast."""

    forecast: float
    actual: float
    games: int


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

    @property
    def best_k(self) -> float:
        return min(self.elo, key=lambda k: self.elo[k].earlier)

    @property
    def changes(self) -> dict[str, float]:
        values = {key: getattr(self.recommended, key) for key in TUNED}
        return {key: v for key, v in values.items() if v != getattr(self.current, key)}


def tune(evidence: Evidence, progress: Progress) -> Tuning:
    """Choose on the earlier half of the games, and judge the choice on the later half."""
    current, trials = evidence.settings, _Trials(evidence, progress)
    # People tend to type the winner first, which would pass for an advantage.
    sided = current.sides != "none" and not evidence.rated.neutral.all()
    advantages = [{"advantage": points} for points in ADVANTAGES if sided]
    grid = product(INITIAL_RDS, VOLATILITIES)
    best = current
    for stage in (
        advantages,
        [{"initial_rd": rd, "initial_volatility": volatility} for rd, volatility in grid],
        [{"tau": tau} for tau in TAUS] + advantages,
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
            gain.mean() > max(noise, _LEAST_GAIN)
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
        elo=trials.elo(),
        calibration={each: _calibration(forecasts[each], score) for each in (current, best)},
        games_per_period=_games_per_period(evidence),
        by_period_length=by_length,
        best_period=min(better_lengths, key=by_length.__getitem__, default=current.period),
    )


class _Trials:
    _EXPECTED_REPLAYS = 60

    def __init__(self, evidence: Evidence, progress: Progress) -> None:
        self._evidence, self._progress, self._forecast = evidence, progress, 0
        games = evidence.rated.games
        self._comparisons = games.comparisons(~evidence.rated.neutral)
        self._game = games.origins.game
        # A game's log-loss is the mean over its comparisons.
        self._part_of_game = 1 / np.bincount(self._game)[self._game]
        self._earlier_games = len(games) // 2
        self.half = int(self._game.searchsorted(self._earlier_games))
        self.later_scores = self._comparisons.score[self.half :]
        self.tried: dict[Settings, Loss] = {}

    def best_of(self, candidates: Sequence[Settings]) -> Settings:
        """The first candidate stays unless another does noticeably better."""
        new = [settings for settings in dict.fromkeys(candidates) if settings not in self.tried]
        at_once = max(1, _PLAYERS_AT_ONCE // self._evidence.id_limit)
        for start in range(0, len(new), at_once):
            batch = new[start : start + at_once]
            self.tried.update(
                zip(batch, self._score(self.forecasts(batch), len(batch)), strict=True)
            )
        best = min(candidates, key=lambda settings: self.tried[settings].earlier)
        gain = self.tried[candidates[0]].earlier - self.tried[best].earlier
        return best if gain > _LEAST_GAIN else candidates[0]

    def forecasts(self, batch: Sequence[Settings]) -> Iterator[Floats]:
        *_, given, id_limit = self._evidence
        starts = [replay.starts_under(settings, given, id_limit) for settings in batch]
        engines = [settings.engine for settings in batch]
        return self._reporting(scoring.glicko_forecasts(engines, starts, self._past(batch[0])))

    def later_losses(self, forecasts: Floats) -> Floats:
        """By game, from the forecasts of the later half's comparisons."""
        later = slice(self.half, None)
        losses = scoring.log_loss(forecasts, self.later_scores) * self._part_of_game[later]
        return np.bincount(self._game[later] - self._earlier_games, losses)  # type: ignore[return-value]

    def elo(self) -> dict[float, Loss]:
        _, settings, _, given, id_limit = self._evidence
        start = replay.starts_under(settings, given, id_limit).rating
        forecasts = scoring.elo_forecasts(ELO_KS, start, self._past(settings))
        forecasts = self._reporting(forecasts)
        return dict(zip(ELO_KS, self._score(forecasts, len(ELO_KS)), strict=True))

    def _reporting(self, periods: Iterator[Floats]) -> Iterator[Floats]:
        for forecasts in periods:
            self._forecast += forecasts.size
            share = self._forecast / len(self._game) / self._EXPECTED_REPLAYS
            self._progress("Replaying the games", min(share, 1))
            yield forecasts

    def _past(self, settings: Settings) -> Past:
        period = settings.calendar.numbers(self._evidence.rated.date)
        return Past(period[self._game], self._comparisons)

    def _score(self, forecasts: Iterable[Floats], count: int) -> list[Loss]:
        totals, done = np.zeros((2, count)), 0
        for period in forecasts:
            these = slice(done, done + period.shape[1])
            losses = scoring.log_loss(period, self._comparisons.score[these])
            losses *= self._part_of_game[these]
            split = max(0, self.half - done)
            totals += losses[:, :split].sum(axis=1), losses[:, split:].sum(axis=1)
            done += period.shape[1]
        # Settings under which the ratings run away are as bad as can be.
        games = self._earlier_games, len(self._evidence.rated.games) - self._earlier_games
        means = np.nan_to_num(totals.T / games, nan=99.0)
        return [Loss(*pair) for pair in means.tolist()]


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
