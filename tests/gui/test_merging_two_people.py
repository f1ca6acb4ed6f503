import pytest

from leaguemgr.league.changes.federation import amend_federation_details
from tests.gui.driving import click, dialog, open_page, settle


@pytest.fixture
def namesakes(played):
    played.add("Anne")
    for name, year in (("Ann", "1961"), ("Anne", "1994")):
        played.apply(amend_federation_details(played.id(name), {"birth_year": year}))


def test_different_birth_years_are_asked_about_before_a_merge(played, namesakes, window):
    page = open_page(window, "players")
    settle(window)
    click(page, "Find duplicates")
    settle(window)
    dialog().likely.selectRow(0)
    for answer, merged in (("Cancel", False), ("Merge anyway", True)):
        click(dialog(), "Merge")
        settle(window)
        question = dialog()
        assert "Anne has birth year 1994, but Ann has birth year 1961" in question.text()
        click(question, answer)
        settle(window)
        assert (played.id("Anne") == played.id("Ann")) == merged
    click(dialog(), "Close")
