"""A page is a stack of parts, each as wide as the page."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QPainter


class PagePart(NamedTuple):
    height: float
    draw: Callable[[QPainter], None] = lambda painter: None  # with the origin at its top left
    keep_with_next: bool = False
    header: "PagePart | None" = None  # repeated above it when it comes first on a page
