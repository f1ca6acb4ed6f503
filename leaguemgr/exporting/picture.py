"""A table or bracket as a picture for a group chat, drawn as on paper but as wide as a phone."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPainter

from leaguemgr.exporting.pdf.brackets import BracketSheet
from leaguemgr.exporting.pdf.columns import MeasuredColumns, Spacing
from leaguemgr.exporting.pdf.headings_and_text import HEADING, text_part, title_parts
from leaguemgr.exporting.pdf.page_parts import PagePart, draw_parts, height_of, paginate
from leaguemgr.exporting.pdf.pages import start_qt
from leaguemgr.exporting.pdf.tables import PrintedTable
from leaguemgr.exporting.pdf.typesetting import GREY, Face, Typesetter
from leaguemgr.exporting.png import png_of
from leaguemgr.model.errors import LeagueError
from leaguemgr.reports.bracket import Bracket
from leaguemgr.reports.document import Document
from leaguemgr.reports.table import For, Picture, Style, Table

MOST_ROWS = 200

# These are in points, each about a pixel of a phone's screen.
_WIDTH, _MARGIN, _GAP = 372, 14, 10
# A chat shrinks a taller picture until it can't be read, so a long table goes on in a new panel.
_TALLEST = 1200
_SPACING = Spacing(13, 1.7, 1.7)
_SMALLEST_TYPE, _NAME_EMS = 11, 11
_NOTE = Face(10, colour=GREY)
_BRACKET_SIZES = (13, 12, 11, 10)
_MOST_ROUNDS, _MOST_TIES = 7, 8  # in all, and in a section
_SHORT_NAME = 18  # letters


def as_png(table: Table, club: str, style: Style) -> tuple[bytes, str]:
    image, caution = as_picture(table, club, style)
    return png_of(image), caution


def as_picture(table: Table, club: str, style: Style) -> tuple[QImage, str]:
    """The picture, and a caution if some of its text couldn't be drawn."""
    if not (table.rows and table.picture):
        raise LeagueError(f"There is nothing to make a picture of. {table.empty_with_advice}")
    start_qt()
    setter, picture = Typesetter(), table.picture
    panels = _in_panels(list(_body(setter, table, picture, style)))
    width = len(panels) * (_WIDTH + 2 * _MARGIN) - 2 * _MARGIN
    day = style.write_date(picture.day) if picture.day else ""
    heading = " · ".join(filter(None, (table.heading, day)))
    above = [*title_parts(setter, width, Document(club, heading, [])), PagePart(_GAP / 2)]
    notes = (text_part(setter, width, note, _NOTE) for note in _notes(table, picture) if note)
    parts = [*above, _side_by_side(panels), PagePart(_GAP), *notes]
    return _painted(parts, width, scale=3 if len(panels) == 1 else 2), setter.caution()


def _notes(table: Table, picture: Picture) -> list[str]:
    cut = picture.keys and len(table.rows) > MOST_ROWS
    return [
        f"These are the first {MOST_ROWS} of {len(table.rows):,}." if cut else "",
        table.note if picture.note is None else picture.note,
    ]


def _body(setter: Typesetter, table: Table, picture: Picture, style: Style) -> Iterator[PagePart]:
    table = replace(table, title="", rows=table.rows[:MOST_ROWS])
    blocks = table.on_paper(table) if table.on_paper else [table]
    if isinstance(blocks[0], Bracket):
        yield from _bracket_parts(setter, blocks[0])
        return
    narrow = _narrowed(setter, table, picture, style)
    fit = _measured(setter, narrow, style).fit(_WIDTH, _SPACING)
    for group in (block for block in blocks if isinstance(block, Table)):
        yield from _heading(setter, group.title)
        yield from PrintedTable(
            setter, _WIDTH, replace(narrow, rows=group.rows), style, fit
        ).parts()


def _narrowed(setter: Typesetter, table: Table, picture: Picture, style: Style) -> Table:
    """With as many of the picture's columns as fit, taken in turn."""
    keys = picture.keys
    offered = [
        column
        for column in table.columns_for(For.PEOPLE)
        if column.key in keys and any(map(column.full_text, table.rows))
    ]

    def with_only(kept: Sequence[str]) -> Table:
        return replace(table, columns=[column for column in offered if column.key in kept])

    kept: list[str] = []
    for key in (key for key in keys if any(column.key == key for column in offered)):
        size = _measured(setter, with_only([*kept, key]), style).fit(_WIDTH, _SPACING).size
        if key in keys[: picture.always] or size >= _SMALLEST_TYPE:
            kept.append(key)
    return with_only(kept)


def _measured(setter: Typesetter, table: Table, style: Style) -> MeasuredColumns:
    return MeasuredColumns(setter, table, style, roomy=False, wrapped_at=_NAME_EMS)


def _bracket_parts(setter: Typesetter, bracket: Bracket) -> Iterator[PagePart]:
    """Two rounds at a time, or all three where the names leave room."""
    bracket = bracket._replace(rounds=bracket.rounds[-_MOST_ROUNDS:])
    names = [seat.name for tie in bracket.rounds[0].ties for seat in tie.seats]
    setter.will_draw(names)
    is_small = len(bracket.rounds) == 3 and max(map(len, names)) <= _SHORT_NAME
    sheet = BracketSheet(setter, _WIDTH, math.inf)
    for section in bracket.sections(_MOST_TIES, 3 if is_small else 2):
        yield from _heading(setter, section.title)
        yield sheet.part(section, _BRACKET_SIZES, fill=False)


def _heading(setter: Typesetter, title: str) -> Iterator[PagePart]:
    if title:
        yield PagePart(_GAP, keep_with_next=True)
        yield text_part(setter, _WIDTH, title, HEADING, keep=True)


def _in_panels(parts: list[PagePart]) -> list[list[PagePart]]:
    """As few as will do, and of much the same height."""
    count = len(paginate(parts, _TALLEST))
    heights = range(math.ceil(height_of(parts) / count), _TALLEST, _GAP)
    tried = (paginate(parts, height) for height in (*heights, _TALLEST))
    return next(panels for panels in tried if len(panels) <= count)


def _side_by_side(panels: list[list[PagePart]]) -> PagePart:
    def draw(painter: QPainter) -> None:
        for panel in panels:
            draw_parts(painter, panel)
            painter.translate(_WIDTH + 2 * _MARGIN, 0)

    return PagePart(max(map(height_of, panels)), draw)


def _painted(parts: list[PagePart], width: float, scale: int) -> QImage:
    size = (math.ceil(length + 2 * _MARGIN) * scale for length in (width, height_of(parts)))
    image = QImage(QSize(*size), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(_MARGIN, _MARGIN)
        draw_parts(painter, parts)
    return image
