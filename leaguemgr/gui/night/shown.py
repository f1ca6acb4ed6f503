"""Everything that the page shows of one night, read together. There is no Qt here."""

from typing import NamedTuple, Self

from leaguemgr.gui.fixtures.lines import FixtureLine, fixture_lines
from leaguemgr.league.nights.playable import Playable, playable
from leaguemgr.league.nights.tonight import last_time, night_of, regulars_first, tonight
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import Competition
from leaguemgr.model.nights import Night
from leaguemgr.model.players import Player
from leaguemgr.reports.competitions import crosstable_report
from leaguemgr.reports.competitions.words import Words
from leaguemgr.reports.nights.tables import night_table, winners
from leaguemgr.reports.table import Table

_NIGHTS_OFFERED = 12


class ShownNight(NamedTuple):
    night: Night
    words: Words
    lines: dict[int, FixtureLine]
    table: Table
    grids: Table | None
    winners: list[str]
    roster: list[Player]
    last_time: list[int]
    playable: Playable
    earlier: list[Competition]  # the latest few other nights

    @property
    def is_finished(self) -> bool:
        return self.night.state.competition.finished

    @classmethod
    def of(cls, league: Records, night: Night) -> Self:
        going, day = not night.state.competition.finished, min(night.date, league.today)
        states = {game.state.id: game.state for game in night.games}
        lines = {
            line.id: line if line.game else line._replace(day=day)
            for state in states.values()
            for line in fixture_lines(
                league, state, [game.fixture for game in night.games if game.state is state]
            )
        }
        nights = league.competitions.latest_nights(_NIGHTS_OFFERED + 1)
        in_groups = any(each.group for each in night.state.facts.fixtures)
        return cls(
            night,
            Words(league, night.state),
            lines,
            night_table(league, night),
            crosstable_report(league, night.state) if in_groups else None,
            winners(league, night),
            regulars_first(league) if going else [],
            last_time(league) if going else [],
            playable(league, night) if going else Playable([], [], {}),
            [each for each in nights if each.id != night.id][:_NIGHTS_OFFERED],
        )


def read_night(league: Records, chosen: int | None) -> ShownNight | list[Competition]:
    """The chosen night, or else tonight, or else every earlier one to choose from."""
    if chosen and any(each.id == chosen for each in league.competitions.latest_nights()):
        return ShownNight.of(league, night_of(league, league.competition(chosen)))
    night = tonight(league)
    return ShownNight.of(league, night) if night else league.competitions.latest_nights()
