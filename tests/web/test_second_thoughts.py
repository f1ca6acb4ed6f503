"""Putting things right from a phone, and pages that the league has overtaken."""

import base64
import hashlib
import re

from leaguemgr.league.changes.nights import playing
from leaguemgr.league.nights.tonight import night_going
from tests.web.phone import Phone
from tests.web.serving import pair, start_night


def here(served):
    return [served.league.player(each).name for each in night_going(served.league).here]


def test_a_redraw_that_keeps_the_pairing_doesnt_stop_a_score(served, ann):
    start_night(served.club, "Ann", "Bo")
    pair(served.club)
    ann.home()
    ann.tap("Send the result", "Next", us=["3"], them=["0"])
    served.club.apply(playing.draw_again())
    assert "Waiting Ann beat Bo 3-0" in ann.tap("Send").text
    assert '<span class="score">3-0</span>' in ann.page.source
    assert [(claim.fixture, claim.is_plain) for claim in served.waiting] == [(2, True)]


def test_a_score_is_queried_and_changed_from_the_senders_side(served):
    served.club.set(sides="home-away", usual_score=11)
    ann = Phone(served.link, "Ann")
    assert "either the sets won" in ann.tap("Singles, Away", "Bo").text
    ann.tap("Next", us=["111", "9", "11"], them=["7", "11", "5"])
    assert "111-7 is an unusually high score" in ann.page.text
    boxes = re.findall(r'name="(?:us|them)" value="(\d+)"', ann.tap("Send", "Change mine").source)
    assert boxes == ["111", "7", "9", "11", "11", "5"]


def test_an_americano_asks_for_points(served):
    start_night(served.club, "Ann", "Bo", "Cy", "Di", kind="americano")
    pair(served.club)
    text = Phone(served.link, "Ann").tap("Send the result").text
    assert "Give the points that each side scored" in text and "sets won" not in text


def test_a_wrong_name_is_checked_out_but_nobody_with_a_game(served, ann):
    start_night(served.club, "Cy")
    ann.home()
    anns_form = ann.tap("I'm here").control("Check out")
    assert "Who are you?" in ann.tap("Ann Not you?", "Check Ann out").text
    bos_form = ann.tap("Bo", "I'm here").control("Check out")
    assert (ann.go(*anns_form).status, here(served)) == (409, ["Cy", "Bo"])
    assert "I'm here" in ann.go(*bos_form).choices
    assert served.league.log.latest(1)[0].summary == "Checked out Bo. They did so by phone."
    ann.tap("I'm here")
    pair(served.club)
    assert "ask the organiser to check you out" in ann.go(*bos_form).text
    assert "has a game" in ann.tap("Bo Not you?").text and "Check Bo out" not in ann.page.choices
    assert here(served) == ["Cy", "Bo"]


def test_an_old_page_says_that_the_score_wasnt_sent_and_names_nobody(served, ann):
    ann.tap("Singles", "Bo", "I won")
    served.server.use_key("f" * 32)
    page = ann.tap("Send")
    assert page.status == 404 and page.text.startswith("Your score wasn't sent This link isn't")
    assert not re.search(r"Ann|Bo\b|Café", page.source)
    style = re.search("<style>(.*)</style>", page.source, re.DOTALL)[1]
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    assert f"'sha256-{digest}'" in page.headers["Content-Security-Policy"]


def test_a_score_for_a_round_that_hasnt_begun_is_queried(served):
    start_night(served.club, "Ann", "Bo", "Cy", "Di", kind="americano")
    pair(served.club)
    ann = Phone(served.link, "Ann")
    ann.tap("Send the result", "Next", us=["14"], them=["10"])
    assert "It is planned for Court 1" in ann.tap("Send").text
    ann.tap("Send the result", "Next", us=["14"], them=["10"])
    assert "This is the game of round 2, and round 1 has no accepted result yet." in ann.page.text
    ann.tap("Send")
    waiting = [(claim.competition, claim.is_plain) for claim in served.waiting]
    assert waiting == [("Club night, round 1", True), ("Club night, round 2", False)]
