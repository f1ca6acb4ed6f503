"""Sharing a Document's blocks out among pages."""

from collections.abc import Iterator
from typing import NamedTuple

from leaguemgr.exporting.pdf.brackets import bracket_parts
from leaguemgr.exporting.pdf.graphs import graph_part
from leaguemgr.exporting.pdf.headings_and_text import BODY, HEADING, SMALL, text_part, title_parts
from leaguemgr.exporting.pdf.page_parts import PagePart, height_of, paginate
from leaguemgr.exporting.pdf.slips import slip_parts
from leaguemgr.exporting.pdf.tables import SPACINGS, PrintedTable, Spacing
from leaguemgr.exporting.pdf.typesetting import Typesetter
from leaguemgr.reports.bracket import Bracket
from leaguemgr.reports.document import Block, Document, NewPage, Section, Slips
from leaguemgr.reports.graph import Graph
from leaguemgr.reports.table import Style, Table

_BLOCK_GAP = 16
_ABOVE_A_BRACKET = 56  # its heading, and its section's
_MOST_SAVED = 0.4  # of a page's height, by the closest spacing
_PAGES_WORTH_SAVING = 2


def printed_blocks(document: Document) -> Iterator[Block]:
    for block in document.blocks:
        if isinstance(block, Table) and block.rows and block.on_paper:
            yield from block.on_paper(block)
        else:
            yield block


class Layout(NamedTuple):
    setter: Typesetter
    width: float
    height: float
    document: Document
    style: Style

    def pages(self) -> list[list[PagePart]]:
        stretches: list[list[Block]] = [[]]
        for block in printed_blocks(self.document):
            if isinstance(block, NewPage):
                stretches.append([])
            else:
                stretches[-1].append(block)
        title = list(title_parts(self.setter, self.width, self.document))
        return [
            page
            for index, blocks in enumerate(stretches)
            for page in self._fewest_pages([] if index else title, blocks)
        ]

    def _fewest_pages(self, title: list[PagePart], blocks: list[Block]) -> list[list[PagePart]]:
        """Rows close up if that saves a short document its last page."""
        tallest = self.height - height_of(title) - _ABOVE_A_BRACKET

        def spaced(spacing: Spacing) -> list[list[PagePart]]:
            parts = (part for block in blocks for part in self._parts(block, spacing, tallest))
            return paginate([*title, *parts], self.height)

        usual = spaced(SPACINGS[0])
        fewer = len(usual) - 1
        used = sum(map(height_of, usual)) / self.height
        if 0 < fewer <= _PAGES_WORTH_SAVING and used <= fewer / (1 - _MOST_SAVED):
            return next((p for p in map(spaced, SPACINGS[1:]) if len(p) <= fewer), usual)
        return usual

    def _parts(self, block: Block, spacing: Spacing, tallest: float) -> Iterator[PagePart]:
        if not isinstance(block, NewPage) and (body := self._body(block, spacing, tallest)):
            yield PagePart(_BLOCK_GAP if block.title else _BLOCK_GAP / 2, keep_with_next=True)
            if block.title:
                yield text_part(self.setter, self.width, block.title, HEADING, keep=True)
            yield from body

    def _body(self, block: Block, spacing: Spacing, tallest: float) -> list[PagePart]:
        setter, width = self.setter, self.width
        match block:
            case Section():
                return [text_part(setter, width, text, BODY) for text in block.paragraphs]
            case Graph() if any(len(each.curve.period) > 1 for each in block.series):
                return [graph_part(setter, width, block)]
            case Table() if block.rows:
                key = [text_part(setter, width, block.note, SMALL, keep=True)] if block.note else []
                roomy = self.document.roomy or block.ruled
                printed = PrintedTable(setter, width, block, self.style, spacing, roomy=roomy)
                return key + printed.parts()
            case Bracket() if block.rounds:
                return list(bracket_parts(setter, width, tallest, block))
            case Slips():
                return list(slip_parts(setter, width, block))
            case Table() | Bracket():
                return [text_part(setter, width, block.empty, BODY)]
        return []
