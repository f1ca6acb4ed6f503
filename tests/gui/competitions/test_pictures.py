from PySide6.QtGui import QGuiApplication

from leaguemgr.exporting.picture import as_picture
from leaguemgr.reports.competitions import bracket_table, table_report
from leaguemgr.reports.table import PLAIN
from tests.wall import Cup, names


def test_the_table_and_the_bracket_are_copied_as_pictures(club, organise):
    cup = Cup(club.league, "knockout", names(4)).draw().play()
    at = organise()
    for item, build in (("Copy the table", table_report), ("Copy the bracket", bracket_table)):
        at.menu("Export", item)
        expected, _ = as_picture(build(club.league, cup.state), "Café club", PLAIN)
        assert QGuiApplication.clipboard().image() == expected
