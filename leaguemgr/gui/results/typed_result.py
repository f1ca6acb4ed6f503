"""A result as it was typed, which is all that is needed to save it or to put it back."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from leaguemgr.gui.results.game_kinds import GameKind
from leaguemgr.gui.widgets.name_field import Pick, PickedSides
from leaguemgr.league import Change
from leaguemgr.league.changes import offered_games
from leaguemgr.model.games import result_in_words
from leaguemgr.model.newcomers import Newcomer
from leaguemgr.model.results import Result
from leaguemgr.model.wording import listing


class TypedResult(NamedTuple):
    kind: GameKind
    sides: PickedSides
    result: Result
    score: str  # the keys for the result, unless it has placings
    day: date
    list_name: str | None
    unrated: bool
    neutral: bool
    counts_for: str | None = None  # a competition, or empty for none, if the organiser chose

    def in_words(self) -> str:
        return game_in_words(self.sides, self.result)

    def as_change(self) -> Change:
        game = offered_games.NewGame(
            [[pick.id or Newcomer(pick.name, pick.rating) for pick in side] for side in self.sides],
            self.result,
            self.day,
            self.list_name,
            self.unrated,
            self.neutral,
        )
        if self.counts_for is None:
            return offered_games.record_as_usual(game)
        if self.counts_for:
            return offered_games.record_for_competition(game, self.counts_for)
        return offered_games.record_friendly(game)


def game_in_words(sides: PickedSides, result: Result) -> str:
    def name(side: Sequence[Pick]) -> str:
        names = [pick.name if pick.id else f"{pick.name} (new player)" for pick in side]
        return listing(names) if len(names) > 2 == len(sides) else " & ".join(names)

    return result_in_words(list(map(name, sides)), result)
