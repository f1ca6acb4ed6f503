from datetime import date
from pathlib import Path

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication

from tests.gui.driving import cells, choose, click, dialog, settle, type_keys

FORMS = Path(__file__).parents[1] / "importing" / "forms"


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
    assert [role.value for role in dialog().preview.roles] == ["first", "second", "winner", "date"]
    assert cells(dialog().games, "game")[1] == "Wen Elm beat Jürgen Cedar"
    assert cells(dialog().left_out, "place") == ["row 4"]
    answer(window, "Import 3 games")
    assert len(cells(window.workspace.page.table, "player")) == 4
    click(window.banner, "Undo")
    settle(window)
    assert window.workspace.session.overview.directory.players == {}


def test_the_order_of_dates_is_asked_and_remembered(club, window):
    drop(window, FORMS / "ambiguous-dates.csv")
    assert not dialog().ok.isEnabled()
    answer(window, "Month first")
    assert cells(dialog().games, "date")[0] == "3 Apr 2025"
    answer(window, "Import")
    paste(window, "Date\tPlayer 1\tPlayer 2\tResult\n05/06/2025\tAnn\tBo\t1-0")
    assert cells(dialog().games, "date") == ["6 May 2025"]
    answer(window, "Cancel")
    paste(window, "Date\tPlayer 1\tPlayer 2\tResult\n25/06/2025\tAnn\tBo\t1-0")
    assert cells(dialog().games, "date") == ["25 Jun 2025"]


def test_roles_and_a_date_are_asked_for_and_the_roles_remembered(club, window):
    paste(window, "Player 1\tPlayer 2\nAnn\tBo\nCy\tDi")
    for role, choice in zip(("loser", "winner"), dialog().preview.roles, strict=True):
        choice.choose(role)
    settle(window)
    dialog().date.day = date(2025, 3, 4)
    settle(window)
    assert cells(dialog().games, "date", "game")[0] == ("4 Mar 2025", "Bo beat Ann")
    answer(window, "Import")
    paste(window, "Player 1\tPlayer 2\nAnn\tCy")
    answer(window, "Use that date")
    assert cells(dialog().games, "game") == ["Cy beat Ann"]


def test_a_suggested_match_is_joined_only_on_request(club, window):
    drop(window, FORMS / "name-spellings.csv")
    dialog().new_players.choices["Jose Birch"].choose("José Birch")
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
    answer(window, "Import the players")
    answer(window, "Import 2 players")
    assert "Zoë Alder" in cells(window.workspace.page.roster, "player")
