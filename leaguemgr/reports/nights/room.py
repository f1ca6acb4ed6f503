"""What the projector tells the room. It has no odds, and nobody who hasn't come."""

from collections.abc import Sequence
from typing import NamedTuple

from leaguemgr.league.records import Records
from leaguemgr.model.games import side_name
from leaguemgr.model.names import search_key
from leaguemgr.model.nights import Night, NightGame
from leaguemgr.model.wording import long_date, with_halves
from leaguemgr.reports.competitions.scores import head_start
from leaguemgr.reports.competitions.words import Words
from leaguemgr.reports.nights.games import court_of, current_round
from leaguemgr.reports.nights.tables import winners
from leaguemgr.reports.rank_order import looks_unsorted
from leaguemgr.reports.standings import standings_report

_FEWEST_NEXT = 4


class PanelLine(NamedTuple):
    mark: str  # a court or a rank
    texts: Sequence[str]  # a name, or the two sides of a game
    figure: str = ""


class Panel(NamedTuple):
    title: str
    lines: Sequence[PanelLine]


class Room(NamedTuple):
    title: str
    round: int = 0
    on_now: Panel | None = None
    next: Panel | None = None
    table: Panel | None = None


def room(league: Records, night: Night | None) -> Room:
    """Without a night, it is the standings as they are now."""
    if night is None:
        return _standings(league)
    if night.state.competition.finished:
        won = winners(league, night)
        return Room(won[0] if len(won) == 1 else league.club.name, table=_table(league, night))
    names = league.players.names()

    def line(game: NightGame) -> PanelLine:
        first, second = (side_name(side, names) for side in game.sides)
        start = head_start(game.fixture) if any(game.fixture.start) else ""
        return PanelLine(court_of(night, game), (first, second), start and f"from {start}")

    round, here = current_round(night) if night.rules.by_round else 0, set(night.here)
    ready = [game for game in night.to_come if here.issuperset(game.players)]
    if night.rules.rotates_partners and ready:
        soonest = min(each.fixture.round for each in ready if each.state is ready[-1].state)
        ready = [each for each in ready if each.is_visiting or each.fixture.round == soonest]
    else:
        ready = ready[: max(_FEWEST_NEXT, len(night.on_court))]
    waiting = [names[player] for player in night.waiting]
    if not night.games:
        coming = _of_names("Checked in", sorted(waiting, key=search_key))
    elif ready:
        coming = Panel("Next", list(map(line, ready)))
    else:  # between rounds everybody waits, and would rather see the table
        coming = _of_names("Waiting", [] if round and not night.on_court else waiting)
    on_now = Panel(Words(league, night.state).courts, list(map(line, night.on_court)))
    title = f"{league.club.name} · {f'Round {round}' if round else long_date(night.date)}"
    panels = (on_now, coming, _table(league, night))
    return Room(title, round, *(panel if panel.lines else None for panel in panels))


def _of_names(title: str, names: Sequence[str]) -> Panel:
    return Panel(title, [PanelLine("", [name]) for name in names])


def _table(league: Records, night: Night) -> Panel:
    state, names, lines = night.state, league.players.names(), []
    rows = [row for row in state.table if row.played]
    several = any(row.group > 1 for row in rows)
    for at, row in enumerate(rows):
        if several and (at == 0 or rows[at - 1].group != row.group):
            lines.append(PanelLine(f"Group {row.group}", ()))
        name = side_name(state.players[row.entrant], names)
        lines.append(PanelLine(str(row.rank), [name], with_halves(row.points)))
    return Panel("Tonight's table", lines)


def _standings(league: Records) -> Room:
    table = standings_report(league, league.list_named(None).id, live=True)
    lines = [PanelLine(str(r.rank or ""), [r.player], f"{r.rating:.0f}") for r in table.rows]
    order = " · surer ratings rank higher" * looks_unsorted(table.rows)
    return Room(league.club.name, table=Panel(table.heading + order, lines))
