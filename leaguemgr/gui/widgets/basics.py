"""Small builders for layouts and plain controls. Text given to these is never taken as markup."""

import html
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.model.spans import Span

GAP, MARGIN = 8, 20
STRETCH = None

Widget = TypeVar("Widget", bound=QWidget)
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or layout, one with its stretch factor, or STRETCH."""


def row(*items: Item, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def boxed(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setLayout(layout)
    return with_role(frame, role)


def split(
    first: QWidget, second: QWidget, shares: tuple[int, int], *, across: bool = False
) -> QSplitter:
    splitter = QSplitter(Qt.Orientation.Horizontal if across else Qt.Orientation.Vertical)
    splitter.setHandleWidth(2 * GAP if across else GAP)
    splitter.setChildrenCollapsible(False)
    splitter.addWidget(first)
    splitter.addWidget(second)
    splitter.setSizes([share * 1000 for share in shares])
    return splitter


def with_role(widget: Widget, role: str) -> Widget:
    """The role picks its look in the style sheet."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
    return widget


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setText(text)
    if wrap:
        made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return with_role(made, role)


def button(text: str, clicked: Callable[[], object], role: str = "", tip: str = "") -> QPushButton:
    made = QPushButton(text, autoDefault=False)
    made.clicked.connect(lambda: clicked())
    made.setToolTip(tooltip(tip))
    return with_role(made, role)


def menu_button(text: str, fill: Callable[[QMenu], object]) -> QPushButton:
    """Its menu is filled afresh each time that it opens."""
    made = with_role(QPushButton(text, autoDefault=False), "menu")
    menu = QMenu(made)
    menu.aboutToShow.connect(menu.clear)
    menu.aboutToShow.connect(lambda: fill(menu))
    made.setMenu(menu)
    return made


def check(text: str, toggled: Callable[[], object] | None = None, tip: str = "") -> QCheckBox:
    made = QCheckBox(text)
    made.setToolTip(tooltip(tip))
    if toggled:
        made.toggled.connect(lambda: toggled())
    return made


def number_box(name: str, span: Span, value: float, tip: str = "") -> QDoubleSpinBox:
    box = _NumberBox(decimals=span.decimals, minimum=span.least, maximum=span.most)
    box.setSingleStep(1 if span.whole else 10 ** (1 - span.decimals) if span.decimals != 1 else 0.5)
    box.setValue(value)
    box.setAccessibleName(name)
    box.setToolTip(tooltip(tip))
    return box


def shortcut(
    owner: QWidget, keys: str | QKeySequence.StandardKey, act: Callable[[], object]
) -> None:
    """While the focus is within the owner."""
    made = QShortcut(
        QKeySequence(keys), owner, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
    )
    made.activated.connect(act)


def tooltip(text: str) -> str:
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def menu_text(text: str, most: int = 70) -> str:
    """Users' words for a menu or a button, where & would mark a shortcut."""
    return (text if len(text) <= most else f"{text[: most - 1]}…").replace("&", "&&")


def _is_for_a_shortcut(event: QEvent, field: QLineEdit | QDoubleSpinBox) -> bool:
    """Whether a text field should let a shortcut have these keys. On Linux it would otherwise
    keep some for itself, such as Ctrl+E for the end of the line."""
    if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride):
        return False
    keys = QKeySequence.StandardKey
    if event.matches(keys.Undo) or event.matches(keys.Redo):
        return not field.text()
    return (
        bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        and Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z
        and not any(map(event.matches, (keys.Cut, keys.Copy, keys.Paste, keys.SelectAll)))
    )


class _NumberBox(QDoubleSpinBox):
    @called_by_qt
    def event(self, event: QEvent) -> bool:
        return not _is_for_a_shortcut(event, self) and super().event(event)


class Field(QLineEdit):
    """While it is empty, Undo and Redo go to the league."""

    def __init__(self, name: str, hint: str = "", text: str = "") -> None:
        super().__init__(text, placeholderText=hint)
        self.setAccessibleName(name)

    @called_by_qt
    def event(self, event: QEvent) -> bool:
        return not _is_for_a_shortcut(event, self) and super().event(event)


def find_field(changed: Callable[[str], object], hint: str = "Find…") -> Field:
    field = Field("Find", hint)
    field.setObjectName("find")
    # Only once it is in the window, whose style sheet has the button's icon.
    field.textChanged.connect(lambda: field.setClearButtonEnabled(True))
    field.setMaximumWidth(220)
    field.textChanged.connect(changed)
    return field


class Choice(QComboBox):
    """A drop-down of (value, text) options."""

    def __init__(
        self,
        name: str,
        changed: Callable[[], object] | None = None,
        options: Iterable[tuple[Any, str]] = (),
    ) -> None:
        super().__init__(maxVisibleItems=20)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaximumWidth(320)
        self._options: list[tuple[Any, str]] = []
        self.offer(options)
        if changed:
            self.currentIndexChanged.connect(lambda: changed())

    @property
    def value(self) -> Any:
        return self._options[self.currentIndex()][0] if self._options else None

    def limit_width(self, letters: int) -> None:
        """Rather than fit the longest option, which is slow to find among thousands."""
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)

    def choose(self, value: Any) -> None:
        values = [own for own, _ in self._options]
        self.setCurrentIndex(values.index(value) if value in values else 0)

    def offer(self, options: Iterable[tuple[Any, str]]) -> None:
        """Quietly, keeping the choice if it is still on offer."""
        if (options := list(options)) != self._options:
            chosen, self._options = self.value, options
            with QSignalBlocker(self):
                self.clear()
                self.addItems([text for _, text in options])
                self.choose(chosen)


def _filled(layout: QBoxLayout, items: Sequence[Item], gap: int, margin: int) -> QBoxLayout:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part, stretch)
        else:
            layout.addLayout(part, stretch)
    return layout
