import re
from contextlib import closing

import pypdfium2
import pytest
from PySide6.QtCore import QLocale

from leaguemgr.exporting import files
from leaguemgr.league.changes import entrants
from leaguemgr.reports.catalogue import Request, report
from leaguemgr.reports.document import Document, Section
from leaguemgr.reports.standings import standings_report
from leaguemgr.reports.table import Column, Table
from tests.outputs import pdf_pages
from tests.wall import FIVE_SETS, LONG_NAME, Cup, names

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture(autouse=True)
def paper(request):
    before = QLocale()
    QLocale.setDefault(QLocale(getattr(request, "param", "en_GB")))
    yield
    QLocale.setDefault(before)


@pytest.fixture
def printed(club, tmp_path):
    """The pages' words, having checked that none of them runs into a margin."""

    def pages(made, round=None):
        if isinstance(made, str):
            made = report(club.league, made, Request(competition="Cup", round=round))
        path = tmp_path / "out.pdf"
        files.export(made, path, "Café club")
        with closing(pypdfium2.PdfDocument(path.read_bytes())) as pdf:
            for page in pdf:
                text = page.get_textpage()
                for left, bottom, right, _ in map(text.get_rect, range(text.count_rects())):
                    assert left > 38 and bottom > 26 and right < page.get_width() - 38
        return [" ".join(page.split()) for page in pdf_pages(path)]

    return pages


@pytest.mark.parametrize("paper", ["en_GB", "en_US"], indirect=True)
@pytest.mark.parametrize("size", [40, 50])
def test_fifty_players_fit_on_one_page(club, printed, size):
    Cup(club.league, "swiss", names(size)).draw().play().draw().play()
    club.close()
    for made in (standings_report(club.league, 1, everyone=True), "wall", "table", "crosstable"):
        (page,) = printed(made)
        assert all(name in page for name in names(size))


def test_no_page_has_only_a_few_rows_or_ends_on_a_heading(printed):
    def table(title, rows):
        return Table(title, [Column("name", "Name", read=str)], [f"{title}-row"] * rows)

    for rows in range(158, 202, 2):
        blocks = [table("Upper", rows), table("Lower", 9), Section("", ["The end."])]
        for page in printed(Document("Club", "Long", blocks)):
            assert page.count("Upper-row") not in (1, 2, 3)
            assert page.count("Lower-row") not in (1, 2, 3)
            assert "Lower " not in page or "Lower-row" in page


@pytest.mark.parametrize("kind", ["swiss", "round-robin", "knockout", "boxes", "keizer"])
@pytest.mark.parametrize(("size", "pairs"), [(5, False), (16, False), (5, True)])
def test_every_printout_names_everybody_and_a_small_wall_chart_is_one_page(
    club, printed, kind, size, pairs
):
    people = names(size * (1 + pairs) - 1)
    cup = Cup(club.league, kind, [*people, LONG_NAME], pairs=pairs).draw().play(FIVE_SETS, most=1)
    for name in ("table", "fixtures", "crosstable", "pairings", "wall"):
        pages = printed(name, 1 if name == "pairings" else None)
        text = " ".join(pages)
        assert all(person in text for person in people), name
        assert "Maximiliana" in text and not re.search(r"\b(First|Second|Fixture)\b", text)
    assert len(pages) == 1
    waiting = [each for each in cup.open() if each.round == 1]
    assert " ".join(printed("slips", 1 if waiting else 2)).count("Signed") == (
        len(waiting) or len(cup.open())
    )


@pytest.mark.parametrize(
    ("size", "pages"), [(2, 1), (16, 1), (32, 2), (45, 3), (128, 6), (1000, 38)]
)
def test_a_large_bracket_is_divided_and_ends_with_its_final(club, printed, size, pages):
    Cup(club.league, "knockout", names(size), third_place="yes").draw()
    found = printed("bracket")
    assert len(found) == pages
    assert ["Final" in page for page in found] == [False] * (pages - 1) + [True]
    assert ("Third place" in found[-1]) == (size > 2)
    text = " ".join(found)
    assert all(name in text for name in names(size))


def test_each_group_has_its_own_whole_grid_after_the_knockout(club, printed):
    Cup(club.league, "round-robin", names(45), groups=10, qualify=2).draw().play(FIVE_SETS).draw()
    pages = printed("wall")
    assert "Round of 32" in pages[0]
    grids = [grid for page in pages for grid in re.split(r"Group \d+", page)[1:]]
    assert [grid.count("×") for grid in grids] == [5] * 5 + [4] * 5
    assert [grid.count("3-2") for grid in grids] == [10] * 5 + [6] * 5
    assert all(grid.count("qualified") == 2 for grid in grids)


def test_a_wide_grid_comes_in_sheets_that_each_have_every_name(club, printed):
    Cup(club.league, "round-robin", names(45)).draw()
    pages = printed("crosstable")
    spans = [re.search(r"Against (\d+ to \d+)", page)[1] for page in pages]
    assert spans == ["1 to 11", "12 to 22", "23 to 33", "34 to 45"]
    assert all(name in page for page in pages for name in names(45))


def test_a_large_pairing_sheet_also_lists_the_names_in_order(club, printed):
    club.set(sides="white-black")
    people = names(46)
    cup = Cup(club.league, "swiss", people)
    club.apply(entrants.set_absent(cup.id, [cup.sides[45]]))
    cup.draw()
    boards, by_name = printed("pairings")
    assert f"Board White Result Black 1 {people[0]} {people[22]} 2 " in boards
    assert f"Bye: {people[44]}. Away: {people[45]}." in boards
    assert f"{people[22]} 1 Black {people[0]}" in by_name
    places = [
        re.search(rf"{name} (\d+ (White|Black)|bye)", by_name) for name in sorted(people[:45])
    ]
    assert [each.start() for each in places] == sorted(each.start() for each in places)
    cup.play().draw()
    assert "Round 2" in printed("pairings")[0] and "Points" in printed("pairings")[0]
    assert "1-0" in printed("pairings", 1)[0]


def test_a_head_start_is_on_everything_that_the_players_see(club, printed):
    for day in range(3, 9):
        club.play(f"03-0{day}", "Ann", "Bo")
    club.close()
    (fixture,) = Cup(club.league, "knockout", ["Ann", "Bo"], handicap=11).draw().open()
    assert fixture.start[0] == 0 < (start := fixture.start[1])
    for name in ("fixtures", "pairings", "bracket"):
        assert f" 0-{start}" in printed(name)[0]
    assert f"Ann starts on 0 Bo starts on {start}" in printed("slips")[0]


@pytest.mark.parametrize("kind", ["social", "groups", "americano", "mexicano"])
def test_a_club_night_has_the_same_printouts(club, printed, kind):
    Cup(club.league, kind, names(9)).draw().play(("21-15", "15-21"), most=1)
    for name in ("table", "fixtures", "crosstable", "wall"):
        text = " ".join(printed(name))
        assert sum(person in text for person in names(9)) >= 8, name
    assert "Court" in printed("pairings")[0]
    assert "Signed" in printed("slips")[0]
