from collections import Counter
from itertools import combinations
from random import Random

import pytest

from leaguemgr.competition.facts import CompetitionError
from leaguemgr.competition.nights.rotation.schedule import full_rounds, schedule
from tests.competition.nights.rotating import (
    GOALS,
    MIXING,
    matches,
    opponents,
    partners,
    playing,
    repeats,
    sit_outs,
    sitting,
    three_running,
    twice_running,
    widest_gap_in_sit_outs,
)


def check_rounds(players, courts, rounds, sat_out=()):
    on_court = 4 * min(courts, len(players) // 4)
    for round in rounds:
        assert len(playing(round)) == len(set(playing(round)) & set(players)) == on_court
    assert widest_gap_in_sit_outs(players, rounds, sat_out) <= 1
    if len(players) <= 2 * on_court:
        assert three_running(players, rounds) == 0


@pytest.mark.parametrize(("count", "courts", "rounds", "goal"), GOALS)
def test_usual_nights_repeat_no_partner_and_few_opponents(count, courts, rounds, goal):
    found = schedule(range(count), courts, rounds)
    check_rounds(range(count), courts, found)
    assert repeats(partners(found)) == 0
    assert repeats(opponents(found)) <= goal
    assert max(opponents(found).values()) <= 2


@pytest.mark.parametrize(("count", "courts", "rounds"), [each for each in MIXING if each[1] < 3])
def test_everybody_mixes_when_half_or_more_sit_out(count, courts, rounds):
    found = schedule(range(count), courts, rounds)
    check_rounds(range(count), courts, found)
    assert repeats(partners(found)) == repeats(opponents(found)) == 0


def test_eight_on_one_court_sit_out_twice_running_no_more_than_mixing_needs():
    # To repeat no opponent, the second pair of rounds must take two from each of the first fours.
    assert twice_running(range(8), schedule(range(8), 1, 4)) == 2


@pytest.mark.parametrize(("count", "courts", "rounds"), [(16, 2, 4), (16, 3, 8), (24, 2, 12)])
def test_nobody_sits_out_twice_running_for_nothing(count, courts, rounds):
    unavoidable = max(0, count - 8 * courts) * (rounds - 1)
    assert twice_running(range(count), schedule(range(count), courts, rounds)) == unavoidable


@pytest.mark.parametrize("count", [7, 8])
def test_planning_again_after_every_round_mixes_without_three_sit_outs_running(count):
    past = []
    for _ in range(8):
        past += schedule(range(count), 1, 1, matches(past), sit_outs(range(count), past))
    check_rounds(range(count), 1, past)
    assert repeats(partners(past)) == 0


@pytest.mark.parametrize("count", [4, 5, 8, 9, 12, 13, 16, 17, 20])
def test_a_full_schedule_is_a_whist_design(count):
    found = schedule(range(count), 9, full_rounds(count, 9))
    check_rounds(range(count), 9, found)
    pairs = list(map(frozenset, combinations(range(count), 2)))
    assert partners(found) == dict.fromkeys(pairs, 1)
    assert opponents(found) == dict.fromkeys(pairs, 2)


@pytest.mark.parametrize("count", [12, 13])
def test_a_whist_design_is_taken_up_where_it_was_left(count):
    whole = schedule(range(count), 3, full_rounds(count, 3))
    past = whole[:4]
    rest = schedule(range(count), 3, len(whole) - 4, matches(past), sit_outs(range(count), past))
    assert repeats(partners(past + rest)) == 0
    assert set(opponents(past + rest).values()) == {2}


@pytest.mark.parametrize(
    ("count", "courts", "rounds"), [(4, 3, 3), (6, 1, 7), (7, 1, 10), (8, 1, 14), (10, 2, 11)]
)
def test_full_rounds_is_the_most_without_a_repeated_partner(count, courts, rounds):
    assert full_rounds(count, courts) == rounds
    assert repeats(partners(schedule(range(count), courts, rounds))) == 0
    pairs_in_a_round = 2 * min(courts, count // 4)
    assert (rounds + 1) * pairs_in_a_round > len(list(combinations(range(count), 2)))


@pytest.mark.parametrize("count", range(4, 41))
def test_any_field_gets_fair_rounds_with_new_partners(count):
    random = Random(count)
    players, courts = random.sample(range(-5, 10**6), count), random.randint(1, 10)
    rounds = random.randint(1, min(6, full_rounds(count, courts)))
    found = schedule(players, courts, rounds)
    assert len(found) == rounds
    check_rounds(players, courts, found)
    assert repeats(partners(found)) == 0
    assert max(opponents(found).values()) <= 3


@pytest.mark.parametrize(("count", "rounds"), [(4, 8), (5, 12), (6, 10), (8, 10)])
def test_partners_who_must_be_repeated_are_repeated_evenly(count, rounds):
    found = schedule(range(count), 2, rounds)
    check_rounds(range(count), 2, found)
    times = [partners(found)[frozenset(pair)] for pair in combinations(range(count), 2)]
    assert max(times) - min(times) == 1


@pytest.mark.parametrize("seed", range(20))
def test_the_rest_of_a_night_copes_with_people_leaving_and_arriving(seed):
    random = Random(seed)
    first, courts = range(random.randint(12, 20)), random.randint(3, 5)
    past = schedule(first, courts, random.randint(1, 4))
    stayed = random.sample(first, len(first) - random.randint(0, 2))
    arrived = [100, 101][: random.randint(0, 2)]
    sat_out = sit_outs(first, past)
    sat_out.update(dict.fromkeys(arrived, min(sat_out[player] for player in stayed)))

    rest = schedule(stayed + arrived, courts, 6 - len(past), matches(past), sat_out)

    check_rounds(stayed + arrived, courts, rest, sat_out)
    assert three_running(stayed, past + rest) == 0
    assert repeats(partners(past + rest)) == 0


def test_earlier_opponents_are_avoided():
    past = schedule(range(24), 6, 3)
    assert repeats(opponents(past + schedule(range(24), 6, 3, matches(past)))) == 0


def test_whoever_has_sat_out_far_more_plays_until_the_others_catch_up():
    found = schedule(range(6), 1, 5, sat_out={0: 2})
    assert sit_outs(range(6), found) == dict.fromkeys(range(1, 6), 2)


@pytest.mark.parametrize("seed", range(5))
def test_a_latecomer_plays_at_once_when_sit_outs_are_level(seed):
    past = schedule(range(8), 2, 2)
    assert 8 not in sitting(range(9), schedule(range(9), 2, 3, matches(past), seed=seed)[0])


@pytest.mark.parametrize(("count", "courts", "rounds"), [(12, 3, 11), (16, 4, 15), (22, 4, 8)])
def test_everybody_has_a_share_of_the_courts_and_ends(count, courts, rounds):
    visits, lean = Counter(), Counter()
    for round in schedule(range(count), courts, rounds):
        for court, (near, far) in enumerate(round):
            visits.update((player, court) for player in near + far)
            lean.update(near)
            lean.subtract(far)
    assert max(visits.values()) <= rounds / courts + 2
    assert max(map(abs, lean.values())) <= 3


def test_a_large_field_repeats_nobody():
    found = schedule(range(203), 50, 30)
    check_rounds(range(203), 50, found)
    assert repeats(partners(found)) == repeats(opponents(found)) == 0


def test_the_same_night_gets_the_same_schedule():
    assert schedule(range(11), 2, 5) == schedule(range(11), 2, 5)


def test_no_further_rounds_is_an_empty_schedule():
    assert schedule(range(8), 2, 0) == []


@pytest.mark.parametrize(("count", "courts", "cause"), [(3, 1, "four players"), (8, 0, "court")])
def test_too_few_players_or_courts_are_refused(count, courts, cause):
    with pytest.raises(CompetitionError, match=cause):
        schedule(range(count), courts, 3)
    with pytest.raises(CompetitionError, match=cause):
        full_rounds(count, courts)
