"""Drawing a table's cells, and choosing how wide its columns are."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontInfo, QFontMetrics, QPainter, QTextLayout
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from leaguemgr.exporting import cell_drawing
from leaguemgr.exporting.cell_drawing import CellColours, CellDrawing
from leaguemgr.exporting.phrase_layout import laid_out
from leaguemgr.gui import theme
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.gui.widgets.table_model import Index, TableModel
from leaguemgr.reports.phrases import Phrase
from leaguemgr.reports.table import DRAWN, FIGURES, WORDS, Column, Kind

PADDING = 8
_DRAWN_EMS = {Kind.RANGE: cell_drawing.RANGE_EMS, Kind.FORM: cell_drawing.FORM_EMS}

# These are in line heights.
_PHRASE_LEADING = 1.15
_NARROWEST_TEXT, _WIDEST_TEXT = 6, 44
_SHARES = {Kind.RANGE: 12, Kind.PHRASE: 24}  # of the spare width
_MEASURED_ROWS, _MEASURED_ROWS_OF_TEXT, _MEASURED_TEXTS = 60, 1000, 12


class Cells(QStyledItemDelegate):
    """It reads the Table directly, which saves a dozen calls through Qt for each cell."""

    def __init__(self, view: QTableView, model: TableModel, lines: int) -> None:
        super().__init__(view)
        self._view, self._model, self._lines = view, model, lines
        self._columns: list[Column] = []  # as last measured
        self._needed: list[int] | None = None
        self._axis = 0.0, 1.0
        self.restyle()

    def restyle(self) -> None:
        self.colours = theme.colours()
        self._fonts = {False: self._view.font(), True: QFont(self._view.font())}
        self._fonts[True].setBold(True)
        self._metrics = {bold: QFontMetrics(font) for bold, font in self._fonts.items()}
        self._line, self._em = (
            self._metrics[False].height(),
            QFontInfo(self._view.font()).pixelSize(),
        )
        colours = CellColours._make(self.colours[name] for name in CellColours._fields)
        self._drawing = CellDrawing(self._view.font(), self._em, colours)

    @property
    def row_height(self) -> int:
        return round(self._line * (self._lines + 0.65))

    def height_of(self, at: int) -> int:
        """With room for every line of the row's phrases."""
        row, width = self._model.rows[at], self._view.columnWidth
        lines = max(
            (
                self._layout(column.value(row), width(section) - 2 * PADDING).lineCount()
                for section, column in enumerate(self._model.columns)
                if column.kind is Kind.PHRASE
            ),
            default=1,
        )
        return self.row_height + round(max(0, lines - 1) * self._line * _PHRASE_LEADING)

    def _layout(self, phrase: Phrase, width: int) -> QTextLayout:
        tones = self.colours["rise"], self.colours["fall"]
        return laid_out(phrase, self._fonts[False], width, self._line * _PHRASE_LEADING, tones)

    def measure(self) -> None:
        """The widths wait until they are wanted, which in a tab that stays shut is never."""
        table, columns = self._model.table, self._model.columns
        self._axis = next((table.axis(c) for c in columns if c.kind is Kind.RANGE), self._axis)
        self._columns, self._needed = columns, None

    @property
    def needed(self) -> list[int]:
        if self._needed is None:
            self._needed = [self._width_needed(column) for column in self._columns]
        return self._needed

    def widths(self, room: int) -> list[int]:
        """Figures get what they need. Names and bars share out the rest."""
        columns, needed = self._columns, self.needed
        stretches = [c.is_prose for c in columns]
        if (spare := room - sum(needed)) < 0:
            return self._squeezed(room, stretches)
        shares = [_SHARES.get(c.kind, 4 if c.is_prose else 1) for c in columns]
        return [
            width + spare * share // sum(shares)
            for width, share in zip(needed, shares, strict=True)
        ]

    def _squeezed(self, room: int, stretches: list[bool]) -> list[int]:
        """The widest text gives way first. If that isn't enough, the table scrolls instead."""
        for most in range(max(self.needed, default=0), _NARROWEST_TEXT * self._line, -2):
            widths = [
                min(w, most) if text else w for w, text in zip(self.needed, stretches, strict=True)
            ]
            if sum(widths) <= room:
                return widths
        return [
            min(width, 2 * _NARROWEST_TEXT * self._line) if column.kind is Kind.PHRASE else width
            for width, column in zip(self.needed, self._columns, strict=True)
        ]

    def is_cut_short(self, index: Index) -> bool:
        if self._model.columns[index.column()].kind in (Kind.PHRASE, *DRAWN):
            return False
        text = self._model.data(index) or ""
        return (
            self._metrics[True].horizontalAdvance(text)
            > self._view.columnWidth(index.column()) - 2 * PADDING
        )

    @called_by_qt
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        column, row = self._model.columns[index.column()], self._model.rows[index.row()]
        rect, colours = option.rect, self.colours
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, colours["selected" if self._view.hasFocus() else "hover"])
        painter.fillRect(rect.x(), rect.bottom(), rect.width(), 1, colours["rule"])
        box = rect.adjusted(PADDING, 0, -PADDING, 0)
        box.setHeight(self.row_height)  # in a tall row, level with the first line
        if column.kind is Kind.PHRASE:
            top = box.y() + (self.row_height - self._line * _PHRASE_LEADING) / 2
            painter.setPen(colours["ink"])
            self._layout(column.value(row), box.width()).draw(painter, QPointF(box.x(), top))
        elif column.kind is Kind.RANGE:
            self._drawing.range(
                painter, QRectF(box), column.value(row), self._axis, low_is_beside=column.beside
            )
        elif column.kind is Kind.FORM:
            self._drawing.form(painter, QRectF(box), column.value(row))
        else:
            painter.setFont(self._fonts[column.strong])
            painter.setPen(colours[{1: "rise", -1: "fall"}.get(column.direction(row), "ink")])
            self._draw_text(
                painter, box, column, column.text(row, self._model.style), column.mark_of(row)
            )

    def _draw_text(
        self, painter: QPainter, box: QRect, column: Column, text: str, mark: str
    ) -> None:
        metrics, flags = self._metrics[column.strong], int(cell_drawing.ALIGN[column.align])
        if column.kind in FIGURES:
            # A figure longer than any that was measured runs into the padding, and is never cut.
            painter.drawText(box, flags | int(Qt.TextFlag.TextDontClip), text)
            after = box.translated(box.width() + 1, 0)
        elif self._lines > 1 and column.kind in WORDS:
            room = int(box.width() * (self._lines - 0.25))
            text = metrics.elidedText(
                f"({mark}) {text}" if mark else text, Qt.TextElideMode.ElideRight, room
            )
            painter.drawText(box, flags | int(Qt.TextFlag.TextWordWrap), text)
            return
        else:
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, flags, text)
            after = (
                box.adjusted(metrics.horizontalAdvance(text) + PADDING, 0, 0, 0) if mark else box
            )
        if mark and after.width() > 0:
            painter.setPen(self.colours["quiet"])
            mark = metrics.elidedText(mark, Qt.TextElideMode.ElideRight, after.width())
            painter.drawText(after, int(cell_drawing.ALIGN["left"]), mark)

    def _width_needed(self, column: Column) -> int:
        rows, metrics = self._model.table.rows, self._metrics[column.strong]
        title = self._metrics[False].horizontalAdvance(f"{column.title}↓")
        if column.kind in DRAWN:
            return max(title, round(_DRAWN_EMS[column.kind] * self._em)) + 2 * PADDING
        few = column.kind in (*FIGURES, Kind.DATE, Kind.PHRASE)
        most = _MEASURED_ROWS if few else _MEASURED_ROWS_OF_TEXT
        sample = [*rows[:: 1 + len(rows) // (most + 1)], *rows[-1:]]
        texts = sorted({column.full_text(row, self._model.style) for row in sample}, key=len)
        widest = max(map(metrics.horizontalAdvance, texts[-_MEASURED_TEXTS:]), default=0)
        if column.kind is Kind.PHRASE:
            widest += widest // 10  # part of it is bold
        return max(title, min(widest + 4, _WIDEST_TEXT * self._line)) + 2 * PADDING
