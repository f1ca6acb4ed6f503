"""The way to members' phones. It loads their code only when they are wanted."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import tooltip, with_role

if TYPE_CHECKING:
    from leaguemgr.gui.phones.window import PhonesWindow
    from leaguemgr.league.phones.claims import Claim


class PhonesButton(QPushButton):
    _inbox_read = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__("Phones…", autoDefault=False)
        self.hide()
        self.setToolTip(tooltip("Members see their game and send their score from a phone."))
        self._session, self._belongs_here = session, False
        self.phones_window: PhonesWindow | None = None
        self.clicked.connect(lambda: self.open())
        session.changed.connect(self._follow_league)
        self._follow_league()

    def open(self) -> None:
        self._load(lambda window: window.bring_up())

    def offer(self, belongs_here: bool) -> None:
        """On other pages, it shows only while phones are on or results are waiting."""
        self._belongs_here = belongs_here
        self._describe()

    def tell_of_results(self, show: Callable[[Mapping[int, "Claim"]], object]) -> None:
        """What has been sent for each open fixture: now, and whenever the inbox is read."""

        def tell() -> None:
            show(self.phones_window.phones.sent if self.phones_window else {})

        self._inbox_read.connect(tell)
        tell()

    def _follow_league(self) -> None:
        if self._session.overview.has_phone_reports and not self.phones_window:
            self._load(lambda _: None)

    def _load(self, then: Callable[["PhonesWindow"], object]) -> None:
        def loaded(kind: "type[PhonesWindow]") -> None:
            if not self.phones_window:
                self.phones_window = kind(self, self._session)
                self.phones_window.phones.changed.connect(self._describe)
                self.phones_window.phones.inbox_read.connect(self._inbox_read)
            then(self.phones_window)

        self._session.load_code(self, _window_class, loaded)

    def _describe(self) -> None:
        phones = self.phones_window.phones if self.phones_window else None
        waiting, is_on = (phones.waiting, bool(phones.server)) if phones else (0, False)
        state = f"{waiting:,} in the inbox" if waiting else "on" if is_on else ""
        self.setText(f"{'Phones' if is_on else 'Phones off'}: {state}" if state else "Phones…")
        with_role(self, "attention" if waiting else "")
        self.setVisible(self._belongs_here or bool(state))


def _window_class() -> "type[PhonesWindow]":
    from leaguemgr.gui.phones.window import PhonesWindow

    return PhonesWindow
