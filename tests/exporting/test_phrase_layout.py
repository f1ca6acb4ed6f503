from PySide6.QtGui import QFont, QFontMetricsF

from leaguemgr.exporting.phrase_layout import laid_out
from leaguemgr.reports.phrases import Run


def lines(names, width_of):
    phrase = [run for name in names for run in (Run(name), Run(" ", breaks=True))]
    layout = laid_out(phrase, QFont(), QFontMetricsF(QFont()).horizontalAdvance(width_of), 20)
    starts = [layout.lineAt(at).textStart() for at in range(layout.lineCount())]
    return [layout.text()[a:b].split() for a, b in zip(starts, [*starts[1:], None], strict=True)]


def test_a_name_stays_on_one_line_unless_no_line_can_hold_it(qapp):
    room = "Maximiliana Featherstonehaugh Wolf"
    assert lines(["Christopher Wallingford", "Ann Wolfenbarger"], room) == [
        ["Christopher", "Wallingford"],
        ["Ann", "Wolfenbarger"],
    ]
    assert lines(["Maximiliana Featherstonehaugh Wolfenbarger"], room) == [
        ["Maximiliana", "Featherstonehaugh"],
        ["Wolfenbarger"],
    ]
