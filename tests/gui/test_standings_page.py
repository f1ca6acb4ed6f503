from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QFontMetricsF, QGuiApplication

from leaguemgr.exporting.picture import as_picture
from leaguemgr.gui.widgets.plot import DateAxis
from leaguemgr.league.changes import players
from leaguemgr.league.privacy import as_published
from leaguemgr.reports.graph import TimeSpan
from leaguemgr.reports.standings import standings_report
from leaguemgr.reports.table import PLAIN
from tests.gui.driving import choose, click, open_page, settle
from tests.spring import play
from tests.wall import LONG_NAME

_DAY = 86_400


@pytest.fixture
def page(demo, window):
    window.resize(1366, 768)
    page = open_page(window, "standings")
    settle(window)
    return page


def test_a_laptop_shows_sixteen_players_with_the_graph_beside_them(page):
    table = page.table
    assert table.viewport().height() >= 16 * table.rowHeight(0)
    assert table.viewport().width() >= table.width_needed
    assert page.chart.isVisible() and page.chart.x() > table.geometry().right()
    assert page.as_of.currentText() == table.content.table.subtitle


def test_the_graph_gives_way_to_a_long_name_until_it_is_asked_for(page, window):
    window.resize(1100, 720)
    window.workspace.session.apply(
        players.rename_player(page.table.content.rows[0].player_id, LONG_NAME)
    )
    settle(window)
    assert not page.chart.isVisible()
    assert page.table.viewport().width() >= page.table.width_needed
    click(page, "Show graph")
    window.resize(1120, 720)
    settle(window)
    assert page.chart.isVisible() and page.chart.plot.figure.lines[0].label == LONG_NAME


def test_six_lines_have_names_apart_and_one_band_at_a_time(page, window):
    page.table.selectAll()
    settle(window)
    plot = page.chart.plot
    names, _, boxes = zip(*plot.labels.placed(), strict=True)
    assert list(names) == [row.player for row in page.table.content.rows[:6]]
    assert not any(
        a.adjusted(0, 0.1, 0, 0).intersects(b.adjusted(0, 0.1, 0, 0))
        for a, b in combinations(boxes, 2)
    )

    def banded():
        return [line for line, band in plot.bands.items() if band.isVisible()]

    assert banded() == []
    line = plot.figure.lines[1]
    plot.point_at(plot.getViewBox().mapViewToScene(QPointF(line.x[-2], line.y[-2])))
    assert banded() == [1]
    page.table.selectRow(3)
    settle(window)
    assert banded() == [0]


def test_the_graph_goes_back_as_far_as_is_chosen(page):
    page.chart.span.choose(TimeSpan.THREE_MONTHS)
    assert {(line.x[-1] - line.x[0]) / _DAY for line in page.chart.plot.figure.lines} == {91}
    page.chart.span.choose(TimeSpan.ALL)
    assert all(line.x[-1] - line.x[0] > 300 * _DAY for line in page.chart.plot.figure.lines)


def test_selecting_a_player_says_why_they_stand_below_a_lower_rating(page):
    assert "points are taken off each rating to set the order" in page.key.text()
    rows = page.table.content.rows
    at = next(n for n in range(1, len(rows)) if rows[n].rating > rows[n - 1].rating + 1)
    page.table.selectRow(at)
    above, own = (f"{row.player} ({row.rating:.0f} − " for row in rows[at - 1 : at + 1])
    assert f"That puts {above}" in page.key.text() and f") above {own}" in page.key.text()


def test_the_copied_picture_has_labels_for_private_players(club, shell, launch, path):
    play(club)
    shell.ok("edit-player", "Ann", "--private")
    window = launch(path)
    open_page(window, "standings")
    settle(window)
    choose(window, "Copy as a picture")
    settle(window)
    named, labelled = (
        as_picture(standings_report(league, 1), "Café club", PLAIN)[0]
        for league in (club.league, as_published(club.league))
    )
    assert QGuiApplication.clipboard().image() == labelled != named


@pytest.mark.parametrize("days", [20, 75, 110, 150, 400, 3000])
@pytest.mark.parametrize("width", [150, 210, 330, 900])
def test_a_graphs_dates_never_run_together(qapp, days, width):
    axis = DateAxis("bottom")
    low, high = 1_790_000_000, 1_790_000_000 + days * 86_400
    ((_, ticks),) = axis.tickValues(low, high, width)
    needed = QFontMetricsF(axis.font()).horizontalAdvance
    texts = axis.tickStrings(ticks, 1, 1)
    assert len(ticks) >= (2 if width > 200 else 1)
    for (left, one), (right, other) in pairwise(zip(ticks, texts, strict=True)):
        assert (right - left) / (high - low) * width > needed(one + other) / 2


def test_sorting_by_what_the_order_goes_by_starts_with_the_leader(page):
    content = page.table.content
    in_order = list(content.rows)
    content.next_order([column.key for column in content.columns].index("ranked_on"))
    assert content.rows == in_order
