"""The leaderboard."""

from collections.abc import Callable
from datetime import date
from math import isnan
from typing import Any

from leaguemgr.league.records import Records
from leaguemgr.league.tables.standings import TREND_PERIODS, Standings, standings
from leaguemgr.model.settings import Settings
from leaguemgr.model.wording import count, long_date
from leaguemgr.reports import terms
from leaguemgr.reports.table import Column, For, Kind, Table, player_column


def standings_report(
    league: Records,
    list_id: int,
    as_of: date | None = None,
    *,
    live: bool = False,
    everyone: bool = False,
    tag: str | None = None,
) -> Table:
    among = league.tagged(tag) if tag else None
    found = standings(league, list_id, as_of, live=live, among=among)
    return standings_table(league, list_id, found, everyone=everyone, tag=tag)


def standings_table(
    league: Records,
    list_id: int,
    found: Standings,
    *,
    everyone: bool = False,
    tag: str | None = None,
    write_date: Callable[[date], str] = long_date,
) -> Table:
    settings, name = league.club.settings(list_id), league.list_with_id(list_id).name
    when = "" if found.period is None else settings.calendar.title(found.period, write_date)
    empty = "Nobody has a rank."
    if found.period is None and (waiting := league.games.count(league.waiting())):
        results = count(waiting, "waiting result")
        empty = f"No standings yet. Close the {settings.period} to make {results} official."
    elif found.period is None:
        empty = f"No standings yet. Enter some results, then close the {settings.period}."
    elif not found.rows:
        empty = f"No rated {name} games had been played by then."
    return Table(
        f"{name} standings{f' ({tag})' if tag else ''}",
        _columns(settings),
        [row for row in found.rows if everyone or row.rank],
        subtitle=f"{when} · live, not yet official" if found.live else when,
        note=_key(settings),
        empty=empty,
    )


def record_column(title: str = "W–D–L") -> Column:
    def games(row: Any) -> int:
        return int(row.wins + row.draws + row.losses)

    return Column(
        "record",
        title,
        help="Rated games won, drawn and lost.",
        audience=For.PEOPLE,
        read=lambda row: f"{row.wins}–{row.draws}–{row.losses}",
        order=games,
        centred=True,
    )


def _key(settings: Settings) -> str:
    order = (
        "Ranked by the low end of the 95% range, so a higher rating can stand below a surer one."
        if settings.rank_by == "conservative"
        else "Ranked by rating. The bar is the 95% range of a player's true strength."
    )
    return f"{order} ? marks a provisional rating."


def _columns(settings: Settings) -> list[Column]:
    period, by_low = settings.period, settings.rank_by == "conservative"
    return [
        Column("rank", "#", Kind.NUMBER),
        Column(
            "rank_change",
            "",
            Kind.CHANGE,
            f"Places gained or lost since the {period} before.",
            audience=For.PEOPLE,
        ),
        player_column(mark=lambda row: row.status),
        Column(
            "rating",
            "Rating",
            Kind.NUMBER,
            terms.RATING,
            mark=lambda row: "?" if row.provisional else "",
            strong=not by_low,
        ),
        Column("rd", "RD", Kind.NUMBER, audience=For.DATA),
        Column("volatility", "Volatility", Kind.NUMBER, digits=4, audience=For.DATA),
        Column("change", "Change", Kind.CHANGE, f"Rating points gained or lost in the {period}."),
        Column(
            "low",
            "At least",
            Kind.NUMBER,
            f"The low end of the 95% range.{' The order goes by this.' if by_low else ''}",
            strong=by_low,
        ),
        Column(
            "range",
            "95% range",
            Kind.RANGE,
            terms.RANGE,
            audience=For.PEOPLE,
            read=lambda row: (row.low, row.rating, row.high),
            order=lambda row: row.rd,
        ),
        Column("high", "At most", Kind.NUMBER, "The high end of the 95% range."),
        record_column(),
        *(
            Column(key, key.title(), Kind.NUMBER, audience=For.DATA)
            for key in ("games", "wins", "draws", "losses")
        ),
        Column("provisional", "Provisional", Kind.FLAG, audience=For.DATA),
        Column("last_played", "Last played", Kind.DATE, audience=For.DATA),
        Column(
            "trend",
            "Trend",
            Kind.TREND,
            f"The rating over the last {TREND_PERIODS} {period}s.",
            audience=For.PEOPLE,
            order=lambda row: row.rating - next(v for v in row.trend if not isnan(v)),
        ),
    ]
