from leaguemgr.league.changes.federation import amend_federation_details
from tests.gui.driving import click, dialog, go, settle


def test_different_birth_years_are_asked_about_before_a_merge(played, window):
    played.add("Anne")
    for name, year in (("Ann", "1961"), ("Anne", "1994")):
        played.apply(amend_federation_details(played.id(name), {"birth_year": year}))
    click(go(window, "players"), "Find duplicates")
    settle(window)
    dialog().likely.selectRow(0)
    for answer, merged in (("Cancel", False), ("Merge anyway", True)):
        click(dialog(), "Merge")
        settle(window)
        assert "Anne has birth year 1994, but Ann has birth year 1961" in dialog().text()
        click(dialog(), answer)
        settle(window)
        assert (played.id("Anne") == played.id("Ann")) == merged
    click(dialog(), "Close")
