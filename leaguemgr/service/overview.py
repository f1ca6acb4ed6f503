"""What the window needs at hand about the open league, read afresh after each change."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Self

from leaguemgr.league import League
from leaguemgr.league.name_search import NameSearch
from leaguemgr.league.records import Clock
from leaguemgr.league.typical_game import typical_game
from leaguemgr.league.upgrade import Upgrade
from leaguemgr.league.usual_list import list_for_any_game
from leaguemgr.model.games import Game, RatingList
from leaguemgr.model.periods import Calendar
from leaguemgr.model.seasons import Season
from leaguemgr.model.settings import Settings
from leaguemgr.storage.selection import ALL_GAMES

_LATELY_DAYS, _LATELY_GAMES = 90, 1000


@dataclass(frozen=True)
class Overview:
    path: Path
    uid: str
    name: str
    read_only: bool
    calendar: Calendar
    last_closed: int | None
    waiting: int
    has_phone_reports: bool  # that may need deciding
    span: tuple[date, date] | None  # of all the games
    latest_game: Game | None
    typical_game: Game | None  # what the next is likely to be like
    list_for_any_game: int | None
    lists: list[RatingList]
    shown_lists: list[RatingList]
    settings: dict[int | None, Settings]  # by list; None for the league's
    name_search: NameSearch
    tags: list[str]
    seasons: list[Season]
    undo: str
    redo: str
    clock: Clock
    upgrade: Upgrade | None  # made on opening

    @property
    def today(self) -> date:
        return self.clock().date()

    @property
    def main_settings(self) -> Settings:
        """Those of the list with the most games."""
        return self.settings[self.shown_lists[0].id]

    @classmethod
    def of(cls, league: League) -> Self:
        lists, undo, redo = league.club.lists(), league.log.to_undo(), league.log.to_redo()
        for_any_game = list_for_any_game(league)
        lately = league.games.days_played_lately(_LATELY_DAYS, _LATELY_GAMES)
        return cls(
            path=league.file.path,
            uid=league.club.uid,
            name=league.club.name,
            read_only=league.file.read_only,
            calendar=league.calendar,
            last_closed=league.last_closed,
            waiting=league.games.count(league.waiting()),
            has_phone_reports=league.club.has_phone_reports,
            span=league.games.span(),
            latest_game=next(iter(league.games.latest(ALL_GAMES, 1)), None),
            typical_game=typical_game(league, plays_in_any_numbers=bool(for_any_game)),
            list_for_any_game=for_any_game,
            lists=lists,
            shown_lists=league.shown_lists() or lists[:1],
            settings={
                key: league.club.settings(key) for key in (None, *(each.id for each in lists))
            },
            name_search=NameSearch(league.players.all(), league.players.aliases(), lately),
            tags=league.players.tag_names(),
            seasons=league.seasons.all(),
            undo=undo.summary if undo else "",
            redo=redo.summary if redo else "",
            clock=league.clock,
            upgrade=league.upgrade,
        )
