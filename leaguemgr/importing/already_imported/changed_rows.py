"""Rows that may have been corrected in the file since they were imported."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from leaguemgr.importing.already_imported.incoming import Incoming
from leaguemgr.importing.already_imported.matching import Earlier, Repeats, games_on_the_dates
from leaguemgr.importing.names.identities import Identity
from leaguemgr.importing.rows.records import GameRecord
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game, either_way
from leaguemgr.model.results import Result
from leaguemgr.storage.imports import UNKNOWN


def find_corrections(league: Records, incoming: Incoming, repeats: Repeats) -> dict[int, Game]:
    """The game that each such row would correct, by the row's index."""
    if not repeats.imports:
        return {}
    found = dict(_with_other_figures(league, incoming, repeats))
    gone = {row.game for each in repeats.imports for row in each.rows} - repeats.taken
    if gone:
        found |= _with_another_winner(league, incoming, repeats, gone)
        found |= _in_the_same_place(league, incoming, repeats, gone, found)
    return dict(sorted(found.items()))


def _with_other_figures(
    league: Records, incoming: Incoming, repeats: Repeats
) -> Iterator[tuple[int, Game]]:
    for index, earlier in repeats.earlier.items():
        record = incoming.records[index]
        details = incoming.details(record.result, record.unrated)
        if earlier.row.details not in (UNKNOWN, details):
            game = league.games.get(earlier.row.game)
            if game and (game.result, game.unrated) != (record.result, record.unrated):
                yield index, game


def _with_another_winner(
    league: Records, incoming: Incoming, repeats: Repeats, gone: set[int]
) -> dict[int, Game]:
    """A new row with the date and players of a game whose row has gone. Takes it from `gone`."""
    rows = [index for index in range(len(incoming.records)) if index not in repeats.games]
    waiting: defaultdict[tuple[object, ...], list[int]] = defaultdict(list)
    for index in reversed(rows):
        record = incoming.records[index]
        sides = frozenset(map(incoming.who.side, record.sides))
        waiting[incoming.day(record), incoming.list_id(record), sides].append(index)
    # The games of a sheet without dates keep the date that it was first given.
    versions = (each for each in repeats.imports if each.id in repeats.version.imports)
    undated = sorted({row.game for each in versions for row in each.rows if row.day} & gone)
    found = {}
    for day, game in chain(
        ((game.date, game) for game in games_on_the_dates(league, incoming, rows)),
        ((incoming.options.day, game) for game in map(league.games.get, undated) if game),
    ):
        sides = either_way(game.sides)
        keys = ((day, list_id, sides) for list_id in incoming.lists_for(game))
        if game.id in gone and (alike := next(filter(None, map(waiting.get, keys)), None)):
            found[alike.pop()] = game
            gone.remove(game.id)
    return found


def _in_the_same_place(
    league: Records, incoming: Incoming, repeats: Repeats, gone: set[int], paired: dict[int, Game]
) -> dict[int, Game]:
    """A new row that stands where one has gone, and differs only in its date, list or a player."""
    rows = [i for i in range(len(incoming.records)) if i not in repeats.games and i not in paired]
    stood, found = dict(repeats.earlier), {}
    for step in (1, -1):
        for index in rows[::step]:
            beside = stood.get(index - step)
            if index in found or not beside:
                continue
            here = Earlier(beside.source, beside.position + step)
            if not (0 <= here.position < len(here.source.rows) and here.row.game in gone):
                continue
            game = league.games.get(here.row.game)
            if game and _differences(incoming, incoming.records[index], game) <= 1:
                found[index], stood[index] = game, here
                gone.remove(game.id)
    return found


def _differences(incoming: Incoming, record: GameRecord, game: Game) -> int:
    elsewhere = (record.date not in (None, game.date)) + (
        incoming.list_id(record) not in incoming.lists_for(game)
    )
    sides = list(map(incoming.who.side, record.sides))
    if record.is_large or len(game.sides) > 2:
        return elsewhere + _in_a_large_game(
            _places(sides, record.result), _places(game.sides, game.result)
        )
    newcomers = sum(len(now - set(was)) for now, was in zip(sides, game.sides, strict=True))
    return elsewhere + (record.result.score != game.result.score) + newcomers


def _places(sides: Iterable[Iterable[Identity]], result: Result) -> dict[Identity, int]:
    return {p: place for side, place in zip(sides, result.places, strict=True) for p in side}


def _in_a_large_game(now: dict[Identity, int], was: dict[Identity, int]) -> int:
    """One for each player added, dropped or replaced, and one if the others' order has changed."""
    both = now.keys() & was.keys()
    moves = {(was[player], now[player]) for player in both}
    in_order = all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(sorted(moves)))
    return max(len(now), len(was)) - len(both) + (not in_order)
