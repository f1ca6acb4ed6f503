import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import pytest

from leaguemgr.league import League
from leaguemgr.league.changes import players
from leaguemgr.model.errors import Cancelled, FileLocked, FileMoved, LeagueError
from leaguemgr.reports.players.roster import players_report
from leaguemgr.service.jobs import Closed
from leaguemgr.service.league_service import LeagueService
from leaguemgr.service.outputs import by_hand, on_close
from leaguemgr.service.outputs.register import ChosenOutputs, Register
from tests.club import contents
from tests.outputs import csv_rows, everything_in
from tests.service.pausing import PATIENCE, Pause, pause_in_publishing

CYRANO = 3


@pytest.fixture
def service(played, path):
    played.apply(players.rename_player(CYRANO, "Cyrano"))
    with LeagueService(path, played.league.clock) as made:
        made.open().result(PATIENCE)
        yield made


@pytest.fixture
def site(tmp_path):
    return tmp_path / "site"


def add(service, name):
    return service.apply(players.add_players([name]))


def names(league):
    return set(league.players.names().values())


def test_it_loads_no_qt():
    code = "import sys, leaguemgr.service.league_service; sys.exit('PySide6' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_changes_from_many_threads_are_each_saved_and_announced_once(service, path):
    notices, start = [], threading.Barrier(8)
    service.subscribe(notices.append)

    def client(number):
        start.wait(PATIENCE)
        return add(service, f"Player {number}").result(PATIENCE)

    with ThreadPoolExecutor(8) as pool:
        outcomes = list(pool.map(client, range(8)))
    assert len(contents(path)["players"]) == 12
    assert sorted(n.outcome.summary for n in notices) == sorted(o.summary for o in outcomes)
    assert notices[-1].overview.today == date(2025, 4, 30)


def test_a_refusal_a_preview_and_a_former_subscriber_get_no_notice(service):
    notices = []
    service.subscribe(notices.append)
    assert isinstance(service.apply(players.set_private(99, True)).exception(PATIENCE), LeagueError)
    assert service.preview(players.add_players(["Eve"])).result(PATIENCE).changed
    service.unsubscribe(notices.append)
    add(service, "Eve").result(PATIENCE)
    assert notices == []


def test_a_failing_subscriber_does_not_fail_the_change(service):
    service.subscribe(lambda notice: 1 / 0)
    assert add(service, "Eve").result(PATIENCE).changed


def test_another_programs_change_and_a_move_are_noticed(service, played, path):
    notices = []
    service.subscribe(notices.append)
    played.play("03-18", "Ann", "Di")
    service.look_for_outside_changes().result(PATIENCE)
    assert (notices[0].outcome, notices[0].overview.waiting) == (None, 1)
    if sys.platform != "win32":  # which can't move an open file
        path.rename(path.with_stem("moved"))
        service.look_for_outside_changes().exception(PATIENCE)
        assert isinstance(notices[-1].trouble, FileMoved)


def test_a_long_read_sees_earlier_changes_and_holds_up_no_later_one(service):
    pause = Pause()

    def slowly(league):
        half_read = league.file.db.execute("SELECT * FROM players")
        half_read.fetchone()
        pause()
        return names(league)

    add(service, "Eve")
    reading = service.read_snapshot(slowly)
    pause.wait()
    add(service, "Flo").result(PATIENCE)
    assert "Flo" in service.read_snapshot(names).result(PATIENCE)
    pause.release()
    assert reading.result(PATIENCE) & {"Eve", "Flo"} == {"Eve"}


def test_a_change_comes_between_the_steps_of_a_snapshot(played, path, monkeypatch):
    monkeypatch.setattr("leaguemgr.storage.file._PAGES_A_STEP", 4)
    waiting = ["Eve"]
    with League.open(path) as league:
        league.progress = lambda *_: waiting and played.add(waiting.pop())
        with league.snapshot() as copy:
            assert "Eve" in names(copy) and not copy.file.problems()


def test_a_snapshot_of_a_locked_file_is_refused(played, path):
    played.league.file.db.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(FileLocked), played.league.snapshot():
            pass


def test_an_export_holds_up_no_change(service, tmp_path):
    pause = Pause()

    def build(league):
        table = players_report(league)
        pause()
        return table

    export = service.outputs.export(build, tmp_path / "players.csv")
    pause.wait()
    add(service, "Eve").result(PATIENCE)
    pause.release()
    export.result(PATIENCE)
    assert len(csv_rows(tmp_path / "players.csv")) == 4


def test_a_name_hidden_while_publishing_is_gone_once_closed(service, site, monkeypatch):
    pause = pause_in_publishing(monkeypatch)
    service.outputs.publish(site)
    pause.wait()
    service.apply(players.set_private(CYRANO, True)).result(PATIENCE)
    assert "cyrano" in everything_in(site)
    pause.release()
    service.close()
    assert "ann" in everything_in(site) and "cyrano" not in everything_in(site)


def test_a_new_website_that_is_cancelled_leaves_nothing(service, site, monkeypatch):
    pause = pause_in_publishing(monkeypatch)
    job = service.outputs.publish(site)
    pause.wait()
    job.stop()
    pause.release()
    assert isinstance(job.exception(PATIENCE), Cancelled)
    assert everything_in(site) == ""
    assert service.read(Register.of).result(PATIENCE).written == {}


def test_a_website_cancelled_part_way_stays_as_it_was_and_is_due(
    service, played, site, monkeypatch
):
    on_close.choose(played.league, ChosenOutputs(site, ("website",)))
    service.write(League.undo)  # there is no Cyrano yet
    service.outputs.write_chosen().result(PATIENCE)
    played.add("Cyrano")
    played.play("03-12", "Cyrano", "Ann")
    pause, before = pause_in_publishing(monkeypatch), everything_in(site)
    job = service.outputs.write_chosen()
    pause.wait()
    job.stop()
    pause.release()
    assert job.result(PATIENCE).failed and everything_in(site) == before
    assert "out of date" in service.outputs.due().result(PATIENCE)
    service.apply(players.set_private(played.id("Cyrano"), True))
    service.close()
    assert "cyrano" not in everything_in(site)


def test_a_command_waits_for_the_window_and_then_publishes_the_newer_state(
    service, played, site, monkeypatch
):
    pause, waits = pause_in_publishing(monkeypatch), []
    job = service.outputs.publish(site)
    pause.wait()

    def progress(task, done):
        if task.startswith("Waiting") and not waits:
            waits.append(job.done())
            service.apply(players.rename_player(CYRANO, "Roxane")).result(PATIENCE)
            pause.release()

    played.league.progress = progress
    by_hand.publish(played.league, site)
    assert waits == [False]
    assert "roxane" in everything_in(site) and "cyrano" not in everything_in(site)


def test_closing_stops_long_reads_saves_what_is_queued_and_refuses_more(service, path):
    started = threading.Event()

    def endless(league):
        started.set()
        while True:
            league.progress("Tuning", 0)

    reading = service.read_snapshot(endless)
    assert started.wait(PATIENCE)
    add(service, "Eve")
    service.close()
    assert isinstance(reading.exception(0), Cancelled)
    assert isinstance(add(service, "Flo").exception(0), Closed)
    assert len(contents(path)["players"]) == 5
