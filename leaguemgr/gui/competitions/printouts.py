"""What a competition can put on the wall, to preview and print or to save."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from leaguemgr.gui.competitions.shown import Shown
from leaguemgr.gui.competitions.trf import export_trf
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.exports import ANY_FORMAT, PDF_ONLY, Report
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.reports import competitions as reports
from leaguemgr.reports.document import Document
from leaguemgr.reports.table import Table

OfRound = Callable[[Records, CompetitionState, int | None], Table | Document]


def of_competition(
    shown: Shown,
    what: str,
    build: OfRound,
    round: int | None = None,
    formats: Sequence[str] = ANY_FORMAT,
) -> Report:
    """It reads the competition afresh, so it has every result that was given before it."""
    name = f"{shown.state.name} {what} {shown.words.round_name(round).lower() if round else ''}"
    competition = shown.state.id
    return Report(
        name,
        lambda league: build(league, league.competition(competition), round),
        formats,
        caution=shown.caution,
    )


def pairings(shown: Shown, round: int | None = None) -> Report:
    return of_competition(shown, "pairings", reports.pairing_sheet, round, PDF_ONLY)


def table(shown: Shown) -> Report:
    return of_competition(shown, "table", reports.table_report)


def bracket(shown: Shown) -> Report:
    return of_competition(
        shown, "bracket", lambda league, state, _: reports.bracket_table(league, state)
    )


def fill_print_menu(
    menu: QMenu, page: QWidget, session: Session, shown: Shown, round: int | None
) -> None:
    _fill(menu, shown, round, partial(exports.preview, page, session))


def fill_export_menu(
    menu: QMenu, page: QWidget, session: Session, shown: Shown, round: int | None
) -> None:
    _fill(menu, shown, round, partial(exports.export, page, session))
    menu.addSeparator()

    def add_picture(text: str, build: Callable[[Records, CompetitionState], Table]) -> None:
        def afresh(league: Records) -> Table:
            return build(league, league.competition(shown.state.id))

        menu.addAction(text, lambda: exports.copy_picture(page, session, afresh))

    add_picture("Copy the table as a p&icture", reports.table_report)
    if shown.state.in_knockout:
        add_picture("Copy the brac&ket as a picture", reports.bracket_table)
    if shown.state.facts.fixtures and not shown.words.is_ladder:
        menu.addSeparator()
        menu.addAction(
            "TRF &report for a federation…", lambda: export_trf(page, session, shown.state)
        )


def _fill(menu: QMenu, shown: Shown, round: int | None, act: Callable[[Report], None]) -> None:
    """The pairings and slips are of `round`, or else of the one that is being played."""

    def add(text: str, report: Report, enabled: bool = True) -> None:
        menu.addAction(f"{text}…", lambda: act(report)).setEnabled(enabled)

    drawn, which = bool(shown.lines), f" ({shown.words.round_name(round)})" if round else ""
    slips = of_competition(shown, "slips", reports.result_slips, round, PDF_ONLY)
    add(f"&Pairing sheet{which}", pairings(shown, round), drawn)
    add(f"Result &slips{which}", slips, drawn)
    add("All &fixtures", of_competition(shown, "fixtures", reports.fixtures_report), drawn)
    add("&Table", table(shown))
    if shown.has_crosstable:
        add("&Crosstable", of_competition(shown, "crosstable", reports.crosstable_report))
    if shown.state.in_knockout:
        add("&Bracket", bracket(shown))
    add("&Wall chart", of_competition(shown, "wall chart", _wall_chart, formats=PDF_ONLY))


def _wall_chart(league: Records, state: CompetitionState, _round: int | None) -> Document:
    return reports.wall_chart(league, state)
