import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leaguemgr.model.games import result_in_words
from leaguemgr.model.results import UnreadableResult, flipped, parse_result

WINS = (
    "1-0|1 – 0|3:1|W|1|2½-1½|2,5-1,5|11-9 2-11 11-9|4-6 7-6(3) [10-8]|6-0,5-7,6-4|7(7)-6(5) "
    "6-4|2-1 (0-1)|3-2 aet|6/4 6/3|21-19/21-3|W 3-1|9,-7,12|6-3 4-6 (10-8)|3:2 n.V. (1:1)"
)
DRAWS = "½-½|1/2-1/2|0,5-0,5|0.5 : 0.5|d|=|½|0-0|2-2|6-4 4-6|1-1 (4-3 pen)|50%|D 2-2"
LOSSES = "0-1|0 - 1|L|0|9-10|6-7(5), 4-6|11-0 9-11 9-11|L 3-1|L 1-3|-9,-7,-0"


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
    assert parse_result(text)[::2] == (score, True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(
            (text, "can't be read")
            for text in ("", "2", "1.5", "nan", "-1", "2025-03-04", "6-4 3-3", "3-")
        ),
        *((text, "can't be read") for text in ("6,3,4,6", "D 2-1", "6-3 6-7 (10-8)")),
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
    assert result_in_words("Ann", "Bo", parse_result(text)) == words
