"""A roster fills and updates tags, federation ids, birth years and federation ratings."""

import pytest
import xlsxwriter

from leaguemgr.importing.roster import cells
from leaguemgr.model.errors import LeagueError
from tests.club import Shell, contents

KEYS = ("federation_id", "birth_year", "federation_rating")


def details(shell, keys=KEYS):
    return {row["player"]: tuple(row[key] for key in keys) for row in shell.json("players")}


def starts(shell):
    held = contents(shell.path)
    names = {row[0]: row[1] for row in held["players"]}
    return {names[row[1]]: row[3] for row in held["starting_ratings"]}


@pytest.fixture
def roster(shell, file):
    return lambda text, *options: shell.ok("import", file(text), "--players", *options).output


@pytest.mark.parametrize(
    "header",
    [
        "Name,FIDE ID,Born,FIDE rating",
        "Player,ECF code,YOB,ECF grade",
        "Name,USCF ID,Date of birth,USCF Rating",
        "Member,Licence number,D.O.B.,Elo",
        "Name,License No.,Birth year,National rating",
        "Name,FideID,B-day,RtgI",
        "name,fideid,birthday,SRtng",
        "Name,FIDE,Year of birth,ECF",
        "Name,USCF #,Birthdate,USCF",
        "Name,ECF membership no,DOB,FIDE Std",
        "Name,Grading code,Born,Official rating",
        "Name,ECF rating code,Born,ECF rating",
        "Spieler,FIDE-ID,Geburtsjahr,DWZ",
        "Nom,N° de licence,Né(e) le,Elo",
        "player,federation_id,birth_year,federation_rating",
    ],
)
def test_titles(shell, roster, header):
    roster(f"{header}\nAnn Lee,0412345,1987,1850\nBo Wu,,,\n")
    assert details(shell) == {"Ann Lee": ("0412345", 1987, 1850), "Bo Wu": (None, None, None)}
    assert starts(shell) == {"Ann Lee": 1850}


@pytest.mark.parametrize(
    ("text", "expected", "start"),
    [
        ("ID,Name,Rating\n10234,Ann,1600", (None, None, None), 1600),
        ("Name,Elo,Rating\nAnn,1850,1600", (None, None, 1850), 1600),
        ("Name,FIDE rating,Club rating\nAnn,1850,1600", (None, None, 1850), 1600),
        ("Name,Starting Elo\nAnn,1600", (None, None, None), 1600),
        (
            "Name,ECF code,FIDE ID,FIDE rapid,ECF rating,FIDE rating\n"
            "Ann,123456A,412345,1700,1800,1850",
            ("412345", None, 1850),
            1850,
        ),
        ("ID Number,Name,Fed,SRtng,B-day\n412345,Ann,ENG,1850,1987", ("412345", 1987, 1850), 1850),
        (
            "Name,Place of birth,Licence expiry,Member no\nAnn,Leeds,2026-01-01,17",
            (None, None, None),
            None,
        ),
        ("Name,DUPR ID,DUPR\nAnn,X7K2P9,3.750", ("X7K2P9", None, 3.75), None),
        ("Name,ECF grade\nAnn,150", (None, None, 150), None),
        ("Name;DWZ\nAnn;1710-45", (None, None, 1710), 1710),
        ("Name,FIDE ID,Born,Elo\nAnn,applied for,unknown,none", (None, None, None), None),
        ("Name,FIDE ID,Born,Elo\nAnn,0,0000,0", (None, None, None), None),
    ],
)
def test_which_column_is_which(shell, roster, text, expected, start):
    roster(text)
    assert (details(shell), starts(shell).get("Ann")) == ({"Ann": expected}, start)


@pytest.mark.parametrize(
    "cell",
    ["1503014", "1503014.0", "1503014,00", "1,503,014", "1.503014E+06", "'1503014", '="1503014"'],
)
def test_an_id_from_a_spreadsheet(cell):
    assert cells.federation_id(cell) == "1503014"


@pytest.mark.parametrize(
    "cell",
    [
        *("1987", "1987.0", "1,987", "87", "1987-03-04", "04/03/1987", "3/24/1987", "4.3.87"),
        *("87/03/04", "4 Mar 1987", "04-Mar-87", "1987/00/00", "31840", "19870304", "04031987"),
        "1987-03-04 00:00:00",
    ],
)
def test_a_year_of_birth(cell):
    assert cells.birth_year(cell, 2025) == 1987


@pytest.mark.parametrize("cell", ["4 March", "14 March", "04/03", "987"])
def test_a_birthday_is_not_a_year(cell):
    with pytest.raises(LeagueError, match="has no year"):
        cells.birth_year(cell, 2025)


def test_a_workbook(shell, tmp_path):
    with xlsxwriter.Workbook(book := tmp_path / "members.xlsx") as made:
        sheet = made.add_worksheet()
        sheet.write_row(0, 0, ["Name", "FIDE ID", "Date of birth", "Elo"])
        sheet.write_row(1, 0, ["Ann", 343401234, None, 1850])
        sheet.write_number(1, 2, 31840, made.add_format({"num_format": "dd/mm/yyyy"}))
    assert "list of players" in shell.refusal("import", book)
    shell.ok("import", book, "--players")
    assert details(shell) == {"Ann": ("343401234", 1987, 1850)}


def test_a_later_roster_updates_and_a_blank_erases_nothing(shell, roster):
    roster("Name,FIDE ID,Born,Elo\nAnn,0041,1987,1850\nBo,52,1990,1700\nCy,63,,\n")
    before, later = (
        contents(shell.path),
        "Name,FIDE ID,Born,Elo\nAnn,41,,1875\nBo,63,,\nCy,52,2001,\n",
    )
    roster(later)
    assert details(shell) == {
        "Ann": ("0041", 1987, 1875),
        "Bo": ("63", 1990, 1700),
        "Cy": ("52", 2001, None),
    }
    assert starts(shell) == {"Ann": 1850, "Bo": 1700}
    assert "Skipped 3 names" in roster(later)
    shell.ok("undo")
    assert contents(shell.path) == before


def test_a_federations_list_leaves_the_clubs_history_alone(played, shell, roster):
    ratings = contents(shell.path)["ratings"]
    assert "own rating stands for 1 player" in roster("Name,Elo\nAnn,2100\nDi,1900\n")
    assert (contents(shell.path)["ratings"], starts(shell)) == (ratings, {"Di": 1900})
    roster("Name,Elo\nAnn,2100\n", "--column", "rating=Elo")
    assert starts(shell) == {"Ann": 2100, "Di": 1900}


def test_tags_that_the_file_does_not_use_are_kept(shell, roster):
    roster('Name,Tags\nAnn,"junior, captain"\nBo,junior\nCy,junior\n')
    roster("Name,Category\nAnn,senior\nBo,Junior\nCy,\n")
    assert details(shell, ["tags"]) == {
        "Ann": ("captain, senior",),
        "Bo": ("junior",),
        "Cy": ("junior",),
    }


def test_a_new_spelling_is_known_by_its_id(shell, roster):
    roster("Name,FIDE ID\nAnn Lee,41\n")
    assert "is taken to be Ann Lee" in roster('Name,FIDE ID,Elo\n"Lee-Smith, A",41,1875\n')
    assert details(shell) == {"Ann Lee": ("41", None, 1875)}


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Bo,41,", "belongs to Ann"),
        ("Di,63,", "belongs to Cy"),
        ("Cy,64,", "another federation id in row 2"),
        ("Di,1.50301E+06,", "shortened the federation id"),
        ("Di,,2987", "birth year must be"),
    ],
)
def test_a_doubtful_row_is_left_out(shell, roster, row, reason):
    roster("Name,FIDE ID\nAnn,41\nBo,\n")
    said = roster(f"Name,FIDE ID,Born\nCy,63,\n{row}\n")
    assert "row 3" in said and reason in said
    assert details(shell, ["federation_id"]) == {"Ann": ("41",), "Bo": (None,), "Cy": ("63",)}


@pytest.mark.parametrize("deleted", [False, True])
def test_someone_anonymised_gets_nothing_back(shell, roster, deleted):
    roster(text := "Name,FIDE ID,Born,Tags\nZelda Quist,7654321,1987,junior\n")
    if deleted:
        shell.ok("delete-player", "Zelda Quist")
    shell.ok("anonymise", "Zelda Quist", "--yes")
    roster(text)
    assert list(details(shell, [*KEYS, "tags"]).values()) == [(None, None, None, "")]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_our_own_list_of_players_comes_back(shell, roster, tmp_path, suffix):
    roster("Name,FIDE ID,Born,Elo,Tags\nAnn,0041,1987,1850,junior\nBo,,,,\n")
    shell.ok("export", out := tmp_path / f"players.{suffix}", "--report", "players")
    other = Shell(shell._runner, shell._commands, tmp_path / "other.league")
    other.ok("new")
    other.ok("import", out, "--players")
    assert other.json("players") == shell.json("players")


@pytest.mark.parametrize("cell", ["1712.5", "1712,5", "1,712.5", "1.712,5", "1 712,50"])
def test_a_rating_with_its_thousands_marked(cell):
    assert cells.figure(cell, "rating", grouped=True) == 1712.5


def test_alike_names_with_different_ids_are_two_people(shell, roster):
    roster("Name,FIDE ID\nJohn Smith,41\nAnn Leeson,\n")
    roster("Name,FIDE ID\nJon Smith,52\nAnne Leeson,63\n", "--suggestions", "accept")
    assert details(shell, ["federation_id"]) == {
        "Ann Leeson": ("63",),
        "John Smith": ("41",),
        "Jon Smith": ("52",),
    }
