"""Defining seasons."""

from leaguemgr.league.change import change
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.settings import SeasonDeleted, SeasonSaved
from leaguemgr.model.names import checked_name
from leaguemgr.model.periods import check_year
from leaguemgr.model.seasons import Season, check_place_points
from leaguemgr.model.spans import Span
from leaguemgr.model.wording import listing, quoted

POINTS_SPAN = Span(-1000, 1000, decimals=1)
MIN_GAMES_SPAN = Span(0, 10_000, whole=True)


def season_named(league: Records, name: str) -> Season:
    if found := league.seasons.find(name):
        return found
    names = [season.name for season in league.seasons.all()]
    hint = f"The seasons are {listing(names)}." if names else "Define one first."
    raise LeagueError(f"There is no season {quoted(name)}. {hint}")


@change
def save_season(league: Records, season: Season) -> Events:
    season = season._replace(name=checked_name(season.name, of="season"))
    if (namesake := league.seasons.find(season.name)) and namesake.id != season.id:
        raise LeagueError(
            f"There is already a season {quoted(namesake.name)}. Choose another name."
        )
    if season.id and season.id not in {each.id for each in league.seasons.all()}:
        raise LeagueError("That season has been deleted.")
    if season.last_day < season.first_day:
        raise LeagueError("The season ends before it begins. Check its dates.")
    check_year(season.first_day)
    check_year(season.last_day)
    for points in (season.win_points, season.draw_points, season.loss_points):
        POINTS_SPAN.check(points, "The points for a game")
    MIN_GAMES_SPAN.check(season.min_games, "The games needed to qualify")
    check_place_points(season.place_points)
    league.seasons.save(season)
    return [SeasonSaved(season)]


@change
def delete_season(league: Records, name: str) -> Events:
    season = season_named(league, name)
    league.seasons.delete(season.id)
    return [SeasonDeleted(season.name)]
