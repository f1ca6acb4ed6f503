"""Competitions on the website."""

import re

import pytest

from leaguemgr.league.changes import competitions, players
from leaguemgr.model.federation import FederationDetails
from tests.exporting.website.reading import text, words
from tests.outputs import Page, everything_in, player_pages
from tests.running import Running, on

FOUR = "Ann", "Bo", "Cy", "Di"
pytestmark = pytest.mark.usefixtures("in_march")


def page_of(folder, running):
    return folder / "competitions" / f"{running.id}.html"


def test_a_club_without_competitions_has_no_trace_of_them(club, site):
    club.play("03-04", "Ann", "Bo")
    club.close()
    assert "competition" not in everything_in(site())


def test_the_index_has_each_ones_type_dates_and_leader_or_winner(club, site):
    cup = Running(club, "Cup", "knockout", *FOUR).draw().seeds_win()
    Running(club, "League", "round-robin", "Bo", "Cy", "Di").draw().beat("Di", "Cy")
    assert "Cup Knockout · 4 entrants · since 4 Mar 2025 Still in: Ann , Bo" in text(
        site() / "competitions.html"
    )
    on(club, "03-11")
    cup.beat("Bo", "Ann")
    assert (
        "Under way League Round robin · 3 entrants · since 4 Mar 2025 Leader: Di "
        "Finished in 2025 Cup Knockout · 4 entrants · 4 Mar 2025 to 11 Mar 2025 Winner: Bo"
    ) in text(site() / "competitions.html")


def test_a_phone_keeps_the_tie_break_that_decides_a_place(club, site):
    boxes = Running(club, "Boxes", "boxes", "Ann", "Bo", "Cy", tiebreaks="wins,point-difference")
    boxes.draw().beat("Ann", "Bo", "11-2")
    boxes.beat("Bo", "Cy", "11-7")
    boxes.beat("Cy", "Ann", "11-9")
    headings = re.findall(r'<th class="([^"]+)"', page_of(site(), boxes).read_text("utf-8"))
    assert "right wins wide" in headings and "right point_difference" in headings


def test_groups_have_tables_grids_with_real_scores_and_then_a_bracket(club, site):
    settings = {"groups": 2, "qualify": 1, "tiebreaks": "wins,head-to-head"}  # nobody ties
    cup = Running(club, "Cup", "round-robin", *FOUR, "Ed", **settings)
    cup.draw().beat("Bo", "Cy", "3-2")
    cup.seeds_win()
    path = page_of(site(), cup)
    _, table, _, grid = Page(path).tables
    assert table == [
        ["#", "Player", "P", "W", "L", "Points", "Wins", ""],
        ["1", "Bo", "1", "1", "0", "1", "1", "Q"],
        ["2", "Cy", "1", "0", "1", "0", "0", ""],
    ]
    assert grid[1:] == [["1", "Bo", "×", "3-2", "1"], ["2", "Cy", "2-3", "×", "0"]]
    assert "Bracket" not in text(path)
    cup.draw().beat("Bo", "Ann", "3-0")
    site()
    assert "Winner: Bo Runner-up: Ann" in text(path)
    assert "Bracket Final 1 Ann 0 2 Bo 3" in text(path)


def test_a_swiss_has_its_rounds_and_its_chart(club, site):
    swiss = Running(club, "Open", "swiss", *FOUR).draw()
    swiss.beat("Ann", "Cy", "11-5 9-11 11-7")
    path = page_of(site(), swiss)
    assert "Round 1 4 Mar 2025 Ann 2-1 Cy 11-5 9-11 11-7 Di v Bo" in text(path)
    assert re.fullmatch(r"1 Ann \dw1 1", " ".join(Page(path).tables[-1][1]))


def test_a_page_is_live_until_it_is_over_and_closed_and_then_never_changes(club, site):
    cup = Running(club, "Cup", "knockout", "Ann", "Bo").draw().seeds_win()
    pages = page_of(site(), cup), site() / "competitions.html", player_pages(site())["Ann"]
    assert all("Live." in text(path) for path in pages)
    club.close()
    site()
    assert not any("Live." in text(path) for path in pages)
    settled = pages[0].read_bytes()
    on(club, "03-18")
    club.play("03-18", "Cy", "Di")
    club.close()
    assert page_of(site(), cup).read_bytes() == settled


def test_a_fixture_is_overdue_when_its_week_is_closed_and_not_as_days_pass(club, site):
    ladder = Running(club, "Ladder", "ladder", *FOUR, within=1)
    ladder.challenge("Bo", "Ann")
    club.play("03-04", "Cy", "Di")
    on(club, "03-20")
    assert "overdue" not in text(page_of(site(), ladder))
    club.close()
    assert "by 5 Mar 2025, 1 overdue Bo v Ann overdue" in text(page_of(site(), ladder))


def test_an_entrant_without_games_has_a_page_that_leads_to_the_competition(club, site):
    cup = Running(club, "Cup", "knockout", "Ann+Bo", "Cy+Di").draw()
    pages = player_pages(folder := site())
    assert "Next in Cup , with Bo v Cy & Di final, 4 Mar 2025" in words(pages["Ann"])
    assert "Live. Competitions may include results" in words(pages["Ann"])
    assert "Cup In the final, with Bo" in text(pages["Ann"])
    assert f'href="../competitions/{cup.id}.html"' in pages["Ann"].read_text("utf-8")
    markup = page_of(folder, cup).read_text("utf-8")
    for name, path in pages.items():
        assert markup.count(f'{path.name}#list-2">{name}<') == markup.count(f">{name}<") == 2


@pytest.mark.parametrize("kind", ["swiss", "round-robin", "knockout", "boxes", "keizer", "ladder"])
def test_names_stay_text_and_nothing_private_is_published(club, site, kind):
    name = "../<script>alert(1)</script> & {{ 7*7 }}"
    running = Running(club, name, kind, "Cyrano", "<i>Ed", "Ann", "Bo", "Di")
    club.apply(players.set_private(club.id("Cyrano"), True))
    details = FederationDetails("XQ987654321", 1907, 2345.0)
    club.apply(lambda league: league.players.set_federation_details(1, details) or [])
    for step in (
        lambda: None,
        lambda: running.challenge("<i>Ed", "Cyrano") if kind == "ladder" else running.draw(),
        lambda: running.seeds_win().finish(),
    ):
        step()
        published = everything_in(folder := site())
        assert not re.search(r"cyrano|xq987654321|\b1907\b|\b2345\b|<script|<i>ed", published)
        assert name in Page(page_of(folder, running)).text
        assert re.search(r"Member \d{4}", text(page_of(folder, running)))


def test_a_deleted_competitions_pages_are_removed(club, site):
    cup = Running(club, "Cup", "knockout", *FOUR)
    assert page_of(site(), cup).exists()
    club.apply(competitions.delete_competition(cup.id))
    assert list(site().glob("competitions*")) == list(site().glob("players/*")) == []


def test_a_box_leagues_earlier_cycle_keeps_its_tables_and_who_moved(club, site):
    boxes = Running(club, "Boxes", "boxes", *FOUR, "Ed", "Flo", size=3).draw().seeds_win().draw()
    assert f'{boxes.id}-1.html">Cycle 1' in page_of(site(), boxes).read_text("utf-8")
    top, lower, *_ = Page(site() / "competitions" / f"{boxes.id}-1.html").tables
    assert [(row[1], row[5], row[-1]) for row in (top[3], lower[1])] == [
        ("Cy", "0", "▼ down"),
        ("Di", "2", "▲ up"),
    ]


@pytest.mark.parametrize(("kind", "part"), [("round-robin", "3"), ("ladder", "2025")])
def test_a_long_competition_has_its_results_a_link_away(club, site, monkeypatch, kind, part):
    monkeypatch.setattr("leaguemgr.exporting.website.competitions._MOST_ON_A_PAGE", 0)
    running = Running(club, "League", kind, *FOUR)
    running.challenge("Bo", "Ann") if kind == "ladder" else running.draw()
    running.seeds_win()
    assert f'{running.id}-{part}.html"' in page_of(site(), running).read_text("utf-8")
    assert re.search("Ann 3-1|1-3 Ann", text(site() / f"competitions/{running.id}-{part}.html"))


def test_a_night_of_one_round_stays_off_the_website_but_its_games_count(club, site):
    night = Running(club, "Tuesday social", "social", *FOUR, "Ed").draw().seeds_win(1)
    played = {player for f in night.state.facts.fixtures if f.score for player in f.entrants}
    club.close()
    assert not re.search("tuesday|social|competition", everything_in(site()))
    assert len(player_pages(site())) == len(played) and "1 game" in text(site() / "results.html")
