from tests.gui.driving import open_page, settle
from tests.running import Running


def test_a_player_without_rated_games_still_has_their_competitions(club, launch):
    Running(club, "<b>Cup</b>", "knockout", "Ann", "Bo").draw().seeds_win()
    Running(club, "Ladder", "ladder", "Ann", "Cy").challenge("Cy", "Ann")
    window = launch(club.league.file.path)
    page = open_page(window, "players")
    settle(window)

    def show(name):
        page.show_player(club.id(name), 1)
        settle(window)
        return page.view

    view = show("Ann")
    assert view.next_fixture.text() == "Next in Ladder: v Cy (by 14 May 2025)."
    assert view.honours.text() == "Honours: Winner, <b>Cup</b>"
    assert view.competitions.isVisible() and not view.chart.isVisible()
    assert [row.standing for row in view.competitions.content.rows] == ["1st of 2", "Winner"]
    assert show("Cy").honours.text() == ""
    assert not show("Di").competitions.isVisible()
