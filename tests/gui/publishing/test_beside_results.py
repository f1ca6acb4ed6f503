"""Results are saved while long work goes on, and leaving waits for what is being written."""

import pytest
from PySide6.QtGui import QAction

from leaguemgr.gui.importing import dialog as import_dialog
from leaguemgr.gui.insights import tune
from leaguemgr.league import backups
from leaguemgr.league.changes import players
from leaguemgr.service.outputs import on_close
from leaguemgr.service.outputs.register import ChosenOutputs
from tests.club import contents
from tests.gui.driving import click, open_page, settle
from tests.outputs import everything_in, player_pages
from tests.service.pausing import Pause, pause_in_publishing


def begin(window, text):
    """Choose a menu item, without waiting for its work."""
    actions = window.findChildren(QAction)
    next(a for a in actions if a.text().replace("&", "").startswith(text)).trigger()


def save(window, qtbot, change):
    with qtbot.waitSignal(window.workspace.session.write_ended) as ended:
        window.workspace.session.apply(change)
    assert ended.args == [True]


@pytest.fixture
def publishing(played, window, monkeypatch, tmp_path, qtbot):
    """A week has been closed, and its website is held part of the way through."""
    on_close.choose(played.league, ChosenOutputs(tmp_path / "out", ("website",)))
    played.apply(players.rename_player(3, "Cyrano"))
    played.play("03-18", "Ann", "Di")
    pause = pause_in_publishing(monkeypatch)
    with qtbot.waitSignal(window.workspace.session.write_ended):
        begin(window, "Close week")
    pause.wait()  # reading the files sooner would stop Windows from putting them in place
    assert "cyrano" in everything_in(tmp_path / "out")
    yield pause
    pause.release()


def test_a_change_is_saved_while_publishing_and_undo_is_then_not_offered(publishing, window, qtbot):
    save(window, qtbot, players.add_players(["Eve"]))
    publishing.release()
    settle(window)
    assert window.banner.heading.text().startswith("Wrote the website")
    assert window.banner.offered == []


def test_quitting_waits_for_the_whole_website(publishing, window, qtbot, tmp_path):
    window.close()
    save(window, qtbot, players.add_players(["Eve"]))
    assert window.isVisible()
    publishing.release()
    qtbot.waitUntil(lambda: not window.isVisible())
    pages = player_pages(tmp_path / "out/website")
    assert len(pages) == 4 and all(page.exists() for page in pages.values())


def test_the_window_stays_to_say_what_was_not_written(publishing, window, qtbot, tmp_path):
    window.close()
    window.workspace.session.output_worker.cancel()
    publishing.release()
    settle(window)
    assert window.isVisible() and "the website wasn't written" in window.banner.detail.text()
    assert everything_in(tmp_path / "out") == ""


def start_tuning(window, tmp_path):
    insights = open_page(window, "insights")
    insights.tabs.setCurrentIndex(2)
    settle(window)
    click(insights.tab, "Check")


def start_importing(window, tmp_path):
    (tmp_path / "a.csv").write_text("date,winner,loser\n2025-03-20,Ann,Bo\n")
    window.leagues.import_file(tmp_path / "a.csv")


@pytest.mark.parametrize(
    ("module", "function", "start"),
    [
        (tune, "tune", start_tuning),
        (import_dialog, "read", start_importing),
        (backups, "check", lambda window, _: begin(window, "Check the file")),
    ],
)
def test_a_change_is_saved_during_a_long_read(
    played, window, path, qtbot, monkeypatch, tmp_path, module, function, start
):
    pause, work, begun = Pause(), getattr(module, function), []

    def held(*arguments):
        begun.append(True)
        pause()
        return work(*arguments)

    monkeypatch.setattr(module, function, held)
    start(window, tmp_path)
    qtbot.waitUntil(lambda: bool(begun))
    save(window, qtbot, players.add_players(["Eve"]))
    assert len(contents(path)["players"]) == 5 and window.workspace.session.side_worker.busy
    pause.release()
    settle(window)
