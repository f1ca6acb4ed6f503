"""Making imported games the results of their fixtures."""

from collections import Counter, defaultdict

from leaguemgr.importing.already_imported.incoming import Incoming
from leaguemgr.importing.fixture_rows import FixtureFit, OfferedRow, match_fixtures
from leaguemgr.importing.plan import Plan
from leaguemgr.importing.rows.records import GameRecord
from leaguemgr.league.changes.fixtures import attach_game
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import rules_of
from leaguemgr.model.events import Events, first_few
from leaguemgr.model.events.fixtures import FixtureSet, GameAttached
from leaguemgr.model.events.game_competitions import GamesCounted
from leaguemgr.model.games import Game
from leaguemgr.model.names import name_key
from leaguemgr.model.wording import count

_MOST_NAMED = 3


def count_for_fixtures(league: Records, plan: Plan, ids: list[int]) -> Events:
    """`ids` are the new games'. Those that were offered and don't count are noted in the plan."""
    assert plan.games
    incoming, decided, followed = plan.games.incoming, set(), []
    if not league.open_fixtures.competitions():
        return []
    games, counted = dict(zip(plan.games.new, ids, strict=True)), Counter[str]()
    rows = match_fixtures(league, incoming, games)
    counting = [row for row in rows if row.counts]
    while counting:
        for row in counting:
            followed += _attach(league, incoming, row, league.game(games.pop(row.at)))
            counted[row.offers[0].competition] += 1
            decided.add(row.offers[0].id)
        # A knockout's next fixtures exist only now. No preview showed them, so a row must name it.
        rows = match_fixtures(league, incoming, games)
        counting = [row for row in rows if row.counts and row.fit is FixtureFit.NAMED]
    plan.not_counted = [(row, games[row.at]) for row in rows]
    plan.notes += _only_named(league, [incoming.records[at] for at in games])
    to_play = [e for e in followed if not (isinstance(e, FixtureSet) and e.fixture in decided)]
    return [*(GamesCounted(*each) for each in counted.items()), *to_play]


def as_its_fixture_has_it(league: Records, new: Game, old: Game, *, names_a_list: bool) -> Game:
    """A corrected row doesn't undo what counting for a competition did to its game."""
    competition, _ = league.competitions.fixture_of(old.id) or (None, 0)
    if not competition or competition.is_night:
        return new
    rated = rules_of(competition.type, competition.settings).rated
    list_id = new.list_id if names_a_list else old.list_id
    return new._replace(list_id=list_id, unrated=new.unrated or (old.unrated and not rated))


def _attach(league: Records, incoming: Incoming, row: OfferedRow, game: Game) -> Events:
    offer = row.offers[0]
    list_id = game.list_id if incoming.list_name(row.record) else offer.rating_list.id
    if (fitted := game._replace(list_id=list_id, unrated=game.unrated or not offer.rated)) != game:
        league.games.save(fitted)
    if offer.in_knockout or offer.night:
        return [
            e for e in attach_game(offer.id, game.id)(league) if not isinstance(e, GameAttached)
        ]
    # Nothing follows from it, and reading a whole season again for each game would be slow.
    league.competitions.set_game(offer.fixture, game.id)
    return []


def _only_named(league: Records, records: list[GameRecord]) -> list[str]:
    named = defaultdict(list)
    for record in (each for each in records if each.competition):
        named[name_key(record.competition)].append(record)
    return [
        f"Kept the name {each.name} with {count(len(games), 'game')} that its table doesn't "
        f"count: {_which(games)}."
        for each in league.competitions.unfinished()
        if (games := named[name_key(each.name)])
    ]


def _which(records: list[GameRecord]) -> str:
    named = [f"{each.in_words()} ({each.place})" for each in records[:_MOST_NAMED]]
    return first_few(named, len(records))
