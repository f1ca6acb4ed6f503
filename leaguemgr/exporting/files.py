"""Writing exports safely: whole or not at all, and never over a league."""

import io
import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from leaguemgr.exporting import text
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.progress import Progress, unwatched
from leaguemgr.model.wording import listing
from leaguemgr.reports.document import Document
from leaguemgr.reports.table import PLAIN, Style, Table
from leaguemgr.storage.file import is_database

TABLE_FORMATS = (".csv", ".xlsx", ".pdf")
PICTURE = ".png"


def export(
    report: Table | Document,
    path: Path,
    club: str,
    style: Style = PLAIN,
    progress: Progress = unwatched,
) -> str:
    """Write a report in the format that the path's extension names. Returns any caution."""
    _check_target(path)
    suffix, formats = path.suffix.lower(), formats_of(report)
    if suffix not in formats:
        raise LeagueError(f"{path.name} must end in {listing(formats, last='or')} for this report.")
    caution = ""
    if suffix == ".pdf" or isinstance(report, Document):
        from leaguemgr.exporting.pdf.pages import as_pdf  # loads Qt

        content, caution = as_pdf(as_document(report, club), style, progress)
    elif suffix == PICTURE:
        from leaguemgr.exporting.picture import as_png  # loads Qt

        content, caution = as_png(report, club, style)
    elif suffix == ".xlsx":
        from leaguemgr.exporting.xlsx import as_xlsx

        content = as_xlsx(report, progress)
    else:
        out = io.StringIO()
        text.write_csv(report, out, style, progress=progress)
        content = out.getvalue().encode("utf-8-sig")  # Excel needs the mark to show accents
    write_whole(path, content)
    return caution


def formats_of(report: Table | Document) -> Sequence[str]:
    if isinstance(report, Document):
        return (".pdf",)
    return (*TABLE_FORMATS, PICTURE) if report.picture else TABLE_FORMATS


def as_document(report: Table | Document, club: str) -> Document:
    if isinstance(report, Document):
        return report
    return Document(club, report.heading, [replace(report, title="", subtitle="")])


def write_whole(path: Path, content: bytes, *, durable: bool = True) -> None:
    """Whatever goes wrong, an earlier file at this path stays as it was."""
    _check_target(path)
    partial = path.with_name(f".{secrets.token_hex(4)}.partial")
    try:
        with partial.open("xb") as out:
            out.write(content)
            if durable:
                out.flush()
                os.fsync(out.fileno())
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise LeagueError(
            f"{path} couldn't be written: {error.strerror}. Check that the folder exists and has "
            "room, and that the file isn't open in another program."
        ) from None


def content_of(path: Path) -> bytes:
    """Nothing for a database, since closing a plain handle on one would drop our locks on it."""
    return b"" if is_database(path) else path.read_bytes()


def _check_target(path: Path) -> None:
    if is_database(path):
        raise LeagueError(f"{path} is a league or another database. Export to another file.")
