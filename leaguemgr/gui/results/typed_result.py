"""A result as it was typed, which is all that is needed to save it or to put it back."""

from datetime import date
from typing import NamedTuple

from leaguemgr.gui.widgets.game_fields import Sides
from leaguemgr.gui.widgets.name_field import Pick
from leaguemgr.league import Change
from leaguemgr.league.changes import games, players
from leaguemgr.league.records import Records
from leaguemgr.model.games import result_in_words
from leaguemgr.model.players import Start
from leaguemgr.model.results import parse_result


class TypedResult(NamedTuple):
    sides: Sides
    result: str
    day: date
    list_name: str | None
    unrated: bool
    neutral: bool

    def in_words(self) -> str:
        first, second = (
            " & ".join(pick.name if pick.id else f"{pick.name} (new player)" for pick in side)
            for side in self.sides
        )
        return result_in_words(first, second, parse_result(self.result))

    def as_change(self) -> Change:
        def record(league: Records) -> str:
            def identify(pick: Pick) -> int:
                return pick.id or league.player_named(pick.name).id

            new = [pick for side in self.sides for pick in side if not pick.id]
            added = [
                players.add_player(pick.name, Start(pick.rating))(league)
                for pick in new
                if not league.players.find(pick.name)
            ]
            first, second = (tuple(map(identify, side)) for side in self.sides)
            flags = {"unrated": self.unrated, "neutral": self.neutral}
            game = games.record_game(
                first,
                second,
                parse_result(self.result),
                self.day,
                list_name=self.list_name,
                **flags,
            )
            return " ".join([*added, game(league)])

        return record
