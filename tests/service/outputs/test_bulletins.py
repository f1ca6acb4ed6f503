"""Which weeks a bulletin covers, and which of its pages are printed."""

import re
from datetime import date, timedelta

import pytest
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter

from leaguemgr.exporting import files
from leaguemgr.exporting.pdf import pages
from leaguemgr.league.changes import periods
from leaguemgr.model.errors import LeagueError
from leaguemgr.reports.document import Document, NewPage, Section
from leaguemgr.reports.news.bulletin import bulletin, summary
from leaguemgr.reports.table import PLAIN
from tests.outputs import pdf_pages

pytestmark = pytest.mark.usefixtures("qapp")


def test_weeks_closed_together_share_a_bulletin(club, tmp_path):
    club.play("02-25", "Ann", "Bo", "½-½")
    club.close()
    club.play("03-04", "Ann", "Bo")
    club.play("03-04", "Di", "Bo")
    club.play("03-11", "Ann", "Cy")
    club.close()
    # A draw left Ann and Bo on 1500, where the newcomers start too.
    change = {name: row.rating - 1500 for name, row in club.table().items()}
    text = summary(club.league)
    assert text.startswith("Café club: 2 weeks, from 3 Mar 2025 to 16 Mar 2025\n\nSingles, 3 games")
    assert f"Up most: Ann +{change['Ann']:.0f}.\nDown most: Bo −{-change['Bo']:.0f}." in text
    assert f"(+{change['Di']:.0f})" in text and "Newcomers: Di and Cy." in text
    files.export(bulletin(club.league), tmp_path / "a.pdf", "")
    printed = " ".join(pdf_pages(tmp_path / "a.pdf"))
    # Di and Cy played once, so that game made the whole of their change.
    printed = " ".join(printed.split())
    assert re.search(rf"4 Mar 2025 Di ▲ {change['Di']:.0f} 1-0 Bo ▼ \d+", printed)
    assert re.search(rf"11 Mar 2025 Ann ▲ \d+ 1-0 Cy ▼ {-change['Cy']:.0f}", printed)
    assert "25 Feb 2025 Ann" not in printed

    club.play("03-18", "Ann", "Cy")
    club.close()
    assert "the week of 17 Mar 2025\n\nSingles, 1 game" in summary(club.league)
    assert summary(club.league, date(2025, 3, 11)) == text
    assert "the week of 3 Mar 2025\n\nSingles, 2 games" in summary(club.league, date(2025, 3, 4))


def test_reopening_or_undoing_loses_no_week(played):
    both = summary(played.league)
    assert "2 weeks" in both
    played.apply(periods.reopen_period())
    played.close()
    assert summary(played.league) == both
    played.league.undo()
    played.league.redo()
    assert summary(played.league) == both


def test_a_week_that_was_reopened_and_closed_with_the_next_is_covered_again(club):
    club.play("03-04", "Ann", "Bo")
    club.close()
    club.apply(periods.reopen_period())
    club.play("03-11", "Ann", "Bo")
    club.close()
    assert "Singles, 2 games" in summary(club.league)


def test_a_long_history_is_summed_up_in_a_line(club):
    for week in range(12):
        club.play(f"{date(2025, 1, 7) + timedelta(weeks=week):%m-%d}", "Ann", "Bo")
    club.close()
    assert summary(club.league).splitlines()[:4] == [
        "Café club: the week of 24 Mar 2025",
        "Also closed, and counted in the ratings: 11 weeks, from 6 Jan 2025 to 23 Mar 2025, "
        "with 11 results.",
        "",
        "Singles, 1 game",
    ]
    club.apply(periods.reopen_period())
    club.play("04-01", "Ann", "Bo")
    club.close()
    assert "2 weeks, from 24 Mar 2025 to 6 Apr 2025\n\nSingles, 2 games" in summary(club.league)


def printed(path, ranges):
    printer = QPrinter()
    printer.setOutputFileName(str(path))
    printer.setPageRanges(QPageRanges.fromString(ranges))
    blocks = [block for word in "ABCD" for block in (NewPage(), Section(f"Part {word}", ["."]))]
    pages.print_on(printer, Document("Club", "", blocks[1:]), PLAIN)
    return pdf_pages(path)


@pytest.mark.parametrize(
    ("ranges", "numbers"), [("", [1, 2, 3, 4]), ("2-3", [2, 3]), ("1,4", [1, 4]), ("4-9", [4])]
)
def test_printing_keeps_to_the_page_range(tmp_path, ranges, numbers):
    for page, number in zip(printed(tmp_path / "a.pdf", ranges), numbers, strict=True):
        assert f"Part {'ABCD'[number - 1]}" in page and f"page {number} of 4" in page


def test_a_range_past_the_end_prints_nothing(tmp_path):
    with pytest.raises(LeagueError, match="after the last page, 4"):
        printed(tmp_path / "a.pdf", "7-9")
    assert not (tmp_path / "a.pdf").exists()
