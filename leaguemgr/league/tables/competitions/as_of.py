"""Competitions as they stood at the end of a day, so that later results leave old news alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta

from leaguemgr.competition.boxes import Boxes
from leaguemgr.competition.facts import NO_GROUP, Fixture, State
from leaguemgr.competition.ladder import Ladder
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions.places import has_result
from leaguemgr.model.competitions import CompetitionState, without_result
from leaguemgr.storage import competition_dates


def running_between(league: Records, since: date, until: date) -> Iterator[CompetitionState]:
    """Those that were under way on any of these days, or were finished on one. No club nights."""
    if not (found := league.competitions.without_nights()):
        return
    last_days = competition_dates.last_days(league.file.db)
    just_finished = competition_dates.finished_between(league.file.db, since, until)
    for each in found:
        long_over = each.finished and last_days.get(each.id, date.min) < since
        if not long_over or each.name in just_finished:
            state = as_of(league, league.competition(each.id), until)
            begun = each.first_day <= until or any(map(has_result, state.facts.fixtures))
            if begun or (until == league.club.closed_through and _is_drawn_ahead(state)):
                yield state


def as_of(league: Records, state: CompetitionState, day: date) -> CompetitionState:
    """Games played since are still to play, and whatever was drawn because of them is left out."""
    due = competition_dates.due_dates(league.file.db, state.id)

    def is_later(fixture: Fixture) -> bool:
        return has_result(fixture) and (fixture.date or date.min) > day

    fixtures = [
        without_result(each)._replace(date=due.get(each.id))
        if each.is_open or is_later(each)
        else each
        for each in state.facts.fixtures
    ]
    finished = state.competition.finished and not any(map(is_later, state.facts.fixtures))
    return replace(
        state,
        competition=state.competition._replace(finished=finished),
        facts=state.facts._replace(fixtures=_drawn_by(league, state, fixtures, day)),
    )


def cycle_starts(league: Records, state: CompetitionState, rules: Boxes) -> dict[int, date]:
    """A cycle's fixtures are due on its last day, but for the few that were postponed."""
    due = competition_dates.due_dates(league.file.db, state.id)
    dated = Counter((each.round, due[each.id]) for each in state.facts.fixtures if each.id in due)
    commonest_last = reversed(dated.most_common())
    return {cycle: end - timedelta(rules.every - 1) for (cycle, end), _ in commonest_last}


def _is_drawn_ahead(state: CompetitionState) -> bool:
    """Members need telling of that, but not of one that is drawn and played in an evening."""
    days = (each.date for each in state.facts.fixtures if each.date)
    return min(days, default=date.min) > state.competition.first_day


def _drawn_by(
    league: Records, state: CompetitionState, fixtures: Sequence[Fixture], day: date
) -> list[Fixture]:
    rules = state.rules
    if rules.has_bracket:
        return _reached(state, fixtures, day)
    last = max((each.round for each in fixtures if has_result(each)), default=0)
    if isinstance(rules, Ladder):
        due_by = day + timedelta(rules.within)
        made = [each.round for each in fixtures if (each.date or date.max) <= due_by]
        last = max([last, *made])
    elif isinstance(rules, Boxes):
        begun = [cycle for cycle, on in cycle_starts(league, state, rules).items() if on <= day]
        last = max([last, *begun])
    elif not any(f.round == last and f.is_open and (f.date or date.max) <= day for f in fixtures):
        last += 1  # nothing held up the next round, so it is this period's news
    return [each for each in fixtures if each.round <= last]


def _reached(state: CompetitionState, fixtures: Sequence[Fixture], day: date) -> list[Fixture]:
    """Any groups, and the matches of the knockout whose sides were known."""
    kept = [each for each in fixtures if each.group != NO_GROUP]
    waiting = [each for each in fixtures if each.group == NO_GROUP]
    if not waiting or any(each.state is State.TO_PLAY for each in kept):
        return kept
    opening = min(each.round for each in waiting)
    ready = {(each.round, each.order) for each in waiting if each.round == opening}
    while found := {_slot(f): f for f in reversed(waiting) if _slot(f) in ready}:
        kept += reversed(found.values())
        waiting = [each for each in waiting if found.get(_slot(each)) is not each]
        ready = set(map(_slot, state.rules.advance(state.facts._replace(fixtures=kept), day)))
    return kept


def _slot(fixture: Fixture) -> tuple[int, int]:
    return fixture.round, fixture.order
