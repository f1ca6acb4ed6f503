import errno
import os
from datetime import datetime
from pathlib import Path

import pytest

from leaguemgr.gui.shell.application import report_crash
from leaguemgr.league import backups
from leaguemgr.model.errors import LeagueError
from leaguemgr.service.preferences import Preferences
from tests.club import contents, tamper
from tests.evening import Evening
from tests.gui.driving import choose, click, dialog, open_page, settle


@pytest.fixture
def locked_folder(tmp_path, monkeypatch):
    """Permissions wouldn't stop an administrator, so the system's refusal is imitated."""
    folder, stat = tmp_path / "locked", os.stat

    def refusing(path, **options):
        if str(path).startswith(str(folder)):
            raise PermissionError(errno.EACCES, "Permission denied", path)
        return stat(path, **options)

    monkeypatch.setattr(os, "stat", refusing)
    return folder


@pytest.mark.parametrize("named", [False, True])
def test_a_league_in_an_unreadable_folder_is_explained_in_the_window(launch, locked_folder, named):
    league, preferences = locked_folder / "club.league", Preferences()
    preferences.note_opened(league)
    preferences.set("folder", str(locked_folder))
    window = launch(league.with_suffix(".db") if named else None)
    assert "can't be opened: Permission denied" in window.banner.heading.text()
    click(window.leagues.welcome, "New league")
    dialog().folder.setText(str(locked_folder))
    dialog().name.setText("Club")
    click(dialog(), "Create")
    assert "can't be created" in dialog().remark.text()


@pytest.mark.parametrize("name", ["window.ini", "preferences.db"])
def test_garbled_preferences_are_forgotten(launch, name):
    (Preferences().folder / name).write_text("[General]\nrecent=[oops\n")
    assert launch().leagues.welcome.isVisible()


def test_a_night_that_couldnt_be_backed_up_says_so(club, launch, path, monkeypatch):
    def disk_full(*_):
        raise LeagueError("The disk is full.")

    club.clock[0] = datetime.now()
    evening = Evening(club, 4)
    evening.play_round()
    window = launch(path)
    open_page(window, "night")
    settle(window)
    monkeypatch.setattr("leaguemgr.storage.backups.copy", disk_full)
    click(window, "Finish the night")
    settle(window)
    banner = window.workspace.banner
    assert banner.isVisible() and "saved, but it wasn't backed up" in banner.heading.text()
    assert evening.state.competition.finished


def test_a_last_league_that_has_gone_can_be_restored(played, launch, path):
    whole = contents(path)
    backups.back_up(played.league)
    played.league.file.close()
    Preferences().note_opened(path)
    path.unlink()
    window = launch()
    assert window.banner.offered == ["Find it…", "Restore it"]
    click(window.banner, "Restore it")
    settle(window)
    assert contents(path) == whole


def test_a_failed_restore_says_why_and_offers_what_is_left(played, launch, path):
    whole, _ = contents(path), backups.back_up(played.league)
    newest = backups.back_up(played.league)
    played.league.file.close()  # or Windows wouldn't let the damaged file be set aside
    path.write_bytes(path.read_bytes()[:9000])
    window = launch(path)
    newest.write_bytes(b"")
    click(window.banner, "Restore it")
    settle(window)
    assert window.banner.heading.text().startswith(f"Nothing was restored. {newest.name} is empty")
    click(window.banner, "Restore it")
    settle(window)
    assert contents(path) == whole


def test_a_file_too_flawed_to_open_can_be_repaired(played, launch, path):
    whole = contents(path)
    tamper(path, "INSERT INTO settings VALUES (7, NULL, 'colour', 'red')")
    window = launch(path)
    assert "Row 7 of settings" in window.banner.heading.text()
    click(window.banner, "Repair")
    settle(window)
    assert (contents(path), bool(window.workspace)) == (whole, True)


def test_an_error_while_showing_a_flawed_file_is_traced_to_its_row(
    played, launch, path, monkeypatch
):
    tamper(path, "DELETE FROM players WHERE id = 2")
    window = launch(path)
    monkeypatch.setattr("sys.excepthook", lambda _, *error: report_crash(window, *error))
    choose(window, "Results")
    window.grab()
    settle(window)
    assert "which isn't in players" in window.banner.heading.text()
    assert dialog() is None
    click(window.banner, "Repair")
    settle(window)
    assert len(contents(path)["players"]) == 4


def test_a_league_is_not_read_as_a_file_of_results(played, window, path, monkeypatch):
    monkeypatch.setattr(Path, "open", lambda *_: pytest.fail("a plain handle drops the locks"))
    window.leagues.import_file(path)
    settle(window)
    assert "can't be imported" in window.banner.heading.text()
