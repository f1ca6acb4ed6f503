"""A page is a stack of parts, each as wide as the page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtGui import QPainter


class PagePart(NamedTuple):
    height: float
    draw: Callable[[QPainter], None] = lambda painter: None  # with the origin at its top left
    keep_with_next: bool = False
    header: "PagePart | None" = None  # repeated above it when it comes first on a page


def height_of(parts: Iterable[PagePart]) -> float:
    return sum(part.height for part in parts)


def draw_parts(painter: QPainter, parts: Iterable[PagePart]) -> None:
    y = 0.0
    for part in parts:
        painter.save()
        painter.translate(0, y)
        part.draw(painter)
        painter.restore()
        y += part.height


def paginate(parts: Iterable[PagePart], height: float) -> list[list[PagePart]]:
    pages: list[list[PagePart]] = [[]]
    used = 0.0
    for run in _runs(parts, height):
        needed = height_of(run)
        if pages[-1] and used + needed > height:
            pages.append([run[0].header] if run[0].header else [])
            used = height_of(pages[-1])
        pages[-1] += run
        used += needed
    return pages


def _runs(parts: Iterable[PagePart], height: float) -> Iterator[Sequence[PagePart]]:
    """Those that stay together, as far as one page can hold them."""
    run: list[PagePart] = []
    for part in parts:
        if run and height_of([*run, part, run[0].header or PagePart(0)]) > height:
            yield run
            run = []
        run.append(part)
        if not part.keep_with_next:
            yield run
            run = []
