"""A result as it was typed, which is all that is needed to save it or to put it back."""

from datetime import date
from typing import NamedTuple

from leaguemgr.gui.widgets.game_fields import PickedSides
from leaguemgr.league import Change
from leaguemgr.league.changes import games
from leaguemgr.model.games import result_in_words
from leaguemgr.model.newcomers import Newcomer
from leaguemgr.model.notation import parse_result


class TypedResult(NamedTuple):
    sides: PickedSides
    result: str
    day: date
    list_name: str | None
    unrated: bool
    neutral: bool

    def in_words(self) -> str:
        sides = [
            " & ".join(pick.name if pick.id else f"{pick.name} (new player)" for pick in side)
            for side in self.sides
        ]
        return result_in_words(sides, parse_result(self.result))

    def as_change(self) -> Change:
        return games.record_game(
            [[pick.id or Newcomer(pick.name, pick.rating) for pick in side] for side in self.sides],
            parse_result(self.result),
            self.day,
            list_name=self.list_name,
            unrated=self.unrated,
            neutral=self.neutral,
        )
