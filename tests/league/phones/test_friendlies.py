"""Reports of games outside any competition."""

from datetime import date, timedelta

import pytest

from leaguemgr.league.anonymising.anonymise import anonymise
from leaguemgr.league.changes import duplicates, players
from leaguemgr.league.checking import repairable_trouble
from leaguemgr.league.phones import deciding, receiving
from leaguemgr.league.phones.claims import Doubt
from leaguemgr.league.phones.receiving import AlreadyRecorded
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.phone_reports import ReportRefused


def test_a_report_leaves_undo_redo_the_log_and_the_backups_alone(club, phones, path):
    club.play("04-30", "Cy", "Di")
    club.play("04-30", "Di", "Cy")
    club.league.undo()
    club.clock[0] += timedelta(days=1)
    log, files = club.league.log.latest(), set(path.parent.rglob("*"))
    phones.send("Ann", "Bo")
    assert (club.league.log.latest(), set(path.parent.rglob("*"))) == (log, files)
    club.league.redo()
    assert phones.games == ["Cy beat Di", "Di beat Cy"]
    club.league.undo()
    club.league.undo()
    assert (phones.games, len(phones.waiting)) == ([], 1)


def test_the_same_form_counts_once_even_after_it_is_accepted(club, phones):
    report = phones.report("Ann", "Bo", another=True)
    for _ in range(2):
        receiving.receive(club.league, report)
    (claim,) = phones.waiting
    club.apply(deciding.accept(claim.id))
    receiving.receive(club.league, report)
    assert (len(claim.reports), phones.waiting, phones.games) == (1, [], ["Ann beat Bo"])


@pytest.mark.parametrize(
    ("ours", "theirs", "recorded"),
    [
        ("W", "L", "Ann beat Bo"),
        ("W", "1-3", "Ann beat Bo 3-1"),
        ("2-1", "9-11 11-7 5-11", "Ann beat Bo 11-9 7-11 11-5"),
        ("D", "2-2", "Bo drew with Ann 2-2"),
    ],
)
def test_agreeing_reports_are_one_result_with_the_fullest_score(
    club, phones, ours, theirs, recorded
):
    first = phones.send("Ann", "Bo", ours)
    assert deciding.due_automatically(club.league, "agreed") == []
    phones.send("Bo", "Ann", theirs)
    assert deciding.due_automatically(club.league, "agreed") == [first]
    assert club.apply(deciding.accept(first)).summary.endswith("Ann and Bo sent it by phone.")
    assert (phones.games, phones.waiting) == ([recorded], [])


def test_two_partners_are_one_result_but_not_an_agreed_one(club, phones):
    first = phones.send("Ann+Bo", "Cy+Di")
    phones.send("Bo+Ann", "Di+Cy", "21-15")
    assert len(phones.waiting) == 1
    assert deciding.due_automatically(club.league, "agreed") == []
    phones.send("Di+Cy", "Ann+Bo", "L")
    assert deciding.due_automatically(club.league, "agreed") == [first]


@pytest.mark.parametrize("theirs", ["W", "2-3", "11-5 5-11 5-11"])
def test_conflicting_reports_are_together_and_accepting_one_settles_both(club, phones, theirs):
    first = phones.send("Ann", "Bo", "3-1")
    phones.send("Bo", "Ann", theirs)
    (claim,) = phones.waiting
    assert (len(claim.versions), deciding.due_automatically(club.league, "all")) == (2, [])
    assert not deciding.accept_each(club.league, [first]).changed
    club.apply(deciding.accept(first))
    assert (phones.games, phones.waiting) == (["Ann beat Bo 3-1"], [])


def test_a_conflict_can_be_two_games(club, phones):
    first, second = phones.send("Ann", "Bo"), phones.send("Bo", "Ann")
    club.apply(deciding.accept_apart(first))
    deciding.accept_each(club.league, [second])
    assert phones.games == ["Ann beat Bo", "Bo beat Ann"]


def test_with_colours_reports_agree_only_the_same_way_round(club, phones):
    club.set(sides="white-black")
    phones.send("Ann", "Bo", "W")
    phones.send("Bo", "Ann", "L")
    assert len(phones.waiting[0].versions) == 2
    with pytest.raises(ReportRefused, match="0-0"):
        phones.send("Cy", "Di", "0-0")


def test_a_member_corrects_their_report_by_sending_another(club, phones):
    wrong, right = phones.send("Ann", "Bo", "W"), phones.send("Ann", "Bo", "L")
    with pytest.raises(LeagueError, match="may have corrected"):
        club.apply(deciding.accept(wrong))
    assert club.apply(deciding.reject([right])).summary == (
        "Rejected a result sent by phone: Bo beat Ann."
    )
    assert phones.waiting == []


@pytest.mark.parametrize("accepted_at_once", [False, True])
def test_a_second_game_counts_once_though_both_say_it_is_another(club, phones, accepted_at_once):
    phones.send("Ann", "Bo")
    if accepted_at_once:
        deciding.accept_each(club.league, [1])
    forms = [phones.report(*game, another=True) for game in (("Ann", "Bo"), ("Bo", "Ann", "L"))]
    for form in forms:
        receiving.receive(club.league, form)
    deciding.accept_each(club.league, deciding.due_automatically(club.league, "all"))
    assert phones.games == ["Ann beat Bo"] * 2


def test_a_second_game_counts_though_the_first_is_accepted_while_its_form_is_open(club, phones):
    first, second = phones.send("Ann", "Bo"), phones.report("Ann", "Bo", another=True)
    club.apply(deciding.accept(first))
    receiving.receive(club.league, second)
    assert phones.waiting[0].is_plain


def test_a_report_of_a_recorded_game_is_refused_with_that_game(club, phones):
    club.play("04-30", "Bo", "Ann", "1-3")
    with pytest.raises(AlreadyRecorded) as refusal:
        phones.send("Ann", "Bo")
    assert refusal.value.game.result.text == "1-3"
    phones.send("Ann", "Bo", another=True)
    assert phones.waiting[0].is_plain


def test_a_slip_typed_while_its_report_waits_isnt_counted_twice(club, phones):
    first, second = phones.send("Ann", "Bo"), phones.send("Ann", "Bo", another=True)
    club.play("04-30", "Bo", "Ann", "1-3")
    assert [claim.doubt for claim in phones.waiting] == [Doubt.SIMILAR_GAME, None]
    assert deciding.due_automatically(club.league, "all") == [second]
    assert "Game 1 already says that Ann beat Bo 3-1" in club.apply(deciding.accept(first)).summary
    club.apply(deciding.accept(second))
    assert phones.games == ["Ann beat Bo 3-1", "Ann beat Bo"]


def test_a_phone_never_changes_a_typed_game(club, phones):
    report = phones.send("Ann", "Bo")
    club.play("04-30", "Bo", "Ann")
    with pytest.raises(LeagueError, match="has another result"):
        club.apply(deciding.accept(report))
    assert phones.games == ["Bo beat Ann"]


def test_each_is_undone_by_itself_and_is_never_accepted_again_unasked(club, phones):
    reports = [phones.send("Ann", "Bo"), phones.send("Cy", "Di")]
    assert deciding.accept_each(club.league, reports, automatically=True).summary == (
        "Automatically accepted 2 results sent by phone."
    )
    assert "Cy sent it by phone, and it was accepted automatically" in club.league.undo().summary
    phones.send("Di", "Cy", "L")
    assert (phones.games, deciding.due_automatically(club.league, "all")) == (["Ann beat Bo"], [])
    club.league.redo()
    assert len(phones.games) == 2
    assert deciding.due_automatically(club.league, "all") == []
    assert [claim.doubt for claim in phones.waiting] == [Doubt.SIMILAR_GAME]


def test_a_result_keeps_its_day_and_never_moves_closed_ratings_unasked(club, phones):
    club.play("04-30", "Cy", "Di")
    report = phones.send("Ann", "Bo")
    club.clock[0] += timedelta(days=7)
    club.close()
    assert deciding.due_automatically(club.league, "all") == []
    assert club.apply(deciding.accept(report)).kind == "correction"
    assert club.league.game(2).date == date(2025, 4, 30)


def test_a_report_follows_a_merge_and_its_undoing(club, phones):
    report = phones.send("Ann", "Bo")
    club.apply(duplicates.merge_players(club.id("Ann"), club.id("Cy")))
    assert "Cy sent it" in club.apply(deciding.accept(report), dry_run=True).summary
    club.league.undo()
    club.apply(deciding.accept(report))
    assert phones.games == ["Ann beat Bo"]


@pytest.mark.parametrize("how", ["deleted", "merged with the opponent", "undone"])
def test_a_report_whose_player_has_gone_can_only_be_rejected(club, phones, how):
    club.add("Ed")
    report = phones.send("Ed", "Bo")
    if how == "undone":
        club.league.undo()
    elif how == "deleted":
        club.apply(players.delete_player(club.id("Ed")))
    else:
        club.apply(duplicates.merge_players(club.id("Ed"), club.id("Bo")))
    assert repairable_trouble(club.league) == ""
    for accept in (deciding.accept, deciding.accept_apart):
        with pytest.raises(LeagueError, match="can only be rejected"):
            club.apply(accept(report))
    club.apply(deciding.reject([report]))
    assert phones.waiting == []


def test_anonymising_leaves_no_name_behind(club, phones, path):
    club.add("Zebedee")
    club.apply(deciding.accept(phones.send("Zebedee", "Bo")))
    club.apply(deciding.reject([phones.send("Zebedee", "Cy")]))
    waiting = phones.send("Zebedee", "Di")
    anonymise(club.league, club.id("Zebedee"))
    assert "Anonymous" in club.apply(deciding.accept(waiting)).summary
    assert b"Zebedee" not in path.read_bytes()


def test_a_full_inbox_refuses_new_reports_but_still_knows_a_retry(club, phones, monkeypatch):
    monkeypatch.setattr(receiving, "MOST_WAITING", 1)
    receiving.receive(club.league, report := phones.report("Ann", "Bo"))
    with pytest.raises(ReportRefused, match="inbox is full"):
        phones.send("Cy", "Di")
    receiving.receive(club.league, report)
