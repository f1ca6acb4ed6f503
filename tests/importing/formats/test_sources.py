import io
import time
import zipfile
from datetime import date
from pathlib import Path

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from leaguemgr.importing.formats import pgn, sources, trf
from leaguemgr.importing.formats.sources import Source
from leaguemgr.importing.options import Options
from leaguemgr.importing.reading import read
from leaguemgr.model.errors import LeagueError
from tests.club import contents

FORMS = Path(__file__).parents[1] / "forms"


def workbook(cells):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out) as book:
        for name, written in cells.items():
            sheet = book.add_worksheet(name)
            for place, row in written.items():
                sheet.write_row(place, row)
    return out.getvalue()


def test_a_code_page_is_named_with_some_names_as_read(shell, file, games):
    text = "Date;Winner;Loser\n2025-03-04;Иван Петров;Ольга Смирнова\n"
    said = shell.ok("import", file(text, encoding="cp1251")).stdout
    assert "1251" in said and "“Иван Петров”" in said and "--encoding" in said
    assert games() == ["2025-03-04 Иван Петров Ольга Смирнова 1"]


def test_a_named_encoding(shell, file, games):
    source = file("Date,Winner,Loser\n2025-03-04,Łukasz,Dvořák\n", encoding="cp1250")
    assert "can't be read as utf-8" in shell.refusal("import", source, "--encoding", "utf-8")
    assert "no encoding" in shell.refusal("import", source, "--encoding", "klingon")
    shell.ok("import", source, "--encoding", "cp1250")
    assert games() == ["2025-03-04 Łukasz Dvořák 1"]


def test_an_accent_far_into_a_long_file(shell, file):
    text = "Date,Winner,Loser\n" + "2025-03-04,Ann,Bo\n" * 15_000 + "2025-03-04,José Müller,Bo\n"
    shell.ok("import", file(text, encoding="cp1252"))
    assert shell.json("players")[-1]["player"] == "José Müller"


def test_sheets_named_by_date_and_choosing_one(shell, file, games):
    night = {"A1": ["Winner", "Loser"], "A2": ["Ann", "Bo"]}
    source = file(workbook({"2025-03-04": night, "18 March 2025": night}), "nights.xlsx")
    assert "Its sheets are" in shell.refusal("import", source, "--sheet", "April")
    shell.ok("import", source, "--sheet", "2")
    assert games() == ["2025-03-18 Ann Bo 1"]


def test_sheets_that_repeat_another_are_asked_about(shell, file, games):
    header = ["Date", "Winner", "Loser"]
    march, april = ["2025-03-04", "Ann", "Bo"], ["2025-04-01", "Bo", "Cy"]
    sheets = {
        "March": {"A1": header, "A2": march, "A3": march},
        "Year": {"A1": header, "A2": march, "A3": march, "A4": april},
        "April": {"A1": header, "A2": april},
    }
    source = file(workbook(sheets))
    assert "“Year” repeats the games of another" in shell.refusal("import", source)
    assert "3 repeated games" in shell.ok("import", source, "--copies", "once").stdout
    assert games() == ["2025-03-04 Ann Bo 1"] * 2 + ["2025-04-01 Bo Cy 1"]


@pytest.mark.parametrize("suffix", ["ods", "xls"])
def test_other_workbooks(shell, games, suffix):
    shell.ok("import", Path(__file__).parent / "workbooks" / f"night.{suffix}")
    assert games() == ["2025-03-04 Zoë Bo 1", "2025-03-18 Bo Cy 0"]


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("Ann Lee\nBo de Wit\n\nann lee\n", {"Ann Lee": None, "Bo de Wit": None}),
        ("Reds\nTeam A\nElo\nGreens\n", dict.fromkeys(["Reds", "Team A", "Elo", "Greens"])),
        ("Adams,1500\nPlayer,1400\nZed,1700\n", {"Adams": 1500, "Player": 1400, "Zed": 1700}),
        ("```csv\nName,Rating\nAnn,1710\n```\n", {"Ann": 1710}),
        ("Ann;1710\nBo;\n", {"Ann": 1710, "Bo": None}),
        (
            'Id,Name,Club,Elo\n7,"Lee, Ann",Rooks,"1,710"\n8,Bo,Pawns,0\n',
            {"Lee, Ann": 1710, "Bo": None},
        ),
        ("Ann\nRed\nHome\n", {"Ann": None, "Red": None, "Home": None}),
        ("Members 2025\n\nAnn\nBo\n", {"Ann": None, "Bo": None}),
        ("Player,Peak rating,Current rating\nAnn,1700,1500\n", {"Ann": 1500}),
        ("Name;Vorname;DWZ\nLee;Ann;1710\n", {"Ann Lee": 1710}),
    ],
)
def test_rosters(shell, file, path, text, players):
    shell.ok("import", file(text), "--players")
    held = contents(path)
    ratings = {row[1]: row[3] for row in held["starting_ratings"]}
    assert {row[1]: ratings.get(row[0]) for row in held["players"]} == players


def packed(size):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(size))
    return out.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b" \n", "empty"),
        (lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "isn't text"),
        (lambda: b"Date,Winner,Loser\n2025-03-04,Ann\0,Bo\n", "line 2 has a NUL"),
        (lambda: (FORMS / "sheet-per-night.xlsx").read_bytes()[:3000], "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(2000), "damaged"),
        (lambda: packed(10), "damaged"),
        (lambda: packed(200_000_001), "200 MB when unpacked"),
        (lambda: workbook({"Far": {"A1": ["x"], "XFD1048576": ["y"]}}), "cells"),
        (lambda: b"a\n" * 5_000_001, "5,000,000 rows"),
        (lambda: b'[White "A"]\n[Black "B"]\n\n1. e4 {oops\n', "line 4 is never closed"),
    ],
)
def test_what_cannot_be_imported_is_refused_with_the_reason(shell, file, make, cause):
    assert cause in shell.refusal("import", file(make()))


def test_a_missing_or_oversized_file(shell, file, tmp_path, monkeypatch):
    assert "can't be read" in shell.refusal("import", tmp_path / "missing.csv")
    monkeypatch.setattr(sources, "MAX_BYTES", 1_000_000)
    assert "more than 1 MB" in shell.refusal("import", file("x" * 1_000_001))


def test_a_trf_whose_lines_disagree_lists_that_game(shell, file, games):
    text = (FORMS / "swiss.trf").read_text("utf-8").replace("1 b 0", "1 b 1")
    assert (
        "line 5, round 1: The two players' lines disagree"
        in shell.ok("import", file(text, "a.trf")).stderr
    )
    assert len(games()) == 2


def test_trf_round_dates_written_day_first(shell, file, games):
    text = (FORMS / "swiss.trf").read_text("utf-8").replace("2025/03/04", "25.03.2025")
    text = text.replace("25/03/04  25/03/11  25/03/18", "25.03.25  26.03.25  26.03.25")
    shell.ok("import", file(text, "a.trf"))
    assert [game[:10] for game in games()] == ["2025-03-25", "2025-03-26", "2025-03-26"]


@st.composite
def mangled(draw):
    text = (
        FORMS
        / draw(st.sampled_from(["club.pgn", "swiss.trf", "chess.csv", "doubles.csv", "padded.csv"]))
    ).read_text("utf-8")
    for _ in range(draw(st.integers(1, 6))):
        at, cut = draw(st.integers(0, len(text))), draw(st.integers(0, 12))
        text = (
            text[:at]
            + draw(st.text('[]{}";,\n\\ 019wb=+-/²') | st.text(max_size=5))
            + text[at + cut :]
        )
    return text


@given(mangled() | st.text(), st.booleans())
def test_any_text_is_read_or_refused_cleanly(text, roster):
    reading = read(Source("any", text.encode()), Options(roster=roster), date(2026, 1, 1))
    assert all(0 <= record.result.score <= 1 for record in reading.rows_read.records)
    for reader in (pgn.read, trf.read):
        try:
            rows = reader(text).rows
            assert set(map(len, rows)) == {6 if rows[0][-1] == "Event" else 5}
        except LeagueError as error:
            assert str(error).endswith(".")


@pytest.mark.parametrize(
    "piece",
    ['[White "', '[a "b"]\n', "{}", "[ ", '\\"', "001    1 x\n", "132" + " 1" * 90 + "\n", "1-"],
)
def test_reading_takes_time_in_proportion_to_the_length(piece):
    def seconds(repeats):
        start = time.process_time()
        for reader in (pgn.read, trf.read):
            try:
                reader(piece * repeats)
            except LeagueError:
                continue
        return time.process_time() - start

    # Twenty times the text would take four hundred times as long if it were quadratic.
    assert seconds(20_000) < 100 * max(seconds(1000), 0.002)


def test_a_league_is_refused_as_a_source(shell):
    assert "is a league" in shell.refusal("import", shell.path)


def test_a_walkover_in_place_of_an_opponent_is_no_player(shell, tmp_path):
    source = tmp_path / "night.csv"
    source.write_text("Date,Winner,Loser\n2025-03-04,Ann,Bo\n2025-03-04,Cy,Walkover\n")
    shell.ok("import", source)
    assert [row["player"] for row in shell.json("players")] == ["Ann", "Bo"]
