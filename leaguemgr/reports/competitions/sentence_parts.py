"""How the news, the players' pages and the website speak of a competition."""

from collections.abc import Iterable, Mapping
from datetime import date

from leaguemgr.competition.bracket import BracketMatch
from leaguemgr.competition.facts import Fixture, State
from leaguemgr.competition.keizer import Keizer
from leaguemgr.competition.table import TableRow
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions.due_dates import dated_by_a_draw
from leaguemgr.league.tables.competitions.places import Honour, Places
from leaguemgr.model.games import result_in_words, side_name
from leaguemgr.model.results import by_forfeit, written
from leaguemgr.model.wording import long_date
from leaguemgr.reports.bracket import THIRD_PLACE
from leaguemgr.reports.competitions.words import Words

_HONOURS = ("winner", "runner-up", "third")


class SentenceParts:
    """Each piece is in lower case, to go inside a sentence."""

    def __init__(self, league: Records, places: Places, names: Mapping[int, str]) -> None:
        self.places, self.state, self.names = places, places.state, names
        self.closed_through = league.club.closed_through or date.min
        self.words = Words(league, places.state)

    def stage(self, at: Fixture | BracketMatch) -> str:
        """'semi-finals' or 'round 3'."""
        if isinstance(at, Fixture):
            stage = self.words.stage(at)
        else:
            stage = THIRD_PLACE if at.for_third else self.words.round_name(at.round)
        return "match for third place" if stage == THIRD_PLACE else stage.lower()

    def group(self, number: int) -> str:
        return f"{self.words.group.lower()} {number}"

    def due(self, fixture: Fixture) -> str:
        day = fixture.date
        if fixture.state is State.POSTPONED:
            return f"postponed to {long_date(day)}" if day else "postponed"
        if not day or not dated_by_a_draw(self.state, fixture):
            return ""
        is_deadline = self.state.rules.in_cycles or self.words.is_ladder
        return f"{'by ' * is_deadline}{long_date(day)}"

    def points(self, row: TableRow) -> str:
        """Empty for the types that aren't decided by points."""
        if isinstance(self.state.rules, Keizer):
            return f"{row.points:.1f}"
        return "" if "points" in self.state.rules.unused else written(row.points)

    def honour(self, honour: Honour) -> str:
        title = f"{'joint ' * honour.shared}{_HONOURS[honour.place - 1]}"
        return f"{title} of {self.group(honour.group)}" if honour.group else title

    def entrants(self, numbers: Iterable[int]) -> list[str]:
        return [side_name(self.state.players[number], self.names) for number in numbers]

    def pairing(self, fixture: Fixture) -> str:
        return self.state.in_words(fixture, self.names)

    def result(self, fixture: Fixture) -> str:
        """'Ann beat Bo 3-1'."""
        sides = [side_name(side, self.names) for side in self.state.sides_of(fixture)]
        if fixture.state is State.BOTH_FORFEITED:
            return f"{sides[0]} and {sides[1]} both forfeited"
        if played := self.state.played.get(fixture.id):
            return result_in_words(sides, played.result)
        return result_in_words(sides, by_forfeit(fixture.winning_side == 0))
