"""A Document on pages, for a PDF or a printer."""

import os

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF
from PySide6.QtGui import (
    QFontDatabase,
    QGuiApplication,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from leaguemgr.exporting.pdf.headings_and_text import (
    SMALL,
)
from leaguemgr.exporting.pdf.layout import DocumentLayout, printed_blocks
from leaguemgr.exporting.pdf.page_parts import draw_parts
from leaguemgr.exporting.pdf.typesetting import Typesetter
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.progress import Progress, unwatched
from leaguemgr.reports.bracket import Bracket
from leaguemgr.reports.document import Block, Document
from leaguemgr.reports.table import For, Style, Table

MAX_ROWS = 50_000

_MARGIN, _FOOTER = 40, 22
_LANDSCAPE_COLUMNS = 28
_LANDSCAPE_GRID, _LANDSCAPE_ROWS, _LANDSCAPE_TIES = 14, 20, 8
_LETTER_COUNTRIES = {
    "US",
    "CA",
    "MX",
    "PH",
    "CL",
    "CO",
    "CR",
    "GT",
    "NI",
    "PA",
    "PR",
    "SV",
    "VE",
    "BZ",
}


def as_pdf(document: Document, style: Style, progress: Progress = unwatched) -> tuple[bytes, str]:
    """The file's bytes, and a caution if some of its text couldn't be drawn."""
    start_qt()
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(f"{document.title} · {document.subtitle}")
    writer.setCreator("leaguemgr")
    writer.setPageLayout(page_layout(document))
    caution = print_on(writer, document, style, progress)
    return bytes(buffer.data().data()), caution


def page_layout(document: Document) -> QPageLayout:
    letter = QLocale.territoryToCode(QLocale().territory()) in _LETTER_COUNTRIES
    wide = _is_wide(list(printed_blocks(document)))
    return QPageLayout(
        QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4),
        QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait,
        QMarginsF(_MARGIN, _MARGIN, _MARGIN, _MARGIN - _FOOTER / 2),
    )


def _is_wide(blocks: list[Block]) -> bool:
    if len(blocks) == 1 and isinstance(blocks[0], Bracket) and blocks[0].rounds:
        return len(blocks[0].rounds[0].ties) <= _LANDSCAPE_TIES
    return any(_is_wide_table(block) for block in blocks if isinstance(block, Table))


def _is_wide_table(table: Table) -> bool:
    """A grid needs the width sooner, to leave room for writing."""
    columns = len(table.columns_for(For.PEOPLE))
    short_grid = table.ruled and len(table.rows) <= _LANDSCAPE_ROWS
    return columns > (_LANDSCAPE_GRID if short_grid else _LANDSCAPE_COLUMNS)


def print_on(
    device: QPagedPaintDevice, document: Document, style: Style, progress: Progress = unwatched
) -> str:
    if sum(len(block.rows) for block in document.blocks if isinstance(block, Table)) > MAX_ROWS:
        raise LeagueError(f"A PDF can hold {MAX_ROWS:,} rows. Export this as CSV or XLSX.")
    area, setter = device.pageLayout().paintRect(QPageLayout.Unit.Point), Typesetter()
    width, height = area.width(), area.height() - _FOOTER
    pages = DocumentLayout(setter, width, height, document, style).pages()
    numbers = _numbers_wanted(device, len(pages))
    painter = QPainter()
    if not painter.begin(device):
        raise LeagueError("The pages couldn't be printed. Check the printer, or the file chosen.")
    try:
        painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
        for done, number in enumerate(numbers):
            progress("Drawing the pages", (done + 1) / len(numbers))
            if done:
                device.newPage()
            draw_parts(painter, pages[number - 1])
            footer = QRectF(0, height + 8, width, _FOOTER - 8)
            running = f"{document.title} · {document.subtitle}"
            setter.draw(painter, footer.adjusted(0, 0, -70, 0), running, SMALL)
            setter.draw(painter, footer, f"page {number} of {len(pages)}", SMALL, "right")
    finally:
        painter.end()
    return setter.caution()


def _numbers_wanted(device: QPagedPaintDevice, pages: int) -> list[int]:
    """Qt asks for a range, and leaves keeping to it to us."""
    ranges = device.pageRanges()
    numbers = [n for n in range(1, pages + 1) if ranges.isEmpty() or ranges.contains(n)]
    if not numbers:
        raise LeagueError(f"Nothing was printed: the range begins after the last page, {pages}.")
    return numbers


def start_qt() -> None:
    if not QGuiApplication.instance():
        # Windows has no fonts offscreen, and needs no display anyway.
        QGuiApplication(["leaguemgr", *(["-platform", "offscreen"] if os.name != "nt" else [])])
    if not QFontDatabase.families():
        raise LeagueError("No font is installed, so there would be no text. Install one first.")
