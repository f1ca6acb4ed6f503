"""The reports that can be asked for by name."""

from datetime import date
from typing import NamedTuple

from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import listing
from leaguemgr.reports import standings
from leaguemgr.reports.document import Document
from leaguemgr.reports.table import Table
from leaguemgr.storage.selection import Selection

ONLY_FOR_COMPETITIONS = ("table", "fixtures", "bracket", "pairings", "slips", "wall")


class Request(NamedTuple):
    list_name: str | None = None
    as_of: date | None = None
    live: bool = False
    everyone: bool = False
    tag: str | None = None
    season: str | None = None
    player: str | None = None
    competition: str | None = None
    round: int | None = None


def report(league: Records, name: str, request: Request) -> Table | Document:
    if request.competition is not None:
        return _of_competition(league, name, request)
    if request.round or name in ONLY_FOR_COMPETITIONS:
        raise LeagueError("Say which competition, with --competition NAME.")
    list_id, tag = league.list_named(request.list_name).id, request.tag
    player = None if request.player is None else league.player_named(request.player).id
    if request.season and (request.live or request.as_of):
        raise LeagueError(
            "A season's table has all its games so far. Leave out --live and --as-of."
        )
    if request.live and request.as_of:
        raise LeagueError("Live standings are as of now. Leave out --live or --as-of.")
    if name == "standings" and not request.season:
        return standings.standings_report(
            league,
            list_id,
            request.as_of,
            live=request.live,
            everyone=request.everyone,
            tag=tag,
        )
    return _other_report(league, name, request, list_id, player)


def _other_report(
    league: Records, name: str, request: Request, list_id: int, player: int | None
) -> Table | Document:
    # Imported here, so that the standings needn't wait for every other report's code.
    from leaguemgr.league.changes.seasons import season_named
    from leaguemgr.league.privacy import as_published
    from leaguemgr.reports import games, log, seasons
    from leaguemgr.reports.news import bulletin
    from leaguemgr.reports.players import profile, roster

    tag = request.tag
    season = season_named(league, request.season) if request.season else None
    chosen = [player] if player else sorted(league.tagged(tag)) if tag else None
    match name:
        case "standings" | "awards" | "crosstable" if season:
            found = seasons.season_reports(league, season, list_id, tag)
            return dict(zip(("standings", "awards", "crosstable"), found, strict=True))[name]
        case "season" if season:
            return seasons.season_document(as_published(league), season, list_id, tag)
        case "awards" | "crosstable" | "season":
            raise LeagueError(f"The {name} report needs --season NAME.")
        case "games":
            since, until = season[1:3] if season else (None, request.as_of)
            only = list_id if request.list_name else None
            return games.games_report(league, Selection(only, since, until, chosen))
        case "history":
            return roster.history_report(league, list_id, chosen or list(league.players.names()))
        case "players":
            return roster.players_report(league, tag)
        case "seasons":
            return seasons.seasons_report(league)
        case "log":
            return log.log_report(league)
        case "bulletin":
            return bulletin.bulletin(league, request.as_of, tag)
    if not player:
        raise LeagueError("A card needs --player NAME.")
    return profile.player_card(as_published(league, but=player), list_id, player)


def _of_competition(league: Records, name: str, request: Request) -> Table | Document:
    from leaguemgr.reports import competitions  # slow to import

    if request != Request(competition=request.competition, round=request.round):
        raise LeagueError("A competition's report takes only --round. Leave out the other options.")
    state, round = competition_state(league, request.competition or ""), request.round
    match name:
        case "table":
            return competitions.table_report(league, state, round)
        case "fixtures":
            return competitions.fixtures_report(league, state, round)
        case "crosstable":
            return competitions.crosstable_report(league, state, round)
        case "pairings":
            return competitions.pairing_sheet(league, state, round)
        case "slips":
            return competitions.result_slips(league, state, round)
        case "bracket" | "wall" if round:
            raise LeagueError(f"The {name} report shows every round. Leave out --round.")
        case "bracket":
            return competitions.bracket_table(league, state)
        case "wall":
            return competitions.wall_chart(league, state)
    choices = listing(["crosstable", *ONLY_FOR_COMPETITIONS], last="or")
    raise LeagueError(f"A competition has no {name} report. Choose {choices}.")


def competition_state(league: Records, name: str) -> CompetitionState:
    return league.competition(league.competition_named(name).id)
