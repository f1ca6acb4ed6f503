"""A game as a scoreboard: a line for each side, so that long names and five sets both fit."""

from collections.abc import Mapping
from functools import lru_cache
from html import escape

from leaguemgr.exporting.website.figures import rounded_change
from leaguemgr.exporting.website.links import Links
from leaguemgr.model.games import Game
from leaguemgr.model.notation import sets_won
from leaguemgr.model.placings import LOWEST_WINS, only_winner_known, place_text, points_text
from leaguemgr.model.results import DRAW, Result, written
from leaguemgr.model.wording import with_halves
from leaguemgr.reports.games import remarks_on

_MOST_SETS = 5  # side by side; any more are counted, and written out beneath


def scoreboard(game: Game, changes: Mapping[int, float], links: Links) -> str:
    text, link = "\n<li>", links.player
    for index, opening, figures in _lines(game.result):
        players = [link(p) + rounded_change(round(changes.get(p, 0))) for p in game.sides[index]]
        text += f"{opening}<span>{'<br>'.join(players)}</span>{figures}"
    note = _detail(game.result)
    if game.neutral or not game.rated:
        note = " · ".join(filter(None, [note, *remarks_on(game)]))
    return f'{text}<p class="note">{escape(note)}' if note else text


@lru_cache(maxsize=4096)
def _lines(result: Result) -> list[tuple[int, str, str]]:
    """For each side, its position in the game and what goes before and after its names."""
    places, lines = result.places, []
    order = sorted(range(len(places)), key=places.__getitem__) if result.placings else [0, 1]
    for side in order:
        opening = '<p class="won">' if result.outcome(side) > 0.5 else "<p>"
        if result.placings:
            unplaced = only_winner_known(result) and places[side] > 1
            opening += f"<small>{'–' if unplaced else place_text(result, side)}</small>"
        lines.append((side, opening, _figures(result, side)))
    return lines


def _figures(result: Result, side: int) -> str:
    sets = result.figures
    if len(sets) > _MOST_SETS:
        return f"<b>{sets_won(result, side)}</b>"
    if len(sets) > 1:
        return "".join(
            ("<b>{}</b>" if each[side] > each[1 - side] else "<i>{}</i>").format(
                written(each[side])
            )
            for each in sets
        )
    if result.forfeit:
        return f"<b>{'+' if result.outcome(side) else '−'}</b>"
    if sets and result != DRAW:
        return f"<b>{written(sets[0][side])}</b>"
    return "" if result.placings else f"<b>{with_halves(result.outcome(side))}</b>"


@lru_cache(maxsize=4096)
def _detail(result: Result) -> str:
    """Whatever the figures don't say, such as a tie-break or a retirement."""
    if result.lowest_wins:
        return LOWEST_WINS.strip("()")
    if result.placings or not result.figures or result == DRAW:
        return ""
    plain = " ".join(points_text(each, False) for each in result.figures)
    is_shown = result.text.replace(",", "") == plain and len(result.figures) <= _MOST_SETS
    return "" if is_shown else result.text
