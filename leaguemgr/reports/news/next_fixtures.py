"""What a competition has still to play when a period ends."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from leaguemgr.competition.facts import NO_GROUP, Fixture, State
from leaguemgr.league.tables.competition_places import Places
from leaguemgr.model.wording import count, followed, listing
from leaguemgr.reports import competition_words as words

_FEW_IN_THE_BOXES = 10


def next_fixtures(
    places: Places, names: Mapping[int, str], until: date, most: int
) -> Iterator[tuple[str, str]]:
    """Each line's label and text. Of a schedule that is drawn in advance, only the next round."""
    state = places.state
    if not (to_play := places.to_play):
        return
    if state.rules.in_cycles:
        yield _in_the_boxes(places, names)
    elif not (state.rules.by_round or state.rules.has_bracket):
        dated = [
            followed(state.in_words(each, names), f"({due})" if due else "").strip()
            for each in to_play
            for due in [words.when_due(places, each)]
        ]
        yield "Challenges to play", _cut(dated, most)
    else:
        yield from _by_round(places, names, until, most)


def _by_round(
    places: Places, names: Mapping[int, str], until: date, most: int
) -> Iterator[tuple[str, str]]:
    to_play, state = places.to_play, places.state
    if places.rounds:
        coming = to_play
    elif state.rules.by_round:
        coming = [each for each in to_play if each.round == state.facts.next_round - 1]
    else:
        ahead = [each for each in to_play if (each.date or date.min) > until]
        coming = [each for each in ahead if each.date == ahead[0].date]
    stages: dict[str, list[Fixture]] = defaultdict(list)
    for fixture in sorted(coming, key=lambda each: (each.round, each.group, each.order)):
        stages[words.whole_stage(places, fixture)].append(fixture)
    for stage, fixtures in list(stages.items())[:2]:
        yield _next_label(places, stage, fixtures, until), _pairings(places, fixtures, names, most)
    if coming and not places.rounds:
        byes = [f for f in state.facts.fixtures if f.state is State.BYE]
        resting = [f.entrants[0] for f in byes if f.round == coming[-1].round]
        yield "Bye", listing(words.names_of(state, resting, names), most)
    told = set(coming)
    behind = [
        f for f in to_play if f not in told and (f.group == NO_GROUP or (f.date or until) <= until)
    ]
    yield "Still to play", _pairings(places, behind, names, most)


def _next_label(places: Places, stage: str, fixtures: Sequence[Fixture], until: date) -> str:
    """With their date, if they share one that is still to come."""
    days = {each.date for each in fixtures}
    due = len(days) == 1 and (days.pop() or until) > until and words.when_due(places, fixtures[0])
    return f"{stage}, to play on {due}" if due else f"{stage}, to play"


def _in_the_boxes(places: Places, names: Mapping[int, str]) -> tuple[str, str]:
    to_play = places.to_play
    dues = [words.when_due(places, each) for each in to_play]
    label = f"Cycle {to_play[0].round}, to play {max(dues, key=dues.count)}".strip()
    if len(to_play) > _FEW_IN_THE_BOXES:
        return label, count(len(to_play), "fixture")
    return label, _pairings(places, to_play, names, _FEW_IN_THE_BOXES)


def _pairings(
    places: Places, fixtures: Sequence[Fixture], names: Mapping[int, str], most: int
) -> str:
    return _cut([places.state.in_words(each, names) for each in fixtures], most)


def _cut(items: Sequence[str], most: int) -> str:
    more = [f"and {len(items) - most:,} more"] if len(items) > most else []
    return "; ".join([*items[:most], *more])
