"""A bracket goes on a wall, so its names are printed large enough to read there."""

from contextlib import closing

import pypdfium2
import pytest

from leaguemgr.exporting import files
from leaguemgr.reports.catalogue import Request, report
from tests.wall import FIVE_SETS, Cup, names

CAPITAL_HEIGHT = 0.74  # of the type's size, at most, in any usual font


def capitals_of(name, path):
    """The height of its first letter wherever it is printed, in points."""
    with closing(pypdfium2.PdfDocument(path.read_bytes())) as pdf:
        for page in pdf:
            text = page.get_textpage()
            search = text.search(name, match_case=True)
            while found := search.get_next():
                _, bottom, _, top = text.get_charbox(found[0])
                yield top - bottom


@pytest.mark.parametrize(("entrants", "pairs"), [(17, True), (32, True), (32, False)])
def test_names_are_well_over_eight_points_in_at_most_three_pages(club, tmp_path, entrants, pairs):
    people = names(entrants * (1 + pairs))
    Cup(club.league, "knockout", people, pairs=pairs).draw().play(FIVE_SETS).play(FIVE_SETS)
    path = tmp_path / "bracket.pdf"
    files.export(report(club.league, "bracket", Request(competition="Cup")), path, "Club")
    assert min(capitals_of("Nakamura", path)) > 8 * CAPITAL_HEIGHT
    with closing(pypdfium2.PdfDocument(path.read_bytes())) as pdf:
        assert len(pdf) <= 3
