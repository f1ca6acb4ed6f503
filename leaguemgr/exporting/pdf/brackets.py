"""A bracket on paper: on one page if it can be read there, and otherwise in sections."""

from collections.abc import Iterator

from PySide6.QtGui import QColor, QPainter

from leaguemgr.exporting.bracket_drawing import BracketColours, BracketDrawing
from leaguemgr.exporting.pdf.headings_and_text import BODY, text_part
from leaguemgr.exporting.pdf.page_parts import PagePart
from leaguemgr.exporting.pdf.typesetting import FALL, GREY, INK, Face, Typesetter
from leaguemgr.reports.bracket import Bracket

_COLOURS = BracketColours(INK, GREY, QColor("#8a939d"), QColor("#e3edfa"), FALL)
_SIZES = (13, 11, 10, 9, 8, 7.5, 7, 6.5)
# The most ties and rounds on a page, tried in turn. Long names and teams need the later ones.
_SHAPES = ((16, 5), (16, 4), (8, 4), (4, 3), (2, 2), (1, 1))
_LAID_OUT_AT = Face(10)
_SECTION_GAP = 14


def bracket_parts(
    setter: Typesetter, width: float, height: float, bracket: Bracket
) -> Iterator[PagePart]:
    """No drawing is taller than `height`."""
    setter.will_draw(seat.name for tie in bracket.rounds[0].ties for seat in tie.seats)
    sheet = _Sheet(setter, width, height)
    for shape in _SHAPES:
        sections = list(bracket.sections(*shape))
        if all(sheet.fits(sheet.drawing(each, _SIZES[-1]), _SIZES[-1]) for each in sections):
            break
    sizes = _SIZES if len(sections) == 1 else _SIZES[3:]
    for index, section in enumerate(sections):
        if section.title:
            yield PagePart(_SECTION_GAP * bool(index), keep_with_next=True)
            yield text_part(setter, width, section.title, BODY._replace(bold=True), keep=True)
        yield sheet.part(section, sizes)


class _Sheet:
    def __init__(self, setter: Typesetter, width: float, height: float) -> None:
        self._font, self._width, self._height = setter.font(_LAID_OUT_AT), width, height

    def drawing(self, bracket: Bracket, size: float) -> BracketDrawing:
        return BracketDrawing(bracket, self._font, self._width * self._font.pixelSize() / size)

    def fits(self, drawing: BracketDrawing, size: float) -> bool:
        return self._largest_scale(drawing) * self._font.pixelSize() >= size - 0.01

    def part(self, bracket: Bracket, sizes: tuple[float, ...]) -> PagePart:
        for size in sizes:
            drawing = self.drawing(bracket, size)
            if self.fits(drawing, size) and not drawing.is_cramped:
                break
        scale = min(size / self._font.pixelSize(), self._largest_scale(drawing))

        def draw(painter: QPainter) -> None:
            painter.scale(scale, scale)
            drawing.paint(painter, _COLOURS)

        return PagePart(drawing.size.height() * scale, draw)

    def _largest_scale(self, drawing: BracketDrawing) -> float:
        return min(self._width / drawing.size.width(), self._height / drawing.size.height())
