"""The link as a QR code, as large as there is room for."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from leaguemgr.exporting.qr_drawing import draw_qr_code
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.reports.document import QrCode
from leaguemgr.reports.phones.poster import qr_code


class QrView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.code: QrCode | None = None
        self.setAccessibleName("QR code of the link for phones")

    def show_link(self, link: str) -> None:
        if link != (self.code.text if self.code else ""):
            self.code = qr_code(link) if link else None
            self.update()

    @called_by_qt
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.code:
            return
        # Whole pixels to a square keep them all the same size, which a camera needs.
        squares, room = len(self.code.squares), min(self.width(), self.height())
        side = max(1, room // squares) * squares
        box = QRectF((self.width() - side) // 2, (self.height() - side) // 2, side, side)
        with QPainter(self) as painter:
            draw_qr_code(painter, box, self.code)
