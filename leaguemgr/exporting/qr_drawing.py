"""A QR code, drawn black on white whatever the theme."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from leaguemgr.reports.document import QrCode


def draw_qr_code(painter: QPainter, box: QRectF, code: QrCode) -> None:
    # One path, or a PDF viewer shows hairlines between the squares.
    path, step = QPainterPath(), box.width() / len(code.squares)
    for y, row in enumerate(code.squares):
        for x in (x for x, dark in enumerate(row) if dark):
            path.addRect(box.x() + x * step, box.y() + y * step, step, step)
    path.setFillRule(Qt.FillRule.WindingFill)
    painter.fillRect(box, Qt.GlobalColor.white)
    painter.fillPath(path, Qt.GlobalColor.black)
