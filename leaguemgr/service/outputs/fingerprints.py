"""What each kind of output rests on, so that a change dates only those that it would alter."""

from functools import cached_property

from leaguemgr.league.bulletin_periods import news_span
from leaguemgr.league.privacy import as_published
from leaguemgr.league.records import Records
from leaguemgr.service.outputs.writing import OutputKind
from leaguemgr.storage import fingerprint


class Fingerprints:
    def __init__(self, league: Records) -> None:
        self._league = league

    def of(self, kind: OutputKind) -> str:
        if kind == "website":
            return self._website
        return self._news if kind in ("bulletin", "summary") else self._closed

    @cached_property
    def _closed(self) -> str:
        return fingerprint.of_closed_periods(self._league.file.db)

    @cached_property
    def _website(self) -> str:
        return fingerprint.with_competitions(self._league.file.db, self._closed)

    @cached_property
    def _news(self) -> str:
        """A draw can change the news of a closed period, where a waiting result doesn't."""
        from leaguemgr.reports.news.competitions import competition_news  # slow to import

        if self._league.last_closed is None or not self._league.competitions.drawn():
            return self._closed
        first, last, _ = news_span(self._league)
        news = competition_news(as_published(self._league), first, last)
        text = "\n".join(line for name, lines in news for line in (name, *lines))
        return fingerprint.extended(self._closed, text)
