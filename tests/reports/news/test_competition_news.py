"""The bulletin and the summary tell of each competition, as it stood when the period ended."""

from datetime import date

import pytest

from leaguemgr.league.bulletin_periods import periods_with_news
from leaguemgr.league.changes import fixtures, games, players
from leaguemgr.reports.news.bulletin import bulletin, summary
from tests.reports.showing import titled
from tests.running import Running, on

FOUR = "Ann", "Bo", "Cy", "Di"
SIX = *FOUR, "Ed", "Flo"


@pytest.fixture(autouse=True)
def _on_a_tuesday(club):
    on(club, "03-04")


def told(club, name, as_of=None):
    """Having checked that the summary says the same."""
    as_of = as_of and date.fromisoformat(f"2025-{as_of}")
    section = titled(bulletin(club.league, as_of)).get(name)
    lines = list(section.paragraphs) if section else []
    chat = [part.splitlines() for part in summary(club.league, as_of).split("\n\n")]
    assert [part[1:] for part in chat if part[0] == name] == ([lines] if lines else [])
    return lines


def close(club, sunday, then):
    on(club, then)
    club.close(sunday)


def test_a_swiss_has_its_results_its_leaders_and_the_next_round(club):
    swiss = Running(club, "Open", "swiss", *FOUR, "Ed", rounds=3).draw()
    swiss.beat("Ann", "Cy")
    swiss.beat("Di", "Bo", "3-2")
    close(club, "03-09", "03-10")
    swiss.draw("03-11")
    results, leaders, pairings, bye = told(club, "Open")
    assert results == "Results: Ann beat Cy 3-1; Di beat Bo 3-2."
    assert sorted(leaders[9:-1].replace(" and", ",").split(", ")) == ["Ann (1)", "Di (1)", "Ed (1)"]
    assert pairings.startswith("Round 2, to play on 11 Mar 2025: ") and pairings.count(" v ") == 2
    resting = bye.removeprefix("Bye: ").removesuffix(".")
    assert resting in ("Bo", "Cy") and resting not in pairings


def test_a_cup_says_who_went_through_and_then_who_won(club):
    cup = Running(club, "Cup", "knockout", *FOUR, third_place="yes").draw()
    cup.beat("Di", "Ann", "3-2")
    cup.beat("Bo", "Cy")
    close(club, "03-09", "03-11")
    semi_finals = [
        "Semi-finals: Di beat Ann 3-2; Bo beat Cy 3-1.",
        "Through to the final: Di and Bo.",
        "Final, to play: Di v Bo.",
        "Match for third place, to play: Ann v Cy.",
    ]
    assert told(club, "Cup") == semi_finals
    cup.seeds_win()
    cup.finish()
    close(club, "03-16", "03-18")
    assert told(club, "Cup") == [
        "Winner: Bo.",
        "Runner-up: Di.",
        "Third: Ann.",
        "Final: Bo beat Di 3-1.",
        "Match for third place: Ann beat Cy 3-1.",
    ]
    assert told(club, "Cup", "03-04") == semi_finals
    close(club, "03-23", "03-25")
    assert told(club, "Cup") == []


def test_groups_have_leaders_and_then_qualifiers(club):
    cup = Running(club, "Cup", "round-robin", *SIX, groups=2, qualify=1).draw().seeds_win(2)
    close(club, "03-09", "03-11")
    assert told(club, "Cup")[1:] == [
        "Leaders: Di (group 1) and Cy (group 2).",
        "Round 2, to play on 11 Mar 2025: Ann v Di; Bo v Cy.",
        "Bye: Ed and Flo.",
    ]
    cup.seeds_win().draw()
    close(club, "03-16", "03-18")
    assert told(club, "Cup") == [
        "Through to the knockout: Ann and Bo.",
        "Final, to play: Ann v Bo.",
    ]


def test_a_new_cycle_of_boxes_tells_of_promotions_once(club):
    boxes = Running(club, "Boxes", "boxes", *SIX, size=3, move=1, every=7).draw().seeds_win()
    close(club, "03-09", "03-11")
    assert told(club, "Boxes")[-1] == "Leaders: Ann (box 1) and Di (box 2)."
    boxes.draw()
    close(club, "03-16", "03-18")
    assert told(club, "Boxes")[:2] == ["Promoted: Di (to box 1).", "Relegated: Cy (to box 2)."]
    boxes.seeds_win(5)
    close(club, "03-23", "03-25")
    assert [line.split(":")[0] for line in told(club, "Boxes")] == [
        "At the top",
        "Leaders",
        "Cycle 2, to play by 17 Mar 2025",
    ]


def test_a_ladder_has_its_moves_and_challenges(club):
    ladder = Running(club, "Ladder", "ladder", *FOUR)
    ladder.challenge("Di", "Bo")
    ladder.beat("Di", "Bo")
    ladder.challenge("Cy", "Ann")
    close(club, "03-09", "03-11")
    ladder.challenge("Bo", "Di")  # next week's news
    assert told(club, "Ladder") == [
        "Result: Di beat Bo 3-1.",
        "Up the ladder: Di from 4th to 2nd.",
        "Top of the ladder: Ann, Di and Bo.",
        "Challenges to play: Cy v Ann (by 18 Mar 2025).",
    ]


def test_a_winner_is_told_when_it_is_finished_weeks_after_its_last_game(club):
    league = Running(club, "League", "round-robin", "Ann", "Bo", "Cy").draw().seeds_win()
    close(club, "03-09", "03-11")
    assert told(club, "League")[-1] == "Leaders: Ann (2) and Bo (1)."
    close(club, "03-16", "03-18")
    assert told(club, "League") == []
    league.finish()
    close(club, "03-23", "03-25")
    assert told(club, "League") == ["Winner: Ann.", "Runner-up: Bo."]


@pytest.mark.parametrize("kind", ["swiss", "keizer", "knockout", "round-robin", "boxes"])
def test_no_result_of_the_open_week_changes_the_news(club, kind):
    running = Running(club, "Ours", kind, *SIX, "Gus").draw().seeds_win(1)
    postponed = next(each for each in running.state.current if each.is_open)
    club.apply(fixtures.postpone(postponed.id, date(2025, 3, 12)))
    close(club, "03-09", "03-12")
    before = told(club, "Ours")
    while any(each.is_open for each in running.state.current):
        running.seeds_win(1)
        assert told(club, "Ours") == before
    if running.state.rules.by_round:
        running.draw().seeds_win()
    running.finish()
    assert told(club, "Ours") == before
    assert any("to play" in line for line in before)


def test_a_week_with_only_a_draw_has_that_for_its_news(club):
    club.play("03-04", "Ann", "Bo")
    close(club, "03-09", "03-11")
    Running(club, "Cup", "knockout", *FOUR).draw("03-18")
    close(club, "03-16", "03-17")
    assert summary(club.league).splitlines() == [
        "Café club: the week of 10 Mar 2025",
        "",
        "Cup",
        "Semi-finals, to play on 18 Mar 2025: Ann v Di; Bo v Cy.",
    ]


def test_a_competition_made_since_the_close_is_news_if_it_is_drawn_ahead(club):
    club.play("03-04", "Ann", "Bo")
    close(club, "03-09", "03-10")
    Running(club, "Cup", "knockout", "Ann", "Bo").draw("03-11")
    Running(club, "Tonight", "knockout", *FOUR).draw()
    assert told(club, "Cup") == ["Final, to play on 11 Mar 2025: Ann v Bo."]
    assert told(club, "Tonight") == []


def test_a_week_of_unrated_fixtures_has_an_earlier_bulletin(club):
    cup = Running(club, "Cup", "knockout", "Ann", "Bo").draw().seeds_win()
    (played,) = cup.state.played.values()
    club.apply(games.edit_games([played.game], games.Amendment(unrated=True)))
    close(club, "03-16", "03-18")
    starts = map(club.league.calendar.start, periods_with_news(club.league))
    assert list(starts) == [date(2025, 3, 10), date(2025, 3, 3)]


def test_a_large_round_is_cut_short_in_the_chat_and_whole_on_paper(club):
    Running(club, "Open", "keizer", *(f"Player {n}" for n in range(44))).draw()
    club.play("03-04", "Ann", "Bo")
    close(club, "03-09", "03-11")
    assert summary(club.league).count(" v ") == 10
    assert summary(club.league).endswith("; and 12 more.")
    assert titled(bulletin(club.league))["Open"].paragraphs[0].count(" v ") == 22


def test_a_tags_bulletin_has_only_its_competitions(club):
    Running(club, "Juniors", "knockout", "Ann", "Bo").draw()
    Running(club, "Seniors", "knockout", "Cy", "Di").draw()
    club.apply(players.set_tags(club.id("Ann"), ["junior"]))
    club.play("03-04", "Ann", "Bo")
    close(club, "03-09", "03-11")
    said = summary(club.league, tag="junior")
    assert "Juniors" in said and "Seniors" not in said
