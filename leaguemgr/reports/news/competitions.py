"""Each competition's news for some closed periods, and its next fixtures, in a few lines."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from leaguemgr.competition.boxes import Boxes
from leaguemgr.competition.bracket import Match
from leaguemgr.competition.facts import NO_GROUP, Fixture, State
from leaguemgr.competition.ladder import Ladder, positions
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competition_places import Places, has_result, last_round_played
from leaguemgr.league.tables.competitions import as_after
from leaguemgr.league.tables.competitions_as_of import cycle_starts, running_between
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.wording import followed, listing, ordinal
from leaguemgr.reports import competition_words as words
from leaguemgr.reports.news.next_fixtures import next_fixtures

LEADERS = 3
RESULTS = 4
IN_A_CHAT, ON_PAPER = 10, 32
"""The most names or fixtures in one line."""

_Line = tuple[str, str]
"""A label and its text. One without text is left out."""


class CompetitionNews(NamedTuple):
    name: str
    lines: list[str]


def competition_news(
    league: Records, first: int, last: int, tag: str | None = None, most: int = ON_PAPER
) -> list[CompetitionNews]:
    """With a `tag`, only of those that somebody with the tag is in."""
    since, until = league.calendar.start(first), league.calendar.end(last)
    names, among = league.players.names(), league.tagged(tag) if tag else None
    found = []
    for state in running_between(league, since, until):
        if among is None or not among.isdisjoint(state.entrant_of):
            places = Places(state)
            told = [
                *_Story(league, places, names, since, most).lines(),
                *next_fixtures(places, names, until, most),
            ]
            if lines := [f"{words.capitalised(label)}: {text}." for label, text in told if text]:
                found.append(CompetitionNews(state.name, lines))
    return found


class _Story:
    """What happened from a day until the competition stood as it does in `places`."""

    def __init__(
        self, league: Records, places: Places, names: Mapping[int, str], since: date, most: int
    ) -> None:
        self._league, self._places, self._state = league, places, places.state
        self._names, self._since, self._most = names, since, most
        fixtures = places.state.facts.fixtures
        self._new = [f for f in fixtures if has_result(f) and (f.date or date.min) >= since]

    def lines(self) -> Iterator[_Line]:
        places, rules = self._places, self._state.rules
        if self._new or self._state.competition.finished:
            yield from self._honours()
        if self._new and places.rounds:
            yield from self._knockout()
        elif self._new and isinstance(rules, Ladder):
            yield from self._ladder()
        elif self._new:
            yield from self._table()
        if isinstance(rules, Boxes):
            yield from self._promotions(rules)

    def _honours(self) -> Iterator[_Line]:
        honours = self._places.honours
        for honour, holders in groupby(honours, key=honours.__getitem__):
            yield words.honour_in_words(self._state, honour), self._named(list(holders))

    def _knockout(self) -> Iterator[_Line]:
        places, new = self._places, set(self._new)
        if any(each.group != NO_GROUP for each in new):
            through = [number for match in places.rounds[0] for number in match.entrants]
            yield "Through to the knockout", self._named(through)
        decided = [m for matches in places.rounds for m in matches if new.intersection(m.fixtures)]
        stages: dict[str, list[Match]] = defaultdict(list)
        for match in decided:
            stages[words.whole_stage(places, match)].append(match)
        for stage, matches in list(stages.items())[-2:]:
            results = [f for match in matches for f in match.fixtures if f in new]
            yield stage, self._results(results) if len(results) <= RESULTS else ""
        yield from self._through([match.winner for match in decided if match.winner])

    def _through(self, winners: Sequence[int]) -> Iterator[_Line]:
        """Of those who won, the ones who are still in."""
        places, waiting = self._places, defaultdict(list)
        for number in dict.fromkeys(winners):
            match = places.latest_matches[number]
            if not (match.settled or match.for_third):
                waiting[words.whole_stage(places, match)].append(number)
        for stage, entrants in waiting.items():
            yield f"Through to the {stage}", self._named(entrants)

    def _ladder(self) -> Iterator[_Line]:
        facts = self._state.facts
        earlier = [each for each in facts.fixtures if each not in self._new]
        before, now = positions(facts._replace(fixtures=earlier)), positions(facts)
        winners = {f.entrants[f.winning_side] for f in self._new if f.winning_side is not None}
        climbs = [
            followed(self._named([number]), f"from {ordinal(was + 1)} to {ordinal(place + 1)}")
            for place, number in enumerate(now)
            if number in winners and (was := before.index(number)) > place
        ]
        yield self._results_at_the_top(self._places)
        yield "Up the ladder", listing(climbs, self._most)
        if not self._places.is_over:
            yield "Top of the ladder", self._named(now[:LEADERS])

    def _table(self) -> Iterator[_Line]:
        """Without a round that is only drawn, whose bye would already count."""
        state, round = self._state, last_round_played(self._state)
        played = Places(as_after(state, round) if state.rules.by_round else state)
        yield self._results_at_the_top(played)
        if self._places.is_over:
            return
        several = len(played.group_sizes) > 1
        top = played.leaders if several else [r for r in played.table if r.rank <= LEADERS]
        leaders = [
            followed(
                self._named([row.entrant]),
                f"({words.group_word(state)} {row.group})"
                if several
                else f"({words.points_of(state, row)})",
            )
            for row in top
        ]
        yield "Leaders", listing(leaders, self._most if several else 2 * LEADERS)

    def _results_at_the_top(self, played: Places) -> _Line:
        def height(fixture: Fixture) -> tuple[int, int, int]:
            rows = (played.rows.get(number) for number in fixture.entrants)
            ranks = [row.rank if row else len(played.table) for row in rows]
            return min(ranks), fixture.group, max(ranks)

        if len(self._new) <= RESULTS:
            return "Result" if len(self._new) == 1 else "Results", self._results(self._new)
        games = sorted((f for f in self._new if f.state is State.PLAYED), key=height)
        return "At the top", self._results(games[:LEADERS])

    def _promotions(self, rules: Boxes) -> Iterator[_Line]:
        state, cycle = self._state, self._state.facts.next_round - 1
        start = cycle_starts(self._league, state, rules).get(cycle, date.min)
        if start < self._since or state.competition.finished:
            return
        before, now = _boxes(state, cycle - 1), _boxes(state, cycle)
        for label, step in (("Promoted", 1), ("Relegated", -1)):
            moved = [
                followed(self._named([number]), f"(to box {box})")
                for number, box in now.items()
                if step * (before.get(number, box) - box) > 0
            ]
            yield label, listing(moved, self._most)

    def _results(self, fixtures: Sequence[Fixture]) -> str:
        return "; ".join(words.result_of(self._state, each, self._names) for each in fixtures)

    def _named(self, entrants: Sequence[int]) -> str:
        return listing(words.names_of(self._state, entrants, self._names), self._most)


def _boxes(state: CompetitionState, cycle: int) -> dict[int, int]:
    """By entrant, from the top box down."""
    fixtures = (each for each in state.facts.fixtures if each.round == cycle)
    return {number: each.group for each in fixtures for number in each.entrants}
