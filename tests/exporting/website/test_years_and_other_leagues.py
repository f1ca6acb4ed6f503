from datetime import date

import pytest

from leaguemgr.exporting.website.pages import publish
from leaguemgr.league import League
from leaguemgr.league.changes import games
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.results import WIN


def test_a_week_across_new_year_counts_its_games_by_their_dates(club, site):
    club.apply(games.record_game((club.side("Ann"), club.side("Bo")), WIN, date(2024, 12, 30)))
    for day in ("01-02", "01-03", "01-07"):
        club.play(day, "Ann", "Bo")
    club.close()
    earlier, latest = (
        (site() / p).read_text("utf-8") for p in ("results/2024.html", "results.html")
    )
    assert "1 game in 2024, and 2 at the start of 2025<" in earlier
    assert "3 games in 2025, with 2 listed under 2024<" in latest


def test_another_leagues_website_is_named_as_that_and_left_alone(played, site, tmp_path):
    folder = site()
    before = (folder / "index.html").read_bytes()
    with (
        League.create(tmp_path / "other.league", "Other") as other,
        pytest.raises(LeagueError, match=r"holds another league's website.*Choose another folder"),
    ):
        publish(other, folder)
    assert (folder / "index.html").read_bytes() == before
