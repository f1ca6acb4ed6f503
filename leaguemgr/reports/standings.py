"""The leaderboard."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from leaguemgr.league.records import Records
from leaguemgr.league.tables.standings import (
    FORM_GAMES,
    FORM_PERIODS,
    Standing,
    Standings,
    standings,
)
from leaguemgr.model.periods import Calendar
from leaguemgr.model.settings import Settings
from leaguemgr.model.wording import count, long_date
from leaguemgr.reports import terms
from leaguemgr.reports.rank_order import looks_unsorted
from leaguemgr.reports.table import Column, For, Kind, Picture, Table, player_column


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
    rows = [row for row in found.rows if everyone or row.rank]
    empty = "Nobody has a rank."
    if found.period is None:
        empty = "No standings yet."
    elif not found.rows:
        empty = f"No rated {name} games had been played by then."
    return Table(
        f"{name} standings{f' ({tag})' if tag else ''}",
        _columns(settings, draws=any(row.draws for row in found.rows)),
        rows,
        subtitle=_when(settings.calendar, found, write_date),
        note=_key(settings, rows),
        empty=empty,
        picture=_picture(rows),
        advice=_how_to_begin(league) if found.period is None else "",
    )


def after(calendar: Calendar, start: date, write_date: Callable[[date], str] = long_date) -> str:
    """Such as 'After the week of 21 Dec 2026', or 'After December 2026'."""
    return f"After {calendar.phrase_from(start, write_date)}"


def record_column(*, draws: bool = True) -> Column:
    def record(row: Any) -> str:
        return f"{row.wins}–{row.draws}–{row.losses}" if draws else f"{row.wins}–{row.losses}"

    return Column(
        "record",
        "W–D–L" if draws else "W–L",
        help="Rated games won, drawn and lost." if draws else "Rated games won and lost.",
        audience=For.PEOPLE,
        read=record,
        order=lambda row: row.wins + row.draws + row.losses,
        centred=True,
    )


def _how_to_begin(league: Records) -> str:
    period = league.calendar.period
    if waiting := league.games.count(league.waiting()):
        return f"Close the {period} to make {count(waiting, 'waiting result')} official."
    return f"Enter some results, then close the {period}."


def _when(calendar: Calendar, found: Standings, write_date: Callable[[date], str]) -> str:
    if found.period is None:
        return ""
    if found.live:
        return f"{calendar.title(found.period, write_date)} · live, not yet official"
    return after(calendar, calendar.start(found.period), write_date)


def _key(settings: Settings, rows: Sequence[Standing]) -> str:
    order = (
        f"{terms.ORDER} The result is under “Ranked on”."
        if settings.ranks_by_low_end
        else "The order goes by rating. A player's true strength very likely lies in their range."
    )
    return f"{order} {_provisional(rows)}".strip()


def _provisional(rows: Sequence[Standing]) -> str:
    return "A rating with “?” is still settling." * any(row.provisional for row in rows)


def _picture(rows: Sequence[Standing]) -> Picture:
    """A phone has little room, so what the order goes by is there only where it is needed."""
    explained = looks_unsorted([row for row in rows if row.rank])
    keys = ["rank", "player", "rating", "change", *["ranked_on"] * explained]
    note = f"{terms.ORDER * explained} {_provisional(rows)}".strip()
    return Picture([*keys, "rank_change", "record", "form"], note, always=len(keys))


def _columns(settings: Settings, *, draws: bool) -> list[Column]:
    period = settings.period
    ranked_on = Column(
        "ranked_on",
        "Ranked on",
        Kind.NUMBER,
        terms.RANKED_ON,
        audience=For.PEOPLE,
        read=lambda row: row.low,
    )
    return [
        Column("rank", "#", Kind.NUMBER),
        Column(
            "rank_change",
            "Places",
            Kind.CHANGE,
            f"Places gained or lost since the {period} before.",
            audience=For.PEOPLE,
            beside=True,
        ),
        player_column(mark=lambda row: row.status),
        Column(
            "rating",
            "Rating",
            Kind.NUMBER,
            terms.RATING,
            mark=lambda row: "?" if row.provisional else "",
            strong=True,
        ),
        Column("rd", "RD", Kind.NUMBER, audience=For.DATA),
        Column("volatility", "Volatility", Kind.NUMBER, digits=4, audience=For.DATA),
        Column(
            "change",
            "Change",
            Kind.CHANGE,
            f"Rating points gained or lost in the {period}.",
            beside=True,
        ),
        Column("low", "At least", Kind.NUMBER, audience=For.DATA),
        *[ranked_on] * settings.ranks_by_low_end,
        Column(
            "range",
            "Likely range",
            Kind.RANGE,
            terms.RANGE,
            audience=For.PEOPLE,
            read=lambda row: (row.low, row.rating, row.high),
            order=lambda row: row.low,
            beside=settings.ranks_by_low_end,
        ),
        Column("high", "At most", Kind.NUMBER, audience=For.DATA),
        record_column(draws=draws),
        *(
            Column(key, key.title(), Kind.NUMBER, audience=For.DATA)
            for key in ("games", "wins", "draws", "losses")
        ),
        Column("provisional", "Provisional", Kind.FLAG, audience=For.DATA),
        Column("last_played", "Last played", Kind.DATE, audience=For.DATA),
        Column(
            "form",
            "Form",
            Kind.FORM,
            f"The last {FORM_GAMES} rated games, within {FORM_PERIODS} {period}s of play. The "
            "latest is on the right. A full disc is a win, a half a draw and an empty one a loss.",
            audience=For.PEOPLE,
            order=lambda row: row.form.count("W") - row.form.count("L"),
        ),
    ]
