"""How far a workbook's sheets reach, found before it is loaded.

A sheet is loaded as a full grid from A1, so one stray cell far away could take all the memory.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import unescape
from xml.etree import ElementTree
from zipfile import ZipFile

from xlsxwriter.utility import xl_cell_to_rowcol, xl_rowcol_to_cell

from leaguemgr.importing.formats.sheet import MAX_BYTES, MAX_CELLS, MAX_ROWS, too_large
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import listing, quoted

_SPARE_CELLS, _SPARE_FOR_EACH_FILLED = 2_000_000, 50
_LEAST_WIDTH = 26  # an empty row costs about as much as this many cells

_XLSX_CELL_END = re.compile(rb"</(?:\w+:)?c>")
_XLSX_REFERENCE = re.compile(rb' r="([A-Z]{0,3})(\d{1,10})"')
_XLSX_FAR_CELL = re.compile(rb' r="([A-Z]{2,3})(\d{1,10})"[^<>/]*>')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^>]*)>")
_ODS_NAME = re.compile(rb'table:name="([^"]*)"')
_ODS_REPEATS = re.compile(rb'-repeated="(\d{1,18})"')
_ODS_FILLED = re.compile(rb"office:[a-z-]*value|table:formula")


@dataclass
class Extent:
    """Its cells are a row and a column, counted from 0."""

    sheet: str
    filled: int = 0
    repeated_bytes: int = 0
    lowest: tuple[int, int] = (0, 0)
    rightmost: tuple[int, int] = (0, 0)

    def reach(self, row: int, column: int) -> None:
        if (row, column) > self.lowest:
            self.lowest = row, column
        if column >= self.rightmost[1]:
            self.rightmost = row, column

    @property
    def area(self) -> int:
        return (self.lowest[0] + 1) * (self.rightmost[1] + 1)

    @property
    def excess(self) -> int:
        """How many more cells its grid has than the filled ones account for."""
        grid = max(self.area, (self.lowest[0] + 1) * _LEAST_WIDTH)
        return max(0, grid - _SPARE_FOR_EACH_FILLED * self.filled)


def check(extents: Sequence[Extent]) -> None:
    if sum(extent.excess for extent in extents) > _SPARE_CELLS:
        worst = max(extents, key=lambda extent: extent.excess)
        cells = [worst.lowest] + [worst.rightmost] * (worst.rightmost[1] >= _LEAST_WIDTH)
        places = listing([xl_rowcol_to_cell(*cell) for cell in dict.fromkeys(cells)])
        raise LeagueError(
            f"The sheet {quoted(worst.sheet)} reaches as far as {places}, which is too far for "
            "what it holds. Delete any stray cells outside its table, and save it again."
        )
    if any(extent.lowest[0] >= MAX_ROWS or extent.area > MAX_CELLS for extent in extents):
        raise too_large(f"{MAX_ROWS:,} rows or {MAX_CELLS:,} cells")
    if sum(extent.repeated_bytes for extent in extents) > MAX_BYTES:
        raise too_large(f"{MAX_BYTES // 10**6} MB when unpacked")


def of_xlsx(archive: ZipFile) -> list[Extent]:
    parts = {name.lower(): name for name in archive.namelist()}
    book, links = (
        ElementTree.fromstring(archive.read(parts[name]))
        for name in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels")
    )
    targets = {link.get("Id"): link.get("Target", "").lower() for link in links}
    extents = []
    for sheet in book.iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        part = "xl/" + targets.get(link, "").removeprefix("/").removeprefix("xl/")
        if part in parts:
            extents.append(_of_xlsx_sheet(sheet.get("name", ""), archive.read(parts[part])))
    return extents


def _of_xlsx_sheet(name: str, xml: bytes) -> Extent:
    """A cell that is only formatted has no closing tag, and isn't loaded."""
    if not (end := _XLSX_CELL_END.search(xml)):
        return Extent(name)
    extent = Extent(name, filled=xml.count(end[0]))
    last = _XLSX_REFERENCE.match(xml, max(0, xml.rfind(b' r="', 0, xml.rfind(end[0]))))
    cells = dict(_XLSX_FAR_CELL.findall(xml))  # the lowest in each column after Z
    for letters, row in [*cells.items(), *([last.groups()] if last else [])]:
        extent.reach(int(row) - 1, xl_cell_to_rowcol(f"{letters.decode() or 'A'}1")[1])
    return extent


def of_ods(xml: bytes) -> list[Extent]:
    """A repeated cell counts as one filled, since filling to the sheet's edge is a stray too."""
    extents = [Extent("")]
    rows = row_repeats = columns = 0
    for tag in _ODS_TAG.finditer(xml):
        kind, attributes = tag.groups()
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
        if kind == b"table":
            name = found[1] if (found := _ODS_NAME.search(attributes)) else b""
            extents.append(Extent(unescape(name.decode(errors="replace"))))
            rows = 0
        elif kind == b"table-row":
            rows, row_repeats, columns = rows + repeats, repeats, 0
        else:
            columns += repeats
            if _ODS_FILLED.search(attributes):
                extents[-1].filled += 1
                extents[-1].reach(rows - 1, columns - 1)
                length = xml.find(b"</table:", tag.end()) - tag.end()
                extents[-1].repeated_bytes += length * (repeats * row_repeats - 1)
    return extents
