"""The rating behind each entrant's seed."""

from datetime import date, timedelta
from statistics import fmean
from typing import NamedTuple

from leaguemgr.league.competitions.fixture_offers import began_on
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.players import Start, off_scale_doubt


class SeededRating(NamedTuple):
    rating: float
    assumed: bool  # somebody had none, and was taken to be at the list's starting rating


def seeded_ratings(league: Records, state: CompetitionState) -> dict[int, SeededRating]:
    """By entrant. Once it is drawn, they are from before the period in which it began."""
    list_id, until = state.list_id, date.max
    settings, calendar = league.club.settings(list_id), league.calendar
    if state.facts.fixtures:
        until = calendar.start(calendar.number(began_on(state))) - timedelta(1)
    known = {
        player: theirs
        for player, details in league.players.federation_details().items()
        if (theirs := details.federation_rating) and not off_scale_doubt(theirs, settings)
    }
    starts, rows = league.players.starts(list_id), league.ratings.latest(list_id, until)
    known |= {who: start.rating for who, start in starts.items() if start.rating is not None}
    known |= zip(rows["player"].tolist(), rows["rating"].tolist(), strict=True)
    usual = Start().under(settings).rating
    return {
        number: SeededRating(fmean(known.get(p, usual) for p in side), not known.keys() >= {*side})
        for number, side in state.players.items()
    }
