import pytest

from leaguemgr.competition.facts import CompetitionError
from leaguemgr.competition.kinds import TYPES, rules_for
from leaguemgr.competition.points import parse_points
from leaguemgr.competition.table import why
from tests.competition.playing import DAY, field, game, order, stored

BY_SCORE = "3-0:7-1, 3-1:6-2, 3-2:5-3"


def table(count, games, **settings):
    return rules_for("round-robin", settings).table(stored(field(count), games))


@pytest.mark.parametrize(
    ("text", "figures", "earned"),
    [
        ("1-½-0", [(2, 2)], [0.5, 0.5]),
        ("3-1-0", [(0, 2)], [0, 3]),
        (BY_SCORE, [(1, 3)], [2, 6]),
        (BY_SCORE, [(11, 5), (9, 11), (11, 9), (11, 2)], [6, 2]),
        (BY_SCORE, [(2, 1)], [5, 3]),
        ("scored", [(21, 15), (21, 19)], [42, 34]),
    ],
)
def test_points(text, figures, earned):
    assert [parse_points(text).earned(game(1, 2, *figures), side) for side in (0, 1)] == earned


def test_a_result_without_a_value_is_refused():
    parse_points(BY_SCORE).check(game(1, 2, (2, 3)))
    with pytest.raises(CompetitionError, match="3-0, 3-1, 3-2"):
        parse_points(BY_SCORE).check(game(1, 2, (2, 1)))
    with pytest.raises(CompetitionError, match="Enter the score"):
        parse_points("scored").check(game(1, 2))


def test_every_figure():
    games = [
        game(1, 2, (11, 5), (11, 7)),
        game(3, 1, (11, 9), (8, 11), (11, 1)),
        game(2, 3, (11, 0), (11, 0)),
    ]
    names = "head-to-head,wins,buchholz-cut1,buchholz,sonneborn-berger,"
    names += "set-ratio,point-ratio,point-difference"
    first, second, _ = table(3, games, tiebreaks=names)
    assert list(first.figures.values()) == [1, 1, 1, 2, 1, 3 / 2, 43 / 42, 1]
    reason = why(first, second)
    assert (reason.tiebreak.name, *reason[1:]) == ("set-ratio", 1.5, 1, {1, 2, 3})
    shared = table(3, games, tiebreaks="wins")
    assert [row.rank for row in shared] == [1, 1, 1]
    assert why(*shared[:2]) is None


def test_ittf_starts_again_when_somebody_separates():
    # 2, 3 and 4 are level on match points and games. On points 4 has 50-44 and the other two
    # 47-50, so their own match decides: 3 beat 2. The wide win of 2 over 1 counts for nothing.
    games = [
        game(3, 2, (15, 10), (15, 10)),
        game(2, 4, (14, 10), (13, 10)),
        game(4, 3, (15, 9), (15, 8)),
        game(2, 1, (15, 0), (15, 0)),
        game(3, 1, (15, 13), (15, 13)),
        game(4, 1, (15, 13), (15, 13)),
    ]
    rows = table(4, games, tiebreaks="ittf", points="2-1-1")
    assert order(rows) == [4, 3, 2, 1]
    assert why(*rows[:2])[1:3] == pytest.approx((50 / 44, 47 / 50))
    reason = why(*rows[1:3])
    assert (reason.tiebreak.name, reason.among) == ("head-to-head", {2, 3})


@pytest.mark.parametrize(
    ("type", "name", "text", "words"),
    [
        ("swis", "rounds", "5", "Choose from swiss"),
        ("swiss", "round", "5", "no setting called"),
        ("swiss", "rounds", "0", "from 1 to 99"),
        ("swiss", "first_colour", "red", "white or black"),
        ("swiss", "tiebreaks", "luck", "no tie-break called"),
        ("boxes", "tiebreaks", "ittf,wins", "on its own"),
        ("boxes", "points", "0-1-3", "win first"),
        ("boxes", "points", "lots", "can't be read"),
        ("boxes", "points", "3-0:7-1,0-3:0-7", "two values"),
        ("keizer", "bye", "2/0", "fraction"),
        ("ladder", "points", "3-1-0", "no setting called"),
    ],
)
def test_bad_settings_are_refused(type, name, text, words):
    with pytest.raises(CompetitionError, match=words):
        rules_for(type, {name: text})


@pytest.mark.parametrize("type", [each for each in TYPES if each.name != "ladder"])
@pytest.mark.parametrize(
    ("count", "words"), [(0, "at least two"), (1, "at least two"), (1001, "at most 1,000")]
)
def test_too_few_or_too_many_are_refused(type, count, words):
    assert len(type().table(field(count))) == count
    with pytest.raises(CompetitionError, match=words):
        type().draw(field(count), DAY)


@pytest.mark.parametrize(
    ("sets", "games"),
    [
        ([(6, 0), (6, 7), (8, 10)], (12, 8)),
        ([(4, 2), (1, 4), (12, 10)], (6, 6)),
        ([(6, 0), (6, 7), (7, 9)], (19, 16)),
        ([(11, 5), (9, 11), (12, 10)], (32, 26)),
    ],
)
def test_a_match_tie_break_counts_as_one_game(sets, games):
    first = next(row for row in table(2, [game(1, 2, *sets)]) if row.entrant == 1)
    assert (first.scored, first.conceded) == games
