"""The outputs on closing follow the league."""

import shutil

import pytest

from tests.club import tamper
from tests.outputs import Page, everything_in, pdf_pages


def is_due(shell):
    return "out of date" in shell.ok("on-close").stdout


def test_close_brings_them_up_to_date_with_nothing_to_close(out, shell):
    for _ in range(6):
        shell.ok("add-game", "Bo", "Cyrano", "w", "--date", "2025-03-13")
    assert "1. Cyrano" in (out / "summary-2025-03-10.txt").read_text("utf-8")
    shell.ok("close", "--dry-run")
    assert is_due(shell)
    said = shell.ok("close").stdout
    assert "Nothing to close" in said and "Wrote the bulletin, website" in said
    assert "1. Bo" in (out / "summary-2025-03-10.txt").read_text("utf-8")
    assert Page(out / "website/index.html").tables[0][1][2].startswith("Bo")
    assert "Late result: Bo beat Cyrano" in " ".join(pdf_pages(out / "bulletin-2025-03-10.pdf"))
    assert not is_due(shell)


@pytest.mark.parametrize(
    "change",
    [
        ["rename", "Bo", "Boris"],
        ["edit-game", 1, "--result", "3-2"],
        ["edit-player", "Bo", "--rating", 1900],
        ["reopen"],
        ["season", "Spring", "--from", "2025-03-01", "--to", "2025-05-31"],
    ],
    ids=lambda change: change[0],
)
def test_a_change_makes_them_due_and_so_does_undoing_it_after_they_are_written(out, shell, change):
    shell.ok(*change)
    assert is_due(shell)
    shell.ok("undo")
    assert not is_due(shell)
    shell.ok("redo")
    shell.ok("close", "--through", "2025-03-04")
    assert not is_due(shell)
    shell.ok("undo")
    assert is_due(shell)


def test_waiting_results_and_their_newcomers_make_nothing_due(out, shell):
    shell.add("Di")
    shell.ok("add-game", "Di", "Bo", "w", "--date", "2025-03-18")
    assert not is_due(shell)


def test_a_restore_another_program_or_a_deleted_file_makes_them_due(out, shell, tmp_path):
    shell.ok("backup", tmp_path / "old.league")
    shell.ok("rename", "Bo", "Boris")
    for disturb in (
        lambda: shell.ok("restore", tmp_path / "old.league"),
        lambda: tamper(shell.path, "UPDATE games SET result = '3-0'"),
        (out / "summary-2025-03-10.txt").unlink,
    ):
        shell.ok("close")
        assert not is_due(shell)
        disturb()
        assert is_due(shell)


def test_reopened_weeks_leave_the_folder(out, shell):
    shell.ok("reopen")
    shell.ok("close", "--through", "2025-03-04")
    assert "2025-03-10" not in everything_in(out)
    assert (out / "bulletin-2025-03-03.pdf").exists()


def test_additions_to_a_summary_stay_while_it_is_right(out, shell):
    summary = out / "summary-2025-03-10.txt"
    summary.write_text("Bring cake.")
    shell.ok("close")
    assert summary.read_text() == "Bring cake."


def test_the_choice_follows_a_moved_league_but_not_a_copy(out, shell, tmp_path):
    copy = shutil.copy(shell.path, tmp_path / "copy.league")
    assert "no files" in shell.bare("on-close", copy).stdout
    shell.path = shell.path.rename(tmp_path / "moved.league")
    shell.ok("edit-player", "Cyrano", "--private")
    assert "cyrano" not in everything_in(out)
    assert "no files" in shell.bare("on-close", copy).stdout


@pytest.mark.parametrize("levels_up", [1, 2])
def test_pages_are_kept_apart_from_the_league(out, shell, levels_up):
    folder = shell.path.parents[levels_up - 1]
    for _ in range(2):
        assert f"upload only {folder / 'website'}" in shell.ok("publish", folder).stdout
    assert (folder / "website/index.html").exists() and not (folder / "index.html").exists()


@pytest.mark.parametrize("arrival", ["club.league", "kept/2025/backup.league"])
def test_pages_left_beside_a_league_or_backup_are_cleared_away(out, shell, tmp_path, arrival):
    site = tmp_path / "site"
    shell.ok("publish", site)
    (site / "notes.html").write_text("Ours")
    (site / arrival).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(shell.path, site / arrival)
    shell.ok("publish", site)
    kept = {"notes.html", "website", arrival.split("/")[0]}
    assert {path.name for path in site.iterdir()} == kept
    assert "Cyrano" in Page(site / "website/index.html").text
