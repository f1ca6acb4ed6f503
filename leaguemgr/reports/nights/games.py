"""A club night's games: which are current, and where each is played."""

from collections.abc import Mapping, Sequence
from functools import partial

from leaguemgr.competition.facts import State
from leaguemgr.league.records import Records
from leaguemgr.model.games import side_name
from leaguemgr.model.nights import Night, NightGame
from leaguemgr.reports.competitions.columns import shown_if
from leaguemgr.reports.competitions.scores import FORFEITS, head_start
from leaguemgr.reports.competitions.words import Words
from leaguemgr.reports.games import side_column
from leaguemgr.reports.table import Column, For, Kind, Table


def court_of(night: Night, game: NightGame) -> str:
    """Where it is or was played, or else where it is meant to be, if that is settled."""
    planned = game.fixture.order if night.rules.rotates_partners and not game.is_visiting else 0
    court = game.fixture.court or planned
    return night.rules.courts.name(court) if court else ""


def belongs_to(game: NightGame) -> str:
    if game.is_visiting:
        return game.state.name
    return f"Group {game.fixture.group}" if game.fixture.group else f"Round {game.fixture.round}"


def current_round(night: Night) -> int:
    return night.rules.next_round(night.state.facts) - 1


def current_games(night: Night) -> list[NightGame]:
    """The round that is on with its results, and whatever else is on or is next."""
    here, current = set(night.here), current_round(night)
    held_up = {each.id for each in night.to_come if not here.issuperset(each.players)}
    games = sorted(night.games, key=lambda game: game.id in held_up)
    if not night.rules.by_round:
        return games
    return [
        game
        for game in games
        if game.is_visiting
        or game.fixture.round == current
        or (game.fixture.is_open and game.fixture.round <= current + 1)
    ]


def sitting_out(night: Night, round: int, names: Mapping[int, str]) -> list[str]:
    state = night.state
    byes = (f for f in state.facts.fixtures if f.round == round and f.state is State.BYE)
    return [side_name(state.sides_of(each)[0], names) for each in byes]


def games_table(league: Records, night: Night, games: Sequence[NightGame], title: str) -> Table:
    names, words = league.players.names(), Words(league, night.state)
    first, second = words.sides
    mixed, handicaps = len(set(map(belongs_to, games))) > 1, any(g.fixture.start for g in games)
    on_courts = any(court_of(night, game) for game in games)
    court = partial(court_of, night)
    columns = [
        Column("court", words.court, audience=shown_if(on_courts), read=court, centred=True),
        side_column("first", first, names, For.ALL, lambda game: game.sides[0]),
        Column("result", "Result", Kind.RESULT, read=result_of, strong=True),
        side_column("second", second, names, For.ALL, lambda game: game.sides[1]),
        Column("start", "Start at", Kind.RESULT, audience=shown_if(handicaps), read=_start),
        Column("part", "In", audience=shown_if(mixed), read=belongs_to),
    ]
    return Table(title, columns, games, empty="Nobody is paired yet.")


def result_of(game: NightGame) -> str:
    if game.fixture.state in FORFEITS:
        return game.fixture.state.value
    played = game.state.played.get(game.id)
    return played.result.text if played else ""


def _start(game: NightGame) -> str:
    return head_start(game.fixture)
