"""The next thing for an organiser to do in a competition."""

from collections.abc import Mapping, Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from leaguemgr.competition.boxes import Boxes
from leaguemgr.competition.facts import NO_GROUP, Fixture, State
from leaguemgr.competition.keizer import Keizer
from leaguemgr.competition.ladder import Ladder
from leaguemgr.competition.round_robin import RoundRobin
from leaguemgr.competition.swiss import Swiss
from leaguemgr.league.tables.competitions import champion
from leaguemgr.league.tables.competitions.due_dates import overdue
from leaguemgr.league.tables.competitions.places import Places
from leaguemgr.league.tables.ties import ties_in_brief
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.games import side_name
from leaguemgr.model.wording import count, listing


class Task(Enum):
    ENTER = auto()
    DRAW = auto()
    TICK_AND_DRAW = auto()
    PRINT_PAIRINGS = auto()
    RECORD = auto()
    CHALLENGE = auto()
    FINISH = auto()
    PRINT_TABLE = auto()


class NextStep(NamedTuple):
    task: Task
    action: str  # for its button
    sentence: str


def next_step(state: CompetitionState, names: Mapping[int, str], today: date) -> NextStep:
    facts, rules = state.facts, state.rules
    if state.competition.finished:
        return NextStep(Task.PRINT_TABLE, "Print the table…", _ending(state, names))
    if len(facts.remaining()) < 2 and not (facts.fixtures and rules.has_bracket):
        return NextStep(Task.ENTER, "Add entrants…", "It needs at least two entrants.")
    if isinstance(rules, Ladder):
        return _on_a_ladder(state, today)
    if isinstance(rules, Boxes):
        return _in_boxes(state, names, today)
    if rules.by_round:
        return _round_by_round(state, names, today)
    return _in_a_schedule(state, names, today)


def draw_action(state: CompetitionState) -> str | None:
    """What the next draw would be, or None if there can't be another."""
    facts, rules = state.facts, state.rules
    if isinstance(rules, Ladder) or state.in_knockout or state.competition.finished:
        return None
    if isinstance(rules, Boxes):
        return f"Start cycle {facts.next_round}"
    if isinstance(rules, Swiss) and facts.next_round > rules.last_round(facts):
        return None
    if rules.by_round:
        return f"Draw round {facts.next_round}"
    if not facts.fixtures:
        return "Make the draw"
    if _latecomers(state):
        return "Draw their games"
    return "Draw the knockout" if isinstance(rules, RoundRobin) and rules.qualify else None


def _round_by_round(state: CompetitionState, names: Mapping[int, str], today: date) -> NextStep:
    facts, last = state.facts, state.latest_round
    if waiting := [each for each in facts.fixtures if each.state is State.TO_PLAY]:
        return _awaiting_round(state, waiting, today)
    postponed = [each for each in facts.fixtures if each.is_open]
    if not (action := draw_action(state)):
        return _awaiting_round(state, postponed, today) if postponed else _to_finish(state, names)
    apart = f", apart from {count(len(postponed), 'postponed game')}" if postponed else ""
    so_far = f"Round {last} is complete{apart}." if last else _entered(state)
    if isinstance(state.rules, Keizer):
        return NextStep(Task.TICK_AND_DRAW, f"{action}…", f"{so_far} Next, tick who is here.")
    return NextStep(Task.DRAW, action, so_far + _away(state))


def _in_boxes(state: CompetitionState, names: Mapping[int, str], today: date) -> NextStep:
    cycle, action = state.latest_round, draw_action(state) or ""
    left = sum(each.is_open for each in state.current)
    if not cycle:
        return NextStep(Task.DRAW, action, _entered(state) + _away(state))
    if left > len(overdue(state, today)):
        return _awaiting(state, f"Cycle {cycle}", state.current, today)
    ended = f"has ended with {count(left, 'fixture')} unplayed" if left else "is complete"
    sentence = f"Cycle {cycle} {ended}.{_away(state)} {ties_in_brief(state, names)}"
    return NextStep(Task.DRAW, action, sentence.strip())


def _in_a_schedule(state: CompetitionState, names: Mapping[int, str], today: date) -> NextStep:
    fixtures, action = state.facts.fixtures, draw_action(state)
    if action and not fixtures:
        return NextStep(Task.DRAW, action, _entered(state))
    if action and (late := _latecomers(state)):
        who = listing([side_name(side, names) for side in state.sides(late)], most=3)
        return NextStep(Task.DRAW, action, f"{who} entered after the draw.")
    if waiting := [each for each in fixtures if each.is_open]:
        if state.in_knockout:
            stage = [each for each in fixtures if each.group == NO_GROUP]
            return _awaiting(state, "The knockout", stage, today)
        coming = [
            each
            for each in waiting
            if each.state is State.TO_PLAY and (each.date or today) >= today
        ]
        return _awaiting_round(state, coming or waiting, today)
    if action:
        sentence = f"Every group game has a result. {ties_in_brief(state, names)}"
        return NextStep(Task.DRAW, action, sentence.strip())
    return _to_finish(state, names)


def _on_a_ladder(state: CompetitionState, today: date) -> NextStep:
    sentence = "No challenges are waiting to be played."
    if waiting := sum(each.is_open for each in state.facts.fixtures):
        sentence = (
            f"The ladder has {count(waiting, 'challenge')} to be played.{_late(state, today)}"
        )
    return NextStep(Task.CHALLENGE, "New challenge…", sentence)


def _awaiting_round(state: CompetitionState, waiting: Sequence[Fixture], today: date) -> NextStep:
    first = min(each.round for each in waiting)
    stage = [each for each in state.facts.fixtures if each.round == first]
    return _awaiting(state, f"Round {first}", stage, today)


def _awaiting(
    state: CompetitionState, title: str, stage: Sequence[Fixture], today: date
) -> NextStep:
    left, late = sum(each.is_open for each in stage), _late(state, today)
    if not late and all(each.state in (State.TO_PLAY, State.BYE) for each in stage):
        sentence = f"{title} is drawn, with {count(left, 'fixture')} to play."
        return NextStep(Task.PRINT_PAIRINGS, "Print the pairings…", sentence)
    return NextStep(
        Task.RECORD, "Enter results", f"{title} has {count(left, 'result')} to come.{late}"
    )


def _to_finish(state: CompetitionState, names: Mapping[int, str]) -> NextStep:
    sentence = f"Every game has a result. {_winners(state, names)}"
    return NextStep(Task.FINISH, "Finish the competition", sentence.strip())


def _ending(state: CompetitionState, names: Mapping[int, str]) -> str:
    return f"It is finished. {_winners(state, names)}".strip()


def _winners(state: CompetitionState, names: Mapping[int, str]) -> str:
    """Of several groups only boxes have an order, so only they have an overall winner."""
    if state.in_knockout:
        winner = champion(state)
        return f"{side_name(winner, names)} won." if winner else ""
    places = Places(state)
    top = state.sides([row.entrant for row in places.leaders if row.group == 1])
    if not top or (len(places.group_sizes) > 1 and not state.rules.in_cycles):
        return ""
    who = listing([side_name(side, names) for side in top], most=3)
    return f"{who} won." if len(top) == 1 else f"{who} shared first place."


def _latecomers(state: CompetitionState) -> list[int]:
    drawn = {number for each in state.facts.fixtures for number in each.entrants}
    return [number for number in state.facts.remaining() if number not in drawn]


def _entered(state: CompetitionState) -> str:
    return f"{len(state.facts.remaining()):,} have entered."


def _away(state: CompetitionState) -> str:
    facts = state.facts
    away = len(facts.remaining()) - len(facts.present(facts.next_round))
    return f" {away:,} will be left out of this draw." if away else ""


def _late(state: CompetitionState, today: date) -> str:
    late = len(overdue(state, today))
    noun = "challenge" if isinstance(state.rules, Ladder) else "fixture"
    return f" {count(late, f'{noun} is', f'{noun}s are')} overdue." if late else ""
