from datetime import datetime, timedelta
from pathlib import Path

import pytest

from leaguemgr.league.backups import back_up, restore
from leaguemgr.storage import backups
from leaguemgr.storage.backup_folders import Backup, backups_of
from tests.club import contents, tamper


def test_the_first_change_of_each_day_backs_up_what_was_there_before_it(club, path):
    before = contents(path)
    club.clock[0] += timedelta(days=1)
    club.add("Ed")
    club.add("Flo")
    newest, oldest = backups_of(path)
    assert (newest.made.date().isoformat(), oldest.made.date().isoformat()) == (
        "2025-05-01",
        "2025-04-30",
    )
    assert contents(newest.path) == before


def test_every_import_is_backed_up(shell, path):
    for name in ("chess.csv", "doubles.csv"):
        shell.ok("import", Path(__file__).parents[1] / "importing/forms" / name)
    assert [backup.occasion for backup in backups_of(path)] == ["import", "import"]


def test_old_backups_are_thinned_out_but_never_those_asked_for():
    now = datetime(2025, 6, 15, 12)
    made = [Backup(now - timedelta(days=age), "daily", Path(str(age))) for age in range(1000)]
    made.append(Backup(now - timedelta(days=700), "manual", Path("mine")))
    kept = set(made) - set(backups.surplus(made, now))
    assert set(made[:14]) | {made[999], made[-1]} <= kept
    assert len(kept) == 14 + 13 + 3 + 1  # days, months, years, and the manual one


def test_a_restore_keeps_the_file_it_replaces_and_an_open_league_follows(club, path):
    then, backup = contents(path), back_up(club.league)
    club.add("Ed")
    now = contents(path)
    restore(path, backup, club.clock[0])
    assert contents(path) == then
    assert [contents(each.path) for each in backups_of(path) if each.occasion == "replaced"] == [
        now
    ]
    assert club.league.file.changed_outside()
    assert club.add("Ed").changed


@pytest.mark.parametrize(
    "spoil",
    [
        lambda raw: raw[:50_000],
        lambda raw: raw.replace(b"CREATE TABLE games", b"CRE\xe6TE TABLE games"),
        lambda raw: raw.replace(b"LEAG", b"LE\0G", 1),
    ],
)
def test_a_damaged_file_gets_an_offer_of_the_newest_good_backup(demo, shell, path, spoil):
    whole = contents(path)
    for _ in range(2):
        shell.ok("backup")
    bad, good = backups_of(path)
    for spoilt in (path, bad.path):
        spoilt.write_bytes(spoil(spoilt.read_bytes()))
    damaged = path.read_bytes()
    assert good.path.name in shell.refusal("standings")
    assert "Choose another backup" in shell.refusal("restore", bad.path)
    shell.ok("restore", good.path)
    assert contents(path) == whole
    assert backups_of(path)[0].path.read_bytes() == damaged


def test_check_finds_garbled_pages(demo, shell, path):
    raw = path.read_bytes()
    path.write_bytes(raw[:-20_000] + b"\xff" * 8000 + raw[-12_000:])
    assert "damaged" in shell.refusal("check")


def test_check_finds_wrong_ratings_and_repairs_them(demo, shell, path):
    whole = contents(path)
    assert "sound" in shell.ok("check").stdout
    for fault in (
        "UPDATE ratings SET rating = rating + 0.01 WHERE player = 3",
        "DELETE FROM rated_periods",
        "UPDATE ratings SET list = 9 WHERE list = 2",
    ):
        tamper(path, fault)
        assert "--repair" in shell.refusal("check")
        shell.ok("check", "--repair")
        assert contents(path) == whole


def test_a_backup_overwrites_nothing_and_brings_back_a_deleted_league(demo, shell, path):
    whole, copy = contents(path), path.with_name("copy.league")
    shell.ok("backup", copy)
    assert "already exists" in shell.refusal("backup", copy)
    assert "already exists" in shell.refusal("backup", path)
    assert "league itself" in shell.refusal("restore", path)
    path.unlink()
    shell.ok("restore", copy)
    assert contents(path) == whole


def test_a_restore_publishes_no_name_that_was_hidden(shell, tmp_path):
    shell.add("Ann", "Zelda", "Yves", "Xavier", "Xav")
    for loser in ("Zelda", "Yves", "Xav"):
        shell.ok("add-game", "Ann", loser, "w", "--date", "2025-03-04")
    shell.ok("close")
    shell.ok("backup", backup := tmp_path / "earlier.league")
    shell.ok("edit-player", "Zelda", "--private")
    shell.ok("anonymise", "Yves", "--yes")
    shell.ok("edit-player", "Xavier", "--private")
    shell.ok("merge", "Xav", "Xavier")
    assert "Zelda is now private" in shell.ok("restore", backup).stdout
    assert [row["player"] for row in shell.json("players") if not row["private"]] == ["Ann"]
    summary = shell.ok("summary").stdout
    assert "Ann" in summary and not any(name in summary for name in ("Zelda", "Yves", "Xav"))
