from PySide6.QtGui import QGuiApplication

from tests.gui.driving import choose, dialog
from tests.offers import competition


def test_the_question_and_the_tab_agree_and_doubts_come_first(club, window):
    competition(club, "Boxes", "boxes")
    rows = ["Ann\tBo\t3-1\tBoxes", "Cy\tDi\t3-0\tBox league", "Ann\tCy\t3-2\t"]
    lines = ["Date\tPlayer 1\tPlayer 2\tScore\tCompetition", *(f"2025-04-30\t{r}" for r in rows)]
    QGuiApplication.clipboard().setText("\n".join(lines))
    choose(window, "Paste results")
    heading, tabs = dialog().question.heading.text(), dialog().tabs
    assert heading.startswith("3 games match open fixtures (1 clear, 1 doubtful and 1 set aside).")
    assert tabs.tabText(tabs.currentIndex()) == "Fixtures (3)"
    assert [tabs.fixtures.item(at, 0).text() for at in range(3)] == ["row 3", "row 4", "row 2"]
