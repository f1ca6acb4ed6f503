"""Lists of games."""

from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from typing import Any

from leaguemgr.league.records import Records
from leaguemgr.model.games import Game, Side
from leaguemgr.model.progress import watched
from leaguemgr.model.settings import SIDE_LABELS
from leaguemgr.reports.table import Column, For, Kind, Table
from leaguemgr.storage.selection import Selection


def games_report(league: Records, selection: Selection) -> Table:
    name = "" if selection.list_id is None else league.list_with_id(selection.list_id).name
    title = f"{name} games" if name else "Games"
    games = watched(
        league.games.each(selection),
        league.games.count(selection),
        "Reading the games",
        league.progress,
    )
    return games_table(league, games, title, selection.list_id)


def games_table(
    league: Records, games: Iterable[Game], title: str, list_id: int | None = None
) -> Table:
    """Its rows are the Games themselves."""
    return Table(title, game_columns(league, list_id), list(games), empty="There are no games yet.")


def game_columns(league: Records, list_id: int | None = None) -> list[Column]:
    names, lists = league.players.names(), league.club.list_names()
    in_use = [list_id] if list_id else league.games.lists_in_use()
    sides = {league.club.settings(each).sides for each in in_use}
    first, second = SIDE_LABELS[sides.pop() if len(sides) == 1 else "none"]

    def remarks(game: Game) -> str:
        flags = {"forfeit": game.result.forfeit, "unrated": game.unrated, "neutral": game.neutral}
        return ", ".join(word for word, applies in flags.items() if applies)

    return [
        Column("id", "Game", Kind.NUMBER, "The game's number."),
        Column("date", "Date", Kind.DATE),
        Column("list", "List", read=lambda game: lists[game.list_id]),
        side_column("first", first, names, side=lambda game: game.sides[0]),
        *_seat_columns("first", 0, names),
        Column("result", "Result", Kind.RESULT, read=lambda game: game.result.text),
        side_column("second", second, names, side=lambda game: game.sides[1]),
        *_seat_columns("second", 1, names),
        Column("score", "Score", Kind.NUMBER, digits=None, audience=For.DATA, read=_score),
        Column("rated", "Rated", Kind.FLAG, audience=For.DATA),
        Column("neutral", "Neutral", Kind.FLAG, audience=For.DATA),
        Column("remarks", "", audience=For.PEOPLE, read=remarks),
    ]


def side_column(
    key: str,
    title: str,
    names: Mapping[int, str],
    audience: For = For.JSON | For.PEOPLE,
    side: Callable[[Any], Side] | None = None,
) -> Column:
    """`side` gives a row's players. By default they are its attribute `key`."""
    side = side or attrgetter(key)
    return Column(
        key,
        title,
        Kind.NAMES,
        audience=audience,
        read=lambda row: [names[player] for player in side(row)],
        players=side,
    )


def _seat_columns(key: str, side: int, names: Mapping[int, str]) -> list[Column]:
    """A cell for each player, since a name may itself hold any joining word."""

    def seat(index: int) -> Callable[[Game], str | None]:
        return lambda game: names[own[index]] if index < len(own := game.sides[side]) else None

    return [
        Column(key, "", audience=For.SHEETS, read=seat(0)),
        Column(f"{key}_partner", "", audience=For.SHEETS, read=seat(1)),
    ]


_score = attrgetter("result.score")
