"""The demo club has competitions under way, whichever day of the week it is made on."""

from datetime import datetime

import pytest

from leaguemgr.league import League
from leaguemgr.league.demo.club import create_demo
from leaguemgr.league.tables.competitions import champion


@pytest.mark.parametrize("now", [datetime(2025, 4, 28, 9), datetime(2026, 1, 4, 22)])
def test_it_has_a_round_in_play_an_overdue_challenge_and_a_winner(tmp_path, now):
    create_demo(path := tmp_path / "demo.league", clock=lambda: now)
    with League.open(path, lambda: now) as league:
        states = {each.name: league.competition(each.id) for each in league.competitions.all()}

    def to_play(name):
        return [each for each in states[name].current if each.is_open]

    assert [each.round for each in to_play("Club Championship")] == [4] * 4
    assert [each.date < now.date() for each in to_play("Ladder")] == [True, False, False]
    assert {each.round for each in to_play("Box League")} == {2}
    assert len(to_play("Doubles Cup")) == 2
    assert [name for name, state in states.items() if state.competition.finished] == [
        "President's Cup"
    ]
    assert champion(states["President's Cup"]) and not to_play("President's Cup")
