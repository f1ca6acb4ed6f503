"""What the website's pages say."""

import re
from datetime import date
from urllib.parse import urldefrag

import pytest

from leaguemgr.exporting.website.all_time import AllTime
from leaguemgr.exporting.website.pages import publish
from leaguemgr.league.anonymising.anonymise import anonymise
from leaguemgr.league.changes import players, seasons
from leaguemgr.league.changes.duplicates import merge_players
from leaguemgr.model.seasons import Season
from leaguemgr.reports.players.profile import profile
from tests import games_night, reference
from tests.exporting.website import clubs
from tests.exporting.website.reading import files, words
from tests.outputs import Page, everything_in, player_pages
from tests.spring import NEWCOMER, low, start


def test_before_the_first_close_members_are_told_when_to_look_again(club, site):
    club.play("03-04", "Ann", "Bo")
    assert "once the first week’s results are official" in words(site() / "index.html")
    assert not re.search("enter some|close the|ann<", everything_in(site()))


def test_a_player_is_told_of_an_absence_and_a_forfeit(played, site):
    played.play("03-18", "Ann", "Di", "-/+")
    played.close()
    pages = player_pages(site())
    assert "Didn't play in the week of 17 Mar 2025" in words(pages["Bo"])
    assert "Lost by forfeit to Di on 18 Mar 2025" in words(pages["Ann"])
    assert "W Ann 18 Mar · forfeit" in words(pages["Di"].with_stem(f"{pages['Di'].stem}-2025"))


def test_standing_below_a_lower_rating_is_shown_as_a_sum(club, site):
    start(club, Bo=(1500, 40))
    club.play("03-04", "Cy", "Bo")
    club.close()
    bo, cy = (
        (round(each[0]), round(each[0]) - round(low(each)), round(low(each)))
        for each in (
            reference.rate((1500, 40, 0.06), [(NEWCOMER, 0)]),
            reference.rate(NEWCOMER, [((1500, 40), 1)]),
        )
    )
    first, second = Page(site() / "index.html").tables[0][1:]
    assert [first[5], second[5]] == ["{} − {} = {}".format(*each) for each in (bo, cy)]
    assert (first[9:], second[9:]) == ([], ["Higher rating than 1st, but it is less certain"])
    pages = player_pages(site())
    assert "Why below" not in words(pages["Bo"])
    assert (
        f"Bo Cy Rating {bo[0]} {cy[0]} Taken off − {bo[1]} − {cy[1]} "
        f"Ranked on {bo[2]} {cy[2]} Rank 1st 2nd"
    ) in words(pages["Cy"])
    club.set(rank_by="rating")
    assert "taken off" not in everything_in(site())
    assert Page(site() / "index.html").tables[0][1][5].startswith(f"{cy[2]} to ")


def test_a_row_tells_rating_points_from_places(club, site):
    club.play("03-04", "Ann", "Bo")
    for _ in range(3):
        club.play("03-11", "Bo", "Ann")
    club.close()
    rows, table = Page(site() / "index.html").tables[0][1:], club.table()
    assert [(row[1], row[2], row[4]) for row in rows] == [
        ("▲ 1 place", "Bo", f"+{table['Bo'].change:.0f} pts"),
        ("▼ 1 place", "Ann", f"−{-table['Ann'].change:.0f} pts"),
    ]


def test_a_game_is_told_from_the_players_own_side(club, site):
    club.set(sides="white-black")
    club.play("03-04", "Ann", "Bo")
    club.play("03-04", "Ann+Cy", "Bo+Di", "11-5 9-11 11-7")
    club.close()
    page = words(player_pages(site())["Bo"])
    assert "L Ann ▼ 162.3 4 Mar · as Black · opponent rated 1500 · expected score 50%" in page
    assert re.search("L 1-2 Ann & Cy ▼ [0-9.]+ 4 Mar · as Black · with Di · 5-11 11-9 7-11", page)
    assert "Against Won Lost Ann 0 1" in page


def test_a_weeks_page_has_each_score_and_what_it_did_to_the_ratings(club, site):
    club.play("03-04", "Ann", "Bo", "6-4 6-7(5) 6-1")
    club.play("03-05", "Cy", "Di", "½-½", unrated=True)
    club.close()
    page = words(site() / "results/2025-03-03.html")
    assert "4 Mar 2025 Ann ▲ 162 6 6 6 Bo ▼ 162 4 7 1 6-4 6-7(5) 6-1" in page
    assert "5 Mar 2025 Cy ½ Di ½ unrated" in page


def test_those_without_a_rank_are_listed_with_the_reason(played, site):
    played.set(min_games=2)
    page = words(site() / "index.html")
    assert "Without a rank Ann Too few games · 1 game, the last on 4 Mar 2025 1662?" in page


def test_a_season_stops_at_the_close_and_has_a_leader_until_its_last_week_is_closed(played, site):
    played.apply(seasons.save_season(Season("Spring", date(2025, 3, 10), date(2025, 3, 31))))
    for _ in range(2):
        played.play("03-31", "Cy", "Bo")
    assert "1 game so far Leader: Bo" in words(site() / "seasons.html")
    assert [row[1:3] for row in Page(site() / "seasons/1.html").tables[0][1:]] == [
        ["Bo", "1"],
        ["Cy", "1"],
    ]
    played.close()
    assert "3 games Champion: Cy" in words(site() / "seasons.html")


@pytest.mark.parametrize("hide", ["neither", "duplicate", "kept", "kept later", "anonymised"])
def test_a_merged_players_address_leads_on_only_to_a_public_name(played, site, hide):
    ann, cy, named = played.id("Ann"), played.id("Cy"), player_pages(site())["Cy"]
    if hide in ("duplicate", "kept"):
        played.apply(players.set_private(cy if hide == "duplicate" else ann, True))
    played.apply(merge_players(cy, ann))
    if hide == "kept later":
        site()
        played.apply(players.set_private(ann, True))
    elif hide == "anonymised":
        anonymise(played.league, ann)
    moved = [path for path, content in files(site()).items() if b"refresh" in content]
    assert moved == ([f"players/{named.name}"] if hide == "neither" else [])
    assert ">cy<" not in everything_in(site())


def test_the_records_are_those_of_the_window(club):
    games_night.play(club).close()
    club.play("03-11", "Cy", "Ann", "½-½")
    club.play("03-11", "Ann+Di", "Bo+Cy")
    club.play("03-18", "Ann", "Bo")
    club.close()
    for list_id in (1, 2):
        found = AllTime(club.league, list_id)
        for player in club.league.players.names():
            window = profile(club.league, list_id, player)
            for ours, table in (
                (found.opponents, window.opponents),
                (found.partners, window.partners),
            ):
                theirs = [(r.player_id, r.wins, r.draws, r.losses) for r in table.rows]
                assert ours(player) == sorted(theirs)
            met = (each for line in window.games.rows for each in line.meetings if each.score > 0.5)
            best = sorted((each.opponent_rating for each in met), reverse=True)[:5]
            assert [win.rating for win in found.best_wins(player)] == pytest.approx(best)


def test_every_name_is_a_link_every_link_arrives_and_every_page_has_one(tmp_path):
    with clubs.padel(tmp_path / "padel.league").league as league:
        site = publish(league, tmp_path / "site").folder
    pages, reached = {path: path.read_text("utf-8") for path in site.rglob("*.html")}, set()
    for path, markup in pages.items():
        unlinked = re.sub(r"<(a|title|bdi)\b.+?</\1>", "", markup)
        assert "\0" not in markup and not any(name in unlinked for name in clubs.NAMES), path
        for link in set(re.findall(r'<a [^>]*href="(.+?)"', markup)):
            address, part = urldefrag(link)
            reached.add(target := (path.parent / address).resolve() if address else path)
            assert target in pages, (path, link)
            # An entrant may have no games in a list yet, and then their page opens on another.
            assert not part or f'id="{part}"' in pages[target] or "players/" in link, (path, link)
    assert reached == set(pages)


@pytest.mark.parametrize("make", [clubs.padel, clubs.board_games])
def test_a_year_has_the_same_lines_as_the_latest_games(tmp_path, make):
    """They are worked out in different ways."""
    with make(tmp_path / "club.league").league as league:
        pages = player_pages(publish(league, tmp_path / "site").folder).values()
    for page in pages:
        latest, *years = (
            re.findall(
                r"Week of [^<]+(?:<b>.+?</b>)?|<li><abbr.+?</small>", path.read_text("utf-8")
            )
            for path in (page, *page.parent.glob(f"{page.stem}-*"))
        )
        assert {each for each in latest if "<" in each} <= set().union(*years) != set()
