"""Which of a file's new games are the results of open fixtures."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from leaguemgr.importing.already_imported.incoming import Incoming
from leaguemgr.importing.rows.records import GameRecord
from leaguemgr.league.competitions.fixture_offers import (
    FixtureOffers,
    Meeting,
    Offer,
    without_doubt,
)
from leaguemgr.league.records import Records
from leaguemgr.model.names import name_key
from leaguemgr.model.wording import quoted


class FixtureFit(IntEnum):
    """How surely a row is a fixture's result. The surer has first claim to the fixture."""

    CHOSEN = auto()  # by the user, for this row
    NAMED = auto()  # the row names the competition
    CLEAR = auto()
    DOUBTFUL = auto()
    AMBIGUOUS = auto()  # it fits several competitions, or another row fits as well
    NOT_MEANT = auto()  # the user, the row or its result says otherwise


_LEAST_FIT = {
    None: FixtureFit.CLEAR,
    "clear": FixtureFit.CLEAR,
    "all": FixtureFit.DOUBTFUL,
    "none": FixtureFit.CHOSEN,
}


class OfferedRow(NamedTuple):
    at: int  # among the incoming records
    record: GameRecord
    fit: FixtureFit
    offers: list[Offer]  # the likeliest first
    remark: str = ""
    counts: bool = False  # for the first offer


def match_fixtures(league: Records, incoming: Incoming, rows: Iterable[int]) -> list[OfferedRow]:
    """Those that could be a fixture's result, in the order played."""
    if not (fixtures := FixtureOffers(league)):
        return []
    least = _LEAST_FIT[incoming.options.fixtures]
    matched = _Matcher(league, incoming, fixtures).match(rows)
    found = [row._replace(counts=row.fit <= least) for row in matched]
    return sorted(found, key=lambda row: (incoming.day(row.record), row.at))


class _Matcher:
    def __init__(self, league: Records, incoming: Incoming, fixtures: FixtureOffers) -> None:
        self._incoming, self._fixtures = incoming, fixtures
        self._competitions = {name_key(each.name) for each in league.competitions.all()}
        self._has_names = any(record.competition for record in incoming.records)
        self._claims: dict[int, OfferedRow] = {}  # by fixture

    def match(self, rows: Iterable[int]) -> Iterator[OfferedRow]:
        records, side = self._incoming.records, self._incoming.who.side
        alike = (
            at for at in rows if self._fixtures.has_any_between([*map(side, records[at].sides)])
        )
        wishes = list(filter(None, map(self._judged, alike)))
        wishes.sort(key=lambda row: (row.fit, self._incoming.day(row.record), row.at))
        contested = set()
        for wish in wishes:
            row, holder = self._judged(wish.at), self._claims.get(wish.offers[0].id)
            if holder and _are_rivals(holder, wish) and not (row and row.fit == wish.fit):
                contested.add(wish.offers[0].id)
                yield _contested(wish)
            elif row and row.fit <= FixtureFit.DOUBTFUL:
                self._claims[row.offers[0].id] = row
            elif row:
                yield row
        for fixture, row in self._claims.items():
            yield _contested(row) if fixture in contested else row

    def _judged(self, at: int) -> OfferedRow | None:
        """Against the fixtures that no row has claimed yet."""
        incoming, record = self._incoming, self._incoming.records[at]
        sides, day = list(map(incoming.who.side, record.sides)), incoming.day(record)
        game = Meeting(sides, day, incoming.list_id(record), record.unrated, record.neutral)
        offers = self._fixtures.for_game(game, self._claims)
        if (named := name_key(record.competition)) in self._competitions:
            offers = [offer for offer in offers if name_key(offer.competition) == named]
        if not offers:
            return None
        if not (scorable := [offer for offer in offers if not offer.obstacle(record.result)]):
            return OfferedRow(
                at, record, FixtureFit.NOT_MEANT, offers, offers[0].obstacle(record.result)
            )
        chosen = incoming.options.counts_for.get(record.key)
        scorable.sort(key=lambda offer: (offer.competition != chosen, bool(offer.doubt)))
        fit, remark = self._fit(record, scorable)
        if chosen is not None:
            fit = FixtureFit.CHOSEN if scorable[0].competition == chosen else FixtureFit.NOT_MEANT
        return OfferedRow(at, record, fit, scorable, remark)

    def _fit(self, record: GameRecord, offers: list[Offer]) -> tuple[FixtureFit, str]:
        first = offers[0]
        if name_key(record.competition) in self._competitions:
            # Last year's games have the same name.
            return (
                (FixtureFit.DOUBTFUL, first.doubt) if first.before_draw else (FixtureFit.NAMED, "")
            )
        if record.competition:
            return FixtureFit.NOT_MEANT, f"The file has it in {quoted(record.competition)}."
        if len(without_doubt(offers) or offers) > 1:
            return FixtureFit.AMBIGUOUS, "It fits more than one competition."
        doubt = first.doubt or "The file gives it no competition." * self._has_names
        return FixtureFit.DOUBTFUL if doubt else FixtureFit.CLEAR, doubt


def _are_rivals(holder: OfferedRow, row: OfferedRow) -> bool:
    """After a drawn game in a knockout, the next is its decider."""
    is_decider = holder.offers[0].in_knockout and holder.record.result.score == 0.5
    return holder.fit == row.fit and not is_decider


def _contested(row: OfferedRow) -> OfferedRow:
    return row._replace(fit=FixtureFit.AMBIGUOUS, remark="Another row fits the same fixture.")
