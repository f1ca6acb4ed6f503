"""The phones' QR code on the projector, while they are on."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import STRETCH, column, label, row

if TYPE_CHECKING:
    from leaguemgr.gui.phones.qr_view import QrView

_CODE, _WORDS = 0.3, 1 / 36  # as shares of the screen's height


class PhonesCorner(QWidget):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.code: QrView | None = None
        self._words, self._place = label("Scan to check in\nand send your score", "quiet"), row()
        self._words.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self._side = 0
        self.setLayout(row(STRETCH, column(STRETCH, self._words, self._place, STRETCH), STRETCH))
        session.phone_link_changed.connect(self._show_link)
        self._show_link(session.phone_link)

    def fit(self, screen_height: int) -> None:
        self._side = round(screen_height * _CODE)
        self._words.setStyleSheet(f"font-size: {round(screen_height * _WORDS)}px;")
        if self.code:
            self.code.setFixedSize(self._side, self._side)

    def _show_link(self, link: str) -> None:
        if link and not self.code:
            from leaguemgr.gui.phones.qr_view import QrView

            self.code = QrView()
            self.code.setFixedSize(self._side, self._side)
            self._place.addWidget(self.code)
        if self.code:
            self.code.show_link(link)
        self.setHidden(not link)
