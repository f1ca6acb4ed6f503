"""Files that invite a wrong reading. Each is read rightly, or asked about."""

import json
import re
from pathlib import Path

import pytest

FORMS = Path(__file__).parent / "more-forms"
EXPECTED = json.loads((FORMS / "expected.json").read_text("utf-8"))
# For those that may be asked about: a word of the question, and the answer.
ANSWERS = {
    "one-club-with-ground.csv": {
        "asks": "--column",
        "options": ["--column", "first=drużyna", "--column", "second=przeciwnik"],
    },
    "one-date-slipped.csv": {"asks": "“08/13/2025”", "options": ["--dates", "dmy"]},
}


def _placed(game):
    return game["date"], sorted(zip(game["places"], game["sides"], strict=True))


@pytest.mark.parametrize("name", EXPECTED)
def test_each_form(shell, name):
    expected, source = EXPECTED[name] | ANSWERS.get(name, {}), FORMS / name
    if "asks" in expected or expected.get("refused"):
        refusal = shell.refusal("import", source)
        assert expected.get("asks", "") in refusal and "crosstable" not in refusal
    if expected.get("refused"):
        return
    left_out = shell.ok("import", source, *expected.get("options", [])).stderr
    assert sorted(map(_placed, shell.json("games"))) == sorted(map(_placed, expected["games"]))
    assert len({game["list"] for game in shell.json("games")}) == 1
    rows = [int(row) for row in re.findall(r"row (\d+):", left_out)]
    assert rows == expected.get("left_out_rows", [])


@pytest.mark.parametrize(("answer", "count"), [("once", 11), ("all", 20)])
def test_a_night_pasted_in_again(shell, file, games, answer, count):
    night = "".join(f"2025-03-11,Ann,Guest {number}\n" for number in range(9))
    source = file(f"Date,Winner,Loser\n2025-03-04,Ann,Bo\n{night}{night}2025-03-18,Bo,Ann\n")
    assert "from row 12 repeat earlier ones" in shell.refusal("import", source)
    shell.ok("import", source, "--copies", answer)
    assert len(games()) == count


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ('{"games": []}', "JSON"),
        ('[["Date", "Winner", "Loser"]]', "JSON"),
        ("<!DOCTYPE html>\n<table></table>", "HTML"),
        ('<?xml version="1.0"?>\n<Workbook/>', "XML"),
        ("%PDF-1.7\n", "PDF"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("options", [[], ["--players"]])
def test_another_format_is_named(shell, file, text, kind, encoding, options):
    assert f"in {kind} format" in shell.refusal("import", file(text, encoding=encoding), *options)


def test_the_users_own_code_page_is_tried(shell, file, games, monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp1250")
    shell.ok("import", file("Date,Winner,Loser\n2025-03-04,Łukasz,Dvořák\n", encoding="cp1250"))
    assert games() == ["2025-03-04 Łukasz Dvořák 1"]


@pytest.mark.parametrize(
    ("start", "rounds", "expected"),
    [
        ("2025/12/14", "25/12/14  26/06/14", ["2025-12-14", "2026-06-14"]),
        ("", "25/12/14  26/06/14", ["2025-12-14", "2026-06-14"]),
        ("", "19/10/05  21/03/05", ["2019-10-05", "2021-03-05"]),
        ("2019/10/05", "19/10/05  21/03/05", ["2019-10-05", "2021-03-05"]),
        ("2025/12/25", "25/12/25  26/01/25", ["2025-12-25", "2026-01-25"]),
        ("1999/12/14", "99/12/14  00/01/14", ["1999-12-14", "2000-01-14"]),
        ("2025/03/14", "14/03/25  21/03/25", ["2025-03-14", "2025-03-21"]),
    ],
)
def test_trf_round_dates_have_the_year_first_unless_the_start_shows_otherwise(
    shell, file, games, start, rounds, expected
):
    text = (FORMS.parent / "forms/swiss.trf").read_text("utf-8").replace("2025/03/04", start)
    text = text.replace("25/03/04  25/03/11  25/03/18", f"{rounds}  {rounds[-8:]}")
    shell.ok("import", file(text, "a.trf"))
    assert [game[:10] for game in games()] == [*expected, expected[-1]]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["Bo", "Zoë", "O’Neil"])
def test_a_night_of_draws_is_not_taken_for_cyrillic(shell, file, games, encoding, name):
    text = "Date,White,Black,Result\n" + f"2025-03-04,Ann,{name},½-½\n" * 2
    shell.ok("import", file(text, encoding=encoding))
    assert games() == [f"2025-03-04 Ann {name} 0.5"] * 2


def test_a_short_roster_with_one_accent(shell, file):
    shell.ok("import", file("Zoë\nBo\n", encoding="cp1252"), "--players")
    assert {row["player"] for row in shell.json("players")} == {"Bo", "Zoë"}
