from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication

from tests.gui.driving import cells, choose, click, dialog, settle, type_keys

FORMS = Path(__file__).parents[2] / "importing" / "forms"


def drop(window, path):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(path)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, mime, *buttons))
    settle(window)


def paste(window, text):
    QGuiApplication.clipboard().setText(text)
    choose(window, "Paste results")


def answer(window, text):
    click(dialog(), text)
    settle(window)


def test_from_a_dropped_file_to_rated_standings(launch, tmp_path):
    window = launch()
    drop(window, FORMS / "winner-named.csv")
    type_keys("Ladder")
    dialog().folder.setText(str(tmp_path))
    answer(window, "Create")
    assert [role.value for role in dialog().choices.preview.roles] == [
        "first",
        "second",
        "winner",
        "date",
    ]
    assert cells(dialog().tabs.games, "game")[1] == "Wen Elm beat Jürgen Cedar"
    assert dialog().tabs.left_out.item(0, 0).text() == "row 4"
    answer(window, "Import 3 games")
    assert len(cells(window.workspace.page.table, "player")) == 4
    click(window.banner, "Undo")
    settle(window)
    assert window.workspace.session.overview.name_search.players == {}


def test_the_order_of_dates_is_asked_and_remembered(club, window):
    drop(window, FORMS / "ambiguous-dates.csv")
    assert not dialog().ok.isEnabled()
    answer(window, "Month first")
    assert cells(dialog().tabs.games, "date")[0] == "3 Apr 2025"
    answer(window, "Import")
    paste(window, "Date\tPlayer 1\tPlayer 2\tResult\n05/06/2025\tAnn\tBo\t1-0")
    assert cells(dialog().tabs.games, "date") == ["6 May 2025"]
    answer(window, "Cancel")
    paste(window, "Date\tPlayer 1\tPlayer 2\tResult\n25/06/2025\tAnn\tBo\t1-0")
    assert cells(dialog().tabs.games, "date") == ["25 Jun 2025"]


def test_roles_and_a_date_are_asked_for_and_the_roles_remembered(club, window):
    paste(window, "Player 1\tPlayer 2\nAnn\tBo\nCy\tDi")
    for role, choice in zip(("loser", "winner"), dialog().choices.preview.roles, strict=True):
        choice.choose(role)
    settle(window)
    dialog().choices.date.day = date(2025, 3, 4)
    settle(window)
    assert cells(dialog().tabs.games, "date", "game")[0] == ("4 Mar 2025", "Bo beat Ann")
    answer(window, "Import")
    paste(window, "Player 1\tPlayer 2\nAnn\tCy")
    answer(window, "Use that date")
    assert cells(dialog().tabs.games, "game") == ["Cy beat Ann"]


def test_a_suggested_match_is_joined_only_on_request(club, window):
    drop(window, FORMS / "name-spellings.csv")
    dialog().tabs.names.choices["Jose Birch"].choose("José Birch")
    settle(window)
    answer(window, "Import")
    assert club.league.player_named("Jose Birch").name == "José Birch"


def test_a_few_matches_ask_whether_they_are_rematches(club, window):
    club.play("03-04", "Ann", "Bo")
    paste(window, "Date\tWinner\tLoser\n2025-03-04\tAnn\tBo\n" + "2025-03-04\tCy\tDi\n" * 5)
    assert dialog().ok.text() == "Import 5 games"
    answer(window, "Add them too")
    answer(window, "Import 6 games")
    assert club.league.games.count() == 7


def test_games_listed_from_each_side_are_asked_about(club, window):
    paste(window, "Date\tPlayer\tOpponent\tResult\n2025-03-04\tAnn\tBo\tW\n2025-03-04\tBo\tAnn\tL")
    assert not dialog().ok.isEnabled()
    answer(window, "Count each game once")
    answer(window, "Import 1 game")
    assert club.league.games.count() == 1


def test_a_roster_is_recognised(club, window):
    drop(window, FORMS / "roster.csv")
    answer(window, "Import 2 players")
    assert "Zoë Alder" in cells(window.workspace.page.roster, "player")


def table(*rows):
    return "\n".join(["Date\tPlayer 1\tPlayer 2\tWinner", *rows]).replace("|", "\t")


def mend(window, row, column, text):
    """Types over a cell of a left-out row. The file's columns are counted from 0."""
    grid = dialog().tabs.left_out
    dialog().tabs.setCurrentWidget(grid)
    grid.setFocus()
    grid.setCurrentCell(row, column + 2)
    type_keys(f"{text}\n")
    settle(window)


def test_one_click_accepts_a_misspelt_winner_and_every_other_name(club, window):
    club.add("Tom Hughes")
    rows = ["2025-03-04|Wen Teasel|Hughes, Tom|Wen Teasele"] * 2 + ["2025-03-04|Ann|Bo|Zebedee"]
    paste(window, table(*rows))
    assert "Is this Wen Teasel?" in dialog().question.detail.text()
    assert not dialog().ok.isEnabled()
    answer(window, "Accept all")
    answer(window, "Import 2 games")
    assert "Left out 1 row" in window.banner.heading.text()
    sides = {(*game.sides, game.result.score) for game in club.league.games.each()}
    assert sides == {(club.side("Wen Teasel"), club.side("Tom Hughes"), 1)}


@pytest.mark.parametrize(
    ("row", "column", "text"),
    [
        ("2025-03-04|Ann|Bo|Zebedee", 3, "Ann"),
        ("2025-03-04|Ann|Ann|Ann", 2, "Bo"),
        ("2025-03-44|Ann|Bo|Ann", 0, "2025-03-04"),
        ("1925-03-04|Ann|Bo|Ann", 0, "2025-03-04"),
    ],
)
def test_a_mended_row_is_imported_once_and_hides_no_rematch(club, window, row, column, text):
    sound, right = "2025-03-04|Cy|Di|Cy", "2025-03-04|Ann|Bo|Ann"
    paste(window, table(sound, sound, row))
    mend(window, 0, column, text)
    assert cells(dialog().tabs.games, "date", "game")[2] == ("4 Mar 2025", "Ann beat Bo")
    answer(window, "Import 3 games")
    for rows, new in (([row], "0 games"), ([right], "0 games"), ([row, right], "1 game")):
        paste(window, table(sound, sound, *rows))
        assert (dialog().ok.text(), dialog().tabs.left_out.rowCount()) == (f"Import {new}", 0)
        assert not dialog().question.isVisible()
        answer(window, "Cancel")


def test_a_file_with_no_sound_row_can_be_mended_and_put_back(club, window):
    paste(window, table("2025-03-04|Ann|Bo|Ann", "2025-03-04|Cy|Di|Di").replace("03-04", "03-44"))
    assert not dialog().ok.isEnabled()
    mend(window, 0, 0, "2025-03-04")
    assert dialog().ok.text() == "Import 1 game"
    answer(window, "Clear my answers")
    assert not dialog().ok.isEnabled()


def test_changed_rows_are_decided_one_by_one_and_show_who_moves(club, window):
    first = ["2025-03-04|Ann|Bo|Ann", "2025-03-04|Cy|Di|Cy", "2025-03-04|Ann|Cy|Cy"]
    paste(window, table(*first))
    answer(window, "Import 3 games")
    paste(window, table("2025-03-04|Ann|Bo|Bo", "2025-03-04|Cy|Di|Di", first[2]))
    assert not dialog().ok.isEnabled()
    answer(window, "Correct the games")
    list(dialog().tabs.changed_rows.choices.values())[1].choose(False)
    settle(window)
    answer(window, "Import 1 game and correct 1")
    assert "Bo" in cells(dialog().table, "player")
    answer(window, "Make the change")
    assert [game.result.score for game in club.league.games.each()] == [0, 1, 0, 0]
    click(window.banner, "Undo")
    settle(window)
    assert [game.result.score for game in club.league.games.each()] == [1, 1, 0]


def test_a_misspelt_winner_can_be_turned_down_by_name(club, window):
    paste(window, table(*["2025-03-04|Wen Teasel|Bo|Wen Teasele"] * 2, "2025-03-04|Ann|Bo|Ann"))
    dialog().tabs.names.choices["Wen Teasele"].choose(None)
    settle(window)
    answer(window, "Import 1 game")
    assert "Left out 2 rows" in window.banner.heading.text()
