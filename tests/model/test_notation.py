import time

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pytest import approx

from leaguemgr.model.games import result_in_words
from leaguemgr.model.notation import (
    UnreadableResult,
    as_written,
    flipped,
    parse_result,
    read_result,
    sets_won,
)

WINS = (
    "1-0|1 – 0|3:1|W|1|2½-1½|2,5-1,5|11-9 2-11 11-9|4-6 7-6(3) [10-8]|6-0,5-7,6-4|7(7)-6(5) "
    "6-4|2-1 (0-1)|3-2 aet|6/4 6/3|21-19/21-3|W 3-1|9,-7,12|6-3 4-6 (10-8)|3:2 n.V. (1:1)"
    "|4-6 7-6(3) (10-8)|4-6 7-6 (7-3) (10-8)|6-3 4-6(10-8)|6/3 4/6 (10/8)"
)
DRAWS = "½-½|1/2-1/2|0,5-0,5|0.5 : 0.5|d|=|½|0-0|2-2|6-4 4-6|1-1 (4-3 pen)|50%|D 2-2"
LOSSES = "0-1|0 - 1|L|0|9-10|6-7(5), 4-6|11-0 9-11 9-11|L 3-1|L 1-3|-9,-7,-0|4-6 7-6(3), (9-11)"


@pytest.mark.parametrize(
    ("text", "score"),
    [
        (text, score)
        for texts, score in ((WINS, 1), (DRAWS, 0.5), (LOSSES, 0))
        for text in texts.split("|")
    ]
    + [("0.75", 0.75), ("0,25-0,75", 0.25)],
)
def test_played_results(text, score):
    result = parse_result(text)
    assert (result.score, result.forfeit) == (score, False)
    assert parse_result(result.text) == result
    assert parse_result(flipped(result).text).score == flipped(result).score == 1 - score


@pytest.mark.parametrize(
    ("text", "score"),
    [("+/-", 1), ("-/+", 0), ("+ -", 1), ("1F-0F", 1), ("0-1 w/o", 0), ("1:0 kl.", 1)],
)
def test_forfeits(text, score):
    assert (parse_result(text).score, parse_result(text).forfeit) == (score, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(
            (text, "can't be read")
            for text in ("", "2", "1.5", "nan", "-1", "2025-03-04", "6-4 3-3", "3-")
        ),
        *((text, "can't be read") for text in ("6,3,4,6", "D 2-1")),
        ("6-3 6-7 (10-8)", "leave out the brackets"),
        ("3-6 1-0 RET", "unfinished"),
        ("0,1", "0.1 or 0-1"),
        ("3/4", "0.75 or 3-4"),
        ("W/O", "who won by forfeit"),
        ("-/-", "Both sides"),
        ("1-0 " * 100, "longer"),
    ],
)
def test_what_does_not_say_who_won_is_refused(text, cause):
    with pytest.raises(UnreadableResult, match=cause):
        parse_result(text)


@given(st.text("0123456789-:/,.½ ()[]+wofret%", max_size=200) | st.text())
def test_any_text_is_read_or_refused_promptly(text):
    start = time.process_time()
    try:
        assert 0 <= parse_result(text).score <= 1
    except UnreadableResult as error:
        assert str(error).endswith(".")
    assert time.process_time() - start < 1  # runaway backtracking would take far longer


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("l", "Bo beat Ann"),
        ("1-3", "Bo beat Ann 3-1"),
        ("d", "Ann drew with Bo"),
        ("-/+", "Bo beat Ann by forfeit"),
        ("0.25", "Bo scored 0.75 against Ann"),
    ],
)
def test_in_words(text, words):
    assert result_in_words(["Ann", "Bo"], parse_result(text)) == words


@pytest.mark.parametrize(
    ("text", "turned"),
    [
        ("2,5-1,5 (adj)", "1,5-2,5 (adj)"),
        ("2,5 : 1,5 (1,5-0,5)", "1,5 : 2,5 (0,5-1,5)"),
        ("2-1 (6-0,5-7,6-4)", "1-2 (0-6,7-5,4-6)"),
        ("6-0,5-7,6-4", "0-6,7-5,4-6"),
        ("3-1/2 (adj)", "½-3 (adj)"),
        ("3X1 aet", "1X3 aet"),
        ("7-6(5) 7(7)-6(3)", "6-7(5) 6(3)-7(7)"),
        ("3(pen)-1", "1(pen)-3"),
        ("3-1 (2025-03-04)", "1-3 (2025-03-04)"),
        ("2/1", "1-2"),
        ("4/3", "3-4"),
        ("0.9", "0.1"),
        ("99.999%", "0.00001"),
        ("1000.002-1000.001", "1000.001-1000.002"),
    ],
)
def test_a_result_from_the_other_side(text, turned):
    assert flipped(parse_result(text)).text == turned


def joined(*parts):
    return st.tuples(*parts).map("".join)


def any_of(texts):
    return st.sampled_from(texts.split("|"))


FIGURES = st.integers(0, 12).map(str) | any_of("½|2½|1/2|2,5|0,5|1.5|.5|0.1|0,25|0.00001")
ASIDES = any_of("|||||(5)| (12)|(a)| (adj)| (10-8)| (1,5-0,5)| (6-0,5-7)| (2/1)")
SCORES = joined(FIGURES, ASIDES, any_of("-|-|-|:|/|x|X| - | : |–"), FIGURES, ASIDES)
SETS = st.builds(str.join, any_of(" |,|, |;|/"), st.lists(SCORES, min_size=1, max_size=3))
NOTATION = joined(any_of("||||W |L |d "), SETS | FIGURES, any_of("||||%| aet| n.V.| w/o| [10-8]"))


@settings(max_examples=1000)
@given(NOTATION | st.text("0123467-:/,.½ ()x%", max_size=9))
def test_whatever_can_be_read_can_be_turned_round_and_back(text):
    assume(result := read_result(text))
    turned, read_again = flipped(result), parse_result(flipped(result).text)
    assert turned.score == approx(1 - result.score, abs=1e-12)
    assert read_again.score == approx(1 - result.score, abs=1e-9)
    assert turned.forfeit == read_again.forfeit == result.forfeit
    assert flipped(turned) == result._replace(score=approx(result.score, abs=1e-12))


@pytest.mark.parametrize(
    ("text", "figures", "points"),
    [
        ("w", ((1, 0),), (1, 0)),
        ("2,5-1,5 (adj)", ((2.5, 1.5),), (2.5, 1.5)),
        ("11-9 2-11 11-9", ((11, 9), (2, 11), (11, 9)), (24, 29)),
        ("6-4 7-6(5)", ((6, 4), (7, 6)), (13, 10)),
        ("6-3 4-6 (10-8)", ((6, 3), (4, 6)), (10, 9)),
        ("9,-7,12", ((11, 9), (7, 11), (14, 12)), (32, 32)),
        ("L 3-1", ((1, 3),), (1, 3)),
        ("0.75", (), ()),
        ("+/-", (), ()),
    ],
)
def test_a_result_keeps_its_figures(text, figures, points):
    result = parse_result(text)
    assert (result.figures, result.points) == (figures, points)
    assert flipped(result).points == points[::-1]


def test_a_retirement_keeps_the_figures_so_far():
    assert as_written(0, "7-6(5) 2-1 ret.").figures == ((7, 6), (2, 1))


@pytest.mark.parametrize(
    ("result", "sets"),
    [
        (parse_result("6-3 4-6 (8-10)"), (1, 2)),
        (parse_result("6-3 7-6 (7-5)"), (2, 0)),
        (parse_result("6-3 6-7 (5-7)"), (1, 1)),
        (as_written(1, "6-3 4-6 (ret.)"), (1, 1)),
    ],
)
def test_a_score_in_brackets_is_a_set_only_if_it_decided_the_match(result, sets):
    assert (sets_won(result, 0), sets_won(result, 1)) == sets
    assert (sets_won(flipped(result), 1), sets_won(flipped(result), 0)) == sets
