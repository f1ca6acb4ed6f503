from dataclasses import fields

import pytest

from leaguemgr.competition.kinds import TYPES
from leaguemgr.gui.competitions.formats import FORMATS, GROUPS_THEN_KNOCKOUT, suggested_settings
from leaguemgr.gui.competitions.setting_controls import Number
from leaguemgr.gui.competitions.settings_form import SettingsForm
from leaguemgr.gui.widgets.lists import set_ticked
from tests.gui.competitions.organiser import pick, prepare, tick
from tests.gui.driving import dialog, type_keys


def entered(club):
    state, names = club.league.competition(1), club.league.players.names()
    return ["+".join(map(names.get, side)) for side in state.sides(state.facts.seeded)]


@pytest.mark.parametrize("kind", TYPES)
def test_every_setting_has_a_control_whose_ends_the_rules_accept(qapp, kind):
    assert kind in [each.rules for each in FORMATS]
    form = SettingsForm(kind, {})
    assert set(form.controls) == {each.name for each in fields(kind)} - set(kind.unused)
    assert not any(form.values().values())
    for key, control in form.controls.items():
        if isinstance(control, Number):
            control.setValue(control.minimum())
            kind.read({key: text} if (text := control.stored()) else {})
            control.setValue(control.maximum())
            assert getattr(kind.read({key: control.stored()}), key) == control.maximum()


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        (
            "swiss",
            {
                "rounds": "7",
                "first_colour": "black",
                "points": "3-1-0",
                "tiebreaks": "wins,buchholz",
            },
        ),
        ("round-robin", {"points": "3-0:7-1,3-2:4.5-3", "tiebreaks": "ittf", "every": "0"}),
        ("boxes", {"points": "scored", "handicap": "11", "best_of": "5", "rated": "yes"}),
        ("keizer", {"bye": "1/2", "duty": "3/5", "most_excused": "0", "rated": "no"}),
        ("knockout", {"third_place": "yes", "handicap": "21"}),
    ],
)
def test_the_form_gives_back_what_it_was_given(qapp, kind, settings):
    form = SettingsForm(next(each for each in TYPES if each.name == kind), settings)
    assert {key: text for key, text in form.values().items() if text} == settings
    assert form.edits() == {}


@pytest.mark.parametrize(("entrants", "groups"), [(5, "1"), (6, "2"), (16, "4"), (45, "8")])
def test_the_number_of_groups_suits_the_field(entrants, groups):
    assert suggested_settings(GROUPS_THEN_KNOCKOUT, entrants)["groups"] == groups


def test_a_refusal_keeps_the_form_and_makes_nothing(club, organise):
    at = organise()
    at.click("New competition")
    tick(dialog().entrants.list, "Di", "Ann", "Bo")
    at.click("Create")
    assert "name" in dialog().remark.text() and not club.league.competitions.all()
    dialog().name.setText("Cup")
    at.click("More settings")
    pick(dialog().seeding, "In the order ticked")
    at.click("Round robin")
    ties = dialog().settings.controls["tiebreaks"].order.list
    set_ticked(ties.item(0), False)
    ties.setCurrentRow(2)
    at.click("Move up")
    at.click("Create")
    assert entered(club) == ["Di", "Ann", "Bo"]
    assert club.league.competition_named("Cup").settings == {
        "tiebreaks": "set-ratio,wins,point-ratio,sonneborn-berger"
    }


def test_entrants_are_chosen_by_tag(club, shell, organise):
    for name in ("Bo", "Di"):
        shell.ok("edit-player", name, "--tags", "Juniors")
    at = organise()
    at.click("New competition")
    type_keys("Junior cup")
    pick(dialog().entrants.tag, "Tagged Juniors")
    at.click("Tick all")
    at.click("Create")
    assert entered(club) == ["Bo", "Di"]


def test_pairs_are_ticked_two_by_two_and_play_doubles(club, organise):
    at = organise()
    at.click("New competition")
    type_keys("Doubles")
    pick(dialog().entrants.kind, "Fixed pairs")
    tick(dialog().entrants.list, "Ann", "Bo", "Cy", "Bo")
    at.click("Create")
    assert "Ann has nobody to play with" in dialog().remark.text()
    tick(dialog().entrants.list, "Di", "Bo")
    at.click("Create")
    at.click("Draw round 1")
    assert at.view.bar.left_won.text() == "←  Ann && Di won"
    at.keys("<")
    (game,) = club.league.games.each()
    assert game.sides == (club.side("Ann+Di"), club.side("Cy+Bo"))
    assert club.league.club.list_names()[game.list_id] == "Doubles"


def test_teams_may_differ_in_size(club, organise):
    club.add("Ed")
    at = organise()
    at.click("New competition")
    type_keys("Teams")
    pick(dialog().entrants.kind, "Fixed teams")
    tick(dialog().entrants.list, "Ann", "Bo", "Cy")
    at.click("Next team")
    tick(dialog().entrants.list, "Di", "Ed")
    at.click("Create")
    assert entered(club) == ["Ann+Bo+Cy", "Di+Ed"]


def test_the_seeding_and_name_can_be_changed(club, organise):
    prepare(club, "knockout", drawn=False)
    at = organise()
    at.tab("Entrants")
    at.click("Seeding")
    dialog().order.list.setCurrentRow(1)
    at.click("Move up")
    at.click("Save")
    at.menu("Manage", "Name and settings")
    at.keys("Plate\n")
    assert (at.page.choice.currentText(), entered(club)) == ("Plate", ["Bo", "Ann", "Cy", "Di"])


def test_what_the_draw_has_settled_cannot_be_edited(club, organise):
    prepare(club, "round-robin")
    at = organise()
    at.menu("Manage", "Name and settings")
    locked = {key for key, control in dialog().settings.controls.items() if not control.isEnabled()}
    assert locked == {"groups", "cycles", "best_of"}


def test_a_handicap_is_unrated_and_shows_its_head_start(club, shell, organise):
    shell.ok("add-player", "Star", "--rating", "1900")
    at = organise()
    at.click("New competition")
    type_keys("Handicap")
    tick(dialog().entrants.list, "Star", "Ann")
    dialog().settings.controls["handicap"].setValue(21)
    assert not dialog().settings.controls["rated"].isChecked()
    at.click("Create")
    at.click("Draw round 1")
    ((own, start),) = [each.start for each in club.league.competition(1).facts.fixtures]
    assert own == 0 < start and at.fixtures() == [f"Star v Ann (+{start})"]
    at.keys("21-19\n")
    assert [game.unrated for game in club.league.games.each()] == [True]
