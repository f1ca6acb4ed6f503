"""Whatever is done, in whatever order, the ratings equal a rebuild and it can all be undone."""

import shutil
import tempfile
from contextlib import suppress
from datetime import date, datetime
from itertools import islice
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from leaguemgr.league import League, checking
from leaguemgr.league.changes import (
    by_hand,
    competitions,
    draws,
    duplicates,
    entrants,
    fixtures,
    games,
    periods,
    players,
)
from leaguemgr.league.changes.games import Amendment
from leaguemgr.league.changes.nights import attendance, playing, starting, visiting
from leaguemgr.league.changes.settings import change_settings
from leaguemgr.league.nights.tonight import tonight
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.notation import parse_result
from leaguemgr.model.placings import placings
from leaguemgr.model.players import Start
from leaguemgr.reports.catalogue import Request, report
from tests.club import contents

people = st.integers(1, 7)
days = st.dates(date(2025, 2, 20), date(2025, 4, 30))
results = st.sampled_from(["1-0", "0-1", "d", "3-1", "0.3", "+/-"]).map(parse_result)
lists = st.sampled_from([None, None, "Singles", "Blitz"])


@st.composite
def line_ups(draw):
    """Singles, doubles, teams and races."""
    order = iter(draw(st.permutations(range(1, 8))))
    shapes = [(1, 1), (1, 1), (2, 2), (3, 4), (1, 3), (1, 1, 1), (1, 2, 1, 1), (1,) * 6]
    return tuple(tuple(islice(order, size)) for size in draw(st.sampled_from(shapes)))


@st.composite
def played(draw):
    """Sides, and a result that fits them."""
    sides = draw(line_ups())
    figures = st.lists(st.integers(1, 4), min_size=len(sides), max_size=len(sides))
    by_place = figures.map(lambda places: placings(len(sides), places))
    by_points = st.builds(placings, st.just(len(sides)), points=figures, lowest_wins=st.booleans())
    return sides, draw(by_place | by_points | (results if len(sides) == 2 else st.nothing()))


SETTINGS = [
    *({"period": period} for period in ("day", "week", "fortnight", "month")),
    {"week_starts": "thursday"},
    {"tau": 1.2, "initial_rd": 120},
    {"sides": "home-away", "advantage": 50},
    {"limits": "off", "initial_rating": 1200},
    {"min_games": 2},
    {"margin": 0.4},
]
NIGHTS = [
    ("social", {"courts": "2"}),
    ("social", {"doubles": "yes"}),
    ("groups", {"size": "3"}),
    ("americano", {"rounds": "2", "points": "2-1-0"}),
    ("mexicano", {"points": "2-1-0"}),
]
COMPETITIONS = [
    ("knockout", {"third_place": "yes"}),
    ("round-robin", {"groups": "2", "qualify": "1"}),
    ("swiss", {"rounds": "5"}),
    ("boxes", {"size": "3"}),
    ("keizer", {}),
    ("ladder", {}),
]


class AnySequence(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.path = self.folder / "club.league"
        self.league = League.create(self.path, "Club", lambda: datetime(2025, 4, 30))
        self.league.file.db.execute("PRAGMA synchronous = OFF")
        self.states, self.undone, self.rebuilt = [contents(self.path)], [], []
        self.attempt(players.add_players("ABCDEFG"))
        for day in (3, 11, 19):
            self.attempt(
                games.record_game(((1,), (day % 5 + 1,)), parse_result("w"), date(2025, 3, day))
            )
        self.attempt(games.record_game(((2,), (3,), (6, 7)), placings(3), date(2025, 3, 12)))
        self.attempt(periods.close_periods())

    def attempt(self, change):
        changed = False
        with suppress(LeagueError):
            changed = self.league.apply(change, backup=None).changed
        if changed:
            self.states.append(contents(self.path))
            self.undone.clear()

    def some_games(self, picks):
        ids = [game.id for game in self.league.games.each()] or [1]
        return [ids[pick % len(ids)] for pick in picks]

    @rule(game=played(), day=days, list_name=lists, neutral=st.booleans())
    def enter(self, game, day, list_name, neutral):
        self.attempt(games.record_game(*game, day, list_name=list_name, neutral=neutral))

    @rule(through=st.none() | days)
    def close(self, through):
        self.attempt(periods.close_periods(through))

    @rule()
    def reopen(self):
        self.attempt(periods.reopen_period())

    @rule(
        picks=st.lists(st.integers(0, 50), min_size=1, max_size=3),
        amendment=st.one_of(
            days.map(lambda day: Amendment(day=day)),
            results.map(lambda result: Amendment(result=result)),
            line_ups().map(lambda sides: Amendment(sides=sides)),
            played().map(lambda game: Amendment(sides=game[0], result=game[1])),
            lists.map(lambda name: Amendment(list_name=name)),
            st.booleans().map(lambda flag: Amendment(unrated=flag, neutral=flag)),
        ),
    )
    def edit(self, picks, amendment):
        self.attempt(games.edit_games(self.some_games(picks), amendment))

    @rule(pick=st.integers(0, 50))
    def delete(self, pick):
        self.attempt(games.delete_games(self.some_games([pick])))

    @rule(duplicate=people, keep=people)
    def merge(self, duplicate, keep):
        self.attempt(duplicates.merge_players(duplicate, keep))

    @rule(player=people, rating=st.none() | st.integers(900, 2200), list_name=lists)
    def start_at(self, player, rating, list_name):
        self.attempt(players.set_start(player, Start(rating), list_name))

    @rule(player=people, name=st.sampled_from("ABXY"), step=st.integers(0, 2))
    def change_roster(self, player, name, step):
        choices = (
            players.rename_player(player, name),
            players.delete_player(player),
            players.set_retired(player, True),
        )
        self.attempt(choices[step])

    @rule(values=st.sampled_from(SETTINGS), list_name=lists)
    def change_settings(self, values, list_name):
        self.attempt(change_settings(values, list_name))

    @rule(result=results, chosen=st.sampled_from(NIGHTS))
    def play_at_a_night(self, result, chosen):
        self.attempt(starting.start_night(*chosen))
        self.attempt(attendance.check_in(list(self.league.players.names())))
        self.attempt(playing.pair_waiting())
        for game in tonight(self.league).on_court[:1]:
            self.attempt(fixtures.record_result(game.id, result))

    @rule(one=people, other=people, step=st.integers(0, 6))
    def adjust_the_night(self, one, other, step):
        choices = (
            attendance.check_out(one),
            attendance.make_pairs([(one, other)]),
            playing.swap(self.league.nights.latest() or 0, (one,), (other,)),
            playing.draw_again(),
            visiting.bring_fixtures([one]),
            visiting.draw_for_those_here(1),
            starting.finish_night(),
        )
        self.attempt(choices[step])

    @initialize(chosen=st.sampled_from(COMPETITIONS), size=st.integers(4, 6))
    def start_a_competition(self, chosen, size):
        self.attempt(competitions.create_competition("Cup", *chosen))
        self.attempt(entrants.enter(1, [(player,) for player in range(1, size + 1)]))
        self.draw()

    def draw(self):
        self.attempt(lambda league: draws.planned_draw(league, 1, date(2025, 3, 4))(league))

    def cups(self):
        found = self.league.competitions.find("Cup")
        return [self.league.competition(found.id)] if found else []

    def some_fixture(self, pick):
        ids = [each.id for cup in self.cups() for each in cup.facts.fixtures] or [0]
        return ids[-1 - pick % len(ids)]

    @rule(some=st.lists(results, min_size=1, max_size=6), one=people, other=people)
    def play_fixtures(self, some, one, other):
        self.attempt(by_hand.challenge(1, (one,), (other,)))
        to_play = [each for cup in self.cups() for each in cup.current if each.is_open]
        for fixture, result in zip(to_play, some, strict=False):
            self.attempt(fixtures.record_result(fixture.id, result))
        self.draw()

    @rule(pick=st.integers(0, 9), result=results, one=people, other=people, step=st.integers(0, 6))
    def change_a_fixture(self, pick, result, one, other, step):
        fixture = self.some_fixture(pick)
        choices = (
            fixtures.record_result(fixture, result, agreed=True),
            fixtures.forfeit_both(fixture, agreed=True),
            fixtures.postpone(fixture),
            fixtures.detach_result(fixture, agreed=True),
            fixtures.attach_game(fixture, *self.some_games([one]), agreed=True),
            by_hand.change_pairing(fixture, [(one,), (other,)], agreed=True),
            by_hand.change_pairing(fixture, [(one,)], agreed=True),
        )
        self.attempt(choices[step])

    @rule(one=people, other=people, step=st.integers(0, 4))
    def change_the_field(self, one, other, step):
        choices = (
            entrants.enter(1, [(one,)]),
            entrants.withdraw(1, [(one,)]),
            entrants.set_absent(1, [(one,)]),
            by_hand.add_fixture(1, [(one,), (other,)]),
            draws.take_back_draw(1),
        )
        self.attempt(choices[step])

    @rule(times=st.integers(1, 3))
    def undo(self, times):
        for _ in range(min(times, len(self.states) - 1)):
            self.league.undo()
            self.undone.append(self.states.pop())

    @rule()
    def redo(self):
        if self.undone:
            self.league.redo()
            self.states.append(self.undone.pop())

    @invariant()
    def the_file_is_as_it_should_be(self):
        assert contents(self.path) == self.states[-1]

    @invariant()
    def ratings_equal_a_rebuild_to_the_bit(self):
        if self.states[-1] in self.rebuilt:  # a refusal, an undo or a redo brings nothing new
            return
        self.rebuilt.append(self.states[-1])
        copy = shutil.copy(self.path, self.folder / "copy.league")
        with League.open(copy) as league:
            league.file.db.execute("PRAGMA synchronous = OFF")
            league.repair()
        assert contents(copy) == self.states[-1]

    @invariant()
    def a_competition_agrees_with_its_games(self):
        for cup in self.cups():
            for fixture_id, (game, result) in cup.played.items():
                assert cup.result_in(self.league.game(game), cup.fixture(fixture_id)) == result
            running = [player for number in cup.facts.remaining() for player in cup.players[number]]
            assert len(running) == len(set(running))
            assert cup.rules.advance(cup.facts, self.league.today) == []
            for name in ("table", "fixtures", "crosstable"):
                report(self.league, name, Request(competition="Cup"))

    def teardown(self):
        try:
            assert checking.flaws_in(self.league.file) == []
            self.undo(len(self.states))
            assert contents(self.path) == self.states[0]
        finally:
            self.league.file.close()
            shutil.rmtree(self.folder)


TestAnySequence = AnySequence.TestCase
# Shrinking a sequence that writes files takes minutes, and the steps are readable as they are.
TestAnySequence.settings = settings(
    max_examples=40, stateful_step_count=25, phases=[Phase.generate]
)
