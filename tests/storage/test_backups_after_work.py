"""An evening's results are in a backup by the time the laptop is shut."""

from datetime import datetime, timedelta
from pathlib import Path

import pytest

from leaguemgr.league.backups import restore
from leaguemgr.league.changes import periods, players
from leaguemgr.league.changes.nights import starting
from leaguemgr.service.league_service import LeagueService
from leaguemgr.storage import backups
from leaguemgr.storage.backup_folders import Backup, backups_of, folder_of
from tests.club import contents
from tests.evening import Evening
from tests.service.pausing import PATIENCE


def occasions(path):
    return [backup.occasion for backup in backups_of(path)]


def is_backed_up(path):
    return contents(backups_of(path)[0].path) == contents(path)


def session(club, path, *changes):
    with LeagueService(path, club.league.clock) as service:
        service.open().result(PATIENCE)
        for change in changes:
            service.apply(change).result(PATIENCE)


def test_closing_by_command_backs_up_once_and_a_result_does_not(shell, path):
    shell.add("Ann", "Bo")
    shell.ok("add-game", "Ann", "Bo", "1-0", "--date", "2025-03-04")
    shell.ok("close", "--dry-run")
    assert occasions(path) == ["daily"]
    shell.ok("close")
    shell.ok("close")
    assert occasions(path) == ["after", "daily"] and is_backed_up(path)


def test_finishing_a_night_by_command_backs_up(shell, path):
    shell.ok("competition", "Friday", "--type", "social")
    shell.ok("competition", "Friday", "--finish")
    assert is_backed_up(path)


@pytest.mark.parametrize("ending", [periods.close_periods(), starting.finish_night()])
def test_a_window_that_is_left_open_has_backed_up(club, path, ending):
    Evening(club, 4).play_round()
    with LeagueService(path, club.league.clock) as service:
        service.open().result(PATIENCE)
        service.apply(ending).result(PATIENCE)
        service.outputs.due().result(PATIENCE)
        assert is_backed_up(path)
    assert occasions(path) == ["after", "daily"]


def test_leaving_backs_up_only_after_a_change(club, path):
    session(club, path)
    assert occasions(path) == ["daily"]
    session(club, path, players.add_players(["Ed"]))
    assert is_backed_up(path)


def test_leaving_to_restore_an_old_backup_does_not_remove_it(club, path):
    for number in range(8):
        session(club, path, players.add_players([f"Player {number}"]))
    restore(path, backups_of(path)[-2].path, club.clock[0])
    assert len(club.league.players.names()) == 5


def test_a_close_stands_when_its_backup_fails_and_says_so(shell, path):
    shell.add("Ann", "Bo")
    shell.ok("add-game", "Ann", "Bo", "1-0", "--date", "2025-03-04")
    shell.ok("close", "--through", "2025-03-04")
    shell.ok("add-player", "Cy")
    folder_of(path).rename(path.with_name("elsewhere"))
    folder_of(path).write_text("in the way")
    failed = shell.run("close")
    assert failed.exit_code == 3 and "saved, but it wasn't backed up" in failed.stderr


def test_backups_from_after_changes_do_not_push_out_those_from_before():
    now = datetime(2025, 6, 15, 12)
    kinds = ["daily", "import", *["after"] * 7]
    made = [Backup(now + timedelta(minutes=n), kind, Path(str(n))) for n, kind in enumerate(kinds)]
    assert backups.surplus(made, made[-1].made) == made[2:4]
