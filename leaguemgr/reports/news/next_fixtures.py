"""What a competition has still to play when a period ends."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date

from leaguemgr.competition.facts import NO_GROUP, Fixture, State
from leaguemgr.model.wording import count, followed, listing
from leaguemgr.reports.competitions.sentence_parts import SentenceParts

_FEW_IN_THE_BOXES = 10

NewsLine = tuple[str, str]
"""A label and its text. One without text is left out."""


def next_fixtures(wording: SentenceParts, until: date, most: int) -> Iterator[NewsLine]:
    if not (to_play := wording.places.to_play):
        return
    if wording.state.rules.in_cycles:
        yield _in_the_boxes(wording, to_play)
    elif wording.words.is_ladder:
        yield "challenges to play", _cut([_challenge(wording, each) for each in to_play], most)
    else:
        yield from _by_round(wording, until, most)


def _by_round(wording: SentenceParts, until: date, most: int) -> Iterator[NewsLine]:
    places, coming = wording.places, _coming(wording, until)
    stages: dict[str, list[Fixture]] = defaultdict(list)
    for fixture in sorted(coming, key=lambda each: (each.round, each.group, each.order)):
        stages[wording.stage(fixture)].append(fixture)
    for stage, fixtures in stages.items():
        yield f"{stage}, to play{_on(wording, fixtures, until)}", _pairings(wording, fixtures, most)
    if coming and not places.rounds:
        byes = (each for each in wording.state.facts.fixtures if each.state is State.BYE)
        resting = [each.entrants[0] for each in byes if each.round == coming[-1].round]
        yield "bye", listing(wording.entrants(resting), most)
    told = set(coming)
    behind = [
        each
        for each in places.to_play
        if each not in told and (each.group == NO_GROUP or (each.date or until) <= until)
    ]
    yield "still to play", _pairings(wording, behind, most)


def _coming(wording: SentenceParts, until: date) -> list[Fixture]:
    """Of a schedule that is drawn in advance, only the next day's."""
    to_play, state = wording.places.to_play, wording.state
    if wording.places.rounds:
        return to_play
    if state.rules.by_round:
        latest = state.latest_round
        return [each for each in to_play if each.round == latest]
    ahead = [each for each in to_play if (each.date or date.min) > until]
    first_rounds = sorted({each.round for each in ahead if each.date == ahead[0].date})[:2]
    return [each for each in ahead if each.date == ahead[0].date and each.round in first_rounds]


def _on(wording: SentenceParts, fixtures: Sequence[Fixture], until: date) -> str:
    """Their date, if they share one that is still to come."""
    day, *others = {each.date or until for each in fixtures}
    due = wording.due(fixtures[0])
    return f" on {due}" if due and day > until and not others else ""


def _challenge(wording: SentenceParts, fixture: Fixture) -> str:
    due = wording.due(fixture)
    return followed(wording.pairing(fixture), f"({due})") if due else wording.pairing(fixture)


def _in_the_boxes(wording: SentenceParts, to_play: Sequence[Fixture]) -> NewsLine:
    dues = [wording.due(each) for each in to_play]
    label = f"{wording.stage(to_play[0])}, to play {max(dict.fromkeys(dues), key=dues.count)}"
    if len(to_play) > _FEW_IN_THE_BOXES:
        return label.strip(), count(len(to_play), "fixture")
    return label.strip(), _pairings(wording, to_play, _FEW_IN_THE_BOXES)


def _pairings(wording: SentenceParts, fixtures: Sequence[Fixture], most: int) -> str:
    return _cut(list(map(wording.pairing, fixtures)), most)


def _cut(items: Sequence[str], most: int) -> str:
    more = [f"and {len(items) - most:,} more"] if len(items) > most else []
    return "; ".join([*items[:most], *more])
