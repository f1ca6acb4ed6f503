"""A well-used league from format 1. formats/write_1.py says what was done in it."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from pytest import approx

from leaguemgr.league import League
from leaguemgr.league.changes import fixtures
from leaguemgr.league.changes.nights import playing
from leaguemgr.league.nights.tonight import tonight
from leaguemgr.model.results import WIN
from tests.club import contents

FORMATS = Path(__file__).parent / "formats"
OLD = FORMATS / "1-rich.league"
REPORTED = json.loads((FORMATS / "1-rich.json").read_text("utf-8"))
DOCUMENTED = {
    "players": "id, name, name_key, retired_from, private",
    "aliases": "*",
    "tags": "*",
    "starting_ratings": "*",
    "settings": "*",
    "games": """id, date, list, first, second, first_partner, second_partner, score, result,
        forfeit, unrated, neutral""",
    "ratings WHERE list < 3": """list, player, period, round(rating, 6), round(rd, 6),
        round(volatility, 9), wins, draws, losses, last_played""",
    "log WHERE summary NOT LIKE 'Upgraded%'": """id, at, summary, reason, effect, kind,
        closed_through""",
}
# It stops dead, as in a power cut, before the statement with the given number.
UPGRADER = """
import itertools, os, pathlib, sqlite3, sys
from leaguemgr.league import League
numbers, connect = itertools.count(), sqlite3.connect
def counting(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.set_trace_callback(lambda _: next(numbers) == int(sys.argv[2]) and os._exit(9))
    return connection
sqlite3.connect = counting
with League.open(pathlib.Path(sys.argv[1])):
    print(next(numbers))
"""


def query(path, statement):
    with closing(
        sqlite3.connect(f"{path.as_uri()}?mode={'ro' if path == OLD else 'rw'}", uri=True)
    ) as db:
        return db.execute(statement).fetchall()


@pytest.fixture(params=["opened", "restored"])
def upgraded(request, shell, path):
    if request.param == "opened":
        shutil.copy(OLD, path)
    else:
        restored = shell.ok("restore", shutil.copy(OLD, path.with_name("backup.league")))
        assert "rated every game again" in restored.stdout
    shell.ok("check")
    return path


def test_every_report_says_what_it_said(upgraded, shell):
    for command, rows in REPORTED.items():
        now = shell.json(*command.split())
        now = now[1:] if command == "log" else now[: len(rows)] if "settings" in command else now
        if "Doubles" in command:  # where a rating now stops being provisional sooner
            rows = [row | {"provisional": row["rd"] >= 160} for row in rows]
        for found, expected in zip(now, rows, strict=True):
            assert {key: found[key] for key in expected} == {
                key: approx(value) if isinstance(value, float) else value
                for key, value in expected.items()
            }, command


def test_the_documented_columns_hold_what_they_held(upgraded):
    for rows, columns in DOCUMENTED.items():
        statement = f"SELECT {columns} FROM {rows} ORDER BY 1, 2, 3"
        assert query(upgraded, statement) == query(OLD, statement) != []


def test_the_games_are_rated_again_and_the_log_says_so(upgraded, shell):
    """Ann won Blitz 3-0 and then shared 2-2, which format 1 rated as Bo's lead."""
    latest = "SELECT max(period), rating FROM ratings WHERE list = 3 GROUP BY player"
    (_, ann), (_, bo) = query(OLD, latest)
    assert ann < bo
    assert [rating for _, rating in query(upgraded, latest)] == approx([1564.8529, 1435.1471])
    entry = shell.json("log")[0]
    assert "rated every game again" in entry["summary"]
    assert "Ann +" in entry["effect"]
    assert "nothing to undo" in shell.refusal("undo")


def test_results_gain_their_figures(upgraded):
    with League.open(upgraded) as league:
        figures = {game.result.text: game.result.figures for game in league.games.each()}
    assert figures["6-4 7-6(5)"] == ((6, 4), (7, 6))
    assert figures["2,5-1,5 (adj)"] == ((2.5, 1.5),)
    assert (figures["1-0"], figures["0.75"], figures["+/-"]) == (((1, 0),), (), ())


def test_what_was_imported_is_remembered(upgraded, shell):
    """Though one of its games was deleted, one corrected, and two of its players renamed."""
    before = shell.json("games")
    shell.ok("import", FORMATS / "1-rich.csv")
    assert shell.json("games") == before


def test_past_nights_keep_their_boards(upgraded):
    names = [name for (name,) in query(upgraded, "SELECT name FROM competitions")]
    assert names == ["Club night 1 Apr 2025", "Club night 1 Apr 2025 (2)", "Club night 29 Apr 2025"]
    old = query(
        OLD,
        """SELECT night, id, round, number, "group", fixed, game,
        first, first_partner, second, second_partner FROM boards ORDER BY id""",
    )
    with League.open(upgraded) as league:
        states = [league.competition(night) for night in (1, 2, 3)]
        byes = league.nights.last_byes(date.min, date.max, but=3)
        assert byes == {league.player_named("Ed").id: (date(2025, 4, 1), 1)}
    found = {each.id: (state, each) for state in states for each in state.facts.fixtures}
    assert len(found) == 8
    for night, board_id, *figures, game, a, a_partner, b, b_partner in old:
        sides = (tuple(filter(None, side)) for side in ((a, a_partner), (b, b_partner)))
        state, board = found[board_id]
        assert (state.id, state.sides_of(board)) == (night, tuple(filter(None, sides)))
        assert [board.round, board.order, board.group, board.fixed] == figures
        assert state.played.get(board_id, [None])[0] == game


def test_the_night_in_progress_goes_on(upgraded):
    with League.open(upgraded) as league:
        night = tonight(league)
        here = [player for (player,) in query(OLD, "SELECT player FROM present ORDER BY id")]
        assert (str(night.date), night.state.competition.type) == ("2025-04-29", "social")
        assert (night.here, night.to_come) == (here, [])
        for game in night.on_court:
            league.apply(fixtures.record_result(game.id, WIN))
        league.apply(playing.pair_waiting())
        state = league.competition(night.id)
        second_round = [each.entrants for each in state.facts.fixtures if each.round == 2]
        assert sorted(sum(state.sides(sum(second_round, ())), ())) == sorted(here)


def test_a_kill_during_the_upgrade_leaves_one_format_or_the_other(tmp_path):
    def upgrade(number):
        (folder := tmp_path / str(number)).mkdir()
        path = Path(shutil.copy(OLD, folder))
        run = subprocess.run(
            [sys.executable, "-c", UPGRADER, path, str(number)], capture_output=True
        )
        return path, run

    whole, run = upgrade(-1)
    statements, old = int(run.stdout), contents(shutil.copy(OLD, tmp_path))
    for number in (*(statements * part // 5 for part in range(1, 5)), statements - 1):
        path, run = upgrade(number)
        ((version,),) = query(path, "PRAGMA user_version")
        assert (run.returncode, contents(path)) == (9, old if version == 1 else contents(whole))
        with League.open(path):
            assert contents(path) == contents(whole)
