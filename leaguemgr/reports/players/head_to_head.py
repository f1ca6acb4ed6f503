"""A player's record against each opponent, and with each partner."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from leaguemgr.league.ratings.share_lines import GameShare
from leaguemgr.model.results import tally
from leaguemgr.reports import terms
from leaguemgr.reports.table import Column, For, Kind, Table, player_column

_Meetings = dict[int, list[tuple[float, float, float]]]
"""By the other player: each outcome, score and expected score."""

_EXPECTED_WINS = "Expected wins are what the ratings predicted."
_HALF_A_WIN = "A draw is half a win."


class HeadToHead(NamedTuple):
    player_id: int
    player: str
    wins: int
    draws: int
    losses: int
    score: float
    expected: float

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses


def record_in_words(wins: int, draws: int, losses: int) -> str:
    return f"Won {wins}, drew {draws}, lost {losses}" if draws else f"Won {wins}, lost {losses}"


def opponents_table(name: str, lines: Sequence[GameShare], names: Mapping[int, str]) -> Table:
    met: _Meetings = defaultdict(list)
    for line in lines:
        for each in line.meetings:
            for other in each.opponents:
                met[other].append((each.score, each.score, each.expected))
    note = _note(name, lines, forecast=True)
    if any(line.comparisons for line in lines):
        note += f" {terms.FINISHING_AHEAD}"
    return replace(_records("Opponents", "Against", met, names, forecast=True), note=note)


def partners_table(name: str, lines: Sequence[GameShare], names: Mapping[int, str]) -> Table:
    met: _Meetings = defaultdict(list)
    for line in lines:
        for other in line.partner:
            met[other].append((line.outcome, line.score, line.expected))
    # Among several sides, the ratings predict who finishes ahead of whom, and not who wins.
    forecast = not any(line.comparisons and line.partner for line in lines)
    note = _note(name, lines, forecast=forecast)
    table = _records("Partners", "With", met, names, forecast=forecast)
    return replace(table, note=note, empty="No games in a pair or a team.")


def _note(name: str, lines: Sequence[GameShare], *, forecast: bool) -> str:
    drew = any(each.score == 0.5 for line in lines for each in line.meetings)
    about_forecasts = [_EXPECTED_WINS, *[_HALF_A_WIN] * drew] if forecast else []
    return " ".join([f"These are {name}'s results.", *about_forecasts])


def _records(
    title: str, heading: str, met: _Meetings, names: Mapping[int, str], *, forecast: bool
) -> Table:
    rows = []
    for other, games in sorted(met.items(), key=lambda entry: -len(entry[1])):
        outcomes, scores, forecasts = zip(*games, strict=True)
        means = sum(scores) / len(games), sum(forecasts) / len(games)
        rows.append(HeadToHead(other, names[other], *tally(outcomes), *means))
    expected_wins = Column(
        "expected",
        "Expected wins",
        Kind.NUMBER,
        _EXPECTED_WINS,
        digits=1,
        audience=For.PEOPLE,
        read=lambda row: row.expected * row.games,
    )
    columns = [
        player_column(heading),
        Column(
            "record",
            "Record",
            help="The rated games of the player whose page this is.",
            audience=For.PEOPLE,
            read=lambda row: record_in_words(row.wins, row.draws, row.losses),
            order=lambda row: row.games,
            strong=True,
            centred=True,
        ),
        *(Column(k, k, Kind.NUMBER, audience=For.DATA) for k in ("wins", "draws", "losses")),
        Column("score", "Scored", Kind.PERCENT, audience=For.DATA),
        Column("expected", "Expected", Kind.PERCENT, audience=For.DATA),
        *([expected_wins] if forecast else []),
    ]
    return Table(title, columns, rows)
