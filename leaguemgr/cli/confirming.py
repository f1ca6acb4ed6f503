"""What is more likely a slip than meant is refused until the command says --yes."""

from datetime import date

import click

from leaguemgr.league import League
from leaguemgr.league.changes.duplicates import merge_doubt
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.newcomers import read_columns
from leaguemgr.model.periods import far_date_doubt
from leaguemgr.model.players import off_scale_doubt
from leaguemgr.model.results import Result
from leaguemgr.model.unusual_scores import score_doubt
from leaguemgr.model.wording import quoted

yes_option = click.option("--yes", is_flag=True, help="Accept a value that looks like a slip.")


def query_date(league: League, day: date | None) -> None:
    if day:
        _refuse(far_date_doubt(day, league.games.span(), league.today))


def query_score(
    league: League,
    result: Result | None,
    list_id: int | None,
    state: CompetitionState | None = None,
) -> None:
    if result:
        _refuse(score_doubt(result, league.club.settings(list_id), state))


def query_rating(league: League, rating: float | None, list_name: str | None) -> None:
    rating_list = league.club.find_list(list_name) if list_name else league.list_named(None)
    _refuse(off_scale_doubt(rating, league.club.settings(rating_list.id if rating_list else None)))


def query_merge(league: League, duplicate: int, keep: int) -> None:
    _refuse(merge_doubt(league, duplicate, keep))


def query_name(text: str) -> None:
    name, rating = read_columns(text)
    if rating is not None:
        raise LeagueError(
            f"{quoted(text)} looks like a name and a rating. Give {quoted(name)} with --rating "
            f"{rating:g}, or add --yes if it is all the name."
        )


def _refuse(doubt: str) -> None:
    if doubt:
        raise LeagueError(f"{doubt} If that is right, give the command again with --yes.")
