from datetime import date

import numpy as np
import pytest
from pytest import approx

from leaguemgr.reports.graph import TimeSpan, rating_graph
from leaguemgr.reports.graph_layout import date_ticks, plot
from tests import reference
from tests.spring import FIRST, LIVE, SECOND, THIRD, high, low


def test_a_line_and_its_band(spring):
    (series,) = rating_graph(spring.league, 1, [spring.id("Ann")]).series
    weeks = [week["Ann"] for week in (FIRST, SECOND, THIRD)]
    assert series.curve.period.tolist() == [date(2025, 3, day) for day in (3, 10, 17)]
    assert series.curve.rating == approx([each[0] for each in weeks], abs=0.01)
    assert series.band[0] == approx([low(each) for each in weeks], abs=0.01)
    assert series.band[1] == approx([high(each) for each in weeks], abs=0.01)


def test_a_live_graph_runs_on_and_the_idle_grow_less_certain(spring):
    week = spring.league.last_closed + 1
    graph = rating_graph(spring.league, 1, spring.side("Ann+Cy"), week, live=True)
    assert [(each.label, each.curve.rating[-1], each.curve.rd[-1]) for each in graph.series] == [
        (name, approx(LIVE[name][0], abs=0.01), approx(LIVE[name][1], abs=0.01))
        for name in ("Ann", "Cy")
    ]


def test_a_plot_puts_each_rating_against_its_axis(played):
    drawn = plot(rating_graph(played.league, 1, played.side("Ann+Bo")), 100, 400)
    bo = reference.replay([[("Ann", "Bo", 1)], [("Bo", "Cy", 1)]])["Bo"][0]
    assert drawn.x_ticks == [(0, "3 Mar"), (100, "10 Mar")]
    # From 1700 at the top to 1300 at the bottom, so a point of rating is a pixel.
    assert drawn.y_ticks == [(1700 - n, str(n)) for n in range(1300, 1701, 50)]
    assert [(trace.label, trace.line.tolist()) for trace in drawn.traces] == [
        ("Ann", [[0, 37.7], [100, 37.7]]),
        ("Bo", [[0, 362.3], [100, round(1700 - bo, 1)]]),
    ]


@pytest.mark.parametrize(
    ("last", "labels"),
    [
        (date(2025, 1, 28), ["13 Jan", "20 Jan", "27 Jan"]),
        (date(2025, 12, 31), ["Apr 2025", "Jul 2025", "Oct 2025"]),
        (date(2034, 6, 1), ["2026", "2028", "2030", "2032", "2034"]),
    ],
)
def test_an_axis_has_round_dates(last, labels):
    assert [label for _, label in date_ticks(date(2025, 1, 10), last)] == labels


@pytest.fixture
def away(club):
    """Ann plays in the first and the last of 17 weeks."""
    club.play("01-01", "Ann", "Bo")
    club.play("04-22", "Ann", "Bo", "0-1")
    club.close()
    return rating_graph(club.league, 1, club.side("Ann"))


def test_markers_fall_only_on_weeks_with_games(away):
    (trace,) = plot(away, 100, 100).traces
    assert len(trace.line) > 2
    assert trace.markers.tolist() == trace.line[[0, -1]].tolist()


def test_three_months_begin_with_the_rating_held_then(away):
    (series,) = away.within(TimeSpan.THREE_MONTHS).series
    first = reference.replay([[("Ann", "Bo", 1)]])["Ann"][0]
    assert series.curve.period[[0, -1]].tolist() == [date(2025, 1, 20), date(2025, 4, 21)]
    assert (series.curve.rating[0], series.marked.sum()) == (approx(first), 1)
    for span in (TimeSpan.YEAR, TimeSpan.ALL):
        assert away.within(span).series[0].curve.period[0] == date(2024, 12, 30)


def test_the_scale_leaves_out_the_first_weeks_band(spring):
    graph = rating_graph(spring.league, 1, [spring.id("Ann")])
    assert graph.scale == approx((low(THIRD["Ann"]), high(THIRD["Ann"])), abs=0.01)
    (trace,) = plot(graph, 100, 100).traces
    assert min(y for _, y in trace.band) == 0


def test_a_band_that_leaves_the_box_keeps_its_slope(spring):
    drawn = plot(rating_graph(spring.league, 1, [spring.id("Ann")]), 100, 1000)
    (bottom, least), *_, (top, most) = ((y, int(label)) for y, label in drawn.y_ticks)
    upper, lower = np.split(drawn.traces[0].band, 2)
    weeks, across = [week["Ann"] for week in (FIRST, SECOND, THIRD)], np.arange(101)
    assert high(weeks[0]) > most > high(weeks[2])
    for edge, end in ((upper, high), (lower[::-1], low)):
        shown = np.interp(np.interp(across, *edge.T), (top, bottom), (most, least))
        true = np.interp(across, (0, 50, 100), [end(each) for each in weeks])
        assert shown == approx(true.clip(least, most), abs=0.5)
