"""Games in no fixture that may be an open fixture's result, so that none is rated twice."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from leaguemgr.competition.facts import NO_GROUP, Fixture, State
from leaguemgr.league.competitions.fixture_offers import began_on, opening_day
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.games import Game, either_way
from leaguemgr.model.notation import sets_won
from leaguemgr.model.results import DRAW, LOSS, WIN, Result
from leaguemgr.model.wording import long_date
from leaguemgr.storage.loose_games import InNoFixture, recorded_before_draw

_ABOUT = timedelta(days=6)  # results are typed late, but last week's game is another


class LooseGame(NamedTuple):
    id: int
    day: date
    result: Result  # from the fixture's first side
    words: str


def loose_games(
    league: Records, state: CompetitionState, fixtures: Iterable[Fixture]
) -> dict[int | None, list[LooseGame]]:
    """By open fixture, those between its sides since its draw, the latest first."""
    began, waiting = began_on(state), defaultdict(list)
    for fixture in fixtures:
        if fixture.is_open and not state.has_lapsed(fixture):
            drawn = _drawn_on(league, state, fixture, began)
            waiting[either_way(state.sides_of(fixture))].append((fixture, drawn))
    if not waiting:
        return {}
    since = min(drawn for each in waiting.values() for _, drawn in each)
    found, names = defaultdict(list), league.players.names()
    for game in league.games.each(InNoFixture(since=since)):
        for fixture, drawn in waiting.get(either_way(game.sides), ()):
            # A night's games share a date, and its sides often meet more than once.
            if state.competition.is_night and recorded_before_draw(
                league.file.db, game.id, fixture.id
            ):
                continue
            if game.date >= drawn and (result := state.result_in(game, fixture)):
                found[fixture.id].append(_loose(game, result, game.in_words(names)))
    return {fixture: games[::-1] for fixture, games in found.items()}


def likely_game(
    games: Iterable[LooseGame], fixture: Fixture, day: date, result: Result | None = None
) -> LooseGame | None:
    """One from about that day or the fixture's own, that agrees with any `result`."""
    about = (g for g in games if min(abs(g.day - d) for d in (day, fixture.date or day)) <= _ABOUT)
    alike = [each for each in about if not result or _agree(each.result, result)]
    return min(alike, key=lambda g: (g.result != result, abs(g.day - day)), default=None)


def _loose(game: Game, result: Result, words: str) -> LooseGame:
    return LooseGame(game.id, game.date, result, f"{words} on {long_date(game.date)}")


def _agree(one: Result, other: Result) -> bool:
    """Either may say less than the other: only who won, or only how many sets each took."""
    if _outcome(one) != _outcome(other):
        return False
    brief, full = sorted((one, other), key=lambda result: len(result.figures))
    if not brief.figures or {one, other} & {WIN, DRAW, LOSS} or brief.figures == full.figures:
        return True
    sets = sets_won(full, 0), sets_won(full, 1)
    return len(full.figures) > 1 and brief.figures == (sets,)


def _outcome(result: Result) -> tuple[bool, bool, bool]:
    return result.score > 0.5, result.score < 0.5, result.forfeit


def _drawn_on(league: Records, state: CompetitionState, fixture: Fixture, began: date) -> date:
    """A schedule's dates and a postponement's don't tell, so theirs is the competition's start."""
    if state.competition.is_night:
        return state.competition.first_day
    in_schedule = state.rules.scheduled and fixture.group != NO_GROUP
    if in_schedule or fixture.state is State.POSTPONED or not fixture.date:
        return began
    return min(opening_day(state, fixture) or fixture.date, league.today)
