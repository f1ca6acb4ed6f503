"""A player's competitions: where they stand, whom they play next, and their honours."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from leaguemgr.competition.bracket import Match
from leaguemgr.competition.facts import State
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competition_places import Honour, Places, competitions_of
from leaguemgr.model.wording import ordinal
from leaguemgr.reports import competition_words as words
from leaguemgr.reports.phrases import Phrase, Run, side_phrase
from leaguemgr.reports.table import Column, Kind, Table, phrase_column


class Entry(NamedTuple):
    competition_id: int
    competition: str
    standing: str
    partners: Phrase
    next: Phrase
    due: date | None  # of the next fixture
    honour: Honour | None
    is_over: bool
    ended: date | None


class Career(NamedTuple):
    current: list[Entry]  # the soonest fixture first
    past: list[Entry]  # the latest first

    @property
    def honours(self) -> list[Entry]:
        return [entry for entry in self.past if entry.honour]

    @property
    def next_up(self) -> Entry | None:
        return next((entry for entry in (*self.current, *self.past) if entry.next), None)


def career(league: Records, player: int) -> Career:
    return career_from(competitions_of(league, player), player, league.players.names())


def career_from(competitions: Iterable[Places], player: int, names: Mapping[int, str]) -> Career:
    """For a caller that has already read the competitions."""
    entries = [_entry(e, player, names) for e in competitions if player in e.state.entrant_of]
    current = (entry for entry in entries if not entry.is_over)
    past = (entry for entry in reversed(entries) if entry.is_over)
    return Career(
        sorted(current, key=lambda entry: (not entry.next, entry.due or date.max)),
        sorted(past, key=lambda entry: entry.ended or date.min, reverse=True),
    )


def entries_table(title: str, entries: Sequence[Entry]) -> Table:
    def standing(entry: Entry) -> Phrase:
        return [Run(entry.standing, strong=bool(entry.honour), breaks=True), *entry.partners]

    columns = [Column("competition", "Competition"), phrase_column("standing", "Place", standing)]
    if any(entry.next for entry in entries):
        columns.append(phrase_column("next", "Next", lambda entry: entry.next))
    if any(entry.ended for entry in entries):
        columns.append(Column("ended", "Ended", Kind.DATE))
    return Table(title, columns, entries)


def _entry(places: Places, player: int, names: Mapping[int, str]) -> Entry:
    state, over = places.state, places.is_over
    number = state.entrant_of[player]
    partners = tuple(each for each in state.players[number] if each != player)
    honour = places.honours.get(number)
    return Entry(
        state.id,
        state.name,
        words.honour_in_words(state, honour) if honour else _standing(places, number),
        [Run(", with ", breaks=True), *side_phrase(partners, names)] if partners else [],
        *_next(places, number, names),
        honour,
        over,
        places.days_played[-1] if over and places.days_played else None,
    )


def _standing(places: Places, number: int) -> str:
    state = places.state
    if number in state.facts.withdrawn:
        return "Withdrew"
    if match := places.latest_matches.get(number):
        return _in_the_knockout(places, number, match)
    if not (row := places.rows.get(number)):
        return "Not drawn" if places.is_over else "Waiting for the next draw"
    several, points = len(places.group_sizes) > 1, words.points_of(state, row)
    group = f"{words.group_word(state)} {row.group}"
    if row.group not in places.begun and (points or state.rules.has_bracket):
        return f"In {group}" if several and state.facts.fixtures else "Entered"
    place = f"{'Joint ' * places.is_shared(row)}{ordinal(row.rank)}"
    place += f" in {group}" if several else f" of {len(places.table)}"
    return f"{place}, {points} {'point' if points == '1' else 'points'}" if points else place


def _in_the_knockout(places: Places, number: int, match: Match) -> str:
    stage = words.whole_stage(places, match)
    if not match.settled:
        return f"Reached the {stage}" if places.is_over else f"In the {stage}"
    if match.for_third:
        return "Third" if match.winner == number else "Fourth"
    return f"Out in the {stage}"


def _next(places: Places, number: int, names: Mapping[int, str]) -> tuple[Phrase, date | None]:
    state = places.state
    if not (fixtures := [each for each in places.to_play if number in each.entrants]):
        rounds = {each.round for each in places.to_play if state.rules.by_round}
        byes = [f for f in state.fixtures_of(number) if f.state is State.BYE and f.round in rounds]
        latest = [each for each in byes if each.round == state.facts.next_round - 1]
        return [Run(f"A bye in round {each.round}", breaks=True) for each in latest], None
    fixture = fixtures[0]
    opponents = state.sides_of(fixture)[number in fixture.sides[0]]
    stage = "" if places.rounds or state.rules.in_cycles else words.stage_of(places, fixture)
    detail = ", ".join(filter(None, (stage, words.when_due(places, fixture))))
    more = f", and {len(fixtures) - 1} more" if len(fixtures) > 1 else ""
    after = f" ({detail}){more}" if detail else more
    return [Run("v "), *side_phrase(opponents, names), Run(after, breaks=True)], fixture.date
