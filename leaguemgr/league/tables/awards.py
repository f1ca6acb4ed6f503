"""A season's awards. They are derived each time, so they follow any correction."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from leaguemgr.league.ratings.history import is_known
from leaguemgr.league.records import Records
from leaguemgr.league.tables.seasons import SeasonRow, SeasonTable, is_over, within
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
    provisional_rd = league.club.settings(table.list_id).provisional_rd
    known = {who for who, start in league.players.starts(table.list_id).items() if is_known(start)}
    first = "Champion" if is_over(league, table.season) else "Leader"
    contests = {
        first: (_champion(row) for row in rows),
        "Highest rated": _highest_rated(league, table, rows, known),
        "Most improved": (_improvement(row, provisional_rd, known) for row in rows),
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


def _champion(row: SeasonRow) -> _Claim:
    record = f"won {row.won}, drew {row.drawn}, lost {row.lost}"
    points = f"{written(round(row.points, 2))} {'point' if row.points == 1 else 'points'}"
    working = f"{points} from {count(row.played, 'game')}: {record}."
    return _Claim(-(row.rank or 0), (row.player_id,), working)


def _highest_rated(
    league: Records, table: SeasonTable, rows: list[SeasonRow], known: set[int]
) -> Iterator[_Claim]:
    qualified = {row.player_id for row in rows if row.closed}
    at_the_end = standings(league, table.list_id, table.season.last_day, among=qualified)
    # A lucky newcomer doesn't take it from the established, if there are any.
    established = [row for row in at_the_end.rows if not row.provisional or row.player_id in known]
    highest = max((row.rating for row in at_the_end.rows), default=0)
    when = league.calendar.phrase(at_the_end.period or 0)
    for row in established or at_the_end.rows:
        but = ", leaving out higher ratings that are provisional" if row.rating < highest else ""
        yield _Claim(row.rating, (row.player_id,), f"Rated {row.rating:.0f} after {when}{but}.")


def _improvement(row: SeasonRow, provisional_rd: float, known: set[int]) -> _Claim | None:
    """A newcomer's first gains only correct the guess that they started from."""
    if not row.closed:
        return None
    settled = (row.closed.own_rd < provisional_rd) | (row.player_id in known)
    if not settled.any():
        return None
    counted = row.closed.where(slice(settled.argmax(), None))
    gain, start = float(counted.share.sum()), counted.own_rating[0]
    since = long_date(counted.date[0].item())
    why = "" if settled[0] else ", when the rating had stopped being provisional"
    working = f"{signed(gain)}: from {start:.0f} on {since}{why}, to {round(start) + round(gain)}."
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
