from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from leaguemgr.gui.insights.calculator import CalculatorPage
from tests.gui.driving import cells, choose, click, dialog, open_page, settle, type_keys


def test_from_the_standings_to_why_a_rating_changed(demo, window):
    standings = window.workspace.page.table
    moved = next(row for row in standings.content.rows if row.change < -5)
    standings.opened.emit(moved)
    settle(window)
    view = window.workspace.page.view
    assert view.name.text() == moved.player
    assert "\n" in view.chart.plot.figure.read_out(
        0, 0
    ) and " v " in view.chart.plot.figure.read_out(0, 0)
    view.tabs.setCurrentWidget(view.why)
    settle(window)
    shown = [
        float(text.replace("▲ ", "").replace("▼ ", "-")) for text in cells(view.why.games, "share")
    ]
    assert round(sum(shown), 1) == round(moved.change, 1)
    click(view, "Details")
    click(view, "Copy as text")
    assert all(
        words in QGuiApplication.clipboard().text() for words in (moved.player, "win chance", "φ*")
    )


def test_comparing_two_players(demo, shell, window):
    page = open_page(window, "insights").tab
    settle(window)
    page.sides.setFocus()
    type_keys("zo\nben\n")
    settle(window)
    expected = shell.json("forecast", "Zoë Ashworth", "Ben Hartley")[0]["expected_score"]
    assert f"can expect to score {expected:.0%}" in page.words.text()
    click(page, "Details")
    settle(window)
    assert [line.label for line in page.chart.plot.figure.lines] == ["Zoë Ashworth", "Ben Hartley"]


def test_the_calculator_needs_no_league(launch):
    window = launch()
    choose(window, "Calculator")
    page = window.findChild(CalculatorPage)
    page.fixed.setChecked(True)
    settle(window)
    assert cells(page.answer, "rating", "rd", "expected_score") == [("1563.6", "175.4", "63.9%")]
    assert {("750", "967.8"), ("1125", "1285.4"), ("3000", "3000.0")} <= set(
        cells(page.sweep, "input", "rating")
    )
    page.fixed.setChecked(False)
    for values in ((1550, 100, 0), (1700, 300, 0)):
        click(page, "Add a game")
        game = page.games[-1]
        for box, value in zip((game.rating, game.rd, game.last), values, strict=True):
            box.setValue(value)
    settle(window)
    assert cells(page.answer, "rating", "rd") == [("1464.1", "151.5")]


def test_tuning_can_be_cancelled_and_applying_shows_who_moves(demo, shell, launch):
    shell.ok("settings", "initial_rd=5", "initial_volatility=0.001")
    window = launch(demo)
    insights, worker = open_page(window, "insights"), window.workspace.session.side_worker
    insights.tabs.setCurrentIndex(2)
    settle(window)
    page = insights.tab
    cancelling = worker.progressed.connect(worker.cancel, Qt.ConnectionType.DirectConnection)
    click(page, "Check")
    settle(window)
    assert page.verdict.text().startswith("Cancelled")
    worker.disconnect(cancelling)
    click(page, "Check")
    settle(window)
    assert cells(page.table, "label")[:2] == ["Current", "Recommended"]
    click(page, "Apply")
    settle(window)
    assert len(cells(dialog().table, "player")) > 25
