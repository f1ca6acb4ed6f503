"""Reading a club night, and who is likely to come to one."""

from datetime import date

from leaguemgr.competition.facts import Fixture, State
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions.due_dates import dated_by_a_draw
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import search_key
from leaguemgr.model.nights import Night, NightGame
from leaguemgr.model.players import Player
from leaguemgr.model.wording import long_date
from leaguemgr.storage.selection import Selection

# Who is a regular goes by the club's latest games, however long ago the break began.
_REGULARS_DAYS, _REGULARS_GAMES = 12 * 7 - 1, 5000


def tonight(league: Records) -> Night | None:
    night_id = league.nights.latest(going=True)
    return night_of(league, league.competition(night_id)) if night_id else None


def todays_night(league: Records) -> Night | None:
    """The one that is going, or else one that finished today."""
    latest = league.nights.latest()
    if (night := tonight(league)) or not latest:
        return night
    state = league.competition(latest)
    return night_of(league, state) if state.competition.first_day == league.today else None


def night_going(league: Records) -> Night:
    if night := tonight(league):
        return night
    raise LeagueError("No club night is going on. Start one first.")


def check_none_going(league: Records) -> None:
    if night := tonight(league):
        raise LeagueError(f"The night of {long_date(night.date)} is still going. Finish it first.")


def night_of(league: Records, state: CompetitionState, day: date | None = None) -> Night:
    """A fixture visits if it was brought, or is that day's and one of its players has come."""
    day = None if state.competition.finished else day or state.competition.first_day
    came = set(state.entrant_of)

    def is_due(other: CompetitionState, fixture: Fixture) -> bool:
        if day is None or fixture.date != day or fixture.state is State.BYE:
            return False
        if other.has_lapsed(fixture) or not dated_by_a_draw(other, fixture):
            return False
        elsewhere = fixture.night is not None and not fixture.is_open
        return not elsewhere and not came.isdisjoint(sum(other.sides_of(fixture), ()))

    visiting = [
        NightGame(other, each if each.night == state.id else each._replace(court=0))
        for other in map(league.competition, league.nights.visitors(state.id, day))
        for each in sorted(other.facts.fixtures, key=lambda f: (f.round, f.group, f.order))
        if (each.night == state.id and each.state is not State.BYE) or is_due(other, each)
    ]
    return Night(state, visiting)


def regulars_first(league: Records) -> list[Player]:
    """Those who aren't retired, by how many of the recent nights they played on."""
    nights = league.games.days_played_lately(_REGULARS_DAYS, _REGULARS_GAMES)
    active = (player for player in league.players.all() if not player.retired)
    return sorted(active, key=lambda player: (-nights[player.id], search_key(player.name)))


def last_time(league: Records) -> list[int]:
    """Who came to the last night, or else who played on the last day with games."""
    came = league.nights.last_attendance(but=league.nights.latest(going=True))
    if not came and (span := league.games.span(Selection())):
        came = [p for game in league.games.each(Selection(since=span[1])) for p in game.players]
    return [player for player in dict.fromkeys(came) if not league.player(player).retired]
