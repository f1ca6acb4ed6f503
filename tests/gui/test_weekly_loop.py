import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QLocale, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtTest import QTest

from leaguemgr.gui import local_formats
from leaguemgr.storage import file
from tests.gui.driving import cells, choose, click, dialog, open_page, press, settle, type_keys
from tests.outputs import Page, csv_rows, pdf_pages, xlsx_rows
from tests.systems import moves_an_open_file


def test_an_organisers_week(launch, choose_file, tmp_path):
    window = launch()
    click(window, "New league")
    settle(window)
    type_keys("Café Chess")
    choose_file(tmp_path)
    click(dialog(), "Choose")
    click(dialog(), "Create")
    settle(window)

    press("Ctrl+3")
    click(window, "Add")
    settle(window)
    type_keys("Zoë Alder\nJosé Birch\nJürgen Cedar\nWen Elm")
    click(dialog(), "Add")
    settle(window)

    press("Ctrl+2")
    type_keys("zo\njo\nw")
    entry = window.workspace.page.entry
    assert entry.remark.text() == "Zoë Alder beat José Birch today. Press Enter to save."
    type_keys("\nced\nwe\n1-3\n")
    press("Ctrl+D")
    type_keys("zo\njo\nju\nwe\nd\n")
    settle(window)
    assert window.workspace.waiting.text() == "3 results waiting"

    click(window, "Close week")
    settle(window)
    assert "with 3 results" in window.banner.heading.text()
    table = [
        ("1", "Wen Elm (new)", "1662?"),
        ("1", "Zoë Alder (new)", "1662?"),
        ("3", "José Birch (new)", "1338?"),
        ("3", "Jürgen Cedar (new)", "1338?"),
    ]
    assert cells(window.workspace.page.table, "rank", "player", "rating") == table

    for name in ("table.csv", "table.pdf"):
        choose_file(tmp_path / name)
        press("Ctrl+E")
        settle(window)
    assert [row["player"] for row in csv_rows(tmp_path / "table.csv")][:2] == [
        "Wen Elm",
        "Zoë Alder",
    ]
    assert "Café Chess" in pdf_pages(tmp_path / "table.pdf")[0]

    press("Ctrl+Q")
    assert not window.isVisible()
    window = launch()
    assert window.windowTitle().startswith("Café Chess")
    assert cells(window.workspace.page.table, "rank", "player", "rating") == table
    assert window.menus.undo.text().startswith("&Undo: Closed the week")
    press("Ctrl+Z")
    settle(window)
    assert window.workspace.waiting.text() == "3 results waiting"


def test_every_output_gives_the_same_order_and_figures(demo, shell, window, tmp_path):
    shown = cells(window.workspace.page.table, "rank", "player", "rating", "range")
    expected = [
        (rank, name.removesuffix(" (new)"), rating.rstrip("?"), *ends.split(" to "))
        for rank, name, rating, ends in shown
    ]
    for suffix in ("csv", "xlsx", "pdf"):
        shell.ok("export", tmp_path / f"a.{suffix}")
    shell.ok("publish", tmp_path / "site")

    def rounded(rows):
        return [
            (
                str(r["rank"]),
                r["player"],
                *(f"{float(r[k]):.0f}" for k in ("rating", "low", "high")),
            )
            for r in rows
        ]

    assert len(expected) > 25
    assert rounded(shell.json("standings")) == rounded(csv_rows(tmp_path / "a.csv")) == expected
    assert (
        rounded(
            {key: cell.value for key, cell in row.items()} for row in xlsx_rows(tmp_path / "a.xlsx")
        )
        == expected
    )
    web = Page(tmp_path / "site/index.html").tables[0][1:]
    assert [
        (r[0], r[2].removesuffix("new"), r[3].rstrip("?"), *r[6].split(" to ")) for r in web
    ] == expected
    printed = iter(pdf_pages(tmp_path / "a.pdf")[0].replace("?", " ").split())
    assert all(word in printed for row in expected for word in " ".join(row).split())


def test_an_unknown_name_shows_near_matches_first_and_offers_to_add(club, window):
    club.add("Jonathan Smith")
    window.workspace.session.refresh()
    settle(window)
    first = window.workspace.page.entry.form.pairs.fields[0]
    type_keys("Jonathon Smyth\n")
    offered = [first.suggestions.item(at).text() for at in range(first.suggestions.count())]
    assert offered == ["Did you mean Jonathan Smith?", "Add “Jonathon Smyth” as a new player"]
    assert first.pick is None
    QTest.keyClick(first, Qt.Key.Key_Down)
    type_keys("\nbo\nl\n")
    settle(window)
    assert cells(window.workspace.page.table, "first", "result", "second") == [
        ("Jonathon Smyth", "0-1", "Bo")
    ]
    press("Ctrl+Z")
    settle(window)
    assert club.league.players.find("Jonathon Smyth") is None


@pytest.mark.parametrize(
    ("keys", "days_ahead", "cause"),
    [
        ("ann\nann\nw\n", 0, "against themselves"),
        ("ann\nbo\n3-\n", 0, "can't be read"),
        ("ann\nbo\nw\n", 1, "in the future"),
    ],
)
def test_a_refused_result_stays_in_the_row(club, window, keys, days_ahead, cause):
    entry = window.workspace.page.entry
    entry.date.day = date.today() + timedelta(days=days_ahead)
    type_keys(keys)
    settle(window)
    assert cause in entry.remark.text()
    assert (entry.form.pairs.fields[0].text(), entry.form.score.text()) == ("Ann", keys.split()[-1])
    assert club.league.games.count() == 0


def test_a_locked_file_keeps_every_result_that_was_typed(club, launch, path, monkeypatch):
    monkeypatch.setattr(file, "LOCK_WAIT_SECONDS", 0.05)
    window = launch(path)
    entry = window.workspace.page.entry
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        type_keys("ann\nbo\n3-1\ncy\ndi\n3-2\n")
        settle(window)
    assert "locked by another program" in entry.remark.text()
    assert "Not saved: Cy beat Di 3-2" in window.banner.heading.text()
    type_keys("\n\n")
    settle(window)
    assert [game.result.text for game in club.league.games.each()] == ["3-1", "3-2"]
    assert not window.banner.isVisible()


def test_a_far_off_date_asks_once_and_a_late_result_says_what_moved(demo, window):
    entry = open_page(window, "results").entry
    settle(window)
    entry.date.day = date.today() - timedelta(days=1000)
    type_keys("zo\nben\nw\n")
    assert "more than a year" in dialog().text()
    click(dialog(), "Use this date")
    settle(window)
    assert "late result" in entry.remark.text() and "ratings moved: " in entry.remark.text()
    type_keys("zo\nben\nw\n")
    assert dialog() is None


def test_standings_sort_filter_copy_and_go_back_in_time(demo, window):
    page = window.workspace.page
    official = cells(page.table, "player", "rating")
    for expected in (sorted(official), sorted(official, reverse=True), official):
        page.table.horizontalHeader().sectionClicked.emit(2)
        assert cells(page.table, "player", "rating") == expected
    press("Ctrl+F")
    type_keys("nunez")
    page.table.copy()
    header, row = (line.split("\t") for line in QGuiApplication.clipboard().text().splitlines())
    assert (header[2], row[2], row[3].isdecimal()) == ("Player", "Pedro Núñez", True)
    page.table.filter("")
    page.as_of.setCurrentIndex(20)
    settle(window)
    assert cells(page.table, "player", "rating") != official
    click(page, "Live")
    settle(window)
    assert "not yet official" in page.key.text()


def test_selected_players_are_graphed_with_a_read_out_and_saved(
    demo, window, choose_file, tmp_path
):
    page = window.workspace.page
    page.table.selectRow(4)
    settle(window)
    plot, (name, rating) = page.chart.plot, cells(page.table, "player", "rating")[4]
    (line,) = plot.figure.lines
    assert (line.label, f"{line.y[-1]:.0f}") == (name, rating)
    plot.point_at(plot.getViewBox().mapViewToScene(QPointF(line.x[-1], line.y[-1])))
    assert f"\n{rating}, likely" in plot.read_out.toPlainText()
    choose_file(tmp_path / "graph.png")
    click(page, "Save picture")
    settle(window)
    picture = QImage(str(tmp_path / "graph.png"))
    assert picture.width() == 2 * plot.width()
    assert len({picture.pixel(picture.width() // 2, y) for y in range(picture.height())}) > 3


def test_the_close_summary_offers_the_news_and_writes_the_chosen_outputs(
    demo, window, choose_file, tmp_path
):
    choose(window, "When a week closes")
    choose_file(tmp_path / "out")
    click(dialog(), "Choose")
    click(dialog(), "Save")
    settle(window)
    press("Ctrl+L")
    settle(window)
    assert "ratings moved" in window.banner.detail.text()
    assert (tmp_path / "out/website/index.html").exists()
    click(window.banner, "Copy summary")
    settle(window)
    assert QGuiApplication.clipboard().text() + "\n" == next(
        (tmp_path / "out").glob("summary*")
    ).read_text("utf-8")
    choose(window, "Print the bulletin")
    assert dialog().windowTitle() == "Print Preview"


@pytest.mark.parametrize("locked", [False, True])
def test_quitting_waits_for_a_result_to_be_saved_and_stays_if_it_is_not(
    club, launch, path, monkeypatch, locked
):
    monkeypatch.setattr(file, "LOCK_WAIT_SECONDS", 0.05)
    window = launch(path)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE" if locked else "SELECT 1")
        type_keys("ann\nbo\nw\n")
        window.close()
        settle(window)
    assert (window.isVisible(), club.league.games.count()) == ((True, 0) if locked else (False, 1))
    if locked:
        window.close()
        assert dialog().text() == "Not saved yet: Ann beat Bo."
        click(dialog(), "Leave without saving")
        settle(window)
        assert not window.isVisible()


@moves_an_open_file
def test_a_result_typed_as_the_file_was_replaced_comes_along_when_it_is_reopened(
    club, window, path, qtbot
):
    path.write_bytes(path.rename(path.with_name("old.league")).read_bytes())
    type_keys("ann\nbo\n3-1\n")
    qtbot.waitUntil(lambda: "replaced" in window.banner.heading.text())
    settle(window)
    click(window.banner, "Open it again")
    settle(window)
    window.workspace.page.entry.submit()
    settle(window)
    assert cells(window.workspace.page.table, "first", "result") == [("Ann", "3-1")]


@pytest.mark.parametrize(
    ("place", "typed"),
    [
        ("en_GB", "16/12/2025"),
        ("en_US", "12/16/25"),
        ("de_DE", "16.12.2025"),
        ("ja_JP", "2025/12/16"),
        ("fr_FR", "2025-12-16"),
    ],
)
def test_a_date_typed_whole_is_the_date_saved(club, launch, path, place, typed):
    QLocale.setDefault(QLocale(place))
    window = launch(path)
    window.workspace.page.entry.date.setFocus()
    press("Ctrl+A")
    type_keys(f"{typed}\nann\nbo\nw\n")
    settle(window)
    assert club.league.game(1).date == date(2025, 12, 16)


def test_a_date_without_a_year_is_the_latest_such_day_and_nonsense_is_refused(club, window):
    read = [
        local_formats.read_date(typed, date(2027, 1, 2), ahead=60)
        for typed in ("29/12", "29 Dec", "5/1")
    ]
    assert read == [date(2026, 12, 29), date(2026, 12, 29), date(2027, 1, 5)]
    entry = window.workspace.page.entry
    entry.date.setText("31/02")
    type_keys("ann\nbo\nw\n")
    assert "isn't a date" in entry.remark.text()
    press("Esc")
    assert entry.form.pairs.fields[0].text() == entry.form.score.text() == ""


def test_the_website_never_shares_a_folder_with_the_league(demo, window, choose_file):
    choose_file(demo.parent)
    for _ in range(2):
        choose(window, "Publish the website")
    assert [
        path.relative_to(demo.parent).as_posix() for path in demo.parent.rglob("index.html")
    ] == ["website/index.html"]
