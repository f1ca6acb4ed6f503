"""Sharing a Document's blocks out among pages."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from leaguemgr.exporting.pdf.brackets import bracket_parts
from leaguemgr.exporting.pdf.columns import CLOSER, LARGER, USUAL, MeasuredColumns, Spacing
from leaguemgr.exporting.pdf.graphs import graph_part
from leaguemgr.exporting.pdf.headings_and_text import BODY, HEADING, SMALL, text_part, title_parts
from leaguemgr.exporting.pdf.page_parts import PagePart, height_of, paginate
from leaguemgr.exporting.pdf.qr_codes import qr_code_parts
from leaguemgr.exporting.pdf.slips import slip_parts
from leaguemgr.exporting.pdf.tables import PrintedTable
from leaguemgr.exporting.pdf.typesetting import Typesetter
from leaguemgr.reports.bracket import Bracket
from leaguemgr.reports.document import Block, Document, NewPage, QrCode, Section, Slips
from leaguemgr.reports.graph import Graph
from leaguemgr.reports.table import Style, Table

_BLOCK_GAP = 16
_BRACKET_HEADING = 40
_MOST_SAVED = 0.45  # of the height, by the closest spacing
_SHORT = 3  # pages

_Pages = list[list[PagePart]]


def printed_blocks(document: Document) -> Iterator[Block]:
    for block in document.blocks:
        if isinstance(block, Table) and block.rows and block.on_paper:
            yield from block.on_paper(block)
        else:
            yield block


class DocumentLayout:
    def __init__(
        self, setter: Typesetter, width: float, height: float, document: Document, style: Style
    ) -> None:
        self._setter, self._width, self._height = setter, width, height
        self._document, self._style = document, style
        self._blocks = list(printed_blocks(document))
        self._title = list(title_parts(setter, width, document))
        self._measured = self._measure_tables()
        self._brackets: dict[int, list[PagePart]] = {}  # by id, since no spacing changes them

    def pages(self) -> _Pages:
        stretches: list[list[Block]] = [[]]
        for block in self._blocks:
            if isinstance(block, NewPage):
                stretches.append([])
            else:
                stretches[-1].append(block)
        return [
            page
            for index, blocks in enumerate(stretches)
            for page in self._best_pages([] if index else self._title, blocks)
        ]

    def _measure_tables(self) -> dict[tuple[int, ...], MeasuredColumns]:
        """The parts of a divided table have the same columns, and are measured as one."""
        alike = defaultdict(list)
        for block in self._blocks:
            if isinstance(block, Table) and block.rows:
                alike[_columns_of(block)].append(block)
        return {
            key: MeasuredColumns(
                self._setter,
                replace(tables[0], rows=[row for table in tables for row in table.rows]),
                self._style,
                roomy=tables[0].ruled,
            )
            for key, tables in alike.items()
        }

    def _best_pages(self, title: list[PagePart], blocks: list[Block]) -> _Pages:
        """Rows close up if that saves a short document its last page. A poster fills its page."""

        def spaced(spacing: Spacing) -> _Pages:
            parts = (part for block in blocks for part in self._parts(block, spacing))
            return paginate([*title, *parts], self._height)

        usual = spaced(USUAL)
        if len(usual) == 1 and self._document.poster:
            return next((pages for pages in map(spaced, LARGER) if len(pages) == 1), usual)
        least = sum(map(height_of, usual)) / self._height * (1 - _MOST_SAVED)
        if least <= len(usual) - 1 < _SHORT:
            return next((pages for pages in map(spaced, CLOSER) if len(pages) < len(usual)), usual)
        return usual

    def _parts(self, block: Block, spacing: Spacing) -> Iterator[PagePart]:
        if not isinstance(block, NewPage) and (body := self._body(block, spacing)):
            yield PagePart(_BLOCK_GAP if block.title else _BLOCK_GAP / 2, keep_with_next=True)
            if block.title:
                yield text_part(self._setter, self._width, block.title, HEADING, keep=True)
            yield from body

    def _body(self, block: Block, spacing: Spacing) -> list[PagePart]:
        setter, width = self._setter, self._width
        match block:
            case Section():
                return [text_part(setter, width, text, BODY) for text in block.paragraphs]
            case Graph() if any(len(each.curve.period) > 1 for each in block.series):
                return [graph_part(setter, width, block)]
            case Table() if block.rows:
                key = [text_part(setter, width, block.note, SMALL, keep=True)] if block.note else []
                fit = self._measured[_columns_of(block)].fit(width, spacing)
                return key + PrintedTable(setter, width, block, self._style, fit).parts()
            case Bracket() if block.rounds:
                return self._bracket(block)
            case QrCode():
                return qr_code_parts(setter, width, block)
            case Slips():
                return list(slip_parts(setter, width, block))
            case Table() | Bracket():
                return [text_part(setter, width, block.empty, BODY)]
        return []

    def _bracket(self, bracket: Bracket) -> list[PagePart]:
        if id(bracket) not in self._brackets:
            above = height_of(self._title) + (_BRACKET_HEADING if bracket.title else _BLOCK_GAP)
            room, alone = self._height - above, len(self._blocks) == 1
            parts = bracket_parts(self._setter, self._width, room, bracket, fill=alone)
            self._brackets[id(bracket)] = list(parts)
        return self._brackets[id(bracket)]


def _columns_of(table: Table) -> tuple[int, ...]:
    return tuple(map(id, table.columns))
