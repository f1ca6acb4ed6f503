"""XLSX, XLS and ODS."""

import io
import re
import zipfile
import zlib
from datetime import datetime, timedelta

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum

from leaguemgr.importing.sheet import MAX_BYTES, MAX_CELLS, MAX_ROWS, Sheet, too_large
from leaguemgr.model.errors import LeagueError

_FAR_COLUMN = re.compile(rb' r="([A-Z]{2,3})\d')


def read_workbook(content: bytes) -> list[Sheet]:
    try:
        if content.startswith(b"PK"):
            _check_size(zipfile.ZipFile(io.BytesIO(content)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [
            sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet
        ]
        return [_read_sheet(book, name) for name in names]
    except PasswordError:
        raise LeagueError("It is protected by a password. Save a copy without one.") from None
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError):
        raise LeagueError(
            "It is damaged, or isn't an XLSX, XLS or ODS workbook. Save it again from your "
            "spreadsheet program."
        ) from None


def _read_sheet(book: CalamineWorkbook, name: str) -> Sheet:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    last_row, last_column = sheet.end or (0, 0)
    if last_row >= MAX_ROWS or last_row * last_column > MAX_CELLS:
        raise too_large(f"{MAX_ROWS:,} rows or {MAX_CELLS:,} cells")
    rows = sheet.to_python(skip_empty_area=False)
    return Sheet(
        [[cell if type(cell) is str else _text(cell) for cell in row] for row in rows], name
    )


def _text(cell: object) -> str:
    match cell:
        case float():
            return f"{cell:.15g}"
        case datetime():
            return cell.date().isoformat()
        case timedelta():
            minutes = int(cell.total_seconds() // 60)
            return f"{minutes // 60}:{minutes % 60:02}:00"
    return str(cell)


def _check_size(archive: zipfile.ZipFile) -> None:
    """Before unpacking. A sheet is held as a full grid, however few of its cells are used."""
    if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
        raise too_large(f"{MAX_BYTES // 10**6} MB when unpacked")
    for name in archive.namelist():
        if name.startswith("xl/worksheets/") and name.endswith(".xml"):
            xml = archive.read(name)
            last_row = re.search(rb' r="(\d{1,9})"', xml[xml.rfind(b"<row ") :])
            columns = max(map(_column_number, set(_FAR_COLUMN.findall(xml))), default=0)
            if last_row and int(last_row[1]) * columns > MAX_CELLS:
                raise too_large(f"{MAX_CELLS:,} cells between its first and its last")


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
