"""Telling what kind of file this is, and reading it into sheets."""

import codecs
import csv
import io
import locale
import math
import re
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

from leaguemgr.importing.formats import pgn, trf
from leaguemgr.importing.formats.sheet import MAX_BYTES, MAX_ROWS, Sheet, too_large
from leaguemgr.importing.options import Options, Question
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import name_key
from leaguemgr.model.wording import listing, quoted
from leaguemgr.storage.file import is_database

EXPECTED = "Results can be read from CSV, TSV, XLSX, XLS, ODS, PGN and TRF files."

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FORMATS = re.compile(
    r"""\s*(?: (?P<JSON> (?:\[\s*)?\{\s*"[^"\n]*"\s*: | \[\s*[\["] )
             | (?P<HTML> <(?:!doctype|html|head|meta|table)\b )
             | (?P<XML> <\?xml ) | (?P<PDF> %PDF- ) | (?P<RTF> \{\\rtf ) )""",
    re.VERBOSE | re.IGNORECASE,
)
_HIGH_LETTERS = bytes(byte >= 0xC0 or byte in b"\xa8\xb8" for byte in range(256))
_CYRILLIC_WORD = b"\1\1\1"  # three high letters in a row, which accents and ½ never make
_SEPARATORS = (",", ";", "\t", "|")
_SAMPLE_LINES, _SAMPLE_LETTERS, _SAMPLE_WIDTH = 60, 20_000, 4000


class Source(NamedTuple):
    name: str
    content: bytes

    @classmethod
    def at(cls, path: Path) -> Self:
        if is_database(path):
            raise LeagueError(
                f"{path.name} is a league or another database. To bring in a league's games, "
                "export them from it and import that file."
            )
        try:
            with path.open("rb") as file:
                return cls(path.name, file.read(MAX_BYTES + 1))
        except OSError as error:
            raise LeagueError(f"{path} can't be read: {error.strerror}.") from None


class Contents(NamedTuple):
    sheets: list[Sheet]
    code_page: str = ""  # the encoding, if it isn't Unicode


def read_sheets(source: Source, options: Options) -> Contents:
    if len(source.content) > MAX_BYTES:
        raise too_large(f"{MAX_BYTES // 10**6} MB")
    if source.content.startswith(_WORKBOOK_STARTS):
        from leaguemgr.importing.formats.workbooks import read_workbook

        return Contents(_chosen(read_workbook(source.content), options.sheet))
    if options.sheet:
        raise LeagueError("It isn't a workbook, so it has no sheets. Leave out --sheet.")
    _refuse_other_formats(source.content[:_SAMPLE_WIDTH].decode("ascii", "ignore"))
    text, encoding = decoded(source.content, options.encoding)
    if not text.strip():
        raise LeagueError(f"It is empty. {EXPECTED}")
    if text.count("\n") > MAX_ROWS:
        raise too_large(f"{MAX_ROWS:,} rows")
    reader = pgn.read if pgn.is_pgn(text) else trf.read if trf.is_trf(text) else _read_csv
    is_unicode = encoding.lower().startswith("utf") or text.isascii()
    return Contents([reader(text)], "" if is_unicode else encoding)


def _refuse_other_formats(start: str) -> None:
    # Without its NULs, UTF-16 begins as any other text does.
    if found := _OTHER_FORMATS.match(start.replace("\0", "")):
        raise LeagueError(f"It is in {found.lastgroup} format, which can't be imported. {EXPECTED}")


def decoded(content: bytes, encoding: str | None) -> tuple[str, str]:
    encoding = encoding or _detected_encoding(content)
    try:
        text = content.decode(encoding).removeprefix("\ufeff") if encoding else "\0"
    except LookupError:
        raise Question("encoding", f"There is no encoding {quoted(encoding or '')}.") from None
    except UnicodeError:
        raise Question("encoding", f"It can't be read as {encoding} text.") from None
    if "\0" in text:
        raise _not_text(content)
    return text.replace("\r\n", "\n").replace("\r", "\n"), encoding or ""


def _not_text(content: bytes) -> LeagueError:
    before, nul, _ = content.partition(b"\0")
    line = before.count(b"\n") + 1
    cause = (
        f"line {line} has a NUL byte, so it may be damaged" if nul else "its encoding is unknown"
    )
    return LeagueError(f"It isn't text or a spreadsheet: {cause}. {EXPECTED}")


def _detected_encoding(content: bytes) -> str | None:
    from charset_normalizer import from_bytes

    own = codecs.lookup(locale.getencoding()).name
    candidates = ["utf_8", "utf_16", "cp1252" if own in ("utf-8", "ascii") else own]
    candidates += ["cp1251"] if _CYRILLIC_WORD in content.translate(_HIGH_LETTERS) else []
    matches = from_bytes(content, cp_isolation=candidates, threshold=math.inf)
    # They come best first, but nothing is valid UTF-8 by chance, however odd its signs look.
    return min(
        (match.encoding for match in matches), key=lambda name: name != "utf_8", default=None
    )


def _read_csv(text: str) -> Sheet:
    import clevercsv

    # The detector's time grows with the square of a cell's length.
    lines = (line[:_SAMPLE_WIDTH] for line in text[:_SAMPLE_LETTERS].split("\n") if line.strip())
    dialect = clevercsv.Detector().detect("\n".join(islice(lines, _SAMPLE_LINES)), _SEPARATORS)
    separator = (dialect and dialect.delimiter) or "\t"
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        rows = list(reader)
    except csv.Error:
        raise LeagueError(
            f"Line {reader.line_num} is too long to be a row, or a quotation mark before it "
            "is never closed."
        ) from None
    if reader.line_num > len(rows):
        _check_quotes(rows, separator)
    return Sheet(rows)


def _check_quotes(rows: list[list[str]], separator: str) -> None:
    """A stray quotation mark would swallow the games after it without a word."""
    for number, row in enumerate(rows, start=1):
        for cell in row:
            if any(
                line.count(separator) >= 2 and any(map(str.isdecimal, line))
                for line in cell.split("\n")[1:]
            ):
                raise LeagueError(
                    f"A quotation mark in row {number} is never closed, and takes in the rows "
                    "after it. Close it or remove it."
                )


def _chosen(sheets: list[Sheet], wanted: str | None) -> list[Sheet]:
    if wanted is None:
        return sheets
    named = [sheet for sheet in sheets if name_key(sheet.name) == name_key(wanted)]
    if found := named or [s for number, s in enumerate(sheets, start=1) if str(number) == wanted]:
        return found
    names = listing([quoted(sheet.name) for sheet in sheets], most=20)
    raise LeagueError(f"It has no sheet {quoted(wanted)}. Its sheets are {names}.")
