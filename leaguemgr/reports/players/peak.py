"""A player's highest rating."""

from leaguemgr.league.ratings.history import Career
from leaguemgr.model.wording import long_date
from leaguemgr.reports.players.facts import Fact


def peak(career: Career, *, known: bool, provisional: bool) -> Fact:
    """A newcomer's lucky first night isn't a peak, but a rating earned elsewhere can be."""
    rows = career.rows
    settled = 0 if known else int((rows["rd"] <= 2 * rows["rd"].min()).argmax())
    best = rows[settled + rows["rating"][settled:].argmax()]
    rating, when = best["rating"], long_date(best["last_played"].item())
    if known and career.start.rating > rating:
        rating, when = career.start.rating, "the starting rating"
    return Fact(
        "Peak" if not settled else "Peak so far" if provisional else "Peak once settled",
        f"{rating:.0f}",
        when,
        "The highest rating, leaving out a newcomer's first, which are far from certain.",
    )
