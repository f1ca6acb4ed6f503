"""Each competition's news for some closed periods, and its next fixtures, in a few lines."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from leaguemgr.competition.boxes import Boxes
from leaguemgr.competition.bracket import BracketMatch
from leaguemgr.competition.facts import NO_GROUP, Fixture, State
from leaguemgr.competition.ladder import Ladder, positions
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions import as_after
from leaguemgr.league.tables.competitions.as_of import cycle_starts, running_between
from leaguemgr.league.tables.competitions.places import Places, has_result, last_round_played
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.wording import followed, listing, ordinal
from leaguemgr.reports.competitions.sentence_parts import SentenceParts
from leaguemgr.reports.news.next_fixtures import NewsLine, next_fixtures
from leaguemgr.reports.news.nights import night_news

LEADERS = 3
RESULTS = 4
IN_A_CHAT, ON_PAPER = 10, 32
"""The most names or fixtures in one line."""


class CompetitionNews(NamedTuple):
    name: str
    lines: list[str]


def competition_news(
    league: Records, first: int, last: int, tag: str | None = None, most: int = ON_PAPER
) -> list[CompetitionNews]:
    """The newest first, and then the club nights. With a `tag`, only those with a holder of it."""
    since, until = league.calendar.start(first), league.calendar.end(last)
    names, among = league.players.names(), league.tagged(tag) if tag else None
    found = []
    for state in running_between(league, since, until):
        if among is None or not among.isdisjoint(state.entrant_of):
            wording = SentenceParts(league, Places(state), names)
            story = _Story(league, wording, since, most)
            told = [*story.lines(), *next_fixtures(wording, until, most)]
            if lines := [f"{label[0].upper()}{label[1:]}: {text}." for label, text in told if text]:
                found.append(CompetitionNews(state.name, lines))
    nights = night_news(league, first, last, among)
    return [*found[::-1], *(CompetitionNews(each.title, [each.winners]) for each in nights)]


class _Story:
    """What happened from a day until the competition stood as `wording` has it."""

    def __init__(self, league: Records, wording: SentenceParts, since: date, most: int) -> None:
        self._league, self._places, self._state = league, wording.places, wording.state
        self._wording, self._since, self._most = wording, since, most
        fixtures = wording.state.facts.fixtures
        self._new = [f for f in fixtures if has_result(f) and (f.date or date.min) >= since]

    def lines(self) -> Iterator[NewsLine]:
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

    def _honours(self) -> Iterator[NewsLine]:
        honours = self._places.honours
        for honour, holders in groupby(honours, key=honours.__getitem__):
            yield self._wording.honour(honour), self._named(list(holders))

    def _knockout(self) -> Iterator[NewsLine]:
        places, new = self._places, set(self._new)
        if any(each.group != NO_GROUP for each in new):
            through = [number for match in places.rounds[0] for number in match.entrants]
            yield "Through to the knockout", self._named(through)
        decided = [m for matches in places.rounds for m in matches if new.intersection(m.fixtures)]
        stages: dict[str, list[BracketMatch]] = defaultdict(list)
        for match in decided:
            stages[self._wording.stage(match)].append(match)
        for stage, matches in list(stages.items())[-2:]:
            results = [f for match in matches for f in match.fixtures if f in new]
            yield stage, self._results(results) if len(results) <= RESULTS else ""
        yield from self._through([match.winner for match in decided if match.winner])

    def _through(self, winners: Sequence[int]) -> Iterator[NewsLine]:
        """Of those who won, the ones who are still in."""
        places, waiting = self._places, defaultdict(list)
        for number in dict.fromkeys(winners):
            match = places.latest_matches[number]
            if not (match.settled or match.for_third):
                waiting[self._wording.stage(match)].append(number)
        for stage, entrants in waiting.items():
            yield f"Through to the {stage}", self._named(entrants)

    def _ladder(self) -> Iterator[NewsLine]:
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

    def _table(self) -> Iterator[NewsLine]:
        """Without a round that is only drawn, whose bye would already count."""
        state, round = self._state, last_round_played(self._state)
        played = Places(as_after(state, round) if state.rules.by_round else state)
        yield self._results_at_the_top(played)
        if self._places.is_over:
            return
        several = len(played.group_sizes) > 1
        scorers = [row for row in played.table if row.rank <= LEADERS and row.points]
        top = played.leaders if several else scorers
        details = (
            self._wording.group(r.group) if several else self._wording.points(r) for r in top
        )
        leaders = [
            followed(self._named([row.entrant]), f"({detail})")
            for row, detail in zip(top, details, strict=True)
        ]
        yield "Leaders", listing(leaders, self._most if several else 2 * LEADERS)

    def _results_at_the_top(self, played: Places) -> NewsLine:
        def height(fixture: Fixture) -> tuple[int, int, int]:
            rows = (played.rows.get(number) for number in fixture.entrants)
            ranks = [row.rank if row else len(played.table) for row in rows]
            return min(ranks), fixture.group, max(ranks)

        if len(self._new) <= RESULTS:
            return "Result" if len(self._new) == 1 else "Results", self._results(self._new)
        games = sorted((f for f in self._new if f.state is State.PLAYED), key=height)
        return "At the top", self._results(games[:LEADERS])

    def _promotions(self, rules: Boxes) -> Iterator[NewsLine]:
        state, cycle = self._state, self._state.latest_round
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
        return "; ".join(map(self._wording.result, fixtures))

    def _named(self, entrants: Sequence[int]) -> str:
        return listing(self._wording.entrants(entrants), self._most)


def _boxes(state: CompetitionState, cycle: int) -> dict[int, int]:
    """By entrant, from the top box down."""
    fixtures = (each for each in state.facts.fixtures if each.round == cycle)
    return {number: each.group for each in fixtures for number in each.entrants}
