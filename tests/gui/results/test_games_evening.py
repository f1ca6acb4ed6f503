"""Teams, and games of several sides, in the window."""

from datetime import date, timedelta

import pytest
from PySide6.QtWidgets import QApplication

from leaguemgr.gui.results.edit_games import EditGames
from leaguemgr.league.changes import periods
from leaguemgr.league.changes.games import record_game
from leaguemgr.league.changes.nights import attendance, starting
from leaguemgr.model.periods import this_year_instead
from leaguemgr.model.results import WIN
from tests.club import contents
from tests.gui.driving import choose, click, dialog, open_page, press, settle, type_keys
from tests.gui.night.running import Organiser


@pytest.fixture
def six(club):
    club.add("Ed", "Flo")
    return club


def saved(club):
    names = club.league.players.names()
    return [
        (" ".join("+".join(map(names.get, side)) for side in sides), result.places, result.points)
        for _, _, sides, result, *_ in club.league.games.each()
    ]


def results(window):
    window.workspace.session.refresh()
    page = open_page(window, "results")
    settle(window)
    return page


def edit(club, window, *ids):
    EditGames(results(window), window.workspace.session, list(map(club.league.game, ids))).open()
    settle(window)
    return dialog()


def test_a_games_evening_by_keyboard_alone(six, window):
    entry = window.workspace.page.entry
    press("Ctrl+G")
    type_keys("an\nbo=cy\nGus\n")
    assert entry.remark.text() == (
        "1st Ann, 2nd= Bo, 2nd= Cy, 4th Gus (new player) today. Press Enter to save."
    )
    type_keys("\n")
    press("Ctrl+R")
    type_keys("g\nc\na\n\n")
    press("Ctrl+K")
    press("Ctrl+R")
    type_keys("-2 10 7 7\n")
    press("Ctrl+K")
    type_keys("an+bo\ncy\n+di\ned+fl\n\n71\n68\n80\n")
    press("Ctrl+K")
    press("Ctrl+R")
    type_keys("f\n\n")
    press("Ctrl+T")
    type_keys("an\nbo\ncy\n\ndi\ned\n\n5-3\n")
    press("Ctrl+R")
    type_keys("2-2\n")
    press("Ctrl+T")
    type_keys("an\nbo\nw\n")
    settle(window)
    assert saved(six) == [
        ("Ann Bo Cy Gus", (1, 2, 2, 4), ()),
        ("Ann Bo Cy Gus", (3, 4, 2, 1), ()),
        ("Ann Bo Cy Gus", (4, 1, 2, 2), (-2, 10, 7, 7)),
        ("Ann+Bo Cy+Di Ed+Flo", (2, 1, 3), (71, 68, 80)),
        ("Ann+Bo Cy+Di Ed+Flo", (2, 2, 1), ()),
        ("Ann+Bo+Cy Di+Ed", (1, 2), (5, 3)),
        ("Ann+Bo+Cy Di+Ed", (1, 1), (2, 2)),
        ("Ann Bo", (1, 2), (1, 0)),
    ]
    assert len(six.league.games.lists_in_use()) == 1


@pytest.mark.parametrize(
    ("keys", "typed", "cause"),
    [
        ("Ctrl+G", "ann\nbo\nann\n", "Ann is already in this game"),
        ("Ctrl+G", "ann\n\n", "at least two sides"),
        ("Ctrl+G", "ann\nbye\n", "isn't a player"),
        ("Ctrl+G Ctrl+K", "ann\nbo=cy\n\n9 8 7\n", "disagree"),
        ("Ctrl+G Ctrl+K", "ann\nbo\ncy\n\n9\n\n7\n", "points for Bo"),
        ("Ctrl+G Ctrl+K", "ann\nbo\ncy\n\n9 x 7\n", "“x” isn't a number"),
        ("Ctrl+T", "Gus\n\ngus\n", "already in this game"),
        ("Ctrl+T", "ann\n\n\t3-1\n", "on each team"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(six, window, path, keys, typed, cause):
    before = contents(path)
    for key in keys.split():
        press(key)
    type_keys(typed)
    settle(window)
    assert cause in window.workspace.page.entry.remark.text()
    assert contents(path) == before


def test_a_game_that_fails_to_save_comes_back_whole(six, window):
    entry = window.workspace.page.entry
    entry.date.day = date.today() + timedelta(days=2)
    press("Ctrl+G")
    press("Ctrl+K")
    type_keys("an\nfl\n")
    press("Backspace")
    type_keys("bo+cy\nGus\n\n3 9 3\n")
    settle(window)
    assert "in the future" in entry.remark.text() and saved(six) == []
    entry.date.reset()
    entry.submit()
    settle(window)
    assert saved(six) == [("Ann Bo+Cy Gus", (2, 1, 2), (3, 9, 3))]


def test_the_row_opens_on_the_kind_of_game_last_played(six, launch, path):
    six.race("04-01", "Ann", "Bo", "Cy", points=[70, 72, 68], lowest_wins=True)
    window = launch(path)
    entry = results(window).entry
    entry.date.day = date(2025, 4, 2)
    press("Ctrl+R")
    type_keys("3 1 2\n")
    settle(window)
    assert saved(six)[1] == ("Ann Bo Cy", (3, 1, 2), (3, 1, 2))


@pytest.mark.parametrize(("keys", "players", "between"), [("Ctrl+G", 12, ""), ("Ctrl+T", 22, "\n")])
def test_large_games_fit_a_small_screen(club, window, keys, players, between):
    names = [f"{chr(65 + at)}lexandra Featherstone" for at in range(players)]
    club.add(*names)
    page = results(window)
    press(keys)
    type_keys("\n".join(names[:11]) + "\n" + between + "\n".join(names[11:]) + "\n")
    settle(window)
    assert (window.width(), window.height()) == (1280, 720) and page.table.height() > 180
    assert sum(map(len, page.entry.form.sides())) == players


def test_correcting_placings_shows_who_moves(six, window):
    six.race("04-01", "Ann", "Bo", "Cy", "Di")
    six.close()
    edit(six, window, 1)
    press("Ctrl+R")
    type_keys("d\nb=a\n\n")
    settle(window)
    assert dialog().windowTitle() == "Who moves" and saved(six)[0][1] == (1, 2, 3, 4)
    click(dialog(), "Make the change")
    settle(window)
    assert saved(six) == [("Ann Bo Cy Di", (2, 2, 4, 1), ())]


def test_an_edit_keeps_what_it_does_not_touch(six, window):
    six.race("04-01", "Ann", "Bo+Ed", "Cy", "Di", places=[3, 2, 1, 4], points=[7, 7, 9, 1])
    six.play("04-01", "Ann+Bo+Cy", "Di+Ed+Flo", "2-5")
    before = saved(six)
    for ids in ((1,), (2,), (1, 2)):
        form = edit(six, window, *ids)
        if len(ids) == 1:
            kind = form.form.kind.currentIndex()
            form.form.kind.setCurrentIndex(0)
            form.form.kind.setCurrentIndex(kind)
        else:
            assert not form.outcome.isVisible()
        form.unrated.setChecked(len(ids) == 1)
        click(form, "Save")
        settle(window)
        assert (saved(six), six.league.game(ids[0]).unrated) == (before, len(ids) == 1)


def test_the_edit_dialog_shows_the_whole_of_two_large_teams(club, window):
    names = [f"Alex Stone {at}" for at in range(16)]
    club.add(*names)
    club.play("04-01", "+".join(names[:8]), "+".join(names[8:]))
    for members in edit(club, window, 1).form.teams.members:
        last = members.visualItemRect(members.item(7))
        assert members.viewport().visibleRegion().boundingRect().contains(last)


def test_points_stay_with_their_side_when_another_is_taken_out(six, window):
    six.race("04-01", "Ann", "Bo", "Cy", "Di", points=[4, 9, 2, 6])
    form = edit(six, window, 1)
    form.form.placings.cards.shown[1].remove.click()
    click(form, "Save")
    settle(window)
    assert saved(six) == [("Ann Cy Di", (2, 3, 1), (4, 2, 6))]


def test_fair_teams_go_from_the_check_in_to_the_chat_and_the_entry_row(six, window):
    six.apply(starting.start_night())
    six.apply(attendance.check_in(six.side("Ann+Bo+Cy+Di+Ed")))
    settle(window)
    Organiser(window).pick("Night", "Pick fair teams")
    settle(window)
    type_keys("Gus\n")
    settle(window)
    form = dialog()
    first = form.text.toPlainText()
    click(form, "&Another")
    click(form, "&Copy")
    copied = QApplication.clipboard().text()
    assert copied != first and copied.count("50% chance") == 2
    click(form, "Enter their result")
    settle(window)
    type_keys("4-1\n")
    settle(window)
    teams = " ".join("+".join(team.splitlines()[1:]) for team in copied.split("\n\n"))
    assert saved(six) == [(teams, (1, 2), (4, 1))] and "Gus" in teams


def test_last_years_number_is_asked_about(club, window):
    today = date.today()
    club.clock[0] = club.clock[0].replace(today.year, today.month, today.day)
    club.apply(record_game([club.side("Ann"), club.side("Bo")], WIN, today - timedelta(days=20)))
    club.apply(periods.close_periods())
    results(window).entry.date.day = today - timedelta(days=365)
    type_keys("an\nbo\nw\n")
    settle(window)
    assert "about a year ago" in dialog().text() and len(saved(club)) == 1


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (date(2026, 1, 2), date(2027, 1, 2)),
        (date(2025, 12, 20), date(2026, 12, 20)),
        (date(2026, 6, 1), None),
        (date(2026, 12, 1), None),
    ],
)
def test_only_a_recent_day_of_last_year_looks_like_a_slip(typed, meant):
    assert this_year_instead(typed, date(2026, 12, 28), date(2027, 1, 2)) == meant


def test_settings_put_the_margin_and_a_team_lists_threshold_in_words(six, window):
    six.play("04-01", "Ann+Bo+Cy", "Di+Ed+Flo", "2-5")
    results(window)
    choose(window, "Settings")
    form = dialog()
    assert "160 in Teams" in form.thresholds.text() and not form.margin.tick.isChecked()
    form.scope.choose(2)
    assert form.fields["provisional_rd"].text() == "160"
    form.fields["margin"].setValue(1)
    assert "11-9 is 61% of a win" in form.margin.words.text()
    form.margin.tick.click()
    form.margin.tick.click()
    assert "11-9 is 75% of a win" in form.margin.words.text()
    click(form, "Save")
    settle(window)
    assert [six.league.club.settings(each).margin for each in (1, 2)] == [0, 0.4]
