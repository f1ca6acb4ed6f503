"""Result slips to cut out, one for each game of a round that is still to be played."""

from leaguemgr.competition.facts import NO_GROUP
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import long_date
from leaguemgr.reports.competitions.fixtures import FixtureRow
from leaguemgr.reports.competitions.pairing_sheets import round_to_print
from leaguemgr.reports.competitions.words import Words
from leaguemgr.reports.document import Document, Slip, Slips, SlipSide

_USUAL_SETS, _MOST_SETS = 5, 7


def result_slips(league: Records, state: CompetitionState, round: int | None = None) -> Document:
    words = Words(league, state)
    name, rows = round_to_print(league, state, words, round)
    slips = [_slip(state, words, row) for row in rows if row.fixture.is_open]
    if not slips:
        raise LeagueError(
            f"Every game has its result in {state.name} ({name}), so there are no slips to print. "
            "Draw the next round, or choose another."
        )
    block = Slips("", slips, _boxes(state, words))
    return Document(state.name, f"{league.club.name} · {name} · Result slips", [block])


def _boxes(state: CompetitionState, words: Words) -> list[str]:
    """A box for each set, except in a game with colours where nobody has recorded any."""
    most = max(len(each.figures) for each in state.facts.fixtures)
    sets = 0 if words.has_colours and most < 2 else min(max(most, _USUAL_SETS), _MOST_SETS)
    return [*map(str, range(1, sets + 1)), "Result"]


def _slip(state: CompetitionState, words: Words, row: FixtureRow) -> Slip:
    details = [] if words.is_ladder else [row.stage]
    if row.group != NO_GROUP and any(each.group > 1 for each in state.facts.fixtures):
        details.append(f"{words.group} {row.group}")
    elif row.court and not (words.is_ladder or state.rules.in_cycles):
        details.append(f"{words.board} {row.court}")
    if row.date:
        details.append(f"{words.date} {long_date(row.date)}".removeprefix("Date "))

    def side(index: int, names: list[str]) -> SlipSide:
        role = words.roles[index] if words.roles else ""
        start = f"starts on {row.fixture.start[index]}" if row.start else ""
        return SlipSide(" & ".join(names), ", ".join(filter(None, (role, start))))

    return Slip(state.name, " · ".join(details), [side(0, row.first), side(1, row.second)])
