"""A change to a competition dates the outputs that it would alter, and no others."""

import pytest

from tests.club import tamper
from tests.outputs import everything_in, pdf_pages

WITH_THE_NEWS, ONLY_THE_SITE = "The bulletin, website and summary", "The website"


@pytest.fixture
def cup(out, shell):
    """Di has no games. Fixtures 1 and 2 are the semi-finals, and the outputs announce them."""
    shell.add("Di")
    shell.ok("competition", "Cup", "--type", "knockout")
    shell.ok("enter", "Cup", "Ann", "Bo", "Cyrano", "Di", "--in-order")
    tamper(shell.path, "UPDATE competitions SET first_day = '2025-03-11'")
    shell.ok("close")
    shell.ok("draw", "Cup", "--date", "2025-03-18")
    assert due(shell) == WITH_THE_NEWS
    shell.ok("close")
    assert due(shell) == ""
    return out


def due(shell):
    said = shell.ok("on-close").stdout
    return said[said.rindex("The ") :].split(" in ")[0] if "out of date" in said else ""


def test_a_draw_reaches_the_bulletin_and_the_summary(cup):
    announced = "Semi-finals, to play on 18 Mar 2025: Ann v Di; Bo v Cyrano."
    assert announced in (cup / "summary-2025-03-10.txt").read_text("utf-8")
    assert announced in pdf_pages(cup / "bulletin-2025-03-10.pdf")[0]


def test_a_waiting_result_dates_only_the_website_and_spares_an_edited_summary(cup, shell):
    (summary := cup / "summary-2025-03-10.txt").write_text("Bring cake.")
    for fixture in (1, 2, 3):
        shell.ok("result", fixture, "3-1")
        assert due(shell) == ONLY_THE_SITE
    shell.ok("close", "--through", "2025-03-11")
    assert (due(shell), summary.read_text()) == ("", "Bring cake.")
    shell.ok("edit-game", 5, "--result", "3-2")
    assert due(shell) == ONLY_THE_SITE


@pytest.mark.parametrize(
    ("change", "dated"),
    [
        (["competition", "Cup", "name=Shield"], WITH_THE_NEWS),
        (["rename", "Di", "Diana"], WITH_THE_NEWS),
        (["postpone", 1], WITH_THE_NEWS),
        (["draw", "Cup", "--take-back"], WITH_THE_NEWS),
        (["competition", "Plate", "--type", "swiss"], ONLY_THE_SITE),
        (["add-game", "Ann", "Bo", "w", "--date", "2025-03-18"], ""),
    ],
    ids=["name", "entrant's name", "postponed", "taken back", "another", "no fixture's game"],
)
def test_what_each_change_dates_until_it_is_undone(cup, shell, change, dated):
    shell.ok(*change)
    assert due(shell) == dated
    shell.ok("undo")
    assert due(shell) == ""


def test_an_entrant_without_games_who_turns_private_is_taken_out(cup, shell):
    shell.ok("rename", "Di", "Dionysia")
    shell.ok("close")
    assert "dionysia" in everything_in(cup)
    shell.ok("edit-player", "Dionysia", "--private")
    assert "dionysia" not in everything_in(cup)
    assert due(shell) == ""
