"""What all the website's pages share: the league as members see it, its links and templates."""

import copy
import hashlib
import hmac
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

import leaguemgr
from leaguemgr.bundled import RESOURCES
from leaguemgr.exporting.website import figures, html
from leaguemgr.exporting.website.folder import WebPage
from leaguemgr.exporting.website.history import ClosedPeriods
from leaguemgr.exporting.website.links import Links, marks
from leaguemgr.league.competitions.progression import FollowedGames
from leaguemgr.league.privacy import PublishedLeague, as_published
from leaguemgr.league.records import Records
from leaguemgr.league.tables.competitions.places import every_competition
from leaguemgr.model.games import Game
from leaguemgr.model.names import search_key
from leaguemgr.model.wording import count, long_date, ordinal
from leaguemgr.reports import rank_order
from leaguemgr.reports.competitions.sentence_parts import SentenceParts
from leaguemgr.reports.standings import after
from leaguemgr.storage.decided_nights import decided_nights
from leaguemgr.storage.loaded_ratings import LoadedRatings
from leaguemgr.storage.players import LabelledPlayers
from leaguemgr.storage.selection import ALL_GAMES, Selection

TEMPLATES = RESOURCES / "website"
_BASIS_LENGTH = 16


class Site:
    """It shows the closed periods, and the competitions as they stand."""

    def __init__(self, league: Records) -> None:
        self.league = league = _as_of_the_close(league)
        league.ratings = ratings = LoadedRatings(league.file.db)
        by_name = sorted(league.players.names().items(), key=lambda e: (search_key(e[1]), e[1]))
        self.names, self.calendar = dict(by_name), league.calendar
        self.paths = {player: f"players/{league.address(player)}.html" for player in self.names}
        self.history, self.seasons = (
            ClosedPeriods(league, ratings, self.paths),
            league.seasons.all(),
        )
        self.competitions = [
            SentenceParts(league, e, self.names) for e in every_competition(league)
        ]
        self.nights = decided_nights(league.file.db)
        self.players = self.history.players.union(
            *(each.state.entrant_of for each in self.competitions),
            *(each.players for each in self.nights),
        )
        self.marks = marks(self.names)
        self.list_names = league.club.list_names()
        self.settings = {each: league.club.settings(each) for each in self.list_names}
        self.links = cache(lambda root, list_id: Links(root, list_id, self.paths, self.names))
        self._shared = {
            "club": league.club.name,
            "has_seasons": bool(self.seasons),
            "has_competitions": bool(self.competitions),
            "period_word": self.calendar.period,
        }
        common = _program(), self._shared, self.list_names, self.settings
        self._common = hmac.new(league.club.uid.encode(), repr(common).encode(), "sha256")

    @cached_property
    def cut_off(self) -> str:
        closed = self.league.last_closed
        return "" if closed is None else after(self.calendar, self.calendar.start(closed))

    @cached_property
    def marked(self) -> Records:
        """The league with `marks` for names, so that the names in its sentences can be links."""
        marked = copy.copy(self.league)
        marked.players = LabelledPlayers(marked.file.db, self.marks)
        return marked

    def basis(self, *parts: object) -> str:
        """Of a page that rests on these, besides the program, the club and its settings.
        It is published, so it is keyed: nobody can test a guess at a player's id against it."""
        digest = self._common.copy()
        digest.update(repr(parts).encode())
        return digest.hexdigest()[:_BASIS_LENGTH]

    def page(
        self,
        path: str,
        template: str,
        title: str,
        values: Callable[[], Mapping[str, Any]],
        basis: str = "",
    ) -> WebPage:
        """Its `values` are asked for only if it has to be made."""
        return WebPage(path, lambda: self.render(path, template, title=title, **values()), basis)

    def render(self, path: str, template: str, **values: Any) -> str:
        root = "../" * path.count("/")

        def tables(list_id: int | None) -> html.Tables:
            return html.Tables(self.links(root, list_id))

        page = _templates().get_template(template)
        return page.render(self._shared, root=root, path=path, in_list=tables, **values)


class _ClosedGames(FollowedGames):
    """So that a season's table has the same cut-off as the standings."""

    until = date.min

    def each(self, selection: Selection = ALL_GAMES) -> Iterator[Game]:
        return super().each(replace(selection, until=min(selection.until or date.max, self.until)))


def _as_of_the_close(league: Records) -> PublishedLeague:
    """Its today is the open period's first day, so no page goes stale as the days pass."""
    closed = league.club.closed_through or date.min
    opening = datetime.combine(closed + timedelta(days=1), time())
    published = as_published(Records(league.file, lambda: opening))
    published.games = games = _ClosedGames(league.file, published.progression)
    games.until = closed
    return published


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        auto_reload=False,
        optimized=False,  # folding the templates' few constants takes longer than it saves
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(count=count, long_date=long_date, ordinal=ordinal)
    templates.globals.update(
        rank_order=rank_order,
        change=lambda *values: Markup(figures.change(*values)),
        form=lambda letters: Markup(figures.form(letters)),
    )
    return templates


@cache
def _program() -> str:
    """The version alone wouldn't tell two installations from git apart."""
    digest = hashlib.sha256(version("leaguemgr").encode())
    for file in sorted([*TEMPLATES.iterdir(), *Path(leaguemgr.__file__).parent.rglob("*.py")]):
        digest.update(file.read_bytes())
    return digest.hexdigest()
