"""Exporting and printing whatever a page shows."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from leaguemgr.exporting import files
from leaguemgr.gui import local_formats
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import choosers
from leaguemgr.gui.widgets.basics import with_role
from leaguemgr.league.privacy import as_published
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.reports.document import Document
from leaguemgr.reports.table import Table
from leaguemgr.service.outputs import by_hand

PDF_ONLY = (".pdf",)
ANY_FORMAT = (".pdf", ".xlsx", ".csv")


class Report(NamedTuple):
    name: str
    build: Callable[[Records], Table | Document]
    formats: Sequence[str] = ANY_FORMAT
    bulletin: by_hand.WhichBulletin | None = None
    caution: str = ""  # to say in passing, once it is exported or previewed


def ready(table: Table) -> Report:
    return Report(f"{table.title} {table.subtitle}", lambda _: table)


def export(parent: QWidget, session: Session, report: Report | None, suffix: str = "") -> None:
    if not report:
        return
    path = choosers.file_to_write(
        parent, session.preferences, report.name, [suffix] if suffix else report.formats
    )
    if path:
        job = session.service.outputs.export(report.build, path, report.bulletin)

        def written(caution: str) -> None:
            announce(session, path, caution)
            _mention_caution(session, report)

        session.output(job, written)


def _mention_caution(session: Session, report: Report | None) -> None:
    if report and report.caution:
        session.said.emit(f"⚠ {report.caution}")


def announce(session: Session, path: Path, caution: str) -> None:
    session.wrote.emit(path)
    if caution:
        session.refused.emit(LeagueError(f"Wrote {path}. {caution}"))


def preview(parent: QWidget, session: Session, report: Report | None) -> None:
    """Show the pages, and print them on request."""

    def show(document: Document) -> None:
        from PySide6.QtPrintSupport import QPrinter, QPrintPreviewDialog

        from leaguemgr.exporting.pdf import pages

        def paint(printer: QPrinter) -> None:
            try:
                if caution := pages.print_on(printer, document, local_formats.style()):
                    raise LeagueError(caution)
            except LeagueError as error:
                session.refused.emit(error)

        dialog = QPrintPreviewDialog(parent.window())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.printer().setPageLayout(pages.page_layout(document))
        dialog.paintRequested.connect(paint)
        dialog.resize(820, parent.window().height())
        dialog.open()
        _mention_caution(session, report)

    if report:
        session.read_snapshot(
            parent, lambda league: files.as_document(report.build(league), league.club.name), show
        )


def copy_summary(session: Session, text: str) -> None:
    QGuiApplication.clipboard().setText(text)
    session.said.emit("Copied the summary. Paste it into a chat or an email.")


def copy_picture(parent: QWidget, session: Session, build: Callable[[Records], Table]) -> None:
    """For a group chat, so private players go by their labels."""
    style = local_formats.style()

    def draw(built: tuple[Table, str]) -> None:
        def drawn() -> tuple[QImage, str]:
            from leaguemgr.exporting.picture import as_picture

            return as_picture(*built, style)

        session.load_code(parent, drawn, copy)

    def copy(drawn: tuple[QImage, str]) -> None:
        image, caution = drawn
        QGuiApplication.clipboard().setImage(image)
        session.said.emit("Copied the picture. Paste it into a chat or an email.")
        if caution:
            session.refused.emit(LeagueError(caution))

    session.read_snapshot(
        parent, lambda league: (build(as_published(league)), league.club.name), draw
    )


def export_button(
    parent: QWidget,
    session: Session,
    report: Callable[[], Report | None],
    picture: Callable[[], Callable[[Records], Table]] | None = None,
) -> QPushButton:
    """`picture` gives what builds the table afresh, if it can be copied as one."""
    made = with_role(QPushButton("Export", autoDefault=False), "menu")
    menu = QMenu(made)

    def export_as(suffix: str) -> Callable[[], None]:
        return lambda: export(parent, session, report(), suffix)

    for text, suffix in (("&PDF…", ".pdf"), ("&Excel workbook…", ".xlsx"), ("&CSV…", ".csv")):
        menu.addAction(text, export_as(suffix))
    menu.addAction("Preview and p&rint…", lambda: preview(parent, session, report()))
    if picture:
        menu.addAction("Copy as a p&icture", lambda: copy_picture(parent, session, picture()))
    made.setMenu(menu)
    return made
