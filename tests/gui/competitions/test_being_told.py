"""What the page says before something goes wrong unnoticed."""

import pytest
from PySide6.QtWidgets import QLabel

from leaguemgr.gui.competitions import printouts
from leaguemgr.gui.widgets import choosers, exports
from leaguemgr.league.changes import players
from leaguemgr.league.competitions.loose_games import loose_games
from leaguemgr.league.competitions.seeding import seeding_keys
from leaguemgr.league.tables.seeded_ratings import seeded_ratings
from leaguemgr.model.players import Start
from tests.club import tamper
from tests.gui.competitions.organiser import pick, prepare, tick
from tests.gui.driving import cells, click, dialog, settle, type_keys
from tests.running import Running, on


def test_a_tie_for_a_place_in_the_knockout_is_put_to_the_organiser(club, organise):
    cup = Running(club, "Cup", "round-robin", "Ann", "Bo", "Cy", qualify=2).draw()
    for pair in (("Ann", "Bo"), ("Bo", "Cy"), ("Cy", "Ann")):
        cup.beat(*pair)
    at = organise()
    assert at.sentence.endswith("Ann, Bo and Cy are level, so the seeding will decide.")
    at.click("Draw the knockout")
    assert "the seeding puts Ann and Bo ahead" in dialog().text() and "Seeding…" in dialog().text()
    at.click("Cancel")
    at.tab("Entrants")
    at.click("Seeding")
    dialog().order.list.setCurrentRow(2)
    at.click("Move up")
    at.click("Save")
    at.click("Draw the knockout")
    at.click("Draw the knockout")
    assert at.fixtures() == ["Ann v Cy"]


@pytest.mark.parametrize(("answer", "games"), [("Use the game", 1), ("It is another", 2)])
def test_a_game_saved_as_a_friendly_isnt_rated_twice_unasked(club, organise, answer, games):
    prepare(club, "swiss")
    club.play("04-30", "Cy", "Ann", "0-1")
    at = organise()
    assert cells(at.view.table, "status")[0] == "⚠ Already recorded?"
    assert "may be its result: Ann beat Cy" in at.view.remark.text()
    at.keys("<")
    assert club.league.games.count() == 1
    at.click(answer)
    assert at.fixtures()[0] == "Ann 1-0 Cy" and club.league.games.count() == games
    assert at.view.selected.pairing == "Di v Bo"


def test_nothing_is_asked_about_a_game_from_before_the_draw_or_with_another_winner(club, organise):
    prepare(club, "swiss")
    club.play("04-29", "Ann", "Cy")
    club.play("04-30", "Bo", "Di")
    at = organise()
    at.keys("<<")
    assert not dialog() and club.league.games.count() == 4


def test_a_rematch_at_a_club_night_is_no_repeat(club):
    night = Running(club, "Night", "social", "Ann", "Bo").draw().seeds_win().draw()
    waiting = night.fixture("Ann", "Bo")
    assert not loose_games(club.league, night.state, [waiting])
    club.play("04-30", "Ann", "Bo")
    assert [g.id for g in loose_games(club.league, night.state, [waiting])[waiting.id]] == [2]


def test_a_correction_offers_to_draw_the_next_round_again(club, organise):
    Running(club, "Cup", "swiss", "Ann", "Bo", "Cy", "Di").draw().seeds_win().draw()
    at = organise()
    pick(at.page.fixtures.which, "Round 1")
    at.select("Ann")
    at.keys(">\n")
    assert at.page.redraw.heading.text().startswith("The draw of round 2 of Cup used")
    at.click("Draw round 2 again")
    assert {"Bo", "Cy"} < set(at.fixtures()[0].split()) and at.page.redraw.isHidden()


def test_the_rating_behind_each_seed_is_shown(club, organise):
    club.apply(players.add_player("Zed", Start(1450)))
    Running(club, "Cup", "swiss", "Zed", "Bo")
    at = organise()
    shown = cells(at.tab("Entrants").table, "name", "rating", "unrated")
    assert shown == [("Zed", "1450", ""), ("Bo", "1500", "unrated")]
    at.click("Seeding")
    listed = [each.text() for each in dialog().order.list.entries]
    assert listed == ["Zed (1450)", "Bo (unrated, taken as 1500)"]


def test_that_rating_is_the_seedings_own_and_stays_once_play_begins(club):
    on(club, "04-14")
    club.apply(players.add_player("Zed", Start(1700)))
    cup = Running(club, "Cup", "swiss", "Ann", "Bo", "Cy", "Zed")
    club.play("04-08", "Ann", "Bo")
    club.close("04-13")
    keys = seeding_keys(club.league, 1, cup.state.players)
    before = seeded_ratings(club.league, cup.state)
    assert [each.rating for each in before.values()] == [-k.minus_rating for k in keys.values()]
    cup.draw().seeds_win()
    on(club, "04-30")
    club.close()
    assert seeded_ratings(club.league, cup.state) == before


def test_an_export_that_names_a_private_player_says_so(club, organise, path, monkeypatch):
    prepare(club, "swiss")
    tamper(path, "UPDATE players SET private = 1 WHERE name = 'Bo'")
    at = organise()
    monkeypatch.setattr(choosers, "file_to_write", lambda *_: path.with_suffix(".csv"))
    exports.export(at.page, at.page.session, printouts.table(at.page.shown))
    settle(at.window)
    assert "Bo is private, but" in at.window.workspace.status.text()


def test_a_cup_lists_the_round_being_played(club, organise):
    names = [f"P{number}" for number in range(1, 10)]
    Running(club, "Cup", "knockout", *names).draw()
    at = organise()
    assert cells(at.view.table, "round") == ["Round of 16", *["Quarter-finals"] * 3]
    at.keys("<")
    assert cells(at.view.table, "round") == ["Quarter-finals"] * 4


def test_setting_up_shows_the_rounds_and_asks_if_nobody_is_ticked(club, organise):
    at = organise()
    at.click("New competition")
    type_keys("Cup")
    rounds = dialog().settings.controls["rounds"]
    assert rounds.isVisible()
    click(dialog(), "Knockout")
    click(dialog(), "Swiss")
    settle(at.window)
    assert dialog().settings.controls["rounds"].isVisible()
    dialog().settings.controls["rounds"].setValue(7)
    at.click("Create")
    assert dialog().text().startswith("Nobody is ticked") and not club.league.competitions.all()
    at.click("Create it empty")
    assert club.league.competition_named("Cup").settings == {"rounds": "7"}


def test_half_a_pair_isnt_counted_as_one(club, organise):
    at = organise()
    at.click("New competition")
    picker = dialog().entrants
    pick(picker.kind, "Fixed pairs")
    tick(picker.list, "Ann", "Bo", "Cy")
    texts = [each.text() for each in picker.findChildren(QLabel)]
    assert any(each.startswith("1 pair, and 1 player with nobody to play with.") for each in texts)


def test_chess_pairings_have_colours_and_reasons_for_absence_have_room(club, organise):
    club.set(sides="white-black")
    prepare(club, "swiss")
    at = organise()
    at.menu("More", "Change the pairing")
    assert {"White", "Black"} < {each.text() for each in dialog().findChildren(QLabel)}
    at.click("Cancel")
    at.menu("Manage", "Who is here")
    person = dialog().people[1]
    person.here.click()
    settle(at.window)
    assert person.rect().contains(person.why.geometry())
