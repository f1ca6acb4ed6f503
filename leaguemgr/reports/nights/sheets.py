"""What is pinned up during a club night."""

from dataclasses import replace

from leaguemgr.league.records import Records
from leaguemgr.model.nights import Night
from leaguemgr.model.wording import listing
from leaguemgr.reports.competitions import crosstable_report
from leaguemgr.reports.document import Block, Document, Section
from leaguemgr.reports.nights.games import current_round, games_table, sitting_out


def night_sheets(league: Records, night: Night) -> Document:
    """The games from the current round on, or the groups' grids and their order of play."""
    blocks: list[Block] = []
    if night.visiting:
        blocks.append(_to_fill_in(league, night, None, "Competitions"))
    if night.rules.by_round:
        current = current_round(night)
        own = (game.fixture for game in night.games if not game.is_visiting)
        for round in sorted({each.round for each in own if each.is_open or each.round == current}):
            blocks.append(_to_fill_in(league, night, round, f"Round {round}"))
            if resting := sitting_out(night, round, league.players.names()):
                blocks.append(Section("", [f"Sitting out: {listing(resting)}."]))
    elif own_games := [game for game in night.games if not game.is_visiting]:
        order = games_table(league, night, own_games, "Order of play").without("court")
        grids = replace(crosstable_report(league, night.state), title="", subtitle="")
        blocks += [grids, replace(order, ruled=True)]
    nothing = [Section("", ["Nobody is paired yet."])]
    return Document(night.state.name, league.club.name, blocks or nothing)


def _to_fill_in(league: Records, night: Night, round: int | None, title: str) -> Block:
    games = [g for g in night.games if (None if g.is_visiting else g.fixture.round) == round]
    return replace(games_table(league, night, games, title), ruled=True)
