"""Pages to print: a title, and a run of tables, graphs and paragraphs."""

from collections.abc import Sequence
from typing import NamedTuple

from leaguemgr.reports.graph import Graph
from leaguemgr.reports.table import Table


class Section(NamedTuple):
    title: str
    paragraphs: Sequence[str]


class NewPage(NamedTuple):
    pass


Block = Table | Graph | Section | NewPage


class Document(NamedTuple):
    title: str
    subtitle: str
    blocks: Sequence[Block]
    roomy: bool = False  # tall ruled rows, to write results in
