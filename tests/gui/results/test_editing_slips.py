"""A correction is questioned as a new result is."""

from tests.gui.driving import click, dialog, open_page, settle


def test_agreeing_to_a_far_date_doesnt_let_an_unusual_score_through(club, launch, path):
    club.set(sport="table-tennis")
    club.play("04-29", "Ann", "Bo", "11-9")
    window = launch(path)
    page = open_page(window, "results")
    settle(window)
    page.table.selectRow(0)
    page.edit()
    form = dialog()
    form.outcome.setText("111-9")
    form.date.day = form.date.day.replace(year=2005)
    click(form, "Save")
    click(dialog(), "Use this date")
    settle(window)
    assert club.league.game(1).result.text == "11-9"
    assert dialog().text().startswith("111-9 is an unusually high score.")
    click(dialog(), "Save it")
    settle(window)
    game = club.league.game(1)
    assert (game.date.year, game.result.text) == (2005, "111-9")
