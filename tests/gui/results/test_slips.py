import pytest

from leaguemgr.league.changes.nights import attendance, playing, starting
from leaguemgr.league.changes.settings import add_list
from leaguemgr.model.players import Start
from tests.gui.driving import cells, choose, click, dialog, open_page, press, settle, type_keys


def go(window, name):
    window.workspace.session.refresh()
    page = open_page(window, name)
    settle(window)
    page.setFocus()
    return page


def add_players(window, text):
    click(go(window, "players"), "Add")
    settle(window)
    dialog().names.setPlainText(text)
    return dialog()


def start_of(club, name):
    return club.league.players.starts_of(club.id(name)).get(None)


def test_a_bye_is_refused_at_once_and_not_taken_for_a_name_like_it(club, window):
    club.add("Tom Byers")
    entry = go(window, "results").entry
    for keys in ("ann\nbye\n", "w\n"):
        type_keys(keys)
        settle(window)
        assert "“bye” isn't a player" in entry.remark.text()
    assert (club.league.games.count(), len(club.league.players.all())) == (0, 5)


def test_nil_all_at_chess_is_refused_in_the_row_in_edit_and_on_a_board(played, window):
    played.set(sides="white-black")
    played.apply(starting.start_night())
    played.apply(attendance.check_in([1, 2]))
    played.apply(playing.pair_waiting())
    page = go(window, "results")
    type_keys("ann\nbo\n0-0\n")
    assert "both forfeited" in page.entry.remark.text()
    page.table.selectRow(0)
    click(page, "Edit")
    settle(window)
    type_keys("0-0\n")
    assert "both forfeited" in dialog().remark.text()
    dialog().reject()
    boards = go(window, "night").night.games.fixtures
    type_keys("0-0\n")
    settle(window)
    assert "both forfeited" in boards.remark.text()
    assert [game.result.text for game in played.league.games.each()] == ["1-0", "1-0"]


def test_pasted_ratings_are_shown_and_become_starting_ratings(club, window):
    form = add_players(window, "Paul Roth, 1620\nHughes, Tom\nTeam 2\nEd\t1400\nAnn (1900)")
    assert form.understood.isVisible()
    assert cells(form.understood, "name", "rating")[:2] == [
        ("Paul Roth", "1620"),
        ("Hughes, Tom", ""),
    ]
    click(form, "Add")
    settle(window)
    starts = [start_of(club, name) for name in ("Paul Roth", "Hughes, Tom", "Team 2", "Ed", "Ann")]
    assert starts == [Start(1620), None, None, Start(1400), None]


@pytest.mark.parametrize(("answer", "added"), [("Different", True), ("The same", False)])
def test_a_pasted_list_says_who_is_or_may_be_a_member(club, window, answer, added):
    club.add("Ann Lee")
    go(window, "results")
    form = add_players(
        window, "3. Sue Hill, 1450\n- Sue Hill\nIan Moss, unrated\nLee, Ann\nbo, 1500"
    )
    assert cells(form.understood, "name", "rating", "note") == [
        ("Sue Hill", "1450", "New"),
        ("Sue Hill", "", "Listed twice"),
        ("Ian Moss", "", "New"),
        ("Lee, Ann", "", "New, but looks like Ann Lee"),
        ("bo", "", "Already a member, as Bo"),
    ]
    click(form, "Add")
    click(dialog(), answer)
    settle(window)
    assert [start_of(club, name) for name in ("Sue Hill", "Ian Moss")] == [Start(1450), None]
    assert bool(club.league.players.find("Lee, Ann")) == added


def test_a_number_can_be_kept_as_part_of_the_name(club, window):
    form = add_players(window, "TSV 1860")
    form.with_ratings.setChecked(False)
    click(form, "Add")
    settle(window)
    assert start_of(club, "TSV 1860") is None


def test_a_rating_typed_after_a_new_name_in_the_row_or_at_check_in(club, window):
    type_keys("Paul Roth, 1620\nbo\nw\n")
    settle(window)
    club.apply(starting.start_night())
    go(window, "night")
    press("Ctrl+K")
    type_keys("Gus Fir, 1710\n")
    settle(window)
    assert [start_of(club, name) for name in ("Paul Roth", "Gus Fir")] == [Start(1620), Start(1710)]


@pytest.mark.parametrize(("line", "for_all"), [("Ed, 3.5", ""), ("Ed", "3.5")])
def test_adding_with_a_rating_off_the_scale_asks(club, window, line, for_all):
    form = add_players(window, line)
    form.start.fields[0].setText(for_all)
    click(form, "Add")
    settle(window)
    assert "3.5 is far off" in dialog().text() and not club.league.players.find("Ed")
    click(dialog(), "Use it anyway")
    settle(window)
    assert start_of(club, "Ed") == Start(3.5)


def test_editing_asks_about_a_rating_off_the_scale_only_when_it_is_new(club, window):
    page = go(window, "players")
    for is_new in (True, False):
        click(page, "Edit")
        settle(window)
        dialog().starts[None].fields[0].setText("120")
        click(dialog(), "Save")
        if is_new:
            click(dialog(), "Use it anyway")
        settle(window)
        assert (dialog(), start_of(club, "Ann")) == (None, Start(120))


def test_every_list_shows_only_what_every_list_has(played, window):
    played.set("Singles", sides="white-black", min_games=5)
    go(window, "results")
    choose(window, "Settings")
    form = dialog()
    assert form.fields["sides"].currentText() == "Differs by list"
    assert form.fields["min_games"].text() == "1 for a new list · Differs by list"
    form.fields["sides"].choose("white-black")
    assert form.fields["sides"].currentText() == "White and Black"
    form.new_list.setText("Blitz")
    click(form, "Save")
    settle(window)
    settings = map(played.league.club.settings, (1, 2, 3))
    assert [(each.sides, each.min_games) for each in settings] == [
        ("white-black", 5),
        ("white-black", 1),
        ("white-black", 1),
    ]


def test_a_number_typed_over_one_that_differs_is_every_lists(played, window):
    played.set("Singles", tau=0.3)
    go(window, "results")
    choose(window, "Settings")
    form = dialog()
    form.tabs.setCurrentIndex(3)
    form.fields["tau"].setFocus()
    form.fields["tau"].selectAll()
    type_keys("1.25\t")
    assert form.fields["tau"].text() == "1.25"
    form.scope.choose(1)
    assert form.fields["tau"].text() == "1.25"


@pytest.mark.parametrize("renaming", [True, False])
def test_settings_for_a_list_that_has_gone_change_no_other(club, window, renaming):
    club.apply(add_list("Blitz"))
    go(window, "results")
    choose(window, "Settings")
    form = dialog()
    if renaming:
        form.list_names[3].setText("Rapid")
    else:
        form.scope.choose(3)
        form.fields["min_games"].setValue(5)
    club.league.undo()
    window.workspace.session.refresh()
    settle(window)
    click(form, "Save")
    settle(window)
    assert "no longer in the league" in form.remark.text()
    assert (club.league.club.list_names()[1], club.league.club.settings(1).min_games) == (
        "Singles",
        1,
    )


def test_the_duplicate_finder_stays_open_for_the_next_pair(played, window):
    played.add("Sam Newby", "Sam Newbie", "Viktor Hazel", "Viktor")
    played.play("03-04", "Sam Newby", "Ann")
    played.play("03-04", "Sam Newbie", "Bo")
    click(go(window, "players"), "Find duplicates")
    settle(window)
    form = dialog()
    form.likely.selectRow(0)
    click(form, "Merge")
    settle(window)
    click(dialog(), "Make the change")
    settle(window)
    assert (dialog(), cells(form.likely, "duplicate"), form.keep.pick) == (form, ["Viktor"], None)
    form.likely.selectRow(0)
    click(form, "Merge")
    settle(window)
    assert (dialog(), cells(form.likely, "duplicate")) == (form, [])
    assert played.id("Viktor") == played.id("Viktor Hazel")
