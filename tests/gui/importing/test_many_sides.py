"""Importing games of any size in the window, and a sheet without dates a second time."""

from datetime import date
from pathlib import Path

from tests.gui.driving import cells, dialog, settle
from tests.gui.importing.test_dialog import answer, drop, paste

FORMS = Path(__file__).parents[2] / "importing" / "more-forms"


def understood():
    return cells(dialog().tabs.games, "game")


def test_four_players_and_a_winner_are_asked_about_once(club, window):
    drop(window, FORMS / "four-players-one-winner.csv")
    answer(window, "Each for themselves")
    assert [role.value for role in dialog().choices.preview.roles] == [
        "date",
        *["side"] * 4,
        "winner",
    ]
    assert understood()[0] == "Ada beat Bo, Cy and Di"
    answer(window, "Import 4 games")
    paste(
        window,
        "Date\tPlayer 1\tPlayer 2\tPlayer 3\tPlayer 4\tWinner\n2025-03-18\tAnn\tBo\tCy\tDi\tCy",
    )
    assert understood() == ["Cy beat Ann, Bo and Di"]


def test_roles_for_a_row_for_each_player_are_chosen_from_the_menus(club, window):
    rows = [
        "Datum\tSpelare\tPoäng",
        "2025-03-04\tAnn\t3",
        "2025-03-04\tBo\t10",
        "2025-03-04\tCy\t7",
    ]
    paste(window, "\n".join(rows))
    for role, choice in zip(("name", "points"), dialog().choices.preview.roles[1:], strict=True):
        choice.choose(role)
        settle(window)
    assert understood() == ["1st Bo (10), 2nd Cy (7), 3rd Ann (3)"]
    dialog().choices.lowest_wins.choose(True)
    settle(window)
    assert understood() == ["1st Ann (3), 2nd Cy (7), 3rd Bo (10)"]


def test_that_the_lowest_wins_is_asked_and_remembered(club, window):
    paste(window, "Date\tCourse\tAnn\tBo\tCy\n2025-03-04\tLinks\t82\t79\t91")
    answer(window, "The lowest score wins")
    answer(window, "Import 1 game")
    paste(window, "Date\tCourse\tAnn\tBo\tCy\n2025-03-11\tLinks\t80\t85\t90")
    assert understood() == ["1st Ann (80), 2nd Bo (85), 3rd Cy (90)"]


def test_any_row_of_a_game_can_be_mended_and_is_remembered(club, window):
    rows = [(1, "Ann", 1), (1, "Bo", 2), (1, "Ann", 3), (2, "Cy", 1), (2, "Di", 2)]
    log = "Game\tDate\tPlayer\tPlace\n" + "".join(
        f"{g}\t2025-03-04\t{n}\t{p}\n" for g, n, p in rows
    )
    paste(window, log)
    assert dialog().tabs.left_out.rowCount() == 3
    dialog().tabs.left_out.item(2, 4).setText("Cy")
    settle(window)
    assert understood()[0] == "1st Ann, 2nd Bo, 3rd Cy"
    answer(window, "Import 2 games")
    paste(window, log)
    assert understood() == [] and dialog().tabs.left_out.rowCount() == 0


def test_a_corrected_sheet_without_dates_keeps_its_date(club, window, tmp_path):
    sheet, text = tmp_path / "night.csv", "Winner,Loser\nAnn,Bo\nCy,Di\nAnn,Cy\nBo,Di\nDi,Ann\n"
    sheet.write_text(text)
    drop(window, sheet)
    dialog().choices.date.day = date(2025, 3, 4)
    settle(window)
    answer(window, "Import 5 games")
    sheet.write_text(text.replace("Cy,Di", "Di,Cy"))
    drop(window, sheet)
    answer(window, "It is the sheet of 4 Mar 2025")
    assert cells(dialog().tabs.known, "date") == ["4 Mar 2025"] * 4
    assert dialog().notes.text() == "Skipped 4 games already in the league."
    answer(window, "Correct 1 game")
    answer(window, "Make the change")
    with club.league.file.reading():
        games = list(club.league.games.each())
    assert [game.date for game in games] == [date(2025, 3, 4)] * 5 and games[1].sides == (
        (4,),
        (3,),
    )
