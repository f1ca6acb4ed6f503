"""A correction is told, in the bulletin and to a player, where it changed what was official."""

import shutil
from pathlib import Path

import pytest

from leaguemgr.league.change import together
from leaguemgr.league.changes.games import Amendment, edit_games
from leaguemgr.league.changes.periods import close_periods
from leaguemgr.model.results import LOSS
from leaguemgr.reports.news.corrections import corrections
from tests import reference
from tests.club import tamper

WEEKS = ["2025-03-04,Zelda,Ann", "2025-03-11,Bo,Cy", "2025-03-18,Ann,Di"]
CORRECTED = [WEEKS[0], "2025-03-11,Cy,Bo", WEEKS[2]]
NAMED = "Corrected: Cy beat Bo on 11 Mar 2025, in place of Bo beat Cy on 11 Mar 2025."


@pytest.fixture
def take(club, shell, tmp_path):
    def run(rows, *options):
        sheet = tmp_path / "results.csv"
        sheet.write_text("\n".join(["Date,Winner,Loser", *rows]), "utf-8")
        shell.ok("import", sheet, *options)

    run(WEEKS)
    club.close()
    return run


def why(shell, name, *options):
    return " ".join(shell.ok("explain", name, *options).stdout.split())


def test_a_winner_corrected_by_importing_again(club, shell, take):
    take(CORRECTED, "--changed-rows", "correct")
    club.play("03-25", "Bo", "Zelda")
    club.close()
    assert corrections(club.league) == [NAMED]
    assert "correction" not in why(shell, "Zelda")
    assert "moved the rating before this week from 1662.3 to 1337.7" in why(shell, "Bo")


def test_a_change_that_corrects_and_closes_at_once(club, shell, take):
    club.play("03-25", "Bo", "Zelda")
    club.apply(together(edit_games([2], Amendment(result=LOSS)), close_periods()))
    assert corrections(club.league) == [NAMED]
    assert "correction" not in why(shell, "Zelda")
    assert "before this week from 1662.3 to 1337.7" in why(shell, "Bo")
    club.play("04-01", "Ann", "Di")
    club.close()
    assert corrections(club.league) == []


def test_late_results_are_named_unless_there_are_very_many(club, take):
    take([*WEEKS, "2025-03-19,Di,Cy", "2025-03-25,Ann,Bo"])
    assert corrections(club.league) == ["Late result: Di beat Cy on 19 Mar 2025."]
    club.league.undo()
    take([f"2025-02-04,P{number},Q{number}" for number in range(150)], "--suggestions", "reject")
    assert corrections(club.league) == ["Earlier results were imported."]


def test_it_is_still_told_after_someone_is_anonymised(club, shell, take):
    shell.ok("edit-game", 2, "--result", "0-1")
    shell.ok("anonymise", "Cy", "--yes")
    label = club.league.player(3).name
    assert corrections(club.league) == [NAMED.replace("Cy", label)]
    assert f"from 1662.3 to 1337.7. {label} beat Bo" in why(shell, "Bo")


def test_an_edit_in_a_reopened_week(club, shell, take):
    shell.ok("reopen")
    shell.ok("edit-game", 3, "--result", "0-1")
    club.close()
    was, now = (
        reference.replay([[("Zelda", "Ann", 1)], [], [("Ann", "Di", score)]])["Di"][0]
        for score in (1, 0)
    )
    assert f"after this week from {was:.1f} to {now:.1f}. Di beat Ann" in why(shell, "Di")
    assert corrections(club.league) == [
        "Corrected: Di beat Ann on 18 Mar 2025, in place of Ann beat Di on 18 Mar 2025."
    ]


def test_reopening_and_closing_again_is_no_correction(club, shell, take):
    shell.ok("reopen")
    club.close()
    assert corrections(club.league) == []
    assert "correction" not in why(shell, "Di")


def test_the_upgrades_rating_again(shell, path):
    shutil.copy(Path(__file__).parents[2] / "storage/formats/1-rich.league", path)
    tamper(path, "UPDATE ratings SET rating = 1234.5 WHERE player = 1")
    told = why(shell, "Zoë", "--list", "Singles")
    assert "after this week from 1234.5 to" in told
    assert "Every game was rated again" in told
