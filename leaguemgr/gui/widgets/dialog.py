"""What the dialogs share, and seeing who moves before a correction is made."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLayout, QMessageBox, QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import GAP, MARGIN, Field, Item, column, label, row, with_role
from leaguemgr.gui.widgets.messages import ProgressStrip, Remark
from leaguemgr.gui.widgets.tab_order import order_tabs
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.gui.worker import Failed
from leaguemgr.league import Change, Outcome
from leaguemgr.league.changes.agreement import agreed_to
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.later_games import LaterGamesAffected
from leaguemgr.reports.moves import moves_table


class Dialog(QDialog):
    """It stays open, with what was typed, until `submit` has succeeded."""

    def __init__(self, parent: QWidget, title: str, action: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.remark = Remark()
        self.buttons = QDialogButtonBox()
        self.ok = self.buttons.addButton(action, QDialogButtonBox.ButtonRole.AcceptRole)
        self.cancel = self.buttons.addButton("Cancel", QDialogButtonBox.ButtonRole.RejectRole)
        with_role(self.ok, "primary").setDefault(True)
        self.buttons.accepted.connect(self._submit)
        self.buttons.rejected.connect(self.reject)
        self.footer = row((self.buttons, 1))

    def lay_out(self, *items: Item, width: int = 480, height: int = 0) -> None:
        self.setLayout(column(*items, self.remark, self.footer, gap=GAP + 4, margin=MARGIN))
        order_tabs(self)
        room = self.screen().availableSize()
        self.resize(
            min(width, room.width() - 40),
            min(height or self.heightForWidth(width), room.height() - 60),
        )

    def submit(self) -> None:
        raise NotImplementedError

    def refuse(self, error: LeagueError) -> None:
        self.ok.setEnabled(True)
        self.remark.refuse(error)

    def _submit(self) -> None:
        self.ok.setEnabled(False)
        try:
            self.submit()
        except LeagueError as error:
            self.refuse(error)


class LeagueDialog(Dialog):
    """One that works on the open league."""

    def __init__(self, parent: QWidget, session: Session, title: str, action: str) -> None:
        super().__init__(parent, title, action)
        self.session = session
        self.footer.insertWidget(0, ProgressStrip(session.worker))

    def save(self, change: Change) -> None:
        correct(
            self, self.session, change, self.accept, self.refuse, lambda: self.ok.setEnabled(True)
        )


class MovesDialog(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, change: Change, outcome: Outcome) -> None:
        super().__init__(parent, session, "Who moves", "Make the change")
        self._change = change
        self.table = TableView(session, "Who moves")
        self.table.show_table(moves_table(outcome.moves))
        self.reason = Field("Reason", "Reason, for the log (optional)")
        self.lay_out(
            label("This changes the official standings", "title"),
            label(f"Nothing has changed yet. The log will say: {outcome.summary}", wrap=True),
            (self.table, 1),
            self.reason,
            width=780,
            height=540,
        )
        self.reason.setFocus()

    def submit(self) -> None:
        self.session.apply(self._change, self.reason.text(), self.accept, self.refuse, owner=self)


def correct(
    parent: QWidget,
    session: Session,
    change: Change,
    done: Callable[[], object] = lambda: None,
    failed: Failed | None = None,
    declined: Callable[[], object] = lambda: None,
) -> None:
    """Make a change, after showing who moves if anybody's rating or rank would, and asking if
    it would take back a knockout's later games."""

    def previewed(change: Change, outcome: Outcome) -> None:
        if not outcome.moves:
            session.apply(change, "", done, failed, owner=parent)
            return
        dialog = MovesDialog(parent, session, change, outcome)
        dialog.accepted.connect(done)
        dialog.rejected.connect(declined)
        dialog.open()

    preview_correction(parent, session, change, previewed, failed, declined)


def preview_correction(
    parent: QWidget,
    session: Session,
    change: Change,
    previewed: Callable[[Change, Outcome], object],
    failed: Failed | None,
    declined: Callable[[], object],
) -> None:
    """`previewed` gets the change to make, which has leave to take back any later games."""

    def go_on() -> None:
        preview_correction(parent, session, agreed_to(change), previewed, failed, declined)

    def refused(error: LeagueError) -> None:
        if isinstance(error, LaterGamesAffected):
            ask(parent, error.by_names, "Take them back", go_on, declined)
        else:
            (failed or session.refused.emit)(error)

    session.preview(parent, change, lambda outcome: previewed(change, outcome), refused)


def form(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    layout = QFormLayout(horizontalSpacing=2 * GAP, verticalSpacing=GAP)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    for text, field in rows:
        name = label(text)
        if isinstance(field, QWidget):
            name.setToolTip(field.toolTip())
        name.setMinimumHeight(field.sizeHint().height())
        layout.addRow(name, field)
    return layout


def message(
    parent: QWidget, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.NoIcon
) -> QMessageBox:
    box = QMessageBox(icon, "leaguemgr", "", parent=parent.window())
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def ask(
    parent: QWidget,
    question: str,
    action: str,
    agreed: Callable[[], object],
    declined: Callable[[], object] = lambda: None,
) -> None:
    box = message(parent, question)
    yes = box.addButton(action, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton("Cancel", QMessageBox.ButtonRole.RejectRole))
    box.finished.connect(lambda: (agreed if box.clickedButton() is yes else declined)())
    box.open()
