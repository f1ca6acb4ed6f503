"""What members are shown before there are any standings."""

import pytest

from leaguemgr.exporting import files, text
from leaguemgr.reports.standings import standings_report
from tests.outputs import pdf_pages


@pytest.mark.parametrize(("games", "advice"), [(0, "Enter some results"), (1, "Close the week")])
def test_only_the_organiser_is_told_what_to_do(qapp, club, tmp_path, games, advice):
    for _ in range(games):
        club.play("03-04", "Ann", "Bo")
    table = standings_report(club.league, 1)
    files.export(table, tmp_path / "a.pdf", "Café club")
    (printed,) = pdf_pages(tmp_path / "a.pdf")
    assert "No standings yet." in printed.splitlines() and advice not in printed
    assert advice in text.as_text(table)
