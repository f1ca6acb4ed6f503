"""Where an XLS workbook's cells are. Microsoft's [MS-CFB] and [MS-XLS] give the formats."""

from collections.abc import Iterator, Sequence
from struct import iter_unpack, unpack_from

from leaguemgr.importing.formats.workbook_extents import Extent

_SHEET_NAME, _PASSWORD, _ROW_OF_NUMBERS = 0x85, 0x2F, 0xBD
_FILLED_CELLS = {0x06, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E, _ROW_OF_NUMBERS}
_STREAM_NAMES = ("workbook", "book")
_ENTRY, _SMALL_SECTOR, _SMALL_STREAM = 128, 64, 4096


def extents(content: bytes) -> list[Extent]:
    by_start: dict[int, Extent] = {}
    extent = Extent("")
    for at, kind, data in _records(_workbook_stream(content)):
        extent = by_start.get(at, extent)
        if kind == _PASSWORD:
            return []
        if kind == _SHEET_NAME:
            by_start[unpack_from("<I", data)[0]] = Extent(_sheet_name(data[6:]))
        elif kind in _FILLED_CELLS:
            row, first = unpack_from("<HH", data)
            last = unpack_from("<H", data[-2:])[0] if kind == _ROW_OF_NUMBERS else first
            extent.filled += last - first + 1
            extent.reach(row, last)
    return list(by_start.values())


def _records(stream: bytes) -> Iterator[tuple[int, int, bytes]]:
    at = 0
    while at + 4 <= len(stream):
        kind, length = unpack_from("<HH", stream, at)
        yield at, kind, stream[at + 4 : at + 4 + length]
        at += 4 + length


def _sheet_name(data: bytes) -> str:
    """After its length comes a 1 if it is in UTF-16, or a 0. Excel 95 has neither."""
    encoding = "utf-16-le" if data[1] == 1 else "latin-1"
    return data[2 if data[1] < 2 else 1 :].decode(encoding, "replace")


def _workbook_stream(content: bytes) -> bytes:
    """The file is a little disk, with sectors, a table that chains them, and a directory."""
    (shift,) = unpack_from("<B", content, 30)
    directory_start, small_table_start, more_tables = unpack_from("<I8xI4xI", content, 48)
    sectors = _cut(content, 4096 if shift == 12 else 512)[1:]
    table = _sector_table(sectors, _numbers(content[76:512]), more_tables)
    entries = _cut(_chain(sectors, table, directory_start), _ENTRY)
    for entry in entries:
        if entry[:64].decode("utf-16-le", "replace").partition("\0")[0].lower() in _STREAM_NAMES:
            start, size = unpack_from("<II", entry, 116)
            if size < _SMALL_STREAM:
                small = _chain(sectors, table, unpack_from("<I", entries[0], 116)[0])
                table = _numbers(_chain(sectors, table, small_table_start))
                sectors = _cut(small, _SMALL_SECTOR)
            return _chain(sectors, table, start)[:size]
    return b""


def _sector_table(sectors: Sequence[bytes], places: list[int], more: int) -> list[int]:
    """The header has the first of the table's `places`, and the sector `more` has the next."""
    while more < len(sectors) and len(places) < len(sectors):
        *further, more = _numbers(sectors[more])
        places += further
    return _numbers(b"".join(sectors[at] for at in dict.fromkeys(places) if at < len(sectors)))


def _chain(sectors: Sequence[bytes], table: Sequence[int], at: int) -> bytes:
    parts: dict[int, bytes] = {}
    while at < len(sectors) and at not in parts:
        parts[at], at = sectors[at], table[at]
    return b"".join(parts.values())


def _cut(content: bytes, size: int) -> list[bytes]:
    return [content[at : at + size].ljust(size, b"\0") for at in range(0, len(content), size)]


def _numbers(data: bytes) -> list[int]:
    return [number for (number,) in iter_unpack("<I", data)]
