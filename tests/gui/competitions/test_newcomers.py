from tests.gui.competitions.organiser import prepare
from tests.gui.driving import dialog, type_keys


def test_a_newcomer_is_ticked_when_everybody_else_is_in(club, organise):
    prepare(club, "swiss")
    at = organise()
    at.menu("Manage", "Add entrants")
    picker = dialog().entrants
    assert picker.nobody.isVisible() and "Everybody is already in." in picker.nobody.text()
    at.click("Add")
    picker.search.setFocus()
    type_keys("nobody of that name")
    assert picker.nobody.text() == "Nobody else matches."
    at.click("New players")
    dialog().names.setPlainText("Zoe Walsh\nYan Yu")
    at.click("Add")
    assert picker.sides() == [club.side("Zoe Walsh"), club.side("Yan Yu")]
    assert not (picker.nobody.isVisible() or dialog().remark.text())
    at.click("Add")
    assert {"Zoe Walsh", "Yan Yu"} <= dict(at.table("player", "points")).keys()
