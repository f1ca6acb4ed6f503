"""Who has played whom, as a grid."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from leaguemgr.model.games import Game
from leaguemgr.model.wording import with_halves
from leaguemgr.reports import terms
from leaguemgr.reports.table import Column, For, Kind, Table, player_column

MAX_PLAYERS = 60


class CrossRow(NamedTuple):
    number: int
    player_id: int
    player: str
    scores: dict[int, list[float]]  # by opponent
    total: float | None


def crosstable(
    title: str, players: Sequence[int], games: Iterable[Game], names: Mapping[int, str]
) -> Table:
    """Games against anybody who isn't in the grid are left out, so that each row adds up."""
    shown = players[:MAX_PLAYERS]
    scores: dict[int, dict[int, list[float]]] = {player: defaultdict(list) for player in shown}
    totals: dict[int, float] = {}
    races = False
    for game in games:
        result, races = game.result, races or len(game.sides) > 2
        sides = [(at, here) for at, side in enumerate(game.sides) if (here := scores.keys() & side)]
        for (own, side), (other, others) in permutations(sides, 2):
            if (gained := result.between(own, other)) is not None:
                for player in side:
                    totals[player] = totals.get(player, 0) + gained
                    for opponent in others:
                        scores[player][opponent].append(gained)

    columns = [
        Column("number", "#", Kind.NUMBER),
        player_column(title or "Player"),
        *(
            Column(
                str(number),
                str(number),
                Kind.RESULT,
                names[player],
                audience=audience,
                read=_cell(player, joint),
            )
            for number, player in enumerate(shown, start=1)
            for audience, joint in ((For.JSON, "/"), (For.SHEETS | For.PEOPLE, " of "))
        ),
        Column("total", "Score", Kind.NUMBER, digits=None, strong=True),
    ]
    rows = [CrossRow(n, p, names[p], scores[p], totals.get(p)) for n, p in enumerate(shown, 1)]
    drawn = any(0.5 in each for against in scores.values() for each in against.values())
    note = (
        "Each row has that player's score against the numbered player, with 1 for a win"
        f"{' and ½ for a draw' * drawn}. “2 of 3” is a score of 2 from three games."
    )
    if races:
        note += f" {terms.FINISHING_AHEAD}"
    if len(players) > len(shown):
        note += f" Only the first {MAX_PLAYERS} players, and the games between them, are shown."
    return Table(title, columns, rows, note=note, empty="There are no games yet.")


def _cell(opponent: int, joint: str) -> Callable[[CrossRow], str]:
    def read(row: CrossRow) -> str:
        scores = row.scores.get(opponent)
        if not scores:
            return "×" if row.player_id == opponent else ""
        text = with_halves(sum(scores), digits=2)
        return text if len(scores) == 1 else f"{text}{joint}{len(scores)}"

    return read
