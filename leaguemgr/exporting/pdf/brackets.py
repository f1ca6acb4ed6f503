"""A bracket on paper: on one page if it can be read there, and otherwise in sections."""

from collections.abc import Iterator, Sequence

from PySide6.QtGui import QColor, QPainter

from leaguemgr.exporting.bracket_drawing import BracketColours, BracketDrawing
from leaguemgr.exporting.pdf.headings_and_text import BODY, text_part
from leaguemgr.exporting.pdf.page_parts import PagePart
from leaguemgr.exporting.pdf.typesetting import FALL, GREY, INK, Face, Typesetter
from leaguemgr.reports.bracket import Bracket

_COLOURS = BracketColours(INK, GREY, QColor("#8a939d"), QColor("#e3edfa"), FALL)
_SIZES = (13, 11, 10, 9, 8, 7.5, 7, 6.5)
_USUAL_SIZES = _SIZES[3:]
# It goes on a wall. The type may be a little smaller if that keeps it on one page.
_SMALLEST_WHOLE, _SMALLEST_IN_SECTIONS = 8, 9
# The most ties and rounds in a section, tried in turn. Long names and teams need the later ones.
_SHAPES = ((16, 3), (8, 3), (4, 3), (2, 2), (1, 1))
_WHOLE_ROUNDS = 5
_LAID_OUT_AT = Face(10)
_SECTION_GAP, _SECTION_HEADING = 12, 32


def bracket_parts(
    setter: Typesetter, width: float, height: float, bracket: Bracket, *, fill: bool
) -> Iterator[PagePart]:
    """Each section needs at most `height`. To `fill` it, ties grow and move apart."""
    setter.will_draw(seat.name for tie in bracket.rounds[0].ties for seat in tie.seats)
    whole = BracketSheet(setter, width, height)
    if len(bracket.rounds) <= _WHOLE_ROUNDS and whole.holds(bracket, _SMALLEST_WHOLE):
        yield whole.part(bracket, _SIZES if fill else _USUAL_SIZES, fill=fill)
        return
    sheet = BracketSheet(setter, width, height - _SECTION_HEADING)
    for shape in _SHAPES:
        sections = list(bracket.sections(*shape))
        if all(sheet.holds(each, _SMALLEST_IN_SECTIONS) for each in sections):
            break
    for section in sections:
        yield PagePart(_SECTION_GAP, keep_with_next=True)
        yield text_part(setter, width, section.title, BODY._replace(bold=True), keep=True)
        yield sheet.part(section, _SIZES, fill=True)


class BracketSheet:
    def __init__(self, setter: Typesetter, width: float, height: float) -> None:
        self._font, self._width, self._height = setter.font(_LAID_OUT_AT), width, height

    def holds(self, bracket: Bracket, size: float) -> bool:
        return self._fits(self._drawing(bracket, size), size)

    def part(self, bracket: Bracket, sizes: Sequence[float], *, fill: bool) -> PagePart:
        for size in sizes:
            drawing = self._drawing(bracket, size)
            if self._fits(drawing, size):
                break
        scale = min(self._scale(size), self._largest_scale(drawing))
        if fill:
            drawing.spread(self._height / scale)
            scale = min(scale, self._largest_scale(drawing))

        def draw(painter: QPainter) -> None:
            painter.scale(scale, scale)
            drawing.paint(painter, _COLOURS)

        return PagePart(drawing.size.height() * scale, draw)

    def _scale(self, size: float) -> float:
        return size / self._font.pixelSize()

    def _drawing(self, bracket: Bracket, size: float) -> BracketDrawing:
        return BracketDrawing(bracket, self._font, self._width / self._scale(size))

    def _fits(self, drawing: BracketDrawing, size: float) -> bool:
        return not drawing.is_cramped and self._largest_scale(drawing) >= self._scale(size - 0.01)

    def _largest_scale(self, drawing: BracketDrawing) -> float:
        return min(self._width / drawing.size.width(), self._height / drawing.size.height())
