"""A QR code on paper, large enough to scan from a few steps away."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from leaguemgr.exporting.pdf.headings_and_text import text_part
from leaguemgr.exporting.pdf.page_parts import PagePart
from leaguemgr.exporting.pdf.typesetting import Face, Typesetter
from leaguemgr.exporting.qr_drawing import draw_qr_code
from leaguemgr.reports.document import QrCode

_SIDE, _CAPTION = 440, 56


def qr_code_parts(setter: Typesetter, width: float, code: QrCode) -> list[PagePart]:
    def draw(painter: QPainter) -> None:
        side = min(width, _SIDE)
        draw_qr_code(painter, QRectF((width - side) / 2, 0, side, side), code)
        setter.draw(painter, QRectF(0, side, width, _CAPTION / 2), code.text, Face(11), "center")

    steps = (text_part(setter, width, step, Face(15), gap=12) for step in code.steps)
    return [PagePart(_SIDE + _CAPTION, draw), *steps]
