"""Setting text on paper. Sizes are in points, and colours never come from the window's theme."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter, QTextLayout

from leaguemgr.exporting.cell_drawing import ALIGN
from leaguemgr.exporting.phrase_layout import laid_out
from leaguemgr.model.wording import listing, quoted
from leaguemgr.reports.phrases import Phrase

INK, GREY, RULE, STRIPE = (QColor(c) for c in ("#1b1f24", "#5b6570", "#b9c0c8", "#f2f4f7"))
ACCENT, RISE, FALL = QColor("#1f66c1"), QColor("#0b7a55"), QColor("#b8480b")

# A font's size is whole pixels, so text is laid out this much larger and scaled down.
_FINE = 10
_TALL = 1e6
LEADING = 1.35
"""The height of a line of a phrase, in ems."""


class Face(NamedTuple):
    size: float
    bold: bool = False
    colour: QColor = INK


class Typesetter:
    """Measures and draws plain text, and keeps track of what no font could draw."""

    def __init__(self) -> None:
        self._fonts: dict[tuple[float, bool], tuple[QFont, QFontMetricsF]] = {}
        self._unusual: set[str] = set()

    def width(self, text: str, face: Face) -> float:
        return self._font(face)[1].horizontalAdvance(text) / _FINE

    def height(self, text: str, face: Face, width: float) -> float:
        """When wrapped to this width."""
        metrics = self._font(face)[1]
        if self.width(text, face) <= width:
            return metrics.height() / _FINE
        box = QRectF(0, 0, width * _FINE, _TALL)
        return metrics.boundingRect(box, self._wrap(text, face, width), text).height() / _FINE

    def draw(
        self, painter: QPainter, box: QRectF, text: str, face: Face, align: str = "left"
    ) -> None:
        if not text:
            return
        if not text.isascii():
            self._unusual.add(text)
        flags = int(ALIGN[align]) | int(Qt.TextFlag.TextDontClip)
        fine = QRectF(box.topLeft() * _FINE, box.size() * _FINE)
        painter.save()
        painter.scale(1 / _FINE, 1 / _FINE)
        painter.setFont(self._font(face)[0])
        painter.setPen(face.colour)
        painter.drawText(fine, flags | self._wrap(text, face, box.width()), text)
        painter.restore()

    def font(self, face: Face) -> QFont:
        """For a drawing that sets its own text, and scales it by the font's size in pixels."""
        return self._font(face)[0]

    def will_draw(self, texts: Iterable[str]) -> None:
        self._unusual.update(text for text in texts if not text.isascii())

    def lay_out(self, phrase: Phrase, face: Face, width: float) -> QTextLayout:
        self.will_draw(run.text for run in phrase)
        return laid_out(phrase, self._font(face)[0], width * _FINE, face.size * LEADING * _FINE)

    def draw_lines(self, painter: QPainter, at: QPointF, layout: QTextLayout, lines: range) -> None:
        """`at` is where the layout's first line would begin."""
        painter.save()
        painter.scale(1 / _FINE, 1 / _FINE)
        painter.setPen(INK)
        for number in lines[: max(0, layout.lineCount() - lines.start)]:
            layout.lineAt(number).draw(painter, at * _FINE)
        painter.restore()

    def caution(self) -> str:
        """About what couldn't be drawn, if anything."""
        if not (missing := self._undrawable()):
            return ""
        names = listing([quoted(text) for text in missing], most=3)
        return f"No installed font can draw {names}. Install a font for that script and try again."

    def _undrawable(self) -> list[str]:
        """The texts drawn so far that have letters which no installed font has."""
        font = self._font(Face(10))[0]
        missing: list[str] = []
        for text in sorted(self._unusual, key=lambda text: (len(text), text)):
            layout = QTextLayout(text, font)
            layout.beginLayout()
            layout.createLine()
            layout.endLayout()
            lacking = any(0 in run.glyphIndexes() for run in layout.glyphRuns())
            if lacking and not any(shorter in text for shorter in missing):
                missing.append(text)
        return missing

    def _wrap(self, text: str, face: Face, width: float) -> int:
        if self.width(text, face) <= width + 0.1:
            return int(Qt.TextFlag.TextSingleLine)
        fits = all(self.width(word, face) <= width for word in re.split(r" |(?<=-)", text))
        return int(Qt.TextFlag.TextWordWrap if fits else Qt.TextFlag.TextWrapAnywhere)

    def _font(self, face: Face) -> tuple[QFont, QFontMetricsF]:
        key = face.size, face.bold
        if key not in self._fonts:
            font = QFont(QGuiApplication.font().family())
            font.setPixelSize(round(face.size * _FINE))
            font.setBold(face.bold)
            font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
            # A ligature would come out of the PDF as one odd letter when a name is copied.
            font.setFeature(QFont.Tag("liga"), 0)
            self._fonts[key] = font, QFontMetricsF(font)
        return self._fonts[key]
