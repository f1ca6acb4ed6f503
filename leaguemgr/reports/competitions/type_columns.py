"""The column that each type adds to its table: who moves, a value, a challenge or a last round."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from leaguemgr.competition import groups
from leaguemgr.competition.boxes import Boxes
from leaguemgr.competition.bracket import bracket
from leaguemgr.competition.facts import Fixture
from leaguemgr.competition.keizer import Keizer
from leaguemgr.competition.knockout import Knockout
from leaguemgr.competition.ladder import Ladder
from leaguemgr.competition.round_robin import RoundRobin
from leaguemgr.competition.table import TableRow
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.games import side_name
from leaguemgr.model.wording import count, long_date
from leaguemgr.reports.competitions.fixtures import overdue_fixtures
from leaguemgr.reports.competitions.words import Words
from leaguemgr.reports.table import Column, Kind


class Addition(NamedTuple):
    column: Column | None = None
    note: str = ""


def type_column(
    league: Records, now: CompetitionState, then: CompetitionState, rows: Sequence[TableRow]
) -> Addition:
    """`then` is the competition as it was when `rows` were its table."""
    match rules := then.rules:
        case Boxes():
            return _moves(rules, now, then, rows)
        case RoundRobin() if rules.qualify:
            return _qualifiers(rules, then, rows)
        case Keizer():
            return _values(rules, rows)
        case Ladder():
            return _challenges(league, rules, then)
        case Knockout():
            return _how_far(Words(league, now), then)
    return Addition()


def _column(key: str, title: str, texts: Mapping[int, str], *, centred: bool = False) -> Column:
    return Column(key, title, read=lambda row: texts.get(row.entrant), centred=centred)


def _moves(
    rules: Boxes, now: CompetitionState, then: CompetitionState, rows: Sequence[TableRow]
) -> Addition:
    """Leavers and joiners shift the boundaries, so these come from the next cycle's own boxes."""
    cycle = then.facts.next_round
    following = [each for each in now.facts.fixtures if each.round == cycle]
    if following:
        boxes = groups.members(now.facts.seeded, following)
    else:
        boxes = {} if now.competition.finished else rules.next_boxes(then.facts)
    next_box = {number: box for box, members in boxes.items() for number in members}
    # Before a box's first result, only the seeding could say who would move.
    begun = {row.group for row in rows if row.played or following}
    moves = {
        row.entrant: "▲ up" if next_box[row.entrant] < row.group else "▼ down"
        for row in rows
        if row.group in begun and next_box.get(row.entrant, row.group) != row.group
    }
    who = (
        "changed box for the next cycle" if following else "would change box if the cycle ended now"
    )
    note = f"The arrows show who {who}.{_by_seed(rows, next_box)}"
    column = _column("move", "Next cycle", moves, centred=True)
    return Addition(column, note if moves else "")


def _qualifiers(rules: RoundRobin, state: CompetitionState, rows: Sequence[TableRow]) -> Addition:
    orders = groups.finishing_orders(rows, state.facts.withdrawn)
    word = "qualified" if state.in_knockout else "qualifying"
    through = {number: word for order in orders for number in order[: rules.qualify]}
    who = "The winner" if rules.qualify == 1 else f"The top {rules.qualify}"
    note = f"{who}{' of each group' * (len(orders) > 1)} will go into the knockout."
    column = _column("qualifies", "Knockout", through, centred=True)
    tiers = {number: int(number not in through) for order in orders for number in order}
    return Addition(column, f"{'' if state.in_knockout else note}{_by_seed(rows, tiers)}".strip())


def _by_seed(rows: Sequence[TableRow], tiers: Mapping[int, int]) -> str:
    is_needed = any(row.played for row in rows) and groups.parted_by_seed(rows, tiers)
    return " Among those who share a place, the seeding decides." if is_needed else ""


def _values(rules: Keizer, rows: Sequence[TableRow]) -> Addition:
    top = rules.top_value(len(rows))
    note = (
        "A total is one's own value, plus each beaten opponent's and half for a draw, by the "
        "values before the latest round. A bye or an excused absence earns part of one's own."
    )
    column = Column("value", "Value", Kind.NUMBER, note, read=lambda row: top - row.rank + 1)
    return Addition(column, note)


def _challenges(league: Records, rules: Ladder, state: CompetitionState) -> Addition:
    names, late = league.players.names(), overdue_fixtures(state, league.today)

    def deadline(fixture: Fixture) -> str:
        if fixture.id in late:
            return "overdue"
        return f"by {long_date(fixture.date)}" if fixture.date else "postponed"

    own = defaultdict(list)
    for fixture in (each for each in state.facts.fixtures if each.is_open):
        challenger, defender = (side_name(side, names) for side in state.sides_of(fixture))
        own[fixture.sides[0][0]].append(f"Challenges {defender} ({deadline(fixture)})")
        own[fixture.sides[1][0]].append(f"Challenged by {challenger}")
    texts = {number: "; ".join(each) for number, each in own.items()}
    note = (
        f"Challenge up to {count(rules.reach, 'place')} above you, and play within "
        f"{count(rules.within, 'day')}. A winner from below takes the loser's place."
    )
    return Addition(_column("challenges", "Open challenges", texts), note)


def _how_far(words: Words, state: CompetitionState) -> Addition:
    finished = state.competition.finished
    matches = (match for matches in bracket(state.facts) for match in matches)
    reached = {
        n: words.how_far(match, n, over=finished) for match in matches for n in match.entrants
    }
    return Addition(_column("reached", "How far", reached))
