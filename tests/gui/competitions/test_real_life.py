import threading
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtWidgets import QProgressBar

from leaguemgr.competition import dutch
from leaguemgr.competition.facts import Away
from leaguemgr.gui.competitions.formats import FORMATS
from leaguemgr.league.changes import draws, entrants, fixtures
from leaguemgr.model.results import WIN
from tests.gui.competitions.organiser import click_row, pick, prepare, tick
from tests.gui.driving import cells, choose, click, dialog, open_page, settle, type_keys

SWISS = Path(__file__).parents[2] / "competition" / "swiss" / "10-players-5-rounds.trf"


def test_forfeits_and_a_postponed_game_let_the_next_round_be_drawn(club, organise):
    prepare(club, "swiss", 6)
    at = organise()
    at.menu("Forfeit", "Ann didn't turn up")
    at.menu("Forfeit", "Neither")
    at.menu("More", "Postpone")
    at.click("Postpone")
    assert at.fixtures() == ["Ann -/+ Di", "Ed -/- Bo", "Cy v Flo"]
    assert cells(at.view.table, "status") == ["Forfeited", "Forfeited", "Postponed to 7 May 2025"]
    assert at.sentence == "Round 1 is complete, apart from 1 postponed game."
    at.click("Draw round 2")
    assert at.fixtures()[0] == "Cy v Flo" and at.view.selected.fixture.round == 2
    at.select("Cy v Flo")
    at.keys("=")
    assert at.fixtures()[0] == "Cy ½-½ Flo"


def test_a_late_entry_a_half_point_bye_and_a_withdrawal(club, organise):
    prepare(club, "swiss", 6)
    club.add("Zed")
    at = organise()
    at.keys("<<")
    entrants = at.tab("Entrants")
    click_row(entrants.table, 5)
    at.click("Withdraw")
    assert (
        dialog().text()
        == "Withdraw Flo from Cup? Any results stand. They forfeit 1 fixture still to be played."
    )
    at.click("Withdraw")
    at.click("Add entrants")
    assert [each.text() for each in dialog().entrants.list.entries] == ["Flo", "Zed"]
    type_keys("ze\n")
    at.click("Add")
    at.click("Who is here")
    dialog().people[1].here.click()
    pick(dialog().people[1].why, "Half-point bye")
    at.click("Save")
    notes = {name: note for name, note in cells(entrants.table, "name", "note") if note}
    assert notes == {
        "Ann": "Half-point bye in round 2",
        "Flo": "Withdrawn",
        "Zed": "Joined in round 2",
    }
    at.click("Draw round 2")
    paired = {name for line in at.view.table.content.rows for name in line.names}
    assert paired == {"Bo", "Cy", "Di", "Ed", "Zed"}
    assert dict(at.table("player", "points"))["Ann"] == "1.5"


def test_a_pairing_by_hand_says_what_rule_it_breaks_before_it_is_saved(club, organise):
    prepare(club, "swiss")
    at = organise()
    at.keys("<>")
    at.click("Draw round 2")
    assert at.fixtures() == ["Bo v Ann", "Cy v Di"]
    at.menu("More", "Change the pairing")
    pick(dialog().left, "Cy")
    settle(at.window)
    told = dialog().effect.text()
    assert "Round 2: Cy v Ann." in told and "Round 2: Bo v Di." in told
    assert "These two should not meet again" in told
    at.click("Save anyway")
    assert at.fixtures() == ["Cy v Ann", "Bo v Di"]


def test_latecomers_get_an_extra_fixture(club, organise):
    prepare(club, "swiss")
    club.add("Yan", "Zed")
    at = organise()
    at.menu("Manage", "Add entrants")
    tick(dialog().entrants.list, "Yan", "Zed")
    at.click("Add")
    at.menu("Manage", "Add a fixture")
    pick(dialog().left, "Ann")
    settle(at.window)
    assert "Ann already has the fixture Ann v Cy in round 1." in dialog().remark.text()
    pick(dialog().left, "Yan")
    at.click("Save")
    assert at.fixtures()[2:] == ["Yan v Zed"]


def test_a_draw_is_taken_back_only_while_nothing_is_played(club, organise):
    prepare(club, "round-robin")
    at = organise()
    at.keys("<")
    assert not at.menu_items("Manage")["Take back the draw…"].isEnabled()
    at.select("Ann 1-0")
    at.menu("More", "Delete the result")
    at.menu("Manage", "Take back the draw")
    at.click("Take it back")
    assert (at.fixtures(), at.sentence, club.league.games.count()) == ([], "4 have entered.", 0)


def test_a_recorded_game_is_attached_and_detached(club, organise):
    club.play("04-29", "Cy", "Ann", "3-2")
    club.play("04-29", "Ann", "Bo")
    prepare(club, "swiss")
    at = organise()
    at.menu("More", "Use a game")
    assert cells(dialog().games, "game") == ["Cy beat Ann 3-2"]
    at.click("Use this game")
    assert at.fixtures()[0] == "Ann 2-3 Cy"
    at.menu("More", "Take the game out")
    assert (at.fixtures()[0], club.league.games.count()) == ("Ann v Cy", 2)


@pytest.mark.parametrize(
    ("where", "final"), [("here", ["Di v Bo"]), ("edit", ["Di v Bo"]), ("delete", [])]
)
def test_changing_a_winner_who_has_since_played_asks_by_name(club, organise, where, final):
    prepare(club, "knockout")
    for fixture in (1, 2, 3):
        club.apply(fixtures.record_result(fixture, WIN))
    at = organise()

    def change_the_semi_final():
        if where == "here":
            at.select("Ann 1-0 Di")
            at.keys(">\n")
            return
        results = open_page(at.window, "results")
        settle(at.window)
        results.table.select({1})
        getattr(results, where)()
        settle(at.window)
        if where == "edit":
            at.keys("0-1\n")

    change_the_semi_final()
    assert dialog().text() == (
        "Later games in Cup rest on Ann v Di. Changing it takes back Ann v Bo, though what was "
        "played stays in the ratings."
    )
    at.click("Cancel")
    assert len(club.league.competition(1).played) == 3
    at.click("Save") if where == "edit" else change_the_semi_final()
    at.click("Take them back")
    assert dialog() is None
    open_page(at.window, "competitions")
    settle(at.window)
    pick(at.page.fixtures.which, "All fixtures")
    assert at.fixtures()[2:] == final
    assert club.league.games.get(3)


def test_a_slow_draw_holds_up_no_result_in_another_competition(club, organise, monkeypatch, qtbot):
    prepare(club, "knockout")
    slow = prepare(club, "swiss", name="Open", drawn=False)
    pairs, finish = dutch.pairs, threading.Event()
    monkeypatch.setattr(dutch, "pairs", lambda *given: finish.wait(30) and pairs(*given))
    at = organise()
    click(at.page, "Draw round 1")
    assert not at.page.step.main.isEnabled()
    qtbot.waitUntil(lambda: any(each.isVisible() for each in at.window.findChildren(QProgressBar)))
    pick(at.page.choice, "Cup")
    qtbot.waitUntil(lambda: bool(at.view.selected))
    at.view.setFocus()
    at.keys("<", wait=False)
    qtbot.waitUntil(lambda: club.league.games.count() == 1)
    assert not club.league.competition(slow).facts.fixtures
    finish.set()
    settle(at.window)
    assert len(club.league.competition(slow).facts.fixtures) == 2


def test_a_trf_file_becomes_a_swiss_and_goes_out_again(club, organise, choose_file, tmp_path):
    at = organise()
    choose_file(SWISS)
    at.click("Import a Swiss")
    type_keys("Congress")
    if "Use that date" in dialog().question.offered:
        at.click("Use that date")
    at.click("Import the Swiss")
    assert (at.page.choice.currentText(), len(at.table("player"))) == ("Congress", 10)
    out = choose_file(tmp_path / "congress.trf")
    at.menu("Export", "TRF")

    def rounds(path):
        return [line[89:].split() for line in path.read_text().splitlines() if line[:3] == "001"]

    assert rounds(out) == rounds(SWISS)


def test_a_trf_file_with_no_games_yet_can_be_imported(club, organise, choose_file, tmp_path):
    prepare(club, "swiss")
    at = organise()
    choose_file(tmp_path / "Again.trf")
    at.menu("Export", "TRF")
    at.menu("Manage", "Import a Swiss")
    at.click("Import the Swiss")
    assert (at.page.choice.currentText(), at.fixtures()) == ("Again", ["Ann v Cy", "Di v Bo"])


def test_another_kind_of_file_is_refused_plainly(organise, choose_file, tmp_path):
    at = organise()
    choose_file(tmp_path / "games.csv").write_text("Ann,Bo,1-0\n")
    at.click("Import a Swiss")
    assert at.trouble == "games.csv isn't a TRF file. For other results, use the File menu."


@pytest.mark.parametrize("kind", ["swiss", "knockout", "boxes"])
def test_every_printout_on_offer_is_written(club, organise, choose_file, tmp_path, kind):
    prepare(club, kind)
    at = organise()
    offered = list(at.menu_items("Print"))
    assert ("Bracket…" in offered, "Crosstable…" in offered) == (
        kind == "knockout",
        kind != "knockout",
    )
    for number, item in enumerate(offered):
        out = choose_file(tmp_path / f"{number}.pdf")
        at.menu("Export", item)
        assert out.read_bytes().startswith(b"%PDF"), at.trouble


def test_undoing_the_only_competition_brings_back_the_invitation(club, organise):
    at = organise()
    at.create("Cup", "Knockout", ["Ann", "Bo"])
    choose(at.window, "Undo")
    assert not at.page.choice.isVisible() and at.page.report() is None
    choose(at.window, "Redo")
    assert at.sentence == "2 have entered."


@pytest.mark.parametrize("kind", [each.title for each in FORMATS])
def test_every_tab_of_a_competition_with_nobody_in_it_can_be_seen(organise, kind):
    at = organise()
    at.create("Cup", kind, [])
    at.click("Create it empty")
    for index in filter(at.page.tabs.isTabVisible, range(at.page.tabs.count())):
        at.tab(at.page.tabs.tabText(index)).grab()
    assert (at.sentence, at.trouble) == ("It needs at least two entrants.", "")


def test_a_round_says_who_is_away_and_takes_results_on_its_own_day(club, organise):
    swiss = prepare(club, "swiss", 6, drawn=False)
    club.apply(entrants.set_absent(swiss, [club.side("Ed")], Away.ABSENT))
    club.apply(entrants.set_absent(swiss, [club.side("Flo")], Away.HALF_BYE))
    club.apply(draws.planned_draw(club.league, swiss, date(2025, 4, 1)))
    at = organise()
    assert at.page.fixtures.away.text() == "Away: Flo (half-point bye) and Ed."
    at.click("Enter results")
    at.keys("<")
    assert [game.date for game in club.league.games.each()] == [date(2025, 4, 1)]
