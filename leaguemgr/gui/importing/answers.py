"""The import dialog's tables that take answers: names, changed rows, fixtures and rows to mend."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from leaguemgr.gui import theme
from leaguemgr.gui.importing.preview import PlainGrid
from leaguemgr.gui.widgets.basics import Choice, tooltip
from leaguemgr.importing.fixture_rows import OfferedRow
from leaguemgr.importing.options import RowKey
from leaguemgr.importing.plan import Plan
from leaguemgr.importing.questions import ChangedRow, in_words
from leaguemgr.importing.rows.mending import Fault
from leaguemgr.importing.rows.records import GameRecord

_MOST_ROWS, _MOST_COLUMNS, _WIDEST = 300, 60, 520
_FIRST_CELL = 2  # after a left-out row's place and reason


class _Choices(PlainGrid):
    """Lines of text, some with a drop-down at the end."""

    def __init__(self, name: str, titles: Sequence[str]) -> None:
        super().__init__(name)
        self.setColumnCount(len(titles))
        self.setHorizontalHeaderLabels(titles)
        self.setShowGrid(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()

    def _add_line(self, texts: Sequence[str], choice: Choice | None) -> None:
        at = self.rowCount()
        self.setRowCount(at + 1)
        for position, text in enumerate(texts):
            self.setItem(at, position, _fixed(text))
        if choice is not None:
            choice.setMaximumWidth(10_000)
            self.setCellWidget(at, len(texts), choice)


class NameChoices(_Choices):
    """Each new name, and a choice wherever it looks like another."""

    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__("New players", ["Name in the file", "Who it is"])
        self._changed = changed
        self.choices: dict[str, Choice] = {}
        self.same_as: dict[str, str] = {}
        self.different: set[str] = set()

    def show_plan(self, plan: Plan) -> None:
        likenesses = {each.name: each.like for each in plan.suggestions} | plan.same_as
        winners = {each.name for each in plan.suggestions if each.rows_left_out}
        self.setRowCount(0)
        self.choices = {}
        for name, like in sorted(likenesses.items())[:_MOST_ROWS]:
            no = f"Not {like}, so left out" if name in winners else f"A new player, not {like}"
            options: list[tuple[str | None, str]] = [(None, no), (like, f"The same as {like}")]
            if name in winners - self.different and not plan.reading.options.suggestions:
                options.insert(0, ("", f"Is this {like}?"))
            choice = Choice(f"Who {name} is", options=options)
            choice.choose(plan.same_as.get(name, ""))
            choice.currentIndexChanged.connect(lambda _, name=name: self._decide(name))
            self.choices[name] = choice
            self._add_line([name], choice)
        for name in [name for name in plan.new_players if name not in likenesses][:_MOST_ROWS]:
            self._add_line([name, "A new player"], None)

    def forget(self) -> None:
        self.same_as, self.different = {}, set()

    def _decide(self, name: str) -> None:
        if like := self.choices[name].value:
            self.same_as[name] = like
            self.different.discard(name)
        else:
            self.same_as.pop(name, None)
            self.different.add(name)
        self._changed()


class ChangedRows(_Choices):
    """Each row that may correct a game, and whether it does."""

    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__("Changed rows", ["From", "In the league", "In the file", "What it is"])
        self._changed = changed
        self.choices: dict[RowKey, Choice] = {}
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)

    @property
    def not_corrections(self) -> frozenset[RowKey]:
        return frozenset(key for key, choice in self.choices.items() if not choice.value)

    def show_rows(self, rows: Sequence[ChangedRow], *, all_new: bool) -> None:
        new = self.not_corrections
        self.setRowCount(0)
        self.choices = {}
        for key, place, was, now in rows[:_MOST_ROWS]:
            if all_new:
                self._add_line([place, was, now, "A new game"], None)
                continue
            choice = Choice(
                f"What {place} is", None, [(True, "A correction"), (False, "A new game")]
            )
            choice.choose(key not in new)
            choice.currentIndexChanged.connect(lambda: self._changed())
            self.choices[key] = choice
            self._add_line([place, was, now], choice)


class FixtureChoices(_Choices):
    """Each game that matches an open fixture, and what it counts for."""

    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__("Fixtures", ["From", "Game", "Doubt", "Counts for"])
        self._changed = changed
        self.choices: dict[RowKey, Choice] = {}
        self.counts_for: dict[RowKey, str] = {}
        for snug in (0, 3):
            self.horizontalHeader().setSectionResizeMode(
                snug, QHeaderView.ResizeMode.ResizeToContents
            )

    def show_rows(self, rows: Sequence[OfferedRow], day: Callable[[GameRecord], date]) -> None:
        """Those that need a look come first."""
        self.setRowCount(0)
        self.choices = {}
        rows = sorted(rows, key=lambda row: not row.remark)[:_MOST_ROWS]
        for _, record, _, offers, remark, counts in rows:
            options = [
                (o.competition, o.in_words()) for o in offers if not o.obstacle(record.result)
            ]
            none = f"Not {offers[0].competition}" if len(offers) == 1 else "No competition"
            choice = Choice(f"What {record.place} counts for", None, [("", none), *options])
            choice.limit_width(22)
            choice.choose(offers[0].competition if counts else "")
            choice.currentIndexChanged.connect(lambda _, key=record.key: self._decide(key))
            self.choices[record.key] = choice
            self._add_line([record.place, in_words(record, day(record)), remark], choice)

    def _decide(self, key: RowKey) -> None:
        self.counts_for[key] = self.choices[key].value
        self._changed()


class LeftOutRows(PlainGrid):
    """The rows left out, whose cells can be edited. A mended row stays, to be changed again."""

    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__("Left out")
        self._changed = changed
        self._rows: list[Fault] = []
        self._mended: dict[RowKey, Fault] = {}
        triggers = QTableWidget.EditTrigger
        self.setEditTriggers(
            triggers.DoubleClicked
            | triggers.SelectedClicked
            | triggers.EditKeyPressed
            | triggers.AnyKeyPressed
        )
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.horizontalHeader().setMaximumSectionSize(_WIDEST)
        self.verticalHeader().hide()
        self.itemChanged.connect(self._mend)

    @property
    def mends(self) -> dict[RowKey, tuple[str, ...]]:
        return {key: fault.cells for key, fault in self._mended.items()}

    def forget(self) -> None:
        self._mended = {}

    def show_plan(self, plan: Plan) -> None:
        still_out = {fault.key for fault in plan.left_out}
        mended = [fault for key, fault in self._mended.items() if key not in still_out]
        rows = [*mended, *plan.left_out[:_MOST_ROWS]]
        self._rows = sorted(rows, key=lambda fault: fault.key or ("", 0))
        columns = plan.reading.layouts[0][1].grid.columns
        width = min(max([len(columns), *(len(fault.cells) for fault in rows)]), _MOST_COLUMNS)
        titles = [column.header.text for column in columns] * (len(plan.reading.layouts) == 1)
        self.blockSignals(True)
        self.setRowCount(len(rows))
        self.setColumnCount(_FIRST_CELL + width)
        self.setHorizontalHeaderLabels(["From", "Why", *_padded(titles, width)[:width]])
        for at, fault in enumerate(self._rows):
            self._show_row(at, fault, width)
        self.blockSignals(False)
        self.resizeColumnsToContents()

    def _show_row(self, at: int, fault: Fault, width: int) -> None:
        """Items are kept and only their text is set, so that a cell being edited stays open."""
        texts = [fault.place, fault.reason, *_padded(fault.cells, width)[:width]]
        for position, text in enumerate(texts):
            item = self.item(at, position)
            if position < _FIRST_CELL or not fault.key:
                item = _fixed(text)
                item.setForeground(theme.colours()["quiet"])
                self.setItem(at, position, item)
            elif item is None or not item.flags() & Qt.ItemFlag.ItemIsEditable:
                self.setItem(at, position, QTableWidgetItem(text))
            elif item.text() != text:
                item.setText(text)

    def _mend(self, item: QTableWidgetItem) -> None:
        fault, position = self._rows[item.row()], item.column() - _FIRST_CELL
        assert fault.key
        cells = _padded(fault.cells, position + 1)
        cells[position] = item.text()
        self._rows[item.row()] = fault._replace(reason="Mended.", cells=tuple(cells))
        self._mended[fault.key] = self._rows[item.row()]
        self._changed()


def _fixed(text: str) -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
    item.setToolTip(tooltip(text))
    return item


def _padded(cells: Sequence[str], width: int) -> list[str]:
    return [*cells, *[""] * (width - len(cells))]
