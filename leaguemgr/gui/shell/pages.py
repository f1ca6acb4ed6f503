"""The pages in the sidebar. Each imports its code on request, so the launch loads only one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from leaguemgr.gui.widgets.page import Page

if TYPE_CHECKING:
    from leaguemgr.gui.competitions.page import CompetitionsPage
    from leaguemgr.gui.insights.page import InsightsPage
    from leaguemgr.gui.log.page import LogPage
    from leaguemgr.gui.night.page import NightPage
    from leaguemgr.gui.players.page import PlayersPage
    from leaguemgr.gui.results.page import ResultsPage
    from leaguemgr.gui.seasons.page import SeasonsPage
    from leaguemgr.gui.standings.page import StandingsPage

P = TypeVar("P", bound=Page, covariant=True)


@dataclass(frozen=True)
class PageLink(Generic[P]):
    title: str
    icon: str
    load: Callable[[], type[P]]


def _standings() -> "type[StandingsPage]":
    from leaguemgr.gui.standings.page import StandingsPage

    return StandingsPage


def _results() -> "type[ResultsPage]":
    from leaguemgr.gui.results.page import ResultsPage

    return ResultsPage


def _players() -> "type[PlayersPage]":
    from leaguemgr.gui.players.page import PlayersPage

    return PlayersPage


def _night() -> "type[NightPage]":
    from leaguemgr.gui.night.page import NightPage

    return NightPage


def _competitions() -> "type[CompetitionsPage]":
    from leaguemgr.gui.competitions.page import CompetitionsPage

    return CompetitionsPage


def _seasons() -> "type[SeasonsPage]":
    from leaguemgr.gui.seasons.page import SeasonsPage

    return SeasonsPage


def _insights() -> "type[InsightsPage]":
    from leaguemgr.gui.insights.page import InsightsPage

    return InsightsPage


def _log() -> "type[LogPage]":
    from leaguemgr.gui.log.page import LogPage

    return LogPage


STANDINGS = PageLink("Standings", "standings", _standings)
RESULTS = PageLink("Results", "results", _results)
PLAYERS = PageLink("Players", "players", _players)
NIGHT = PageLink("Club night", "night", _night)
COMPETITIONS = PageLink("Competitions", "competitions", _competitions)
SEASONS = PageLink("Seasons", "seasons", _seasons)
INSIGHTS = PageLink("Insights", "insights", _insights)
LOG = PageLink("Log", "log", _log)

SIDEBAR: tuple[PageLink[Page], ...] = (
    STANDINGS,
    RESULTS,
    PLAYERS,
    NIGHT,
    COMPETITIONS,
    SEASONS,
    INSIGHTS,
    LOG,
)
