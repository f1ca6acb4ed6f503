"""A season's awards. They are derived each time, so they follow any correction."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from leaguemgr.league.ratings.history import is_known
from leaguemgr.league.records import Records
from leaguemgr.league.tables.seasons import (
    SeasonRow,
    SeasonTable,
    is_over,
    last_whole_period,
    within,
)
from leaguemgr.league.tables.standings import standings
from leaguemgr.model.games import Side
from leaguemgr.model.results import written
from leaguemgr.model.wording import count, long_date, signed

_TIE = 1e-9


class Award(NamedTuple):
    award: str
    players: Side
    working: str


class _Claim(NamedTuple):
    merit: float
    players: Side
    working: str


def awards(league: Records, table: SeasonTable) -> list[Award]:
    """One for each winner: a tie is shared. All but the upset need the games to qualify."""
    rows = [row for row in table.rows if row.rank]
    settings = league.club.settings(table.list_id)
    known = {who for who, start in league.players.starts(table.list_id).items() if is_known(start)}
    first = "Champion" if is_over(league, table.season) else "Leader"
    contests = {
        first: (_champion(row, draws=settings.draws == "yes") for row in rows),
        "Highest rated": _highest_rated(league, table, rows, known),
        "Most improved": (_improvement(row, settings.provisional_rd, known) for row in rows),
        "Biggest upset": _upsets(league, table),
        "Best attendance": (_attendance(row) for row in rows),
        "Longest winning run": (_winning_run(row) for row in rows),
    }
    given = []
    for award, entries in contests.items():
        claims = [claim for claim in entries if claim]
        best = max((claim.merit for claim in claims), default=0)
        given += [Award(award, *claim[1:]) for claim in claims if best - claim.merit < _TIE]
    return given


def _champion(row: SeasonRow, *, draws: bool) -> _Claim:
    drew = f", drew {row.drawn}" if draws or row.drawn else ""
    record = f"won {row.won}{drew}, lost {row.lost}"
    points = f"{written(round(row.points, 2))} {'point' if row.points == 1 else 'points'}"
    working = f"{points} from {count(row.played, 'game')}: {record}."
    return _Claim(-(row.rank or 0), (row.player_id,), working)


def _highest_rated(
    league: Records, table: SeasonTable, rows: list[SeasonRow], known: set[int]
) -> Iterator[_Claim]:
    qualified = {row.player_id for row in rows if row.closed}
    calendar, last = league.calendar, last_whole_period(league, table.season)
    if calendar.end(last) < table.season.first_day:
        return
    at_the_end = standings(league, table.list_id, calendar.end(last), among=qualified)
    # A lucky newcomer doesn't take it from the established, if there are any.
    established = [row for row in at_the_end.rows if not row.provisional or row.player_id in known]
    highest = max((row.rating for row in at_the_end.rows), default=0)
    when = calendar.phrase(at_the_end.period or 0)
    if at_the_end.period == last and calendar.end(last) < table.season.last_day:
        when += f", the last {calendar.period} to end within the season"
    for row in established or at_the_end.rows:
        but = ", leaving out higher ratings that are provisional" if row.rating < highest else ""
        yield _Claim(row.rating, (row.player_id,), f"Rated {row.rating:.0f} after {when}{but}.")


def _improvement(row: SeasonRow, provisional_rd: float, known: set[int]) -> _Claim | None:
    """A newcomer's first gains only correct the guess that they started from. Their first losses
    do count, so that nobody is credited with more than the table shows."""
    if not row.closed:
        return None
    settled = (row.closed.own_rd < provisional_rd) | (row.player_id in known)
    if not settled.any():
        return None
    first = settled.argmax() if row.closed.share[: settled.argmax()].sum() > 0 else 0
    counted = row.closed.where(slice(first, None))
    gain, start = float(counted.share.sum()), counted.own_rating[0]
    since = long_date(counted.date[0].item())
    why = ", when the rating had stopped being provisional" if first else ""
    working = f"{signed(gain)}: from {start:.0f} on {since}{why}, to {round(start) + round(gain)}."
    if first:
        working += f" The table's {signed(row.gained)} includes the games before that."
    return _Claim(gain, (row.player_id,), working) if gain > 0 else None


def _upsets(league: Records, table: SeasonTable) -> Iterator[_Claim]:
    names, eligible = league.players.names(), {row.player_id for row in table.rows}
    least = 1.0
    for upset in table.shares.upsets():
        game, winners, _, chance, winner_rating, loser_rating = upset
        if chance > least + _TIE:
            return
        if within(table.season, game) and eligible.intersection(winners):
            least = chance
            yield _Claim(
                -chance,
                winners,
                f"{upset.in_words(names)} on {long_date(game.date)}, rated {winner_rating:.0f} "
                f"against {loser_rating:.0f}, with an expected score of {chance:.0%}.",
            )


def _attendance(row: SeasonRow) -> _Claim:
    return _Claim(row.nights, (row.player_id,), f"Played on {count(row.nights, 'night')}.")


def _winning_run(row: SeasonRow) -> _Claim | None:
    played = [(game, score) for game, score in row.games if not game.result.forfeit]
    runs = [list(run) for won, run in groupby(played, key=lambda entry: entry[1] > 0.5) if won]
    longest = max(runs, key=len, default=[])
    if len(longest) < 2:
        return None
    first, last = long_date(longest[0][0].date), long_date(longest[-1][0].date)
    when = f"on {first}" if first == last else f"from {first} to {last}"
    return _Claim(len(longest), (row.player_id,), f"{len(longest)} wins in a row, {when}.")
