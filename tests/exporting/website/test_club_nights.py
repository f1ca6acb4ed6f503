"""A finished night's format, winner and table, on the website and in the news."""

from datetime import date

import pytest

from leaguemgr.exporting.website.pages import publish
from leaguemgr.exporting.website.site import Site
from leaguemgr.league.anonymising.anonymise import anonymise
from leaguemgr.league.changes import competitions, games, players
from leaguemgr.league.changes.nights import starting
from leaguemgr.model.nights import Night
from leaguemgr.model.notation import parse_result
from leaguemgr.reports.news.bulletin import bulletin, summary
from leaguemgr.reports.nights.summary import night_picture, night_summary, summary_text
from leaguemgr.service.outputs.fingerprints import Fingerprints
from tests.evening import Evening
from tests.exporting.website.reading import files, words
from tests.outputs import everything_in
from tests.reports.showing import titled
from tests.running import on

pytestmark = pytest.mark.usefixtures("in_march")

WEEK, TITLE = "results/2025-03-03.html", "Club night 4 Mar 2025 · Americano"
ANNABEL = 1
CONCEDED_WITH = {2: 4, 3: 8, 4: 10}


def close(club):
    on(club, "03-11")
    club.close()


@pytest.fixture
def americano(club):
    """Annabel wins with Bo 20-4, with Cy 16-8 and with Di 14-10. Ed comes too late to play."""
    club.apply(players.rename_player(ANNABEL, "Annabel"))
    club.add("Ed")
    evening = Evening(club, [1, 2, 3, 4], "americano")
    for _ in CONCEDED_WITH:
        (game,) = evening.night.on_court or evening.pair()
        (own,) = (side for side in game.sides if ANNABEL in side)
        lost = CONCEDED_WITH[max(own)]
        score = f"{24 - lost}-{lost}" if own == game.sides[0] else f"{lost}-{24 - lost}"
        evening.record(game, score=score)
    evening.arrive(5)
    evening.leave(4)
    evening.finish()
    return evening


def test_the_weeks_page_has_the_format_the_winner_and_those_who_played(club, americano, site):
    close(club)
    page = words(site() / WEEK)
    assert f"{TITLE} Annabel won the night." in page
    # Played, won, lost, against, points and their difference.
    rows = "1 Annabel 3 3 0 22 50 28 2 Bo 3 1 2 34 38 4 3 Cy 3 1 2 42 30 -12 4 Di 3 1 2 46 26 -20"
    assert rows in page and "Ed" not in page


def test_the_news_names_the_winner_once_the_week_is_closed(club, americano, site):
    assert "americano" not in everything_in(site())
    close(club)
    assert f"{TITLE} : Annabel won the night." in words(site() / "index.html")
    assert summary(club.league).endswith(f"\n\n{TITLE}\nAnnabel won the night.")
    assert TITLE in titled(bulletin(club.league))
    club.play("03-11", "Bo", "Ed")
    on(club, "03-18")
    club.close()
    assert "Americano" not in words(site() / "index.html") + summary(club.league)
    assert TITLE in summary(club.league, date(2025, 3, 4))


def test_the_nights_own_summary_and_picture_name_its_format(club, americano):
    league, night = club.league, Night(americano.state)
    assert night_summary(league, night).title == night_picture(league, night).title == TITLE
    assert summary_text(league, night).splitlines()[0].endswith(TITLE)


def test_a_private_winner_goes_by_their_label(club, americano, site):
    close(club)
    assert "annabel" in everything_in(site())
    club.apply(players.set_private(ANNABEL, True))
    assert "annabel" not in everything_in(site()) + summary(club.league).lower()
    assert f"{TITLE} Member " in words(site() / WEEK)


def test_an_anonymised_winner_leaves_no_name_behind(club, americano, site, tmp_path):
    close(club)
    assert "annabel" in everything_in(site())
    anonymise(club.league, ANNABEL)
    assert "annabel" not in everything_in(site()) and f"{TITLE} Anonymous " in words(site() / WEEK)
    assert files(site()) == files(publish(club.league, tmp_path / "fresh").folder)


def test_each_group_has_its_winner_and_its_table(club, site):
    evening = Evening(club, 4, "groups", size=2)
    evening.play_round()
    evening.finish()
    close(club)
    page = words(site() / WEEK)
    assert "4 Mar 2025 · Groups" in page and "Group 1 #" in page and "Group 2 #" in page
    assert "Ann won group 1. Cy won group 2." in page


@pytest.mark.parametrize(("here", "rounds", "shown"), [(4, 1, False), (3, 2, False), (4, 2, True)])
def test_plain_pairing_has_a_winner_only_if_most_played_again(club, site, here, rounds, shown):
    evening = Evening(club, here)
    for _ in range(rounds):
        evening.play_round()
    evening.finish()
    close(club)
    assert ("club night" in everything_in(site())) == shown
    assert ("Club night" in summary(club.league)) == shown


def test_a_game_that_is_still_waiting_holds_its_night_back(club, americano, site):
    on(club, "03-11")
    club.apply(games.edit_games([3], games.Amendment(day=date(2025, 3, 11))))
    club.close("03-09")
    assert "americano" not in everything_in(site())
    on(club, "03-18")
    club.close()
    assert TITLE in words(site() / "results/2025-03-10.html")


@pytest.mark.parametrize(
    "change",
    [
        lambda _: games.edit_games([1], games.Amendment(result=parse_result("12-12"))),
        lambda _: games.delete_games([1]),
        starting.reopen_night,
        competitions.delete_competition,
        lambda _: players.rename_player(ANNABEL, "Anna"),
        lambda _: players.set_private(ANNABEL, True),
    ],
    ids=["corrected", "game deleted", "reopened", "deleted", "renamed", "private"],
)
def test_a_change_dates_the_outputs_and_gives_the_bytes_of_publishing_afresh(
    club, americano, site, tmp_path, change
):
    def states():
        return [Fingerprints(club.league).of(kind) for kind in ("website", "summary")]

    close(club)
    before, was = files(site()), states()
    club.apply(change(americano.id))
    fresh = publish(club.league, tmp_path / "fresh")
    assert files(site()) == files(fresh.folder) and files(site())[WEEK] != before[WEEK]
    assert set(was).isdisjoint(states()) and fresh.fingerprint == states()[0]
    club.league.undo()
    assert (files(site()), states()) == (before, was)


def test_a_later_night_leaves_an_earlier_ones_page_alone(club, americano, site, monkeypatch):
    def another_week(day):
        evening = Evening(club, [1, 2, 3, 5], "mexicano")
        evening.play_round()
        evening.finish()
        on(club, day)
        club.close()
        return site()

    close(club)
    another_week("03-18")
    made, render = set(), Site.render
    monkeypatch.setattr(Site, "render", lambda *a, **more: made.add(a[1]) or render(*a, **more))
    assert "18 Mar 2025 · Mexicano" in words(another_week("03-25") / "results/2025-03-17.html")
    assert WEEK not in made and "index.html" in made
