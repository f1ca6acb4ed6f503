"""A Document on pages, for a PDF or a printer."""

import os
from collections.abc import Iterator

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

from leaguemgr.exporting.pdf.graphs import graph_part
from leaguemgr.exporting.pdf.headings_and_text import (
    BODY,
    HEADING,
    SMALL,
    text_part,
    title_parts,
)
from leaguemgr.exporting.pdf.page_parts import PagePart
from leaguemgr.exporting.pdf.tables import PrintedTable
from leaguemgr.exporting.pdf.typesetting import Typesetter
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.progress import Progress, unwatched
from leaguemgr.model.wording import listing, quoted
from leaguemgr.reports.document import Block, Document, NewPage, Section
from leaguemgr.reports.graph import Graph
from leaguemgr.reports.table import For, Style, Table

MAX_ROWS = 50_000

_MARGIN, _FOOTER, _BLOCK_GAP = 40, 22, 16
_LANDSCAPE_COLUMNS = 28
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
_PAGE_BREAK = PagePart(0)


def as_pdf(document: Document, style: Style, progress: Progress = unwatched) -> tuple[bytes, str]:
    """The file's bytes, and a caution if some of its text couldn't be drawn."""
    _start_qt()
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
    tables = [block for block in document.blocks if isinstance(block, Table)]
    wide = any(len(table.columns_for(For.PEOPLE)) > _LANDSCAPE_COLUMNS for table in tables)
    return QPageLayout(
        QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4),
        QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait,
        QMarginsF(_MARGIN, _MARGIN, _MARGIN, _MARGIN - _FOOTER / 2),
    )


def print_on(
    device: QPagedPaintDevice, document: Document, style: Style, progress: Progress = unwatched
) -> str:
    if sum(len(block.rows) for block in document.blocks if isinstance(block, Table)) > MAX_ROWS:
        raise LeagueError(f"A PDF can hold {MAX_ROWS:,} rows. Export this as CSV or XLSX.")
    area, setter = device.pageLayout().paintRect(QPageLayout.Unit.Point), Typesetter()
    width, height = area.width(), area.height() - _FOOTER
    pages = _paginate(list(_parts(setter, width, document, style)), height)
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
            _draw_page(painter, pages[number - 1])
            footer = QRectF(0, height + 8, width, _FOOTER - 8)
            running = f"{document.title} · {document.subtitle}"
            setter.draw(painter, footer.adjusted(0, 0, -70, 0), running, SMALL)
            setter.draw(painter, footer, f"page {number} of {len(pages)}", SMALL, "right")
    finally:
        painter.end()
    if missing := setter.undrawable():
        names = listing([quoted(text) for text in missing], most=3)
        return f"No installed font can draw {names}. Install a font for that script and try again."
    return ""


def _numbers_wanted(device: QPagedPaintDevice, pages: int) -> list[int]:
    """Qt asks for a range, and leaves keeping to it to us."""
    ranges = device.pageRanges()
    numbers = [n for n in range(1, pages + 1) if ranges.isEmpty() or ranges.contains(n)]
    if not numbers:
        raise LeagueError(f"Nothing was printed: the range begins after the last page, {pages}.")
    return numbers


def _start_qt() -> None:
    if not QGuiApplication.instance():
        # Windows has no fonts offscreen, and needs no display anyway.
        QGuiApplication(["leaguemgr", *(["-platform", "offscreen"] if os.name != "nt" else [])])
    if not QFontDatabase.families():
        raise LeagueError("No font is installed, so a PDF would have no text. Install one first.")


def _parts(
    setter: Typesetter, width: float, document: Document, style: Style
) -> Iterator[PagePart]:
    yield from title_parts(setter, width, document)
    for block in document.blocks:
        if isinstance(block, NewPage):
            yield _PAGE_BREAK
        elif body := _body(setter, width, block, style, document.roomy):
            yield PagePart(_BLOCK_GAP if block.title else _BLOCK_GAP / 2, keep_with_next=True)
            if block.title:
                yield text_part(setter, width, block.title, HEADING, keep=True)
            yield from body


def _body(
    setter: Typesetter, width: float, block: Block, style: Style, roomy: bool
) -> list[PagePart]:
    match block:
        case Section():
            return [text_part(setter, width, text, BODY) for text in block.paragraphs]
        case Graph() if any(len(each.curve.period) > 1 for each in block.series):
            return [graph_part(setter, width, block)]
        case Table() if block.rows:
            key = [text_part(setter, width, block.note, SMALL, keep=True)] if block.note else []
            return key + PrintedTable(setter, width, block, style, roomy=roomy).parts()
        case Table():
            return [text_part(setter, width, block.empty, BODY)]
    return []


def _paginate(parts: list[PagePart], height: float) -> list[list[PagePart]]:
    pages: list[list[PagePart]] = [[]]
    run: list[PagePart] = []
    used = 0.0
    for part in parts:
        run.append(part)
        if part.keep_with_next:
            continue
        needed = sum(each.height for each in run)
        if part is _PAGE_BREAK or (pages[-1] and used + needed > height):
            pages.append([run[0].header] if run[0].header else [])
            used = sum(each.height for each in pages[-1])
        pages[-1] += run
        used, run = used + needed, []
    return pages


def _draw_page(painter: QPainter, page: list[PagePart]) -> None:
    y = 0.0
    for part in page:
        painter.save()
        painter.translate(0, y)
        part.draw(painter)
        painter.restore()
        y += part.height
