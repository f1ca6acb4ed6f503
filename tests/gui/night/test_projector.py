from datetime import datetime

import pytest

from leaguemgr.gui.night.projector.window import Projector
from leaguemgr.league.changes import players
from tests.evening import Evening, members
from tests.gui.driving import choose, click, settle


@pytest.fixture
def project(launch, path):
    def show(width=1280, height=720):
        window = launch(path)
        choose(window, "Projector")
        projector = window.findChild(Projector)
        assert projector.isFullScreen()
        projector.showNormal()
        projector.resize(width, height)
        settle(window)
        return projector

    return show


def names(panel):
    return [name for line in panel.panel.lines for text in line.texts for name in text.split(" & ")]


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_it_shows_the_courts_who_is_next_and_the_table_in_large_type(club, project, size):
    for player in members(club, 24):
        club.apply(players.rename_player(player, f"Christina Member{player}"))
    evening = Evening(club, 22, courts="A,B,C,D", doubles="yes")
    evening.play_round()
    evening.pair()
    projector = project(*size)
    on_now, coming, table = projector.on_now, projector.next, projector.table
    assert [line.mark for line in on_now.page()[0]] == ["A", "B", "C", "D"]
    here = {f"Christina Member{number}" for number in range(1, 23)}
    assert sorted(names(on_now) + names(coming)) == sorted(here)
    assert set(names(table)) < here
    for panel in (on_now, coming, table):
        assert (panel.fit().cut, panel.fit().pixels >= size[1] // 28) == (0, True)


def test_a_long_list_turns_its_pages_by_itself(club, project, qtbot, monkeypatch):
    monkeypatch.setattr("leaguemgr.gui.night.projector.window._PAGE_MILLISECONDS", 20)
    Evening(club, 120).pair()
    on_now, seen = project().on_now, set()
    assert on_now.page()[2] > 1
    qtbot.waitUntil(lambda: seen.update(line.mark for line in on_now.page()[0]) or len(seen) == 60)


def test_the_clock_shows_once_it_is_started_and_runs_out(club, project, qtbot):
    Evening(club, 4).pair()
    clock = project().clock
    assert clock.face.text() == ""
    click(clock, "Start the clock")
    click(clock, "Pause")
    assert clock.face.text() == "15:00"
    clock.run_for(10)
    qtbot.waitUntil(lambda: clock.face.text() == "Time is up")


def test_without_a_night_it_shows_the_standings(club, project):
    club.play("04-22", "Di", "Cy")
    assert names(project().table) == ["Di", "Cy"]


def test_it_names_the_winner_once_the_night_is_finished(club, project):
    club.clock[0] = datetime.now()
    evening = Evening(club, 2)
    (game,) = evening.play_round()
    evening.finish()
    assert project().title.text() == f"{club.league.player(game.players[0]).name} won the night."
