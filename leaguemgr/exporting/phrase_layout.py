"""Wrapping a phrase to a cell's width, the same on the screen and on paper."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QTextCharFormat, QTextLayout, QTextOption

from leaguemgr.reports.phrases import Phrase, Run

_ASIDE_SIZE = 0.85
_NEVER_TOO_WIDE = 12  # letters


def laid_out(
    phrase: Phrase,
    font: QFont,
    width: float,
    line_height: float,
    rise_and_fall: tuple[QColor, QColor] | None = None,
) -> QTextLayout:
    texts = [run.shown if _too_wide(run, font, width) else run.unbroken for run in phrase]
    layout = QTextLayout("".join(texts), font)
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)

    bold, spans, start = QTextCharFormat(), [], 0
    bold.setFontWeight(QFont.Weight.Bold)
    for run, text in zip(phrase, texts, strict=True):
        length = len(text.encode("utf-16-le")) // 2  # as Qt counts
        if run.strong or run.aside:
            spans.append(span := QTextLayout.FormatRange())
            span.start, span.length, span.format = start, length, bold
            if run.aside:
                span.format = _aside_format(run, font, rise_and_fall)
        start += length
    layout.setFormats(spans)

    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        top = line.lineNumber() * line_height + (line_height - line.height()) / 2
        line.setPosition(QPointF(0, top))
    layout.endLayout()
    return layout


def _too_wide(run: Run, font: QFont, width: float) -> bool:
    """A name that no line can hold is better broken at a space than within a word."""
    if run.breaks or len(run.text) <= _NEVER_TOO_WIDE:
        return False
    measured = QFont(font)
    measured.setBold(run.strong)
    with_its_points = f"{run.text} ▲ 000,"
    return QFontMetricsF(measured).horizontalAdvance(with_its_points) > width


def _aside_format(
    run: Run, font: QFont, rise_and_fall: tuple[QColor, QColor] | None
) -> QTextCharFormat:
    small, made = QFont(font), QTextCharFormat()
    if font.pixelSize() > 0:
        small.setPixelSize(round(font.pixelSize() * _ASIDE_SIZE))
    else:
        small.setPointSizeF(font.pointSizeF() * _ASIDE_SIZE)
    made.setFont(small)
    if rise_and_fall and run.direction:
        made.setForeground(rise_and_fall[run.direction < 0])
    return made
