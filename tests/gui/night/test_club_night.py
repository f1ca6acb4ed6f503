import sqlite3
from contextlib import closing
from datetime import date, datetime

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from leaguemgr.league.changes import competitions, draws, entrants, players
from leaguemgr.league.nights.tonight import tonight
from tests.evening import Evening, members
from tests.gui.competitions.organiser import pick, prepare
from tests.gui.driving import cells, dialog, press, type_keys
from tests.gui.night.running import Organiser
from tests.outputs import pdf_pages


def test_finishing_says_what_an_unplayed_game_earns_and_the_table_shows_it(club, launch, path):
    club.clock[0] = datetime.now()
    evening = Evening(club, 8, "americano", courts=2, rounds=2, bye="average")
    evening.record(*evening.pair(), score="12-12")
    evening.record(evening.night.on_court[0], score="12-12")
    organiser = Organiser(launch(path))
    organiser.click("Finish the night")
    assert "1 game. The night's unplayed games will go. A round without" in dialog().text()
    organiser.click("Finish anyway")
    rows = cells(organiser.view.table, "played", "sat_out", "scored", "points")
    assert sorted(rows) == [("1", "1", "12", "24")] * 4 + [("2", "0", "24", "24")] * 4


def test_whoever_sits_out_the_round_shown_is_not_also_listed_as_waiting(club, launch, path):
    club.clock[0] = datetime.now()
    evening = Evening(club, 5, "mexicano")
    (game,) = evening.pair()
    (left_over,) = set(evening.night.here) - set(game.players)
    games = Organiser(launch(path)).view.games
    games.round.setCurrentText("Round 1")
    assert games.waiting.text() == f"Sitting out: {club.league.player(left_over).name}."


@pytest.mark.parametrize("late", [0, 1])
def test_a_regular_evening_of_26_takes_at_most_25_actions(
    club, launch, path, choose_file, tmp_path, late
):
    last_week = Evening(club, members(club, 26)[late:], day=date(2025, 4, 23))
    last_week.play_round()
    last_week.finish()
    club.close()
    organiser = Organiser(launch(path))
    organiser.click("Start the night")
    organiser.click("Same as last time")
    organiser.click("Pair round 1")
    if late:
        before = organiser.games()
        organiser.type("ann\n")
        organiser.click("Pair those waiting")
        assert organiser.games()[:12] == before
    organiser.press(*["Left", "Right", "="] * 4, "Left")
    organiser.click("Finish the night")
    organiser.click("Close week")
    choose_file(tmp_path / "bulletin.pdf")
    organiser.click("Export bulletin")
    assert organiser.actions + 1 <= 25  # and Save, in the system's dialog
    games = [game for game in club.league.games.each() if game.date == date.today()]
    assert sorted(player for game in games for player in game.players) == list(range(1, 27))
    assert "Player 26" in " ".join(pdf_pages(tmp_path / "bulletin.pdf"))


def test_a_night_from_the_keyboard_survives_a_restart(club, launch, path):
    members(club, 7)
    organiser = Organiser(launch(path))
    organiser.type("\n")
    organiser.type("ann\nbo\ncy\ndi\nplayer 5\nplayer 6\nplayer 7\n")
    organiser.press("Ctrl+R")
    organiser.type("3-1\n-/+\n")
    half_played = organiser.games()
    press("Ctrl+Q")

    organiser = Organiser(launch())
    assert organiser.games() == half_played
    organiser.press("Right", "Ctrl+R", "Left", "Left", "Left")
    results = [game.result.text for game in club.league.games.each()]
    assert results == ["3-1", "-/+", "0-1", "1-0", "1-0", "1-0"]


@pytest.mark.parametrize("focus", ["games", "roster", "button"])
def test_a_typed_name_checks_in_and_records_nothing(club, window, focus):
    club.add("Daniel Wild")
    organiser = Organiser(window).start(0)
    organiser.type("ann\nbo\ncy\ndi\n")
    organiser.press("Ctrl+R")
    view = organiser.view
    targets = {"games": view.games, "roster": view.check_in.roster, "button": view.bar.pair_button}
    targets[focus].setFocus()
    organiser.type("daniel w\n")
    assert (club.league.games.count(), len(tonight(club.league).here)) == (0, 5)
    assert view.games.waiting.text() == "Waiting: Daniel Wild."


def test_doubles_for_22_on_four_courts_and_its_summary(club, launch, path, choose_file, tmp_path):
    members(club, 22)
    club.apply(players.set_private(1, True))
    organiser = Organiser(launch(path)).start(22, "Doubles, with changing partners", "A, B, C, D")
    organiser.click("Pair round 1")
    assert organiser.games("court") == ["A", "B", "C", "D"]
    organiser.type("21-15\n")
    organiser.click("Pair those waiting")
    assert [row for row in organiser.games("court", "status") if row[0] == "A"] == [
        ("A", ""),
        ("A", "Playing"),
    ]
    organiser.type("21-19\n" * 4)
    organiser.click("Finish the night")
    first = cells(organiser.view.table, "rank", "won", "scored", "conceded")[:3]
    assert first == [("1", "1", "21", "15")] * 2 + [("3", "1", "21", "19")]
    organiser.click("Copy the summary")
    summary = QGuiApplication.clipboard().text()
    assert "were joint winners of the night.\n20 players played 5 games." in summary
    assert ": 1 point (won 1 of 1, 21–15)" in summary
    organiser.click("Copy as a picture")
    assert QGuiApplication.clipboard().image().width() == 1200
    choose_file(tmp_path / "summary.pdf")
    organiser.press("Ctrl+E")
    printed = " ".join(pdf_pages(tmp_path / "summary.pdf"))
    assert "joint winners" in printed
    assert "Ann" not in summary + printed

    organiser.click("Back")
    form = organiser.page.starter.form
    assert (form.format.currentText()[:7], form.courts.text()) == ("Doubles", "A, B, C, D")


def test_earlier_rounds_and_nights_can_be_opened(club, launch, path):
    past = Evening(club, 4, day=date(2025, 4, 23))
    first_round = past.play_round()
    past.record(*past.pair(), score="3-1")
    past.finish()
    organiser = Organiser(launch(path)).start(2)
    organiser.pick(organiser.view.heading.more, "Club night 23 Apr")
    organiser.view.tabs.setCurrentIndex(0)
    assert organiser.games("result") == ["21-15"] * 2 + ["3-1"] * 2
    organiser.view.games.round.setCurrentText("Round 1")
    names = club.league.players.names()
    assert organiser.games("left") == [names[game.players[0]] for game in first_round]
    organiser.click("Back")
    assert organiser.view.bar.pair_button.text() == "Pair round 1"


def test_drawing_again_asks_and_keeps_a_swapped_and_fixed_game(club, window):
    members(club, 6)
    organiser = Organiser(window).start(6)
    organiser.press("Ctrl+R")
    (_, b), (c, _), _ = organiser.games("left", "right")
    organiser.click("Swap")
    dialog().other.setCurrentText(c)
    organiser.click("Swap", dialog())
    organiser.pick(organiser.view.games.fixtures.tools.more, "Keep it")
    organiser.click("Draw again")
    assert "takes back 2 games" in dialog().text()
    organiser.click("Draw again", dialog())
    assert organiser.games("left", "right", "status")[0] == (c, b, "Playing, fixed")


def test_unticking_somebody_who_is_playing_asks(club, window):
    organiser = Organiser(window).start(2)
    organiser.press("Ctrl+R")
    tick = organiser.view.check_in.roster.item(0)
    for answer, games in (("Cancel", 1), ("Drop the game", 0)):
        tick.setCheckState(Qt.CheckState.Unchecked)
        organiser.click(answer, dialog())
        assert (len(organiser.games()), tick.checkState() == Qt.CheckState.Checked) == (
            games,
            games,
        )


@pytest.mark.parametrize(
    ("answer", "stays_on"), [("Leave after it", True), ("plays instead", False)]
)
def test_somebody_can_leave_after_their_game_or_hand_it_on(club, window, answer, stays_on):
    organiser = Organiser(window).start(3)
    organiser.press("Ctrl+R")
    (leaver, opponent), (waiting,) = (
        (night := tonight(club.league)).on_court[0].players,
        night.waiting,
    )
    organiser.view.check_in.roster.item(leaver - 1).setCheckState(Qt.CheckState.Unchecked)
    organiser.click(next(b.text() for b in dialog().buttons() if answer in b.text()), dialog())
    night = tonight(club.league)
    assert night.on_court[0].players == (leaver if stays_on else waiting, opponent)
    assert leaver not in night.here


def test_letters_that_fit_two_check_in_the_one_who_hasnt_come(club, window):
    club.add("Sam Todd", "Sam Turner")
    Organiser(window).start(0).type("sam\n")
    Organiser(window).type("sam\n")
    assert tonight(club.league).here == list(club.side("Sam Todd+Sam Turner"))


def test_checking_in_by_tag_in_either_order_and_resting(club, launch, path):
    club.play("04-22", "Di", "Cy")
    for name in ("Ann", "Bo", "Di"):
        club.apply(players.set_tags(club.id(name), ["R&D"]))
    organiser = Organiser(launch(path)).start(0)
    check_in = organiser.view.check_in
    for order, names in (("Regulars first", "Cy Di Ann Bo"), ("A to Z", "Ann Bo Cy Di")):
        check_in.order.setCurrentText(order)
        assert [check_in.roster.item(at).text() for at in range(4)] == names.split()
    organiser.pick("By tag", "Everyone tagged")
    organiser.pick("Rest", "Bo")
    organiser.press("Ctrl+R")
    assert set(organiser.games("left", "right")[0]) == {"Ann", "Di"}


def test_groups_of_fixed_pairs_have_a_grid_with_real_scores(club, window, choose_file, tmp_path):
    members(club, 6)
    organiser = Organiser(window).start(6, "Groups of fixed pairs", "1")
    organiser.click("Make pairs")
    for at in (0, 1):
        dialog().alone.item(at).setSelected(True)
    organiser.click("Pair the rest", dialog())
    assert dialog().pairs.item(0).text() == "Ann & Bo"
    organiser.click("Done", dialog())
    organiser.click("Make groups")
    organiser.type("3-1\n")
    assert organiser.games("status") == ["", "Playing", "To come"]
    assert cells(organiser.view.grids, "1", "2", "3", "points")[0] == ("×", "", "3-1", "1")
    choose_file(tmp_path / "sheets.pdf")
    organiser.press("Ctrl+E")
    assert "Order of play" in " ".join(pdf_pages(tmp_path / "sheets.pdf"))


def test_an_americano_is_planned_again_for_a_latecomer(club, window):
    members(club, 9)
    organiser = Organiser(window).start(8, "Americano", "2")
    organiser.click("Plan the rounds")
    assert organiser.view.games.fixtures.bar.left_won.isHidden()
    organiser.press("Left")
    assert "Enter the score" in organiser.view.games.fixtures.remark.text()
    organiser.type("14-10\n12-12\n")
    playing = organiser.games()[:2]
    organiser.type("player 9\n")
    organiser.click("Plan the rest again")
    assert organiser.games("part") == ["Round 2"] * 2 + ["Round 3"] * 2
    assert organiser.games()[:2] == playing
    assert "Player 9" in str(organiser.games()[2:])
    organiser.type("15-10\n")
    assert dialog().text().startswith("That makes 25 points, and every other game had 24.")


def test_once_the_total_is_known_one_sides_points_are_enough(club, window):
    members(club, 8)
    organiser = Organiser(window).start(8, "Americano", "2")
    organiser.click("Plan the rounds")
    remark = organiser.view.games.fixtures.remark
    organiser.type("14\n")
    assert remark.text() == "⚠ Type both sides' points, such as 14-10."
    organiser.type("-10\n12-12\n")
    assert "out of 24" in remark.text()
    organiser.type("1\n24\n")
    assert [game.result.text for game in club.league.games.each()][2:] == ["1-23", "24-0"]


def test_a_game_that_is_on_is_selected_before_one_whose_player_hasnt_come(club, launch, path):
    members(club, 5)
    club.apply(competitions.create_competition("League", "round-robin"))
    club.apply(entrants.enter(1, [(1,), (5,)]))
    club.apply(draws.planned_draw(club.league, 1))
    Evening(club, [1, 2, 3]).pair()
    organiser = Organiser(launch(path))
    assert organiser.games("status") == ["Not all here", "Playing"]
    assert set(sum(organiser.view.games.fixtures.selected.sides, ())) == {2, 3}


def test_a_keizer_round_and_a_cup_tie_share_the_check_in(club, launch, path):
    members(club, 8)
    for number, (kind, entered) in enumerate((("knockout", [1, 2]), ("keizer", [1, 3, 4, 5])), 1):
        club.apply(competitions.create_competition(kind.title(), kind))
        club.apply(entrants.enter(number, [(each,) for each in entered]))
    club.apply(draws.planned_draw(club.league, 1, date(2025, 4, 1)))
    organiser = Organiser(launch(path)).start(8)
    organiser.pick("Also tonight", "Knockout: 1 fixture")
    organiser.click("Play these", dialog())
    organiser.click("Draw Keizer")
    newcomers = dialog().newcomers
    box = newcomers.visualItemRect(newcomers.item(1)).topLeft() + QPoint(14, 13)
    QTest.mouseClick(newcomers.viewport(), Qt.MouseButton.LeftButton, pos=box)
    organiser.click("Draw round 1", dialog())
    organiser.click("Pair casual games")
    assert organiser.games("part", "court") == [
        ("Knockout", "1"),
        ("Keizer", "2"),
        ("Keizer", "3"),
        ("Round 1", "4"),
    ]
    organiser.press(*["Left"] * 4)
    assert [len(club.league.competition(each).played) for each in (1, 2, 3)] == [1, 2, 1]


def test_results_keyed_while_the_file_is_locked_are_all_kept(club, launch, path, monkeypatch):
    monkeypatch.setattr("leaguemgr.storage.file.LOCK_WAIT_SECONDS", 0.05)
    organiser = Organiser(launch(path)).start(4)
    organiser.press("Ctrl+R")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        organiser.press("Left", "Right")
    assert organiser.games("status") == ["⚠ Not saved"] * 2
    organiser.click("Try again")
    assert (organiser.games("result"), organiser.page.unsaved()) == (["1-0", "0-1"], [])


def test_a_key_too_many_never_replaces_a_result(club, window):
    organiser = Organiser(window).start(2)
    organiser.press("Ctrl+R", "Left", "Right")
    type_keys("=")
    assert [game.result.text for game in club.league.games.each()] == ["1-0"]


@pytest.mark.parametrize(
    ("answer", "points", "cup_is_on"),
    [("Play that, and take", 0.5, True), ("Play that, and score", 0, True), ("Put", 0, False)],
)
def test_cup_players_are_named_before_they_miss_a_swiss_round(
    club, launch, path, answer, points, cup_is_on
):
    prepare(club, "knockout", 2)
    swiss = prepare(club, "swiss", 6, "Championship", drawn=False)
    Evening(club, 6)
    organiser = Organiser(launch(path))
    organiser.click("Draw Championship")
    told = [each.text() for each in dialog().findChildren(QLabel)]
    assert "Ann and Bo have another competition's fixture tonight." in told
    assert dialog().clash.currentText().endswith("a half-point bye here")
    pick(dialog().clash, answer)
    organiser.click("Draw round 1", dialog())
    assert organiser.games("part") == ["Cup"] * cup_is_on + ["Championship"] * (3 - cup_is_on)
    state = club.league.competition(swiss)
    assert [row.points for row in state.table if row.entrant in (1, 2)] == [points] * 2
