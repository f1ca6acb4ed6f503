import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QTabWidget,
    QWidget,
)
from pytest import approx

from leaguemgr.gui import theme
from leaguemgr.gui.shell.manual import Manual
from leaguemgr.gui.shell.pages import SIDEBAR
from leaguemgr.gui.widgets.chart import Chart
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.changes.nights import attendance, playing, starting
from tests import reference
from tests.gui.driving import cells, choose, click, focused, open_page, settle, type_keys
from tests.spring import LIVE, ORDER, SECOND, THIRD, arrow, expected, high, low, play

LONG_NAME = "<b>Wolfgang-Maximilian von Hohenems</b>."


def visit_everything(window):
    for link in SIDEBAR:
        page = open_page(window, link.icon)
        settle(window)
        yield page
        for tabs in page.findChildren(QTabWidget):
            for index in range(tabs.count()):
                tabs.setCurrentIndex(index)
                settle(window)
                yield page


@pytest.mark.parametrize("colours", ["Light", "Dark"])
def test_every_page_fits_is_named_and_shows_names_as_plain_text(demo, shell, launch, colours):
    for name in ("Amara Okoye", "Ximena Paredes"):
        shell.ok("rename", name, name[0] + LONG_NAME[1:] if name[0] == "X" else LONG_NAME)
    shell.ok("settings", f"name={LONG_NAME}")
    window = launch(demo)
    choose(window, colours)
    assert (theme.colours()["page"].lightness() < 128) == (colours == "Dark")
    for page in visit_everything(window):
        assert window.size().toTuple() == (1280, 720)
        for widget in (each for each in window.findChildren(QWidget) if each.isVisible()):
            inner = isinstance(widget.parent(), QAbstractSpinBox | QComboBox) or isinstance(
                widget, QHeaderView
            )
            if (
                isinstance(widget, QLineEdit | QComboBox | QAbstractSpinBox | QAbstractItemView)
                and not inner
            ):
                assert widget.accessibleName(), (page, widget)
            if isinstance(widget, QLabel):
                assert widget.textFormat() == Qt.TextFormat.PlainText
            if isinstance(widget, TableView) and widget.accessibleName() != "Crosstable":
                assert widget.horizontalScrollBar().maximum() == 0, widget.accessibleName()


@pytest.fixture
def spring(club):
    return play(club)


def go(window, name):
    page = open_page(window, name)
    settle(window)
    return page


def open_tab(window, title):
    (tabs,) = visible(window, QTabWidget)
    tabs.setCurrentIndex([tabs.tabText(at) for at in range(tabs.count())].index(title))
    settle(window)


def visible(window, kind):
    return [each for each in window.findChildren(kind) if each.isVisible()]


def table(window, name):
    (found,) = (each for each in visible(window, TableView) if each.accessibleName() == name)
    return found


def headings(view):
    model, across = view.model(), Qt.Orientation.Horizontal
    return list(filter(None, (model.headerData(at, across) for at in range(model.columnCount()))))


def words(window):
    """Each visible label, and what each empty table says in place of its rows."""
    labels = [each.text() for each in visible(window, QLabel)]
    empty = [each.content for each in visible(window, TableView) if not each.content.rows]
    return labels + [each.table.empty_with_advice for each in empty]


def graphed(window):
    """Where each line ends."""
    (chart,) = visible(window, Chart)
    return [(line.label, line.y[-1]) for line in chart.plot.figure.lines]


def test_standings(spring, window):
    go(window, "standings")
    view = table(window, "Standings")
    assert {"Café club", "Week of 24 Mar 2025", "1 result waiting"} <= set(words(window))
    assert (
        ", ".join(headings(view))
        == "#, Places, Player, Rating, Change, Ranked on, Likely range, W–D–L, Form"
    )
    assert cells(view, "rank", "player", "rating", "change", "range") == [
        (
            str(rank),
            name,
            f"{THIRD[name][0]:.0f}?",
            arrow(THIRD[name][0] - SECOND[name][0]),
            f"{low(THIRD[name]):.0f} to {high(THIRD[name]):.0f}",
        )
        for rank, name in enumerate(ORDER, start=1)
    ]
    assert cells(view, "record") == ["2–1–0", "2–0–1", "1–0–2", "0–1–2"]
    assert graphed(window) == [(name, approx(THIRD[name][0], abs=0.01)) for name in ORDER[:3]]
    click(window, "Live")
    settle(window)
    assert cells(view, "player", "rating") == [
        (name, f"{LIVE[name][0]:.0f}?") for name in ("Cy", "Bo", "Ann", "Di")
    ]


def test_results(spring, window):
    go(window, "results")
    view = table(window, "Games")
    assert headings(view) == ["Game", "Date", "List", "Players", "Result", "Opponents"]
    assert "9 games" in words(window)
    assert cells(view, "date", "first", "result", "second", "remarks")[:4] == [
        ("25 Mar 2025", "Bo", "3-2", "Ann", ""),
        ("19 Mar 2025", "Ann ▲ 112 & Bo ▲ 112", "2-0", "Cy ▼ 112 & Di ▼ 112", ""),
        ("19 Mar 2025", "Di", "+/-", "Bo", "forfeit"),
        ("18 Mar 2025", f"Cy {arrow(THIRD['Cy'][0] - SECOND['Cy'][0])}", "3-1", "Bo ▼ 72", ""),
    ]


def test_players(spring, window):
    go(window, "players")
    roster, ann = table(window, "Players"), THIRD["Ann"]
    assert headings(roster) == ["Players (4)", "Rating", "Rank", "Games", "Last played"]
    assert cells(roster, "player") == ["Ann", "Bo (junior)", "Cy", "Di (junior)"]
    cards = {"Rating": f"{ann[0]:.0f}?", "Rank": "2", "Change": "▲ 72", "Form": "W L W"}
    shown = words(window)
    assert {label: shown[shown.index(label) + 1] for label in cards} == cards
    assert graphed(window) == [("Ann", approx(ann[0], abs=0.01))]


def test_a_players_tabs(spring, window):
    go(window, "players")
    was, now, di = SECOND["Ann"][0], THIRD["Ann"][0], f"{SECOND['Di'][0]:.0f}"
    open_tab(window, "Why did it change?")
    assert any(f"from {was:.1f} to " in each for each in words(window))
    assert cells(table(window, "The period's games"), "opponents", "opponent_rating", "share") == [
        ("Di", di, arrow(now - was, 1))
    ]
    for tab, keys, rows in (
        (
            "Games",
            ("opponents", "result"),
            [("Di", "Won 3-2"), ("Cy", "Lost 1-3"), ("Bo", "Won 3-1")],
        ),
        (
            "Opponents",
            ("player", "record"),
            [("Bo", "Won 1, lost 0"), ("Cy", "Won 0, lost 1"), ("Di", "Won 1, lost 0")],
        ),
        ("Best wins", ("opponents", "opponent_rating"), [("Bo", "1500"), ("Di", di)]),
    ):
        open_tab(window, tab)
        assert cells(table(window, tab), *keys) == rows


def test_club_night(spring, launch, path):
    spring.apply(starting.start_night())
    spring.apply(attendance.check_in(spring.side("Ann+Cy")))
    spring.apply(playing.pair_waiting())
    window = launch(path)
    view = go(window, "night").night.games.fixtures.table
    assert "30 Apr 2025 · Singles · Singles list" in words(window)
    ((court, left, right, status),) = cells(view, "court", "left", "right", "status")
    assert (court, {left, right}, status) == ("1", {"Ann", "Cy"}, "Playing")


def test_seasons(spring, window):
    go(window, "seasons")
    view = table(window, "Table")
    assert ", ".join(headings(view)) == (
        "#, Player, Played, Won, Drawn, Lost, Points, Score %, Nights, Performance, Rating change"
    )
    assert cells(view, "player", "played", "points", "gained") == [
        (name, played, points, arrow(THIRD[name][0] - 1500))
        for name, played, points in zip(ORDER, "3454", "7664", strict=True)
    ]
    scoring = "1 Mar 2025 to 30 Apr 2025. Points: 3 for a win, 1 for a draw and 0 for a loss"
    assert any(scoring in each for each in words(window))
    open_tab(window, "Awards")
    assert cells(table(window, "Awards"), "award", "players")[0] == ("Champion", "Cy")
    open_tab(window, "Crosstable")
    assert cells(table(window, "Crosstable"), "player", "1", "total") == [
        ("Cy", "×", "2.5"),
        ("Ann", "0", "2"),
        ("Bo", "0", "2"),
        ("Di", "½", "1.5"),
    ]


def test_compare(spring, window):
    go(window, "insights").tab.sides.setFocus()
    type_keys("Cy\nDi\n")
    settle(window)
    chance = expected(THIRD["Cy"], THIRD["Di"], forecast=True)
    assert (
        f"Cy can expect to score {chance:.0%} against Di. "
        f"That is like winning {round(10 * chance)} of every 10 games. "
        "In 1 game between them, Cy won 0, drew 1 and lost 0."
    ) in words(window)
    assert cells(table(window, "What one game would do"), "player", "win") == [
        (one, arrow(reference.rate(THIRD[one], [(THIRD[other], 1)])[0] - THIRD[one][0], 1))
        for one, other in (("Cy", "Di"), ("Di", "Cy"))
    ]
    assert cells(table(window, "Their games"), "date", "result") == [("4 Mar 2025", "2-2")]


def test_the_calculator(spring, window):
    page = go(window, "insights")
    open_tab(window, "Calculator")
    rating, rd, _ = reference.rate((1500, 200, 0.06), [((1400, 30), 1)])
    click(page, "Details")
    settle(window)
    assert cells(page.tab.answer, "rating", "rd") == [(f"{rating:.1f}", f"{rd:.1f}")]


def test_check_and_tune(spring, window):
    go(window, "insights")
    open_tab(window, "Check and tune")
    click(window, "Check the ratings")
    settle(window)
    assert any(each.startswith("Keep the current settings. 7 games") for each in words(window))
    click(window, "Details")
    view = table(window, "Settings compared")
    assert cells(view, "label", "tau", "initial_rd")[0] == ("Current (recommended)", "0.5", "350")
    assert cells(view, "label", "log_loss")[-1] == ("Coin toss", "0.6931")


def test_the_log(played, window):
    go(window, "log")
    view = table(window, "Log")
    assert headings(view) == ["When", "What changed", "Effect on the ratings"]  # none has a reason
    assert cells(view, "at") == ["30 Apr 2025 20:00"] * 4
    told = ("Made 2 results official", "Bo beat Cy", "Ann beat Bo", "Added Ann, Bo, Cy and Di")
    for summary, part in zip(cells(view, "summary"), told, strict=True):
        assert part in summary


def test_each_page_of_an_empty_league_says_how_to_begin(shell, window):
    for name, advice in {
        "standings": "No standings yet. Enter some results, then close the week.",
        "results": "Enter the first result above",
        "players": "Add the club's players",
        "night": "Check in whoever turns up",
        "seasons": "Choose New season",
        "insights": "Name two players",
        "log": "Nothing has been changed yet.",
    }.items():
        go(window, name)
        assert any(advice in each for each in words(window)), name


def test_the_table_model_is_sound(demo, window, qtmodeltester):
    model = window.workspace.page.table.content
    qtmodeltester.check(model)
    model.next_order(3)
    ratings = [row.rating for row in model.rows]
    assert ratings == sorted(ratings, reverse=True)


def test_dates_and_numbers_follow_the_locale(club, launch, path):
    club.play("03-04", "Ann", "Bo")
    club.close()
    QLocale.setDefault(QLocale("de_DE"))
    window = launch(path)
    games = open_page(window, "players").view.tables["Games"]
    settle(window)
    assert cells(games, "date", "share") == [("4 März 2025", "▲ 162,3")]


def test_the_demo_and_the_manual_open(launch):
    window = launch(demo=True)
    assert len(cells(window.workspace.page.table, "player")) > 25
    choose(window, "Manual")
    assert "first week" in window.findChild(Manual).browser.toPlainText()


def test_tab_goes_through_a_page_in_reading_order(demo, window):
    page = window.workspace.page
    page.list.setFocus()
    stops = []
    for _ in range(11):
        type_keys("\t")
        stops.append(focused().accessibleName() or focused().text())
    assert stops == [
        "Standings after",
        "Tag",
        "Live",
        "Find",
        "Export",
        "Standings",
        "How far back",
        "Reset zoom",
        "Save picture…",
        "Show unranked",
        "Show graph",
    ]
