"""A competition's table, with its tie-breaks."""

import math
from collections.abc import Collection
from functools import partial

from leaguemgr.competition import tiebreaks
from leaguemgr.competition.nights.rotating import RotatingDoubles
from leaguemgr.competition.table import TableRow
from leaguemgr.competition.tiebreaks import TieBreak
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions import as_after, champion
from leaguemgr.league.tables.competitions.places import final_cycle
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.games import side_name
from leaguemgr.model.wording import long_date
from leaguemgr.reports.competitions.columns import (
    by_group,
    entrant_columns,
    group_column,
    points_column,
    shown_if,
)
from leaguemgr.reports.competitions.type_columns import type_column
from leaguemgr.reports.competitions.words import Words, current_cycle
from leaguemgr.reports.table import Column, For, Kind, Picture, Table


def table_report(
    league: Records,
    state: CompetitionState,
    round: int | None = None,
    *,
    unused: Collection[str] = (),
) -> Table:
    """With a `round`, as it stood after that round or cycle. `unused` tie-breaks go unmentioned."""
    round = round or final_cycle(state)
    then, names, words = as_after(state, round), league.players.names(), Words(league, state)
    rules, gone = then.rules, then.facts.withdrawn
    rows = then.table
    extra, explained = type_column(league, state, then, rows)
    used = [each for each in rules.tiebreaks if any(each.key in row.figures for row in rows)]
    used = [each for each in used if each.key not in unused]
    has_draws = words.has_colours or any(row.drawn for row in rows)
    columns = [
        group_column(words, several=any(row.group > 1 for row in rows)),
        Column("rank", "#", Kind.NUMBER),
        *entrant_columns(then, words, names),
        Column("played", "P", Kind.NUMBER, "Played"),
        *_sat_out(then),
        Column("won", "W", Kind.NUMBER, "Won"),
        Column("drawn", "D", Kind.NUMBER, "Drawn", audience=shown_if(has_draws)),
        Column("lost", "L", Kind.NUMBER, "Lost"),
        *(_for_and_against(then) if state.competition.is_night else ()),
        points_column(then),
        *(_tiebreak_column(each, each in used) for each in rules.tiebreaks),
        *([extra] if extra else []),
        Column("withdrawn", "", Kind.FLAG, audience=For.DATA, read=lambda row: row.entrant in gone),
    ]
    winner = champion(then)
    notes = (
        f"The knockout was won by {side_name(winner, names)}." if winner else "",
        explained,
        tiebreaks.in_words(used) if used else "",
    )
    return Table(
        state.name,
        columns,
        rows,
        _subtitle(then, words, round),
        " ".join(filter(None, notes)),
        "Nobody has entered yet.",
        on_paper=partial(by_group, words),
        picture=_picture(league, then, extra, used),
    )


def _picture(
    league: Records, state: CompetitionState, extra: Column | None, used: list[TieBreak]
) -> Picture:
    first, *rest = [each.key for each in used] or [""]
    added = extra.key if extra else ""
    keys = ["rank", "player", "points", added, "played", "sat_out", first, "won", "lost", "drawn"]
    keys += rest
    day = state.competition.first_day if state.competition.is_night else league.today
    return Picture(keys, day=None if long_date(day) in state.name else day, always=3)


def _subtitle(state: CompetitionState, words: Words, round: int | None) -> str:
    if state.rules.in_cycles:
        return f"Boxes in cycle {current_cycle(state)}"
    name = "Ladder" if words.is_ladder else "Table"
    return f"{name} after {words.round.lower()} {round}" if round else name


def _sat_out(state: CompetitionState) -> list[Column]:
    """Where it earns points, which wouldn't add up without it."""
    if not (isinstance(state.rules, RotatingDoubles) and state.rules.pays_sitting_out):
        return []
    rounds = state.rules.sat_out(state.facts)
    return [
        Column(
            "sat_out",
            "Sat out",
            Kind.NUMBER,
            "Rounds without a game",
            audience=shown_if(bool(rounds)),
            read=lambda row: rounds[row.entrant],
        )
    ]


def _for_and_against(state: CompetitionState) -> list[Column]:
    audience = shown_if(state.has_scores)
    return [
        Column("scored", "For", Kind.NUMBER, "Points scored", None, audience),
        Column("conceded", "Against", Kind.NUMBER, "Points conceded", None, audience),
    ]


def _tiebreak_column(tiebreak: TieBreak, used: bool) -> Column:
    """A ratio with nothing lost is infinite, which JSON and spreadsheets can't hold."""

    def is_infinite(row: TableRow) -> bool:
        return row.figures.get(tiebreak.key) == math.inf

    is_ratio = tiebreak.name.endswith("ratio")
    return Column(
        tiebreak.key,
        tiebreak.title,
        Kind.NUMBER,
        tiebreaks.in_words([tiebreak]),
        digits=3 if is_ratio else None,
        audience=shown_if(used),
        read=lambda row: None if is_infinite(row) else row.figures.get(tiebreak.key),
        mark=(lambda row: "∞" * is_infinite(row)) if is_ratio else None,
    )
