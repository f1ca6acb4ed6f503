"""How a club night ended, to print or to paste into a chat. Private players go by their labels."""

from collections import defaultdict
from dataclasses import replace

from leaguemgr.competition.table import TableRow
from leaguemgr.league.privacy import as_published
from leaguemgr.league.records import Records
from leaguemgr.model.games import side_name
from leaguemgr.model.nights import Night, NightGame
from leaguemgr.model.wording import count, with_halves
from leaguemgr.reports.document import Block, Document, Section
from leaguemgr.reports.nights.games import games_table, result_of
from leaguemgr.reports.nights.tables import night_table, sitting_out_note, winners
from leaguemgr.reports.table import Table


def night_title(night: Night) -> str:
    """With its format, unless that is plain pairing or the name already says it."""
    name, kind = night.state.name, night.state.competition.type
    return name if kind == "social" or kind in name.lower() else f"{name} · {kind.title()}"


def night_summary(league: Records, night: Night) -> Document:
    league, played = as_published(league), _played(night)
    blocks: list[Block] = [Section("", [" ".join([*winners(league, night), _turnout(night)])])]
    if night.state.played:
        blocks.append(replace(night_table(league, night), title="Table"))
    if played:
        blocks.append(games_table(league, night, played, "Results").without("court"))
    return Document(night_title(night), league.club.name, blocks)


def night_picture(league: Records, night: Night) -> Table:
    table = night_table(league, night)
    note = " ".join([*winners(league, night), table.note])
    return replace(table, title=night_title(night), note=note)


def summary_text(league: Records, night: Night) -> str:
    league, state = as_published(league), night.state
    names, parts = league.players.names(), defaultdict(list)
    rows = [row for row in state.table if row.played]
    several = any(row.group > 1 for row in rows)
    for row in rows:
        name = side_name(state.players[row.entrant], names)
        line = f"{row.rank}. {name}: {_record(row, state.has_scores)}"
        parts[f"Group {row.group}" if several else "Table"].append(line)
    for game in (each for each in _played(night) if each.is_visiting):
        first, second = (side_name(side, names) for side in game.sides)
        parts[game.state.name].append(f"{first} {result_of(game)} {second}")
    title = f"{league.club.name} · {night_title(night)}"
    opening = [title, *winners(league, night), _turnout(night)]
    paragraphs = [opening, *([heading, *own] for heading, own in parts.items())]
    return "\n\n".join([*map("\n".join, paragraphs), sitting_out_note(night)]).strip()


def _played(night: Night) -> list[NightGame]:
    return [game for game in night.games if not game.fixture.is_open]


def _turnout(night: Night) -> str:
    games = _played(night)
    players = {player for game in games for player in game.players}
    return f"{count(len(players), 'player')} played {count(len(games), 'game')}."


def _record(row: TableRow, has_scores: bool) -> str:
    points = f"{with_halves(row.points)} {'point' if 0 < row.points <= 1 else 'points'}"
    for_and_against = f", {row.scored:g}–{row.conceded:g}" * has_scores
    return f"{points} (won {row.won} of {row.played}{for_and_against})"
