from tests.gui.driving import cells, dialog, settle
from tests.gui.importing.test_dialog import answer, paste

ROSTER = (
    "Surname|First name|FIDE ID|Rating|Junior|Paid\n"
    "Abbott|Helen|400101|2105||x\nChen|Wei|400103|1950|yes|"
).replace("|", "\t")


def give(window, column, role):
    dialog().choices.preview.roles[column].choose(role)
    settle(window)


def test_a_change_of_role_leaves_the_names_and_the_question(club, window):
    paste(window, ROSTER)
    give(window, 5, "tags")
    assert dialog().question.isVisible()
    give(window, 1, None)
    give(window, 1, "name")
    understood = [("Helen Abbott", "paid"), ("Wei Chen", "junior")]
    assert cells(dialog().tabs.games, "name", "tags") == understood
    answer(window, "Import 2 players")
    held = club.league.players.federation_details().values()
    assert [each.federation_rating for each in held] == [None, None]


def test_the_ratings_are_said_to_be_the_federations_once(club, window):
    paste(window, ROSTER)
    answer(window, "It is the federation's")
    assert not dialog().question.isVisible()
    answer(window, "Import 2 players")
    paste(window, ROSTER.replace("2105", "2111"))
    assert not dialog().question.isVisible()
    answer(window, "Import 1 player")
    held = club.league.players.federation_details()
    assert held[club.league.player_named("Helen Abbott").id].federation_rating == 2111


def test_the_ratings_are_said_to_be_the_clubs(club, window):
    paste(window, ROSTER)
    answer(window, "It is the club's own")
    assert not dialog().question.isVisible()
    assert cells(dialog().tabs.games, "start") == ["rating 2105", "rating 1950"]


def test_a_doubt_about_the_score_waits_for_its_own_columns(club, window):
    paste(window, "Date\tAway\tHome\tScore\tHall\n2025-03-04\tAnn\tBo\t3-1\tEast")
    give(window, 4, "competition")
    assert not dialog().ok.isEnabled()
    give(window, 1, "first")
    give(window, 2, "second")
    assert cells(dialog().tabs.games, "game") == ["Ann beat Bo 3-1"]
