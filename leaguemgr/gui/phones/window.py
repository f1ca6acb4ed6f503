"""The link beside the inbox, in a window that can stay open. Closing it leaves phones on."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QWidget

from leaguemgr.gui.phones.inbox_panel import InboxPanel
from leaguemgr.gui.phones.link_panel import LinkPanel
from leaguemgr.gui.phones.phones import Phones
from leaguemgr.gui.session import Session
from leaguemgr.gui.shell.undoing import undo
from leaguemgr.gui.widgets.basics import MARGIN, row, shortcut
from leaguemgr.gui.widgets.tab_order import order_tabs
from leaguemgr.league import League


class PhonesWindow(QDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent)
        self.setWindowTitle("Members' phones")
        self.phones = Phones(self, session)
        self.link, self.inbox = LinkPanel(session, self.phones), InboxPanel(session, self.phones)
        self.link.setFixedWidth(17 * self.fontMetrics().height())
        self.setLayout(row(self.link, (self.inbox, 1), gap=MARGIN + 4, margin=MARGIN))
        order_tabs(self)
        keys, refuse = QKeySequence.StandardKey, self.inbox.remark.refuse
        shortcut(self, keys.Undo, lambda: undo(self, session, refuse))
        shortcut(self, keys.Redo, lambda: session.write(League.redo, failed=refuse, owner=self))
        session.phone_link_changed.connect(lambda link: link and self.inbox.setFocus())
        self.resize(min(1080, self.screen().availableSize().width() - 40), 520)

    def bring_up(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()
        in_use = self.phones.server or self.phones.waiting
        (self.inbox if in_use else self.link.switch).setFocus()
