import itertools
import os
import unicodedata
from contextlib import closing
from datetime import datetime

import openpyxl
import pypdfium2
import pytest
from PySide6.QtCore import QLocale

from leaguemgr.exporting import files
from leaguemgr.gui import theme
from leaguemgr.reports.standings import standings_report
from leaguemgr.reports.table import Style
from tests.club import tamper
from tests.outputs import Page, csv_rows, pdf_pages, xlsx_rows

pytestmark = pytest.mark.usefixtures("qapp")

ODD_NAMES = [
    "=1+1",
    "<script>",
    "../x",
    'O\'Neil, "Jo"',
    "Σοφία",
    "Иван",
    "محمد",
    "王伟",
    "-1",
    "007",
    "'tis",
    "May 5",
    "Oak & Ash",
    "Bye",
]


@pytest.fixture
def odd(shell):
    # An older file may have a player called Bye, though none can be added.
    shell.add(*(name.replace("Bye", "Tom Bye") for name in ODD_NAMES))
    tamper(shell.path, "UPDATE players SET name = 'Bye', name_key = 'bye' WHERE name = 'Tom Bye'")
    for first, second in itertools.pairwise(ODD_NAMES):
        shell.ok("add-game", "--date", "2025-03-04", "--", first, second, "3-1")
    shell.ok("close")
    return shell


def test_odd_names_stay_names_in_a_csv_and_negative_numbers_stay_numbers(odd, tmp_path):
    odd.ok("export", tmp_path / "a.csv")
    rows = csv_rows(tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert {row["player"] for row in rows} == {f"'{n}" if n[0] in "=-0'M" else n for n in ODD_NAMES}
    assert rows[-1]["change"] == "-162.311"


def test_a_workbook_has_typed_cells_and_a_frozen_header(odd, tmp_path):
    odd.ok("export", tmp_path / "a.xlsx")
    rows, sheet = xlsx_rows(tmp_path / "a.xlsx"), openpyxl.load_workbook(tmp_path / "a.xlsx").active
    assert {(row["player"].value, row["player"].data_type) for row in rows} == {
        (n, "s") for n in ODD_NAMES
    }
    assert [rows[-1][key].value for key in ("change", "provisional", "last_played")] == [
        pytest.approx(-162.3109),
        True,
        datetime(2025, 3, 4),
    ]
    assert (sheet.freeze_panes, sheet.column_dimensions["B"].width > 12) == ("A2", True)


@pytest.mark.parametrize("report", ["standings", "bulletin", "games"])
def test_odd_names_stay_names_in_a_pdf_or_the_export_says_why_not(odd, tmp_path, report):
    caution = odd.ok("export", tmp_path / "a.pdf", "--report", report).stderr
    text = unicodedata.normalize("NFKC", "".join(pdf_pages(tmp_path / "a.pdf")))
    for name in ODD_NAMES:
        assert name in text or (not name.isascii() and name in caution)


def test_odd_names_stay_names_on_the_website_and_in_the_summary(odd, tmp_path):
    odd.ok("publish", tmp_path / "site")
    pages = [Page(path) for path in (tmp_path / "site").rglob("*.html")]
    assert all("script" not in page.tags for page in pages)
    assert all(name in Page(tmp_path / "site/index.html").text for name in ODD_NAMES)
    addresses = {path.stem.split("-")[0] for path in (tmp_path / "site/players").iterdir()}
    assert len(addresses) == len(ODD_NAMES)
    assert all(set(address) <= set("0123456789abcdef") for address in addresses)
    assert "1. =1+1 1662? (+162)" in odd.ok("summary").stdout


def test_a_name_that_no_font_can_draw_is_reported(shell, tmp_path):
    shell.add("Ann \U0010fffd")
    caution = shell.ok("export", tmp_path / "a.pdf", "--report", "players").stderr
    assert "No installed font can draw “Ann \U0010fffd”" in caution


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_exported_games_import_to_the_same_games(odd, tmp_path, suffix):
    for result, options in (
        ("+/-", ["--partners", "Oak & Ash", "007"]),
        ("0.75", ["--partners", "", "Иван", "--neutral"]),
        ("6-7(5) 6-4 [10-8]", ["--list", "=Blitz", "--unrated"]),
        ("½-½", ["--date", "1890-01-01", "--yes"]),
    ):
        odd.ok("add-game", "=1+1", "'tis", result, *options)
    export, other = tmp_path / f"games{suffix}", tmp_path / "other.league"
    odd.ok("export", export, "--report", "games")
    assert "Imported 0 games" in odd.ok("import", export).stdout
    original = odd.json("games")
    odd.path = other
    odd.ok("new")
    odd.ok("import", export, "--strict")
    assert [game | {"id": 0} for game in odd.json("games")] == [
        game | {"id": 0} for game in original
    ]


def test_where_decimals_have_commas_a_csv_has_semicolons(club, tmp_path):
    club.play("03-04", "Ann", "Bo")
    club.close()
    files.export(
        standings_report(club.league, 1), tmp_path / "a.csv", "Club", Style(decimal_mark=",")
    )
    assert "1;Ann;1662,311;290,319;" in (tmp_path / "a.csv").read_text("utf-8")


def test_a_long_pdf_repeats_its_header_and_counts_its_pages_on_white_paper(club, tmp_path):
    theme.apply("dark")
    club.add(*(f"Player {number}" for number in range(200)))
    for number in range(0, 200, 2):
        club.play("03-04", f"Player {number}", f"Player {number + 1}")
    club.close()
    files.export(standings_report(club.league, 1), tmp_path / "a.pdf", "Café club")
    pages = pdf_pages(tmp_path / "a.pdf")
    assert len(pages) > 2
    for number, page in enumerate(pages, start=1):
        assert all(
            words in page
            for words in (
                "Café club",
                "After the week of 3 Mar 2025",
                "Likely range",
                f"page {number} of {len(pages)}",
            )
        )
    with closing(pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())) as pdf:
        pixels = pdf[0].render(grayscale=True).to_numpy()
        assert pixels.mean() > 220 and (pixels < 80).mean() > 0.003


@pytest.mark.parametrize(("place", "size"), [("en_GB", (595, 842)), ("en_US", (612, 792))])
def test_the_paper_follows_the_locale(demo, shell, tmp_path, place, size):
    usual = QLocale()
    QLocale.setDefault(QLocale(place))
    shell.ok("export", tmp_path / "a.pdf")
    QLocale.setDefault(usual)
    with closing(pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())) as pdf:
        assert pdf.get_page_size(0) == pytest.approx(size, abs=1)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["bulletin"], ["Up most", "Upsets", "Newcomers", "the leaders", "Singles results", "Key"]),
        (["card", "--player", "Ben Hartley"], ["Ben Hartley", "Peak", "Best wins"]),
        (["season", "--season", "Last season"], ["Champion", "Most improved", "Performance"]),
        (["crosstable", "--season", "Last season"], ["crosstable"]),
        (["history", "--player", "Ben Hartley"], ["Volatility"]),
        (["log"], ["Generated the demo club"]),
    ],
)
def test_documents(demo, shell, tmp_path, options, words):
    shell.ok("export", tmp_path / "a.pdf", "--report", *options)
    text = " ".join(pdf_pages(tmp_path / "a.pdf"))
    assert [each for each in words if each not in text] == []


def test_no_export_can_overwrite_a_league(demo, shell, path, tmp_path):
    os.link(path, tmp_path / "link.csv")
    for target in (path, tmp_path / "link.csv"):
        assert "is a league" in shell.refusal("export", target)
    assert "must end in" in shell.refusal("export", tmp_path / "a.txt")
    assert "must end in .pdf" in shell.refusal("export", tmp_path / "a.csv", "--report", "bulletin")


@pytest.mark.parametrize("suffix", files.TABLE_FORMATS)
def test_a_failed_export_says_so_and_leaves_the_earlier_file(
    demo, shell, tmp_path, monkeypatch, suffix
):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    assert "couldn't be written" in shell.refusal("export", tmp_path / "nowhere" / f"a{suffix}")
    target = tmp_path / f"a{suffix}"
    target.write_text("earlier")
    monkeypatch.setattr(os, "fsync", disk_full)
    assert "No space left" in shell.refusal("export", target)
    assert (target.read_text(), list(tmp_path.glob(".*"))) == ("earlier", [])
