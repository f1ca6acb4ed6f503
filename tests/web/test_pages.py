"""What a member sees and does, against the real server."""

from datetime import timedelta

import pytest

from leaguemgr.league import League
from leaguemgr.league.changes import draws, fixtures, players
from leaguemgr.league.phones import deciding
from leaguemgr.model.notation import parse_result
from leaguemgr.model.players import Start
from tests.phones import draw_cup
from tests.web.phone import Phone
from tests.web.serving import pair, start_night, wait_until


def test_a_friendly_takes_four_taps_and_then_says_how_it_stands(served, ann):
    assert "Bo beat Ann" in ann.tap("Singles", "Bo", "Bo won").text
    assert served.waiting == []
    assert "Waiting Bo beat Ann Sent by you at 20:00" in ann.tap("Send").text
    bo = Phone(served.link, "Bo")
    assert "Both sides agree" in bo.tap("That's right", "Send").text
    served.accept_all()
    assert served.games == ["Bo beat Ann"]
    assert all("Accepted Bo beat Ann" in phone.home().text for phone in (ann, bo))
    served.service.write(League.undo).result()
    served.club.apply(deciding.reject([1]))
    assert "Not accepted Bo beat Ann" in ann.home().text


def test_a_double_tap_counts_once_and_a_second_game_is_asked_about(served, ann):
    form = ann.tap("Singles", "Bo", "I won").control("Send")
    ann.go(*form)
    ann.go(*form)
    question = "Ann beat Bo. It was sent by you at 20:00. Is yours the same game?"
    assert question in ann.tap("Singles", "Bo", "I won").text
    ann.tap("Send: it's the same game", "Singles", "Bo", "I won", "Send: we played again")
    served.accept_all()
    assert "Accepted" in ann.go(*form).text
    assert "has already been recorded" in ann.tap("Singles", "Bo", "I won").text
    assert (served.games, served.waiting) == (["Ann beat Bo"] * 2, [])


def test_a_game_recorded_while_the_form_was_open_is_asked_about(served, ann):
    ann.tap("Singles", "Bo", "I won")
    served.club.play("04-30", "Bo", "Ann")
    assert "Bo beat Ann has already been recorded" in ann.tap("Send").text
    assert "Waiting Ann beat Bo" in ann.tap("Send: we played again").text


def test_a_dispute_is_shown_to_both_and_either_can_give_way(served, ann):
    ann.tap("Singles", "Bo", "I won", "Send")
    Phone(served.link, "Bo").tap("That's wrong", "I won", "Send")
    assert "the organiser will decide. The other result: Bo beat Ann" in ann.home().text
    assert "Both sides agree" in ann.tap("Theirs is right", "Send").text


def test_doubles_with_sets_and_a_slip_that_keeps_what_was_typed(served, ann):
    ann.tap("Doubles", "Di")
    assert "Di" not in ann.page.choices
    page = ann.tap("Bo", "Cy", "Next", us=["6", "4", "77"], them=["3", "6", "77"])
    assert "A set can't end level" in page.text and 'value="77"' in page.source
    ann.tap("Next", us=["6", "4", "5", ""], them=["3", "6", "7", ""])
    ann.tap("Send")
    served.accept_all()
    assert served.games == ["Bo & Cy beat Ann & Di 3-6 6-4 7-5"]


def test_the_sport_decides_what_is_offered_and_what_is_queried(served):
    served.club.set(plays="singles", draws="no", usual_score=11)
    ann = Phone(served.link, "Ann")
    assert "Doubles" not in ann.page.choices
    assert "We drew" not in ann.tap("Singles", "Bo").choices
    assert "111-9 is an unusually high score" in ann.tap("Next", us=["111"], them=["9"]).text
    ann.tap("Send")
    served.accept_all()
    assert served.games == []
    Phone(served.link, "Bo").tap("That's right", "Send")
    assert served.waiting[0].is_plain


def test_a_chess_friendly_has_its_colours(served):
    served.club.set(sides="white-black")
    ann = Phone(served.link, "Ann")
    assert "You were Black" in ann.tap("I was Black", "Bo", "I won").text
    ann.tap("Send")
    served.accept_all()
    assert served.league.game(1)[2:4] == (((2,), (1,)), parse_result("0-1"))


def test_a_fixture_shows_its_head_start_and_asks_only_for_a_score_if_it_needs_one(served):
    served.club.apply(players.set_start(1, Start(1900, 50)))
    served.club.apply(players.set_start(2, Start(1500, 50)))
    draw_cup(served.club, "round-robin", ("Ann", "Bo"), handicap="21", points="scored")
    bo = Phone(served.link, "Bo")
    assert "v Ann Cup · Round 1 · 30 Apr 2025 You start each game on 7" in bo.page.text
    assert "I won" not in bo.tap("Send the result").choices
    bo.tap("Next", us=["21"], them=["19"])
    assert "Your fixtures" not in bo.tap("Send").text
    served.accept_all()
    assert served.games == ["Bo beat Ann 21-19"]


@pytest.mark.parametrize(("choice", "fixture"), [("Cup · Semi-finals", 1), ("A friendly", None)])
def test_a_friendly_that_could_be_a_fixture_is_asked_about(served, ann, choice, fixture):
    draw_cup(served.club)
    ann.tap("Singles", "Di", choice, "I won", "Send")
    assert served.waiting[0].fixture == fixture


def test_a_fixture_since_recorded_or_redrawn_is_refused_with_the_reason(served):
    draw_cup(served.club)
    ann, bo, cy = phones = [Phone(served.link, name) for name in ("Ann", "Bo", "Cy")]
    forms = [phone.tap("Send the result", "I won").control("Send") for phone in phones]
    cy.go(*forms[2])
    served.club.apply(draws.take_back_draw(1))
    assert "redrawn or called off" in bo.go(*forms[1]).text
    assert "Not accepted Cy beat Bo" in cy.go(*forms[2]).text
    served.service.write(League.undo).result()
    served.club.apply(fixtures.record_result(1, parse_result("1-3")))
    assert "Already recorded Di beat Ann 3-1" in ann.go(*forms[0]).text
    assert len(served.waiting) == 1


def test_a_club_night_from_checking_in_to_the_table(served, ann):
    start_night(served.club, "Bo", courts="Centre,North")
    form = ann.home().control("I'm here")
    ann.go(*form)
    assert "You are checked in" in ann.go(*form).text
    assert ["by phone" in each.summary for each in served.league.log.latest(2)] == [True, False]
    pair(served.club)
    assert "Centre v Bo Club night · Round 1" in ann.home().text
    ann.tap("Send the result", "I won", "Send")
    served.accept_all()
    assert "Tonight's table # Player Played Won Points 1 Ann 1 1 1 2 Bo 1 0 0" in ann.home().text


def test_accepting_a_nights_game_calls_the_next_to_its_court(served):
    start_night(served.club, "Ann", "Bo", "Cy", "Di", kind="groups", courts="1")
    pair(served.club)
    phones = [Phone(served.link, name) for name in ("Ann", "Bo", "Cy", "Di")]
    playing = [phone for phone in phones if "Court 1" in phone.page.text]
    assert [phone.page.text.startswith("Your next game") for phone in phones].count(True) == 2
    playing[0].tap("Send the result", "I won", "Send")
    served.accept_all()
    assert ["Court 1" in phone.home().text for phone in phones] == [
        p not in playing for p in phones
    ]


def test_polling_reads_nothing_until_the_league_changes(served, ann, monkeypatch):
    reads, read = [], served.service.read
    monkeypatch.setattr(served.service, "read", lambda work: reads.append(work) or read(work))
    tag = ann.home().headers["ETag"]
    assert ann.request("get", served.link, If_None_Match=tag).status == 304
    assert reads == []
    draw_cup(served.club)
    assert ann.request("get", served.link, If_None_Match=tag).status == 200
    assert len(reads) == 2


def test_an_arrival_is_not_announced_as_a_change(served, ann):
    served.service.subscribe((notices := []).append)
    ann.tap("Singles", "Bo", "I won", "Send")
    served.service.look_for_outside_changes().result()
    assert notices == []


def test_accepting_automatically_gives_way_to_undo_and_redo(served, ann):
    desk, service = served.server.desk, served.service
    desk.automatic = "agreed"
    ann.tap("Singles", "Bo", "I won", "Send")
    Phone(served.link, "Bo").tap("That's right", "Send")
    wait_until(lambda: served.games == ["Ann beat Bo"])
    service.write(League.undo).result()
    desk.automatic = "all"
    ann.tap("Singles", "Cy", "I won", "Send")
    service.run(desk._accept_what_is_due).result()
    assert served.league.log.to_redo()
    served.club.clock[0] += timedelta(minutes=2)
    wait_until(lambda: served.games)
    assert (served.games, len(served.waiting)) == (["Ann beat Cy"], 1)


def test_a_long_roster_is_searched(served):
    served.club.add(*(f"Player {number}" for number in range(200)), "Zoë")
    phone = Phone(served.link)
    assert "There are 55 more" in phone.home().text
    assert phone.tap("Find", find=["zoe"]).choices[-1:] == ["Zoë"]
