"""The sides of a game of several, each with its place and points."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu, QScrollArea

from leaguemgr.gui import theme
from leaguemgr.gui.results.finishing_order import FinishingOrder, TypedSide
from leaguemgr.gui.widgets.basics import Field, boxed, button, menu_text, row
from leaguemgr.gui.widgets.messages import OneLine
from leaguemgr.gui.widgets.name_field import Pick
from leaguemgr.gui.widgets.overrides import called_by_qt

_COLUMNS, _MOST_ROWS, _ROW_GAP = 3, 4, 4
_STYLE = """QScrollArea { background: transparent; }
SideCard { border: 1px solid palette(mid); border-radius: 8px; }"""


class FigureField(Field):
    """A space moves on as Enter does, so that "10 7 5" fills three."""

    entered = Signal()
    spaced = Signal()

    def __init__(self, widest: str, hint: str = "") -> None:
        super().__init__("", hint)
        self.setMaxLength(20)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance(widest) + 26)

    @called_by_qt
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        elif event.key() != Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif self.text():
            self.spaced.emit()


class SideCard(QFrame):
    edited = Signal()
    take_out = Signal(object, object)  # the side, and one of its players or None for them all
    join = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.side = TypedSide([])
        self.place, self.points = FigureField("22nd"), FigureField("-88888", "Points")
        self.name = OneLine()
        self.remove = button("", self._remove, "link", "Take out of this game")
        self.remove.setIcon(theme.icon("dismiss"))
        self.setLayout(row(self.place, (self.name, 1), self.points, self.remove, gap=6, margin=2))
        for field in (self.place, self.points):
            field.textEdited.connect(self._note)

    def show_side(self, side: TypedSide, with_points: bool) -> None:
        self.side = side
        self.name.say(side.name)
        self.place.setText(side.place)
        self.points.setText(side.points)
        self.points.setVisible(with_points)
        self.place.setAccessibleName(f"Place of {side.name}")
        self.points.setAccessibleName(f"Points of {side.name}")
        self.remove.setAccessibleName(f"Take out {side.name}")
        self.show()

    def _note(self) -> None:
        self.side.place, self.side.points = self.place.text(), self.points.text()
        self.edited.emit()

    def _remove(self) -> None:
        if len(self.side.picks) == 1:
            self._take_out(None)
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for pick in self.side.picks:
            menu.addAction(f"Take out {menu_text(pick.name)}", partial(self._take_out, pick))
        menu.addAction("Take out the whole side", partial(self._take_out, None))
        menu.addSeparator()
        menu.addAction("Add a player to this side", lambda: self.join.emit(self.side))
        menu.popup(self.remove.mapToGlobal(self.remove.rect().bottomLeft()))

    def _take_out(self, pick: Pick | None) -> None:
        self.take_out.emit(self.side, pick)


class SideCards(QScrollArea):
    edited = Signal()
    take_out = Signal(object, object)
    join = Signal(object)
    finished = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.shown: list[SideCard] = []
        self._made: list[SideCard] = []
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(_ROW_GAP)
        for at in range(_COLUMNS):
            self._grid.setColumnStretch(at, 1)
        self.setWidget(inside := boxed(self._grid))
        inside.setAutoFillBackground(False)
        self.setStyleSheet(_STYLE)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_order(self, order: FinishingOrder, with_points: bool) -> None:
        sides = order.sides
        while len(self._made) < len(sides):
            self._make_card()
        self.shown = self._made[: len(sides)]
        for card, side in zip(self.shown, sides, strict=True):
            card.show_side(side, with_points)
        for card in self._made[len(sides) :]:
            card.hide()
        self.setVisible(bool(sides))
        if sides:
            rows = min(_MOST_ROWS, -(-len(sides) // _COLUMNS))
            self.setFixedHeight(rows * (self.shown[0].sizeHint().height() + _ROW_GAP) - _ROW_GAP)
            self._grid.activate()
        if order.previous:
            self.ensureWidgetVisible(self.shown[sides.index(order.previous)], 0, 0)

    def go_to(self, field: FigureField) -> None:
        field.setFocus()
        field.selectAll()
        self.ensureWidgetVisible(field, 0, 0)

    def _make_card(self) -> None:
        card, at = SideCard(), len(self._made)
        self._made.append(card)
        self._grid.addWidget(card, *divmod(at, _COLUMNS))
        card.edited.connect(self.edited)
        card.take_out.connect(self.take_out)
        card.join.connect(self.join)
        for field in (card.place, card.points):
            field.entered.connect(partial(self._move_on, at, field, may_finish=True))
            field.spaced.connect(partial(self._move_on, at, field, may_finish=False))

    def _move_on(self, at: int, field: FigureField, *, may_finish: bool) -> None:
        """Enter with no points at all finishes, since points are optional."""
        in_points = field is self.shown[at].points
        none_given = in_points and not any(card.points.text() for card in self.shown)
        if at + 1 < len(self.shown) and not none_given:
            following = self.shown[at + 1]
            self.go_to(following.points if in_points else following.place)
        elif may_finish:
            self.finished.emit()
