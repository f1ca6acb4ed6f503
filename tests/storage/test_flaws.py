"""Files that another program has written nonsense into."""

import sqlite3
from contextlib import closing

import pytest

from leaguemgr.league import League
from leaguemgr.storage.backup_folders import backups_of
from tests.club import contents

COMMANDS = (
    ["standings", "--live"],
    ["games"],
    ["players"],
    ["log"],
    ["summary"],
    ["history", "Ann"],
    ["add-game", "Ann", "Cy", "1-0", "--date", "2025-03-04"],
    ["undo"],
    ["close"],
)


def spoil(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"PRAGMA ignore_check_constraints = ON; {script}")


def assert_no_command_crashes(shell):
    spoilt = shell.path.read_bytes()
    for command in COMMANDS:
        result = shell.run(*command)
        assert result.exit_code == 0 or "is damaged" in result.stderr, result.output
        shell.path.write_bytes(spoilt)


@pytest.fixture
def backed_up(played, shell):
    played.play("04-01", "Ann+Bo", "Cy+Di")
    shell.ok("backup")
    return backups_of(shell.path)[0].path


SEASON = "INSERT INTO seasons VALUES (1, 'x', 'x', '2025-01-01', {}, {}, 0.5, 0, 1, '[]')"


@pytest.mark.parametrize(
    ("script", "named"),
    [
        (
            "UPDATE games SET date = '2024-11-31' WHERE id = 2",
            "Row 2 of games has date = “2024-11-31”",
        ),
        ("UPDATE games SET date = '0000-01-01' WHERE id = 2", "Row 2 of games has date"),
        ("UPDATE games SET date = '20250304' WHERE id = 1", "Row 1 of games has date"),
        ("UPDATE games SET score = 2 WHERE id = 1", "Row 1 of games has score = 2.0"),
        ("UPDATE games SET second = 77 WHERE id = 1", "Row 1 of games has second = 77"),
        ("UPDATE games SET list = 9 WHERE id = 1", "Row 1 of games has list = 9"),
        ("UPDATE games SET second = first WHERE id = 1", "constraint failed in games"),
        ("UPDATE league SET closed_through = '2025-02-30'", "Row 1 of league has closed_through"),
        ("UPDATE players SET retired_from = '2025-04-31' WHERE id = 3", "Row 3 of players"),
        (
            "INSERT INTO settings VALUES (7, NULL, 'tau', 'high')",
            "Row 7 of settings has key = “tau”",
        ),
        ("INSERT INTO settings VALUES (7, 1, 'tau', -1)", "Row 7 of settings"),
        ("INSERT INTO settings VALUES (7, NULL, 'period', 'year')", "Row 7 of settings"),
        ("INSERT INTO settings VALUES (7, NULL, 'limits', x'00')", "Row 7 of settings"),
        (SEASON.format("'2025-06-31'", 1), "Row 1 of seasons has last_day"),
        (SEASON.format("'2025-06-30'", "9e999"), "Row 1 of seasons has win_points"),
        (
            "INSERT INTO competitions VALUES (4, 'A', 'a', 'social', '{}', 1, '2025-02-29', 0)",
            "Row 4 of competitions",
        ),
        ("UPDATE log SET at = 'Tuesday' WHERE id = 2", "Row 2 of log has at"),
        ("UPDATE log SET closed_through = '2024-11-31' WHERE id = 4", "Row 4 of log"),
        ("DELETE FROM league", "league has lost its row"),
        ("DROP TABLE games", "table games is missing"),
        ("ALTER TABLE players DROP COLUMN retired_from", "columns of the table players"),
    ],
)
def test_a_flaw_that_would_take_a_guess_is_named_and_a_backup_offered(
    backed_up, shell, path, script, named
):
    whole = contents(path)
    spoil(path, script)
    for command in (["check"], ["check", "--repair"]):
        message = shell.refusal(*command)
        assert named in message
        assert backed_up.name in message
    assert_no_command_crashes(shell)
    shell.ok("restore", backed_up)
    assert contents(path) == whole


def test_a_starting_rating_out_of_range_is_named(backed_up, shell, path):
    spoil(path, "INSERT INTO starting_ratings VALUES (5, 1, NULL, 1e9, NULL, NULL)")
    assert "Row 5 of starting_ratings has rating" in shell.refusal("check")


@pytest.mark.parametrize(
    ("script", "named"),
    [
        ("DELETE FROM lists", "Row 1 of lists is missing"),
        ("DELETE FROM lists WHERE id = 2", "Row 2 of lists is missing"),
        ("UPDATE players SET name_key = 'zz' WHERE id = 2", "Row 2 of players"),
        ("UPDATE games SET result = '0-1' WHERE id = 1", "Row 1 of games"),
        ("INSERT INTO settings VALUES (7, NULL, 'colour', 'red')", "Row 7 of settings"),
        ("INSERT INTO settings VALUES (7, 1, 'period', 'month')", "Row 7 of settings"),
        (
            "INSERT INTO entrants VALUES (3, 8, 1, 1, 0, 1, 1)",
            "Row 3 of entrants has competition = 8",
        ),
        ("UPDATE league SET closed_through = '2025-03-12'", "isn't a period's last day"),
        ("UPDATE sqlite_sequence SET seq = 1 WHERE name = 'games'", "Row 3 of games"),
        ("UPDATE journal_league SET closed_through = '2025-02-30'", "of journal_league"),
        ("UPDATE ratings SET last_played = '2024-11-31'", "differ from a rebuild"),
        ("UPDATE rated_periods SET period = 'x' || period", "differ from a rebuild"),
    ],
)
def test_a_flaw_that_needs_no_guess_is_named_and_mended(backed_up, shell, path, script, named):
    whole = contents(path)
    spoil(path, script)
    message = shell.refusal("check")
    assert named in message
    assert "--repair" in message
    assert_no_command_crashes(shell)
    shell.ok("check", "--repair")
    assert contents(path) == whole
    shell.ok("check")


def test_a_missing_player_is_put_back_with_their_games_and_unpublished(backed_up, shell, path):
    whole = contents(path)
    spoil(path, "DELETE FROM players WHERE id = 2")
    spoilt = contents(path)
    message = shell.refusal("games")
    assert "Row 2 of games has first = 2, which isn't in players" in message
    assert "--repair" in message
    assert_no_command_crashes(shell)
    shell.ok("check", "--repair")
    assert contents(backups_of(path)[0].path) == spoilt
    assert "nothing to undo" in shell.refusal("undo")
    assert shell.json("players")[1]["private"]
    spoil(path, "UPDATE players SET private = 0")
    assert contents(path) == whole


def test_a_backup_with_the_same_flaw_is_neither_offered_nor_restored(backed_up, shell, path):
    spoil(path, "UPDATE games SET date = '2024-11-31'")
    shell.ok("backup")
    flawed = backups_of(path)[0].path
    assert backed_up.name in shell.refusal("check")
    assert "Choose another backup" in shell.refusal("restore", flawed)


def test_an_error_of_our_own_is_not_blamed_on_a_sound_file(played, path):
    with pytest.raises(KeyError), League.open(path) as league:
        league.apply(lambda _: {}["key"])
