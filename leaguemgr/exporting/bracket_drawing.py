"""A bracket's size and its drawing, the same on the screen and on paper."""

import re
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPen

from leaguemgr.exporting.cell_drawing import ALIGN, polygon
from leaguemgr.reports.bracket import THIRD_PLACE, Bracket, Seat, Tie

# These are in ems.
_PADDING, _BETWEEN_ROUNDS, _BETWEEN_TIES, _HEADING = 0.3, 1.4, 0.5, 2.2
_NARROWEST_NAME, _USUAL_NAME, _LONG_WORD, _WIDEST_NAME = 6, 10, 12, 24
_MOST_SLACK = 1.2
_SMALL = 0.82
_TALL = 1e6


class BracketColours(NamedTuple):
    ink: QColor
    quiet: QColor  # seeds, notes and headings
    line: QColor
    winner: QColor  # behind a winner's name
    warning: QColor  # the note of an overdue tie


class _Type(NamedTuple):
    font: QFont
    metrics: QFontMetricsF

    def widest_word(self, text: str) -> float:
        return max(map(self.metrics.horizontalAdvance, set(re.split(r"[ \n]|(?<=-)", text))))

    def wrap(self, text: str, width: float) -> int:
        """Between words, unless one of them is too long for that."""
        fits = self.widest_word(text) <= width
        return int(Qt.TextFlag.TextWordWrap if fits else Qt.TextFlag.TextWrapAnywhere)

    def height(self, text: str, width: float) -> float:
        if "\n" not in text and self.metrics.horizontalAdvance(text) <= width:
            return self.metrics.height()
        box = QRectF(0, 0, width, _TALL)
        return self.metrics.boundingRect(box, self.wrap(text, width), text).height()


class _Placed(NamedTuple):
    tie: Tie
    seats: tuple[QRectF, QRectF]
    note: QRectF

    @property
    def middle(self) -> float:
        return self.seats[0].bottom()


class BracketDrawing:
    """Laid out in the font's pixels. Names wrap to keep it within `width`, as far as they can."""

    def __init__(self, bracket: Bracket, font: QFont, width: float = inf) -> None:
        self._bracket = bracket
        self._em = em = QFontInfo(font).pixelSize()
        self._plain, self._bold = _type(font, em), _type(font, em, bold=True)
        self._small = _type(font, em * _SMALL)
        self._measure_columns(width)
        self._lay_out(slack=0)

    def spread(self, height: float) -> None:
        """Taller seats, to write in, and wider gaps, until it is about this high."""
        ties = len(self._bracket.rounds[0].ties)
        slack = (height - self.size.height()) / (3 * ties)
        self._lay_out(min(max(slack, 0), _MOST_SLACK * self._em))

    def tie_at(self, point: QPointF) -> Tie | None:
        return next((p.tie for p in self._placed if any(s.contains(point) for s in p.seats)), None)

    def paint(self, painter: QPainter, colours: BracketColours, area: QRectF | None = None) -> None:
        """With its top left at the origin. Ties outside `area` are skipped, to save time."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for box, text in self._headings:
            self._write(painter, box, text, self._bold, colours.quiet)
        line = QPen(colours.line, self._em / 14)
        painter.setPen(line)
        for points in self._connections():
            painter.drawPolyline(polygon(points))
        for tie, seats, note in self._placed:
            if area is None or area.intersects(seats[0].united(note)):
                for seat, box in zip(tie.seats, seats, strict=True):
                    self._paint_seat(painter, seat, box, colours)
                painter.setPen(line)
                painter.drawRect(seats[0].united(seats[1]))
                painter.drawLine(QLineF(seats[1].topLeft(), seats[1].topRight()))
                colour = colours.warning if tie.overdue else colours.quiet
                self._write(painter, note, tie.note, self._small, colour, "center")
        painter.restore()

    def _measure_columns(self, width: float) -> None:
        em, bracket, bold = self._em, self._bracket, self._bold.metrics
        ties = [tie for round in bracket.rounds for tie in round.ties]
        seats = [s for tie in (*ties, bracket.third_place) if tie for s in tie.seats]
        digits = len(str(max((seat.seed or 0 for seat in seats), default=0)))
        self._seed_width = self._small.metrics.horizontalAdvance("0" * digits) + 2 * _PADDING * em
        scores = {"0", *(seat.score for seat in seats)}
        self._score_width = max(map(bold.horizontalAdvance, scores)) + 3 * _PADDING * em
        fixed, rounds = self._seed_width + self._score_width, max(1, len(bracket.rounds))
        room = (width - 2 - (rounds - 1) * _BETWEEN_ROUNDS * em) / rounds - fixed
        names = {seat.name for seat in seats}
        longest = max(map(bold.horizontalAdvance, names), default=0)
        wanted = min(max(longest + 1, _USUAL_NAME * em), _WIDEST_NAME * em)
        self._name_width = max(min(wanted, room), _NARROWEST_NAME * em)
        word = min(self._bold.widest_word(" ".join(names)), _LONG_WORD * em)
        self.is_cramped = self._name_width < max(_USUAL_NAME * em, word)  # names would wrap badly
        self._tie_width = fixed + self._name_width

    def _lay_out(self, slack: float) -> None:
        """`slack` is added to each seat, and to each gap between ties."""
        bracket, self._slack = self._bracket, slack
        self._headings: list[tuple[QRectF, str]] = []
        self._rounds: list[list[_Placed]] = []
        for column, round in enumerate(bracket.rounds):
            self._headings.append((self._heading_box(column, 0), round.name))
            self._rounds.append(self._place_round(column))
        self._placed = [each for placed in self._rounds for each in placed]
        if bracket.rounds:
            self._place_beside_the_final()
        bottom = max((each.note.bottom() for each in self._placed), default=0)
        right = max((each.note.right() for each in self._placed), default=0)
        self.size = QSizeF(right + 1, bottom + 1)

    def _left(self, column: int) -> float:
        return 1 + column * (self._tie_width + _BETWEEN_ROUNDS * self._em)

    def _heading_box(self, column: int, top: float) -> QRectF:
        return QRectF(self._left(column), top, self._tie_width, _HEADING * self._em)

    def _place_round(self, column: int) -> list[_Placed]:
        """Each tie is level with the two that feed it, unless the one above is in its way."""
        placed, free = [], _HEADING * self._em
        for index, tie in enumerate(self._bracket.rounds[column].ties):
            feeders = self._rounds[-1][2 * index : 2 * index + 2] if column else []
            middle = sum(each.middle for each in feeders) / 2
            placed.append(self._place(tie, column, free, middle))
            free = placed[-1].note.bottom() + _BETWEEN_TIES * self._em * (0.5 if tie.note else 1)
            free += self._slack
        return placed

    def _place(self, tie: Tie, column: int, highest: float, middle: float = 0) -> _Placed:
        left, width = self._left(column), self._tie_width
        upper, lower = map(self._seat_height, tie.seats)
        middle = max(middle, highest + upper)
        seats = QRectF(left, middle - upper, width, upper), QRectF(left, middle, width, lower)
        note = self._small.height(tie.note, width) if tie.note else 0
        return _Placed(tie, seats, QRectF(left, middle + lower, width, note))

    def _place_beside_the_final(self) -> None:
        final, column = self._rounds[-1][-1], len(self._rounds) - 1
        if self._bracket.third_place:
            heading = self._heading_box(column, final.note.bottom() + self._em)
            self._headings.append((heading, THIRD_PLACE))
            self._placed.append(self._place(self._bracket.third_place, column, heading.bottom()))

    def _label(self, seat: Seat) -> tuple[str, _Type]:
        """A pair that needs two lines has one each."""
        face = self._bold if seat.won else self._plain
        too_long = face.metrics.horizontalAdvance(seat.name) > self._name_width
        if too_long and len(seat.names) == 2:
            return "\N{NO-BREAK SPACE}&\n".join(seat.names), face
        return seat.name, face

    def _seat_height(self, seat: Seat) -> float:
        text, face = self._label(seat)
        return face.height(text, self._name_width) + _PADDING * self._em + self._slack

    def _connections(self) -> Iterator[list[tuple[float, float]]]:
        for column, placed in enumerate(self._rounds[:-1]):
            start, end = self._left(column) + self._tie_width, self._left(column + 1)
            bend = (start + end) / 2
            for index, each in enumerate(placed):
                to = self._rounds[column + 1][index // 2].middle
                yield [(start, each.middle), (bend, each.middle), (bend, to), (end, to)]

    def _paint_seat(
        self, painter: QPainter, seat: Seat, box: QRectF, colours: BracketColours
    ) -> None:
        if seat.won:
            painter.fillRect(box, colours.winner)
        padding, (text, face) = _PADDING * self._em, self._label(seat)
        seed = box.adjusted(0, 0, self._seed_width - padding - box.width(), 0)
        self._write(painter, seed, str(seat.seed or ""), self._small, colours.quiet, "right")
        name = box.adjusted(self._seed_width, 0, -self._score_width, 0)
        if seat.is_bye:
            self._write(painter, name, "bye", face, colours.quiet)
        self._write(painter, name, text, face, colours.ink)
        score = box.adjusted(0, 0, -1.5 * padding, 0)
        self._write(painter, score, seat.score, face, colours.ink, "right")

    @staticmethod
    def _write(
        painter: QPainter, box: QRectF, text: str, face: _Type, colour: QColor, align: str = "left"
    ) -> None:
        if text:
            painter.setFont(face.font)
            painter.setPen(colour)
            flags = int(ALIGN[align]) | int(Qt.TextFlag.TextDontClip)
            painter.drawText(box, flags | face.wrap(text, box.width()), text)


def _type(font: QFont, pixels: float, *, bold: bool = False) -> _Type:
    sized = QFont(font)
    sized.setPixelSize(max(1, round(pixels)))
    sized.setBold(bold)
    return _Type(sized, QFontMetricsF(sized))
