import re

import pytest
from pytest import approx

from leaguemgr.reports.insights.comparison import compare
from leaguemgr.reports.news.bulletin import summary
from leaguemgr.reports.players.explanation import explain
from leaguemgr.reports.players.profile import profile
from tests import games_night, reference
from tests.games_night import FIVES, SIX, record
from tests.outputs import player_pages
from tests.reports.showing import shown

NEW = (1500, 350, 0.06)
ELEVEN_NINE = 0.753624  # logistic(2 / (0.4 · √20))


@pytest.fixture
def night(club):
    club.set(margin=0.4)
    games_night.play(club).close()
    return club


def why(club, name):
    return explain(club.league, 1, club.id(name))


def test_a_line_for_each_game_which_opens_if_it_had_several_sides(night):
    table = why(night, "Ann").games
    assert shown(table, "opponents", "result", "score", "counted_as") == [
        ("Bo, Cy, Di, Ed, Zoë", "2nd= of 6 (7)", "70%", "70%"),
        ("Flo & Gus & Hal & Ivy & Zoë (with Bo & Cy & Di & Ed)", "Lost 2-3", "0%", "25%"),
        ("Bo", "Won 11-9", "100%", "75%"),
    ]
    race, *others = map(table.details, table.rows)
    assert others == [None, None]
    assert shown(race, "place", "opponents", "finished") == [
        ("1st (10)", "Bo", "behind"),
        ("2nd= (7)", "Cy", "level"),
        ("4th (5)", "Di", "ahead"),
        ("5th (4)", "Ed", "ahead"),
        ("6th (2)", "Zoë", "ahead"),
    ]


def test_shares_add_up_at_both_levels_beside_a_race_of_200(club):
    club.add(*games_night.RUNNERS[:199])
    for at in (20, 150):
        record(club, "03-04", (*games_night.RUNNERS[:at], "Ann", *games_night.RUNNERS[at:199]))
    record(club, "03-04", SIX[:4])
    club.close()
    lines = why(club, "Ann").games.rows
    assert sum(line.shown_share for line in lines) == approx(round(club.table()["Ann"].change, 1))
    for line in lines:
        assert abs(line.shown_share - line.share) < 0.1
        assert sum(each.shown_share for each in line.comparisons) == approx(line.shown_share)


def test_a_race_in_words(club):
    record(club, "03-04", SIX[:4], places=[2, 1, 2, 4])
    club.close()
    assert why(club, "Ann").words.startswith(
        "Won 0 of 1 game. Taking the other sides one by one, finished ahead of 1, level with 1 "
        "and behind 1. That scores 1.5 from 3, where the ratings expected 1.5. "
        "The rating stayed at 1500.0."
    )


def test_a_close_win_that_cost_points_says_why(club):
    club.set(margin=0.4)
    for day in ("03-04", "03-11", "03-18"):
        club.play(day, "Ann", "Bo", "11-0")
    club.play("03-25", "Ann", "Bo", "11-9")
    club.close()
    words = why(club, "Ann").words
    assert words.startswith("Won the only rated game, which counts as 75% going by how close")
    assert "fell by" in words
    assert "A close result counts as part of a win for each side." in words


def test_a_newcomer_who_beats_another_ten_times(club):
    for _ in range(10):
        club.play("03-04", "Ann", "Bo")
    club.close()
    words, unlimited = why(club, "Ann").words, reference.rate(NEW, [(NEW, 1)] * 10)[0]
    assert "a limit gave 10 such results the weight of 1." in words
    assert f"Without that limit, the rating would be {unlimited:.0f}." in words
    assert "paper" not in words
    assert "each game" not in words


def test_the_steps_can_be_followed_by_hand(night):
    steps = {row.symbol: row.value for row in why(night, "Ann").steps.rows}
    information = surprise = 0
    for label in (symbol[3:] for symbol in steps if symbol.startswith("g, ")):
        k, w, g, e, s = (steps.get(f"{symbol}, {label}", 1) for symbol in "kwgEs")
        information += k * (w * g) ** 2 * e * (1 - e)
        surprise += k * w * g * (s - e)
    six = reference.comparisons([([(0,), (1,), (2,), (3,), (4,), (9,)], [2, 1, 2, 4, 5, 6])])
    others = [(range(5), range(5, 10), 0.246376, 1), ((0,), (1,), ELEVEN_NINE, 1)]
    expected = reference.sums([NEW] * 10, six + others)[0]
    assert (information, surprise) == approx(expected, abs=1e-5)
    assert (steps["v"], steps["Δ"]) == approx((1 / information, surprise / information))


def test_the_command_opens_the_games(night, shell):
    assert "Add --steps" in shell.ok("explain", "Ann").stdout
    assert re.search(r"1st \(10\) +Bo .* behind", shell.ok("explain", "Ann", "--steps").stdout)
    race, _, singles = shell.json("explain", "Ann")
    assert race["opponents"] == ["Bo", "Cy", "Di", "Ed", "Zoë"]
    assert [each["score"] for each in race["comparisons"]] == [0, 0.5, 1, 1, 1]
    assert sum(each["share"] for each in race["comparisons"]) == approx(race["share"])
    assert (singles["score"], singles["counted_as"]) == (1, approx(ELEVEN_NINE))


def test_records_go_by_who_won_and_opponents_by_who_finished_ahead(night):
    found = profile(night.league, 1, night.id("Ann"))
    facts = {fact.label: fact.value for fact in found.facts}
    assert (facts["Record"], facts["Form"]) == ("Won 1, lost 2", "L L W")
    assert shown(found.best_wins, "result") == ["Won 11-9"]
    against = {row[0]: row[1:] for row in shown(found.opponents, "player", "record", "score")}
    assert [against[name] for name in ("Bo", "Cy", "Di", "Zoë", "Flo")] == [
        ("Won 1, lost 1", "50%"),
        ("Won 0, drew 1, lost 0", "50%"),
        ("Won 1, lost 0", "100%"),
        ("Won 1, lost 1", "50%"),
        ("Won 0, lost 1", "0%"),
    ]
    assert set(shown(found.partners, "record", "score")) == {("Won 0, lost 1", "0%")}


def test_an_upset_in_a_race_names_who_was_beaten(club):
    record(club, "03-04", SIX[:4])
    club.close()
    record(club, "03-11", ("Di", "Bo", "Ann", "Cy"))
    club.close()
    assert "Upsets: Di beat Ann in winning a game of 4 sides (given a " in summary(club.league)


def test_a_forecast_under_a_margin_is_what_the_game_then_does(night):
    sides = tuple(map(night.side, FIVES))
    stakes = compare(night.league, 1, sides).stakes
    assert "no score counts as 92% of a win, and a close win, such as 11-9, as 75%" in stakes.note
    for result, first, second in (("W", "win", "loss"), ("9-11", "close_loss", "close_win")):
        record(night, "03-11", FIVES, result)
        after = night.table(live=True)
        assert [after[row.player].change for row in stakes.rows] == approx(
            [getattr(row, first if at < 5 else second) for at, row in enumerate(stakes.rows)]
        )
        night.league.undo()


def test_the_website_opens_a_game_without_scripts(night, shell, tmp_path):
    shell.ok("publish", site := tmp_path / "site")
    page = player_pages(site)["Ann"].read_text("utf-8")
    opened = re.search(r"2nd=.*?6 sides.*?<summary>Against each side(.*?)</details>", page, re.S)
    assert re.findall(r'href="../players/[^"]+">(.*?)<', opened[1]) == list(SIX[1:])
    assert "<script" not in page
