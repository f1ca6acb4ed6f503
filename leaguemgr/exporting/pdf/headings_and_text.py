"""Titles, headings and paragraphs on paper."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from leaguemgr.exporting.pdf.page_parts import PagePart
from leaguemgr.exporting.pdf.typesetting import ACCENT, GREY, Face, Typesetter
from leaguemgr.reports.document import Document

HEADING, BODY, SMALL = Face(12, bold=True), Face(9.5), Face(7.5, colour=GREY)


def title_parts(setter: Typesetter, width: float, document: Document) -> Iterator[PagePart]:
    yield text_part(setter, width, document.title, Face(20, True), gap=2)
    yield text_part(setter, width, document.subtitle, Face(11.5, colour=GREY), gap=7)
    yield PagePart(2, lambda painter: painter.fillRect(QRectF(0, 0, width, 1.5), ACCENT))


def text_part(
    setter: Typesetter, width: float, text: str, face: Face, gap: float = 3, *, keep: bool = False
) -> PagePart:
    box = QRectF(0, 0, width, setter.height(text, face, width))
    return PagePart(box.height() + gap, lambda painter: setter.draw(painter, box, text, face), keep)
