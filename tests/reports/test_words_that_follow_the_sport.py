import pytest

from leaguemgr.league.nights.tonight import night_going
from leaguemgr.model.events.settings import NewValue, SettingsChanged
from leaguemgr.model.notation import UnreadableResult, parse_result
from leaguemgr.reports.games import games_report
from leaguemgr.reports.nights.tables import night_table
from leaguemgr.storage.selection import Selection
from tests.running import Running


def test_the_key_explains_a_narrow_win_only_where_margins_count(played):
    assert "narrow win" not in games_report(played.league, Selection()).note
    played.set(margin=0.4)
    assert "a narrow win can cost points" in games_report(played.league, Selection()).note


def test_an_unreadable_score_is_shown_a_match_in_sets():
    with pytest.raises(UnreadableResult, match="6-4 3-6 7-5"):
        parse_result("six four")


@pytest.mark.parametrize(("score", "mentioned"), [("1-0", False), ("11-7", True)])
def test_a_nights_note_mentions_points_scored_only_if_there_are_some(club, score, mentioned):
    night = Running(club, "Night", "social", "Ann", "Bo").draw()
    night.beat("Ann", "Bo", score)
    night.draw().beat("Bo", "Ann", score)
    note = night_table(club.league, night_going(club.league)).note
    assert ("points conceded" in note) == mentioned


def test_the_log_calls_a_setting_by_its_label():
    changed = SettingsChanged((NewValue("rank_by", "rating"),))
    assert changed.sentence({}) == "Set “Rank by” to rating."
