"""XLSX, XLS and ODS."""

import io
import struct
import zipfile
import zlib
from datetime import datetime, timedelta
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum

from leaguemgr.importing.formats import workbook_extents, xls
from leaguemgr.importing.formats.sheet import MAX_BYTES, Sheet, too_large
from leaguemgr.model.errors import LeagueError

_DAMAGE = (
    *(CalamineError, zipfile.BadZipFile, zlib.error, struct.error, ParseError),
    *(EOFError, RuntimeError, OSError, LookupError),
)


def read_workbook(content: bytes) -> list[Sheet]:
    try:
        workbook_extents.check(_extents(content))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [
            sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet
        ]
        return [_read_sheet(book, name) for name in names]
    except PasswordError:
        raise LeagueError("It is protected by a password. Save a copy without one.") from None
    except _DAMAGE:
        raise LeagueError(
            "It is damaged, or isn't an XLSX, XLS or ODS workbook. Save it again from your "
            "spreadsheet program."
        ) from None


def _read_sheet(book: CalamineWorkbook, name: str) -> Sheet:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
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


def _extents(content: bytes) -> list[workbook_extents.Extent]:
    if not content.startswith(b"PK"):
        return xls.extents(content)
    archive = zipfile.ZipFile(io.BytesIO(content))
    if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
        raise too_large(f"{MAX_BYTES // 10**6} MB when unpacked")
    if "content.xml" not in archive.namelist():
        return workbook_extents.of_xlsx(archive)
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise PasswordError
    return workbook_extents.of_ods(archive.read("content.xml"))
