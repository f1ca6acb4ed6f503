import csv
import importlib
import io
import json
import os
import pkgutil
import subprocess
import sys
from datetime import date, timedelta

import click
import pytest
from pytest import approx

from leaguemgr import cli
from tests.club import contents

TOMORROW = date.today() + timedelta(days=1)


@pytest.fixture
def week(shell):
    shell.add("Zoë", "Bo", "Cy", "Di")
    shell.ok("add-game", "ZOË", " bo ", "3-1", "--date", "2025-03-04")
    shell.ok("close")
    return shell


def test_the_weekly_loop_and_the_keys_of_its_reports(week):
    winner, loser = week.json("standings")
    assert winner == {
        "rank": 1,
        "player": "Zoë",
        "rating": approx(1662.3109),
        "rd": approx(290.319),
        "volatility": approx(0.05999968),
        "low": approx(1081.6729),
        "high": approx(2242.9489),
        "change": approx(162.3109),
        "games": 1,
        "wins": 1,
        "draws": 0,
        "losses": 0,
        "provisional": True,
        "last_played": "2025-03-04",
    }
    assert week.json("games") == [
        {
            "id": 1,
            "date": "2025-03-04",
            "list": "Singles",
            "first": ["Zoë"],
            "second": ["Bo"],
            "score": 1,
            "result": "3-1",
            "rated": True,
            "neutral": False,
            "sides": [["Zoë"], ["Bo"]],
            "places": [1, 2],
            "competition": None,
        }
    ]
    figures = {key: loser[key] for key in ("rating", "rd", "volatility", "change", "games")}
    assert week.json("history", "bo") == [{"period": "2025-03-03", **figures}]
    assert [(row["id"], row["player"]) for row in week.json("players")] == [
        (2, "Bo"),
        (3, "Cy"),
        (4, "Di"),
        (1, "Zoë"),
    ]
    rows = list(csv.DictReader(io.StringIO(week.ok("standings", "--format", "csv").stdout)))
    assert (rows[1]["player"], rows[1]["change"]) == ("Bo", "-162.311")
    assert "1662?" in week.ok("standings").stdout
    assert "Nothing to close" in week.ok("close").stdout


def test_pairs_forfeits_and_marks(week):
    week.ok("add-game", "Zoë", "Bo", "-/+", "--partners", "Cy", "Di", "--neutral")
    week.ok(
        "add-game", "Zoë", "Bo", "0.75", "--partners", "", "Di", "--unrated", "--list", "Ladder"
    )
    games = [
        (g["list"], g["first"], g["second"], g["score"], g["rated"], g["neutral"])
        for g in week.json("games")
    ]
    assert games[1:] == [
        ("Doubles", ["Zoë", "Cy"], ["Bo", "Di"], 0, False, True),
        ("Ladder", ["Zoë"], ["Bo", "Di"], 0.75, False, False),
    ]
    assert len(week.json("games", "--list", "ladder")) == 1


def test_live_and_unranked_standings(week):
    week.ok("add-game", "Cy", "Di", "d")
    week.ok("edit-player", "Bo", "--retired")
    assert [len(week.json("standings", *options)) for options in ([], ["--all"], ["--live"])] == [
        1,
        2,
        3,
    ]
    assert "not yet official" in week.ok("standings", "--live").stdout


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["add-game", "Bo", "bo", "1-0"], "against themselves"),
        (["add-game", "Bo", "Cy", "1-0", "--partners", "Di", "Di"], "both sides"),
        (["add-game", "Bo", "Cy", "1-0", "--partners", "Bo", "Di"], "own partner"),
        (["add-game", "Zoe", "Bo", "1-0"], "Did you mean Zoë?"),
        (["add-game", "Bo", "Cy", "lots", "--list", "New"], "can't be read as a result"),
        (["add-game", "Bo", "Cy", "1-0", "--date", TOMORROW, "--list", "New"], "in the future"),
        (["add-game", "Bo", "Cy", "1-0", "--date", "04/03/2025"], "isn't a date"),
        (["add-game", "Bo", "Cy", "1-0", "--date", "0025-03-04"], "Check the year"),
        (["add-player", " \u200b"], "name is empty"),
        (["add-player", "x" * 201], "longer than 200"),
        (["add-player", "zoe\u0308"], "If these are two people, tell them apart"),
        (["add-player", "Ed", "--rating", "nan"], "starting rating must be"),
        (["add-player", "Ed", "--rd", "0"], "starting RD must be"),
        (["settings", "tau=0.3", "initial_rd=-5"], "initial_rd must be a number from 1 to 1000"),
        (["settings", "min_games=1.5"], "whole number"),
        (["settings", "period=year"], "day, week, fortnight or month"),
        (["settings", "period=day", "--list", "Singles"], "same for every list"),
        (["settings", "colour=red"], "no setting"),
        (["settings", "tau"], "has no value"),
        (["standings", "--list", "Blitz"], "The lists are Singles and Doubles"),
        (["standings", "--season", "2025"], "no season"),
        (["standings", "--tag", "junior"], "Nobody has the tag"),
        (["edit-game", 10**30, "--result", "w"], "There is no game"),
        (["delete-game", 1, 2], "There is no game 2"),
        (["rename", "Bo", "cy"], "already a player"),
        (["merge", "Bo", "Zoë"], "both are in game 1"),
        (["season", "Back", "--from", "2025-02-01", "--to", "2025-01-01"], "ends before it begins"),
        (["pair", "Bo", "bo"], "named twice"),
        (["pair", "Bo", "Cy", "--doubles"], "at least 4"),
        (["redo"], "nothing to redo"),
        (["new"], "already exists"),
        (["demo"], "already exists"),
    ],
)
def test_bad_input_names_the_cause_and_changes_nothing(week, command, cause):
    assert cause in week.refusal(*command)


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
def test_dates_at_the_ends_of_time_are_refused(week, day):
    for command in (["standings", "--as-of"], ["explain", "Bo", "--as-of"], ["close", "--through"]):
        assert "Check the year" in week.refusal(*command, day)


def test_a_usage_error_exits_2(shell):
    assert [shell.bare(*words).exit_code for words in (["standngs"], ["add-game", "x"])] == [2, 2]


def test_a_new_league_in_a_missing_folder_is_refused(shell, tmp_path):
    result = shell.bare("new", tmp_path / "nowhere" / "a.league")
    assert (result.exit_code, "can't be created" in result.stderr) == (1, True)


def test_settings_for_one_list_and_for_all(week):
    def tau(*options):
        return next(row["value"] for row in week.json("settings", *options) if row["key"] == "tau")

    week.ok("settings", "tau=0.9", "--list", "Doubles")
    assert (tau(), tau("--list", "Doubles")) == (0.5, 0.9)
    week.ok("settings", "tau=0.3", "name=New name")
    assert (tau(), tau("--list", "Doubles"), week.json("settings")[0]["value"]) == (
        0.3,
        0.3,
        "New name",
    )


def test_corrections_the_log_and_undoing_them_all(week, path):
    before = contents(path)
    preview = week.ok("edit-game", 1, "--result", "0-1", "--dry-run").stdout
    assert "▲ 324.6" in preview and "▼ 324.6" in preview
    assert contents(path) == before
    steps = [
        ["edit-game", 1, "--second", "Cy", "--date", "2025-02-25", "--reason", "Wrong slip"],
        ["rename", "Cy", "Cyrus"],
        ["merge", "Cy", "Di"],
        ["edit-player", "Di", "--rating", 1800, "--tags", "junior, a", "--private"],
        ["reopen"],
        ["delete-game", 1],
        ["delete-player", "Zoë"],
    ]
    for step in steps:
        week.ok(*step)
    edit = week.json("log")[len(steps) - 1]
    assert (
        edit["summary"]
        == "Changed game 1 from Zoë beat Bo 3-1 on 4 Mar 2025, to Zoë beat Cy 3-1 on 25 Feb 2025."
    )
    assert (edit["reason"], edit["effect"]) == (
        "Wrong slip",
        "Newly rated: Cy. No longer rated: Bo.",
    )
    for _ in steps:
        week.ok("undo")
    assert contents(path) == before


def test_anonymising_asks_first(week):
    assert week.run("anonymise", "Bo", input="n\n").exit_code == 1
    assert "can't be undone" in week.run("anonymise", "Bo", input="y\n").stdout
    assert week.json("standings")[1]["player"].startswith("Anonymous ")


def test_the_calculator(shell):
    def calc(*arguments):
        return json.loads(shell.bare("calc", *arguments, "--format", "json").stdout)[0]

    paper = calc(
        "--player", "1500,200,0.06", "--game", "1400,30,1", "--game", "1550,100,0", "1700,300,0"
    )
    assert (paper["rating"], paper["rd"], paper["volatility"]) == approx(
        (1464.0507, 151.5165, 0.05999598)
    )
    fixed = calc("--player", "1500,200", "--game", "1400,30,1", "--fixed-volatility")
    assert [fixed[key] for key in ("rating", "expected_score", "volatility")] == approx(
        [1563.5642, 0.63947, 0.06], rel=1e-5
    )
    assert (fixed["low"], fixed["high"]) == approx((1563.56 - 350.8, 1563.56 + 350.8), abs=0.02)
    for player, game in (("1500", "1400,30,1"), ("1500,0", "1400,30,1"), ("1500,200", "1400,30,2")):
        assert shell.bare("calc", "--player", player, "--game", game).exit_code == 1


def test_a_forecast_and_what_is_at_stake(shell):
    for name, rating in (("Ann", 1500), ("Bo", 1300)):
        shell.ok("add-player", name, "--rating", rating, "--rd", 100)
    ann, bo = shell.json("forecast", "Ann", "Bo")
    assert (ann["expected_score"], bo["expected_score"]) == approx((0.740842, 0.259158), abs=1e-6)
    shell.ok("add-game", "Ann", "Bo", "l")
    shell.ok("close")
    assert {row["player"]: row["change"] for row in shell.json("standings")} == approx(
        {"Ann": ann["loss"], "Bo": bo["win"]}
    )
    assert "Ann won 0 and lost 1" in shell.ok("forecast", "Ann", "Bo").stdout


def test_pairing_avoids_todays_games_and_rests_the_busiest(week, path):
    week.add("Ed")
    for opponent in ("Bo", "Cy"):
        week.ok("add-game", "Di", opponent, "w")
    week.ok("add-game", "Zoë", "Ed", "w")
    before = path.read_bytes()
    *boards, bye = week.json("pair", "Zoë", "Bo", "Cy", "Di", "Ed")
    assert (bye["first"], bye["second"], bye["expected_score"]) == (["Di"], [], None)
    assert {"Zoë", "Ed"} not in [{*board["first"], *board["second"]} for board in boards]
    assert len(week.json("pair", "Zoë", "Bo", "Cy", "Di", "--groups", 4)) == 6
    assert path.read_bytes() == before


def test_a_season_is_defined_changed_and_deleted(week):
    week.ok("season", "Spring", "--from", "2025-03-01", "--to", "2025-05-31")
    week.ok("season", "spring", "--points", "3-1-0")
    assert [
        (row["player"], row["points"]) for row in week.json("standings", "--season", "Spring")
    ] == [("Zoë", 3), ("Bo", 0)]
    assert week.json("awards", "Spring")[0]["players"] == ["Zoë"]
    week.ok("season", "Spring", "--delete")
    assert week.json("seasons") == []


def test_tuning_reports_every_method_and_applies_as_one_step(demo, shell):
    shell.ok("settings", "initial_rd=5", "initial_volatility=0.001")
    rows = shell.json("tune")
    assert {row["method"] for row in rows} == {"glicko-2", "elo", "coin"}
    (current,), (recommended,) = (
        [row for row in rows if row[flag]] for flag in ("current", "recommended")
    )
    assert recommended["log_loss"] < current["log_loss"] - 0.03
    shell.ok("tune", "--apply")
    settings = {row["key"]: row["value"] for row in shell.json("settings")}
    assert settings["initial_rd"] == recommended["initial_rd"]
    assert "Undid: Set" in shell.ok("undo").stdout


def test_the_demo_club_has_something_of_everything(demo, shell):
    everybody, games = shell.json("standings", "--all"), shell.json("games")
    assert len(shell.json("players")) == 30
    assert {row["provisional"] for row in everybody} == {True, False}
    assert everybody[-1]["rank"] is None
    assert {game["list"] for game in games} == {"Singles", "Doubles"}
    ages = [
        (date.today() - date.fromisoformat(game["date"])).days for game in (games[0], games[-1])
    ]
    assert ages == [approx(366, abs=7), approx(3, abs=3)]
    assert shell.json("standings", "--live") != shell.json("standings")


def test_commands_need_no_display_no_qt_and_no_unicode_locale(week, path):
    environment = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "QT_" not in k}
    environment |= {"PYTHONIOENCODING": "ascii"}
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "leaguemgr", "standings", path],
        capture_output=True,
        env=environment,
        check=True,
    )
    assert "Zoë" in run.stdout.decode() and b"PySide6" not in run.stderr
    subprocess.run(
        [sys.executable, "-m", "leaguemgr", "export", path, path.with_suffix(".pdf")],
        capture_output=True,
        env=environment,
        check=True,
    )
    assert path.with_suffix(".pdf").read_bytes().startswith(b"%PDF")


def test_every_command_is_listed_in_a_section():
    modules = pkgutil.iter_modules(cli.__path__, "leaguemgr.cli.")
    members = [each for m in modules for each in vars(importlib.import_module(m.name)).values()]
    defined = {each.name for each in members if isinstance(each, click.Command)}
    assert defined == {"open", *cli.leaguemgr.list_commands(None)}
