import pytest

from leaguemgr.importing.columns.vocabulary import vocabulary
from leaguemgr.model.byes import means_no_opponent
from leaguemgr.model.newcomers import read_newcomer
from leaguemgr.model.similar_names.variants import variant_pairs


def test_every_way_of_writing_a_bye_means_no_opponent():
    typed = ["BYE", "(bye)", "Bye 2", "-bye-", "½ bye", "half-point bye", "W/O", "Walkover", "TBD"]
    assert [w for w in (*typed, *vocabulary("cell")["bye"]) if not means_no_opponent(w)] == []


def test_people_whose_names_are_like_a_bye_are_people():
    names = ["Tom Bye", "Byers", "Abye", "Wo", "W. O.", "Null", "Bye (junior)", "7"]
    assert list(filter(means_no_opponent, names)) == []


@pytest.mark.parametrize(
    "rest",
    [", 1620", ",1620", "\t1620", "\t\t1620\t", "; 1620", " (1620)", " [1620]", " - 1620",
     ": 1620", " 1620", ", 1,620", " (Elo 1620)", ", 1620?", " | 1620"],
)  # fmt: skip
def test_a_rating_after_a_name(rest):
    assert read_newcomer(f"Paul Roth{rest}") == ("Paul Roth", 1620)


@pytest.mark.parametrize(
    ("line", "name", "rating"),
    [
        ("Hughes, Tom, 1620", "Hughes, Tom", 1620),
        ("Team 2, 1620", "Team 2", 1620),
        ("Sam Lee (junior) 1620", "Sam Lee (junior)", 1620),
        ("1620\tPaul Roth", "Paul Roth", 1620),
        ("3\tPaul\tRoth\t1620", "Paul Roth", 1620),
        ("Paul Roth, 3,5", "Paul Roth", 3.5),
        ("Paul Roth (120)", "Paul Roth", 120),
        ("3. Sue Hill, 1450", "Sue Hill", 1450),
        ("12) Sue Hill 1450", "Sue Hill", 1450),
        ("• Sue Hill (1450)", "Sue Hill", 1450),
    ],
)
def test_other_lines_with_a_rating(line, name, rating):
    assert read_newcomer(line) == (name, rating)


@pytest.mark.parametrize(
    "line",
    ["- Ian Moss", "-Ian Moss", "* Ian Moss", "1.Ian Moss", "(2) Ian Moss", "#3 Ian Moss",
     "4 - Ian Moss", "Ian Moss, unrated", "Ian Moss (Unrated)", "Ian Moss\tn/a", "Ian Moss unrated",
     "Ian Moss, -", "Ian Moss,", "5. Ian Moss - no rating"],
)  # fmt: skip
def test_bullets_and_words_for_no_rating_are_not_part_of_a_name(line):
    assert read_newcomer(line) == ("Ian Moss", None)


def test_numbers_that_are_part_of_a_name():
    names = ["Hughes, Tom", "Team 2", "Sam Lee (2)", "Schalke 04", "1860 Munich", "1. FC Köln"]
    names += ["Player 1001", "Class of 2019", "R2-D2", "1620", "Room 101", "Li, Na", "50 Cent"]
    assert [read_newcomer(name) for name in names] == [(name, None) for name in names]


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Sam Newby", "Sam Newbie", True),
        ("Jon Clark", "John Clarke", True),
        ("Viktor", "Viktor Hazel", True),
        ("Hazel", "Viktor Hazel", True),
        ("Mary Smith", "Mary Jane Smith", True),
        ("Bob Hughes", "Robert Hughes", True),
        ("Bob Hughes", "Hughes, Bobby", True),
        ("Chris Elm", "Christopher Elm", True),
        ("Bob Hughes", "Robert Elm", False),
        ("Ann Lee", "Bo Lee", False),
        ("Sam Lee", "Sam Elm", False),
        ("Sam Lee", "Sam Lee (junior)", False),
        ("Team", "Team 2", False),
    ],
)
def test_variants_of_a_name(one, other, alike):
    assert variant_pairs([one, other]) == ([(0, 1)] if alike else [])


def test_a_given_name_that_many_share_points_to_none_of_them():
    assert variant_pairs(["Sam", "Sam Lee", "Sam Elm", "Sam Fir", "Sam Oak"]) == []
