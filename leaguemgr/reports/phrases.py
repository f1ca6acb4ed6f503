"""Cells that name many players. They wrap on to more lines, and are never cut short."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from leaguemgr.model.games import Game, Side
from leaguemgr.model.placings import LOWEST_WINS, only_winner_known, place_text
from leaguemgr.model.results import written
from leaguemgr.model.wording import followed


class Run(NamedTuple):
    """A stretch of a phrase that is set in one way."""

    text: str
    player: int | None = None  # whose name it is
    strong: bool = False
    breaks: bool = False  # a line may end at its spaces
    aside: bool = False  # set smaller, and left out of what is copied or sorted
    direction: int = 0  # 1 if it shows a rise, and -1 a fall

    @property
    def shown(self) -> str:
        """A name in Arabic or Hebrew mustn't draw what follows it into its own direction."""
        return self.text if self.text.isascii() else followed(self.text, "").removesuffix(" ")

    @property
    def unbroken(self) -> str:
        return self.shown if self.breaks else self.shown.replace(" ", "\N{NO-BREAK SPACE}")


Phrase = Sequence[Run]

_AND, _NEXT_SIDE, _SPACE = (Run(text, breaks=True) for text in (" & ", ", ", " "))


def as_plain(phrase: Phrase, *, asides: bool = False) -> str:
    return "".join([run.shown for run in phrase if asides or not run.aside])


def change_text(points: int) -> str:
    return f"{'▲' if points > 0 else '▼'} {abs(points)}" if points else "±0"


def with_changes(phrase: Phrase, changes: Mapping[int, float] | None) -> Phrase:
    """Each player's name is followed by their gain or loss of rating points."""
    if not changes:
        return phrase
    runs: list[Run] = []
    for run in phrase:
        # A side's points in a game stay next to its name.
        at = len(runs) - bool(runs and runs[-1].aside and run.text.startswith(" ("))
        runs.insert(at, run)
        if run.player and run.player in changes:
            runs.append(_change_run(round(changes[run.player])))
    return runs


@lru_cache(maxsize=1024)
def _change_run(points: int) -> Run:
    return Run(f" {change_text(points)}", aside=True, direction=(points > 0) - (points < 0))


def as_lines(phrase: Phrase, width: int) -> list[str]:
    """No name is divided, so that a search of the text finds it."""
    lines, word = [""], ""
    for run in (*phrase, _SPACE):
        word += run.shown
        if run.breaks:
            if lines[-1] and len(lines[-1] + word.rstrip()) > width:
                lines.append("")
            lines[-1] += word
            word = ""
    return [line.rstrip() for line in lines]


def side_phrase(side: Side, names: Mapping[int, str], *, strong: bool = False) -> list[Run]:
    return _joined(([Run(names[player], player, strong)] for player in side), _AND)


def sides_phrase(sides: Iterable[Side], names: Mapping[int, str]) -> list[Run]:
    return _joined((side_phrase(side, names) for side in sides), _NEXT_SIDE)


def game_phrase(game: Game, names: Mapping[int, str]) -> list[Run]:
    """'Ann 3-1 Bo', or '1st Ann (10), 2nd Bo (7), 3rd Cy (5)', with the winners strong."""
    result, places = game.result, game.result.placings
    if not places:
        first, second = (
            side_phrase(side, names, strong=result.outcome(index) > 0.5)
            for index, side in enumerate(game.sides)
        )
        return [*first, _SPACE, Run(f" {result.text} "), _SPACE, *second]
    if only_winner_known(result):
        winner = game.sides[places.index(1)]
        *others, last = (side for side in game.sides if side != winner)
        return [
            *side_phrase(winner, names, strong=True),
            Run(" beat ", breaks=True),
            *sides_phrase(others, names),
            Run(" and ", breaks=True),
            *side_phrase(last, names),
        ]
    points = result.points

    def placed(side: int) -> list[Run]:
        won = places[side] == 1
        return [
            Run(f"{place_text(result, side)} ", strong=won),
            *side_phrase(game.sides[side], names, strong=won),
            *([Run(f" ({written(points[side])})", strong=won)] if points else []),
        ]

    runs = _joined(map(placed, sorted(range(len(places)), key=places.__getitem__)), _NEXT_SIDE)
    return [*runs, _SPACE, Run(LOWEST_WINS)] if result.lowest_wins else runs


def _joined(parts: Iterable[list[Run]], joint: Run) -> list[Run]:
    return [run for part in parts for run in (joint, *part)][1:]
