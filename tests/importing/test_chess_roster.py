"""Columns of ticks, a plain "Rating" beside federation ids, and surnames in a TRF file."""

import pytest

from tests.club import contents
from tests.importing.test_roster_details import details, starts


@pytest.fixture
def roster(shell, file):
    return lambda text, *options: shell.ok("import", file(text), "--players", *options).output


def tags(shell):
    return {row["player"]: row["tags"] for row in shell.json("players")}


@pytest.mark.parametrize(
    ("yes", "no"),
    [
        ("yes", ""),
        ("x", "-"),
        ("Y", "N"),
        ("TRUE", "FALSE"),
        ("1", "0"),
        ("✔️", "?"),
        ("Junior", ""),
    ],
)
def test_ticks_give_the_title_as_a_tag(shell, roster, yes, no):
    roster(f"Name,Junior\nAnn,{yes}\nBo,{no}\n")
    assert tags(shell) == {"Ann": "junior", "Bo": ""}


@pytest.mark.parametrize(
    ("title", "tag"),
    [("Junior?", "junior"), ("JUNIOR", "junior"), ("Veteran (Y/N)", "veteran"), ("U12", "U12")],
)
def test_the_tag_is_the_title_without_its_question(shell, roster, title, tag):
    roster(f"Name,{title}\nAnn,y\n")
    assert tags(shell) == {"Ann": tag}


def test_private_matters_are_tags_only_on_request(shell, roster):
    text = "Name,Tags,Junior,Paid,Safeguarding\nAnn,captain,yes,yes,yes\nBo,,,no,yes\n"
    roster(text)
    assert tags(shell) == {"Ann": "captain, junior", "Bo": ""}
    roster(text, "--column", "tags=Paid")
    assert tags(shell) == {"Ann": "captain, junior, paid", "Bo": ""}


def test_values_that_only_look_like_ticks_are_tags_themselves(shell, roster):
    roster("Name,Age,Division\nAnn,J,1\nBo,J,1\nCy,S,2", "--column=tags=2", "--column=tags=3")
    assert tags(shell) == {"Ann": "1, J", "Bo": "1, J", "Cy": "2, S"}


@pytest.mark.parametrize("title", ["Ladies", "Paid"])
def test_names_and_ticks_are_known_for_a_list_of_players(shell, file, title):
    sheet = file(f"Name,{title}\nAnn Lee,x\nBo Park,\nCy Dale,X\n")
    assert "list of players" in shell.refusal("import", sheet)


def test_ticks_need_a_heading(shell, file):
    options = "--players", "--column", "tags=2"
    assert "need a heading" in shell.refusal("import", file("Name,\nAnn,yes\nBo,"), *options)


def test_no_takes_a_tag_away_and_a_blank_does_not(shell, roster):
    roster("Name,Junior\nAnn,yes\nBo,yes\n")
    roster("Name,Junior\nAnn,no\nBo,\n")
    assert tags(shell) == {"Ann": "", "Bo": "junior"}


def test_a_blank_takes_no_tag_away_whatever_else_the_row_gives(shell, roster):
    roster("Name,Junior\nAnn,x\nBo,x\n")
    roster("Name,Junior,Ladies,Tags\nAnn,,x,\nBo,,,captain\nCy,x,,\n")
    assert tags(shell) == {"Ann": "junior, ladies", "Bo": "captain, junior", "Cy": "junior"}


def test_one_odd_cell_does_not_hide_a_groups_ticks(shell, roster):
    said = roster("Name,Junior\nAnn,yes\nBo,no\nCy,until May\n")
    assert "“until May” under “Junior” isn't yes or no." in said
    assert tags(shell) == {"Ann": "junior", "Bo": ""}


def test_another_word_among_ticks_is_pointed_out(shell, roster):
    said = roster("Name,Paid\nAnn,yes\nBo,no\nCy,half\n", "--column", "tags=Paid")
    assert "row 4: “half” under “Paid” isn't yes or no." in said
    assert tags(shell) == {"Ann": "paid", "Bo": ""}


@pytest.mark.parametrize("title", ["FIDE", "Elo FIDE", "ECF", "DWZ"])
def test_a_federations_rating_needs_no_question(shell, roster, title):
    assert "club's own" not in roster(f"Name,FIDE ID,{title}\nAnn,400101,2105\n")
    assert details(shell) == {"Ann": ("400101", None, 2105)}


def test_a_plain_rating_is_the_clubs_until_the_user_says_not(shell, roster):
    text = "Name,FIDE ID,Rating,Rating 2019\nAnn,400101,2105,1900\n"
    assert '--column "federation_rating=Rating"' in roster(text)
    assert details(shell) == {"Ann": ("400101", None, None)}
    shell.ok("undo")
    assert "club's own" not in roster(text, "--column", "federation_rating=Rating")
    assert (details(shell), starts(shell)) == ({"Ann": ("400101", None, 2105)}, {"Ann": 2105})


@pytest.mark.parametrize("titles", ["FIDE ID,Club rating", "Phone,Rating"])
def test_a_rating_that_is_plainly_the_clubs(roster, titles):
    assert "club's own" not in roster(f"Name,{titles}\nAnn,400101,2105\n")


def test_a_trf_file_has_the_surname_first_where_it_is_known(shell, roster, tmp_path):
    roster("Name\nHelen Abbott\nDing Liren\nAnn Old\n")
    roster("Surname,First name\nAbbott,Helen\nvan der Berg,Jan Willem\nOld,Ann\nPelé,\n")
    shell.ok("rename", "Ann Old", "Ann New")
    names = ["Helen Abbott", "Jan Willem van der Berg", "Ding Liren", "Ann New", "Pelé"]
    shell.ok("competition", "Cup", "--type", "swiss", "rounds=3")
    shell.ok("enter", "Cup", *names)
    shell.ok("draw", "Cup")
    shell.ok("export", out := tmp_path / "cup.trf", "--competition", "Cup")
    lines = out.read_text("utf-8").splitlines()
    assert {line[14:47].strip() for line in lines if line.startswith("001")} == {
        "Abbott, Helen",
        "van der Berg, Jan Willem",
        *names[2:],
    }


def test_the_surname_first_is_added_once_and_can_be_undone(shell, roster):
    roster("Name\nHelen Abbott\n")
    before, text = contents(shell.path), "Surname,First name\nAbbott,Helen\n"
    assert "the surname of 1 player" in roster(text)
    assert "Skipped 1 name" in roster(text)
    shell.ok("undo")
    assert contents(shell.path) == before


def test_the_surname_first_is_never_another_players_or_an_anonymised_name(shell, roster):
    roster('Name\n"Lee, Ann"\nZelda Quist\n')
    shell.ok("anonymise", "Zelda Quist", "--yes")
    roster("Surname,First name\nLee,Ann\nQuist,Zelda\n")
    assert [row["aliases"] for row in shell.json("players")] == ["", "", ""]
