"""A player's competitions: where they stand, whom they play next, and their honours."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions.places import Honour, competitions_of
from leaguemgr.model.wording import ordinal
from leaguemgr.reports.competitions.sentence_parts import SentenceParts
from leaguemgr.reports.phrases import Phrase, Run, as_plain, side_phrase
from leaguemgr.reports.players.next_fixtures import NextFixture, next_fixture, still_to_play
from leaguemgr.reports.table import Column, Kind, Table, phrase_column

_IN_FULL = 3  # fixtures


class CompetitionEntry(NamedTuple):
    competition_id: int
    competition: str
    standing: str
    partners: Phrase
    fixtures: list[NextFixture]  # the first few
    to_play: int
    honour: Honour | None
    is_over: bool
    ended: date | None

    @property
    def next(self) -> Phrase:
        between, more = Run("; ", breaks=True), self.to_play - len(self.fixtures)
        runs = [run for each in self.fixtures for run in (between, *each.phrase)][1:]
        return [*runs, Run(f"; and {more} more", breaks=True)] if more else runs


class Coming(NamedTuple):
    fixtures: list[NextFixture]  # the first few, in any competition
    more: list[tuple[CompetitionEntry, int]]  # how many others each competition has
    partners: Mapping[int, Phrase]  # by competition

    def __str__(self) -> str:
        """A line for each: 'Next in Cup: v Bo (final).', 'Then in Ladder: v Cy. And 2 more.'"""
        lines: list[str] = []
        for (own, name), fixtures in groupby(
            self.fixtures, attrgetter("competition_id", "competition")
        ):
            first, *later = (as_plain(each.phrase) for each in fixtures)
            when = "Then" if lines else "Next"
            lines.append(f"{when} in {name}{as_plain(self.partners[own])}: {first}.")
            lines += [f"Then: {against}." for against in later]
        more = sum(number for _, number in self.more)
        return "\n".join(lines) + f" And {more} more." * bool(more)


class PlayersCompetitions(NamedTuple):
    current: list[CompetitionEntry]  # the soonest fixture first
    past: list[CompetitionEntry]  # the latest first

    @property
    def honours(self) -> list[CompetitionEntry]:
        return [entry for entry in self.past if entry.honour]

    @property
    def coming(self) -> Coming:
        entries = [entry for entry in (*self.current, *self.past) if entry.to_play]
        known = (each for entry in entries for each in entry.fixtures)
        first = sorted(known, key=lambda each: each.due)[:_IN_FULL]
        told = Counter(each.competition_id for each in first)
        left = ((entry, entry.to_play - told[entry.competition_id]) for entry in entries)
        partners = {entry.competition_id: entry.partners for entry in entries}
        return Coming(first, [(entry, number) for entry, number in left if number], partners)


def career(league: Records, player: int) -> PlayersCompetitions:
    names = league.players.names()
    entered = [SentenceParts(league, places, names) for places in competitions_of(league, player)]
    return career_from(entered, player)


def career_from(competitions: Iterable[SentenceParts], player: int) -> PlayersCompetitions:
    """For a caller that has already read the competitions."""
    entries = [_entry(each, player) for each in competitions if player in each.state.entrant_of]
    current = (entry for entry in entries if not entry.is_over)
    past = (entry for entry in reversed(entries) if entry.is_over)
    return PlayersCompetitions(
        sorted(current, key=lambda e: (not e.fixtures, [each.due for each in e.fixtures[:1]])),
        sorted(past, key=lambda entry: entry.ended or date.min, reverse=True),
    )


def entries_table(title: str, entries: Sequence[CompetitionEntry]) -> Table:
    def standing(entry: CompetitionEntry) -> Phrase:
        return [Run(entry.standing, strong=bool(entry.honour), breaks=True), *entry.partners]

    columns = [Column("competition", "Competition"), phrase_column("standing", "Place", standing)]
    if any(entry.next for entry in entries):
        columns.append(phrase_column("next", "Next", lambda entry: entry.next))
    if any(entry.ended for entry in entries):
        columns.append(Column("ended", "Ended", Kind.DATE))
    return Table(title, columns, entries)


def _entry(wording: SentenceParts, player: int) -> CompetitionEntry:
    places, state, over = wording.places, wording.state, wording.places.is_over
    number = state.entrant_of[player]
    partners = tuple(each for each in state.players[number] if each != player)
    honour, to_play = places.honours.get(number), still_to_play(wording, number)
    return CompetitionEntry(
        state.id,
        state.name,
        wording.honour(honour).capitalize() if honour else _standing(wording, number),
        [Run(", with ", breaks=True), *side_phrase(partners, wording.names)] if partners else [],
        [next_fixture(wording, number, each) for each in to_play[:_IN_FULL]],
        len(to_play),
        honour,
        over,
        places.days_played[-1] if over and places.days_played else None,
    )


def _standing(wording: SentenceParts, number: int) -> str:
    places, state = wording.places, wording.state
    if number in state.facts.withdrawn:
        return "Withdrew"
    if match := places.latest_matches.get(number):
        return wording.words.how_far(match, number, over=places.is_over)
    if not (row := places.rows.get(number)):
        return "Not drawn" if places.is_over else "Waiting for the next draw"
    several, points = len(places.group_sizes) > 1, wording.points(row)
    group = wording.group(row.group)
    if row.group not in places.begun and (points or state.rules.has_bracket):
        return f"In {group}" if several and state.facts.fixtures else "Entered"
    place = f"{'Joint ' * places.is_shared(row)}{ordinal(row.rank)}"
    place += f" in {group}" if several else f" of {len(places.table)}"
    return f"{place}, {points} {'point' if points == '1' else 'points'}" if points else place
