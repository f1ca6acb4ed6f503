"""Who won the club nights of some closed periods."""

from typing import NamedTuple

from leaguemgr.league.records import Records
from leaguemgr.model.nights import Night
from leaguemgr.storage.decided_nights import decided_nights


class NightNews(NamedTuple):
    title: str
    winners: str
    list_id: int


def night_news(
    league: Records, first: int, last: int, among: set[int] | None = None
) -> list[NightNews]:
    """The newest first. With `among`, only of those that one of these players played at."""
    since, until = league.calendar.start(first), league.calendar.end(last)
    return [
        news_of(league, Night(league.competition(each.id)))
        for each in reversed(decided_nights(league.file.db, since, until))
        if among is None or not among.isdisjoint(each.players)
    ]


def news_of(league: Records, night: Night) -> NightNews:
    # Imported here, so that a club without such nights needn't wait for their code.
    from leaguemgr.reports.nights.summary import night_title
    from leaguemgr.reports.nights.tables import winners

    return NightNews(night_title(night), " ".join(winners(league, night)), night.state.list_id)
