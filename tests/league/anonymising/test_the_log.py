"""Anonymising takes a name out of the log, and leaves every other word."""

import pytest

from tests.club import contents


def anonymise(shell, name):
    return shell.ok("anonymise", name, "--yes").stdout


@pytest.mark.parametrize("name", ["Beat", "beat", "Mar", "1", "Recorded", "on", "Ян"])
def test_a_name_that_is_also_a_word_takes_no_word_with_it(club, shell, log, name):
    club.add(name, "Январь Яна")
    club.play("03-04", "Ann", "Январь Яна")
    club.play("03-04", name, "Bo")
    anonymise(shell, name)
    assert log()[1:4] == [
        "Added X and Январь Яна.",
        "Recorded game 1: Ann beat Январь Яна on 4 Mar 2025.",
        "Recorded game 2: X beat Bo on 4 Mar 2025.",
    ]


def test_other_players_keep_the_names_that_they_had_at_the_time(played, shell, log):
    shell.ok("rename", "Ann", "Annabel")
    shell.ok("merge", "Cy", "Di")
    shell.ok("undo")
    shell.ok("redo")
    shell.ok("merge", "Di", "Annabel")
    before = log(), log("effect")
    anonymise(shell, "Bo")
    after = log()[:-1], log("effect")
    assert after == tuple([text.replace("Bo", "X") for text in each] for each in before)
    assert "Recorded game 2: X beat Cy on 11 Mar 2025." in after[0]


def test_reasons_and_tags(club, shell, log, traces):
    club.add("Zelda van Quist", "Kit Quist")
    club.play("03-04", "Zelda van Quist", "Bo")
    club.close()
    shell.ok("edit-player", "Zelda van Quist", "--tags", "diabetic", "--reason", "her doctor wrote")
    shell.ok("edit-game", 1, "--result", "d", "--reason", "the vicar's wife objected")
    shell.ok("undo")
    for name, reason in enumerate(("Zelda rang", "ZELDA VAN QUIST's van", "Quist, Kit Quist")):
        shell.ok("add-player", f"P{name}", "--reason", reason)
    anonymise(shell, "Zelda van Quist")
    assert log("reason") == ["X rang", "X's van", "[name], Kit Quist"]
    assert traces("zelda", "diabetic", "doctor", "vicar") == []


@pytest.mark.parametrize(
    "steps",
    [
        [("delete-player", "Zelda Quist")],
        [("undo",)],
        [("merge", "Zelda Quist", "Ann")],
        [("merge", "Zelda Quist", "Ann"), ("undo",)],
        [("merge", "Zelda Quist", "Ann"), ("edit-player", "Ann", "--forget-name", "Zelda Quist")],
        [("delete-player", "Zelda Quist"), ("add-player", "zelda quist")],
    ],
    ids=lambda steps: "+".join(step[0] for step in steps),
)
def test_someone_who_has_gone_is_reached(played, shell, path, traces, steps):
    shell.ok("add-player", "Zelda Quist")
    for step in steps:
        shell.ok("backup")
        shell.ok(*step)
    shell.ok("backup")
    ratings = contents(path)["ratings"]
    anonymise(shell, "Zelda Quist")
    assert traces("zelda", "quist") == []
    assert contents(path)["ratings"] == ratings
    shell.ok("check")


def test_a_merge_that_was_undone_leaves_the_other_player_alone(club, shell, log):
    shell.ok("merge", "Di", "Ann")
    shell.ok("undo")
    anonymise(shell, "Ann")
    assert "Merged Di into X." in log()
    assert club.id("Di") == 4


def test_a_name_given_up_by_a_player_says_whose_it_was(club, shell):
    shell.ok("rename", "Ann", "Annabel")
    shell.ok("edit-player", "Annabel", "--forget-name", "Ann")
    assert "once a name of Annabel" in shell.refusal("anonymise", "Ann", "--yes")
