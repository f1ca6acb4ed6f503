"""Pages to print: a title, and a run of tables, graphs, brackets and paragraphs."""

from collections.abc import Sequence
from typing import NamedTuple

from leaguemgr.reports.bracket import Bracket
from leaguemgr.reports.graph import Graph
from leaguemgr.reports.table import Table


class Section(NamedTuple):
    title: str
    paragraphs: Sequence[str]


class NewPage(NamedTuple):
    pass


class SlipSide(NamedTuple):
    name: str
    detail: str  # such as their colour, or their head start


class Slip(NamedTuple):
    heading: str
    detail: str
    sides: Sequence[SlipSide]


class Slips(NamedTuple):
    """Forms to cut out, on which players write their result."""

    title: str
    slips: Sequence[Slip]
    boxes: Sequence[str]  # the heading of each box that a side has for its scores


class QrCode(NamedTuple):
    title: str
    squares: Sequence[Sequence[bool]]  # by row, and true where dark
    text: str  # what it says
    steps: Sequence[str] = ()  # what to do with it


Block = Table | Graph | Bracket | Slips | QrCode | Section | NewPage


class Document(NamedTuple):
    title: str
    subtitle: str
    blocks: Sequence[Block]
    poster: bool = False  # to be read from further off, so its type grows to fill the page
