"""A Table as an Excel workbook, with typed cells."""

import io
from datetime import date
from typing import Any

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.progress import Progress, watched
from leaguemgr.reports.table import Column, For, Kind, Table

MAX_ROWS = 1_048_575
MAX_CELL_LENGTH = 32_767
_FIRST_DATE_CELL = date(1900, 3, 1)  # Excel counts the days before this wrongly, or not at all
_MEASURED_ROWS = 500
_WIDEST = 60


def as_xlsx(table: Table, progress: Progress) -> bytes:
    if len(table.rows) > MAX_ROWS:
        raise LeagueError(f"A workbook holds {MAX_ROWS:,} rows at most. Export this as CSV.")
    try:
        return _workbook(table, progress)
    except (OSError, FileCreateError) as error:
        raise LeagueError(
            f"The workbook couldn't be made in the temporary folder: {error}."
        ) from None


def _workbook(table: Table, progress: Progress) -> bytes:
    out, columns = io.BytesIO(), table.columns_for(For.SHEETS)
    with xlsxwriter.Workbook(out, {"constant_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(table.rows), len(columns) - 1)
        bold = book.add_format({"bold": True, "bottom": 1})
        formats = [book.add_format({"num_format": _number_format(column)}) for column in columns]
        for index, column in enumerate(columns):
            sheet.write_string(0, index, column.key, bold)
            texts = (column.text(row) for row in table.rows[:_MEASURED_ROWS])
            width = max(len(column.key) + 2, *map(len, texts), 0) + 2
            sheet.set_column(index, index, min(width, _WIDEST))
        getters = [column.getter for column in columns]
        rows = watched(table.rows, len(table.rows), "Writing the workbook", progress)
        for number, row in enumerate(rows, start=1):
            for index, get in enumerate(getters):
                _write(sheet, (number, index), get(row), formats[index])
    return out.getvalue()


def _write(sheet: Any, cell: tuple[int, int], value: Any, cell_format: Any) -> None:
    # Each by its own method: the general one would take "=1+1" for a formula.
    match value:
        case None | "":
            pass
        case str() if 2 * len(value) <= MAX_CELL_LENGTH:  # the usual cell, so it comes early
            sheet.write_string(*cell, value, cell_format)
        case bool():
            sheet.write_boolean(*cell, value)
        case int() | float():
            sheet.write_number(*cell, value, cell_format)
        case date() if value.toordinal() >= _FIRST_DATE_CELL.toordinal():
            sheet.write_datetime(*cell, value, cell_format)
        case _:
            text = " & ".join(value) if isinstance(value, list) else str(value)
            # Excel counts a letter outside Unicode's first plane as two.
            if len(text.encode("utf-16-le")) // 2 > MAX_CELL_LENGTH:
                raise LeagueError(
                    f"A workbook's cell holds {MAX_CELL_LENGTH:,} characters at most, and row "
                    f"{cell[0] + 1:,} needs more. Export this as CSV."
                )
            sheet.write_string(*cell, text, cell_format)


def _number_format(column: Column) -> str:
    decimals = f".{'0' * column.digits}" if column.digits else ""
    return {
        Kind.NUMBER: "General" if column.digits is None else f"0{decimals}",
        Kind.CHANGE: f"+0{decimals};-0{decimals};0{decimals}",
        Kind.PERCENT: f"0{decimals}%",
        Kind.DATE: "yyyy-mm-dd",
        Kind.MOMENT: "yyyy-mm-dd hh:mm",
    }.get(column.kind, "@")
