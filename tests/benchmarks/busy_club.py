"""A club that has run a night every week, and eight competitions a year."""

from datetime import date, datetime, time, timedelta
from random import Random

from leaguemgr.league.change import change
from leaguemgr.league.changes import competitions, draws, entrants, periods
from leaguemgr.league.changes.nights import attendance, playing, starting
from leaguemgr.league.nights.tonight import night_going
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game
from leaguemgr.model.results import share

AT_A_NIGHT, ROUNDS_A_NIGHT, WEEKS_A_YEAR = 25, 3, 52
# Each one's type, entrants, draws and settings.
EACH_YEAR = [
    ("swiss", 24, 5, {"rounds": "5"}),
    ("knockout", 32, 1, {}),
    ("round-robin", 10, 1, {}),
    ("keizer", 30, 12, {}),
    ("boxes", 24, 3, {}),
    ("knockout", 16, 1, {}),
    ("round-robin", 16, 1, {"groups": "4", "qualify": "2"}),
    ("swiss", 16, 4, {"rounds": "4"}),
]


def fill(league, names, years, seed):
    """It ends last week, with every night and competition finished and every week closed."""
    random, players = Random(seed), [league.players.add(name) for name in names]
    first = date.today() - timedelta(days=date.today().weekday(), weeks=years * WEEKS_A_YEAR)
    for week in range(years * WEEKS_A_YEAR):
        evening = datetime.combine(first + timedelta(weeks=week), time(19))
        then = Records(league.file, lambda evening=evening: evening)
        hold_night(then, random.sample(players, AT_A_NIGHT), random)
        turn, weeks_since = divmod(week % WEEKS_A_YEAR, WEEKS_A_YEAR // len(EACH_YEAR))
        if not weeks_since and turn < len(EACH_YEAR):
            kind, size, rounds, settings = EACH_YEAR[turn]
            begin(f"Cup {week}", kind, random.sample(players, size), settings)(then)
            cup = then.competition_named(f"Cup {week}").id
            for _ in range(rounds):
                draws.draw_now(cup, then.today)(then)
                play(then, cup, random)
            competitions.set_finished(cup, True)(then)
    return periods.close_periods()(league)


def hold_night(league, players, random):
    starting.start_night()(league)
    attendance.check_in(players)(league)
    for _ in range(ROUNDS_A_NIGHT):
        playing.pair_waiting()(league)
        play(league, night_going(league).id, random)
    starting.finish_night()(league)


@change
def begin(league, name, kind, players, settings):
    events = competitions.create_competition(name, kind, settings)(league)
    sides = [(player,) for player in players]
    return events + entrants.enter(league.competition_named(name).id, sides, in_order=True)(league)


def play(league, competition, random):
    """Straight into storage, since thousands of results entered one by one would take minutes."""
    state = league.competition(competition)
    while to_play := [each for each in state.facts.fixtures if each.is_open]:
        for fixture in to_play:
            result = share(random.randrange(2))
            game = Game(league.today, state.list_id, state.sides_of(fixture), result)
            league.competitions.set_game(fixture, league.games.add([game]))
        league.progression.move_on(state)
        state = league.competition(competition)
