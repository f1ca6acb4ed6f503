"""Finding and merging two entries for one player."""

from typing import NamedTuple

from leaguemgr.league.change import change
from leaguemgr.league.changes.games import describe
from leaguemgr.league.records import Records
from leaguemgr.model.byes import means_no_opponent
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.games import GameChange, GameChanges
from leaguemgr.model.events.players import MergedDetailsDiffered, PlayersMerged
from leaguemgr.model.federation import DETAIL_TITLES, NO_DETAILS, FederationDetails
from leaguemgr.model.games import Game
from leaguemgr.model.similar_names.variants import variant_pairs
from leaguemgr.model.wording import listing
from leaguemgr.storage.phone_reports import PhoneReports
from leaguemgr.storage.selection import Selection

MAX_SUGGESTIONS = 200
_IDENTIFYING = ("federation_id", "birth_year")


class Duplicate(NamedTuple):
    """Two players who may be one. `keep` has more games."""

    duplicate_id: int
    duplicate: str
    duplicate_games: int
    keep_id: int
    keep: str
    keep_games: int


def likely_duplicates(league: Records) -> list[Duplicate]:
    """Similar names, leaving out those who have been in a game together."""
    from leaguemgr.model.similar_names.matching import (
        likely_pairs,  # slow to import, and seldom needed
    )

    players = league.players.all()
    names = [player.name for player in players]
    spelt_alike = [(i, j) for i, j, _ in likely_pairs(names, names) if i < j]
    found = []
    for i, j in dict.fromkeys([*spelt_alike, *variant_pairs(names)]):
        if not _shared_game(league, players[i].id, players[j].id):
            pair = [(p.id, p.name, _game_count(league, p.id)) for p in (players[j], players[i])]
            fewer, more = sorted(pair, key=lambda entry: entry[2])
            found.append(Duplicate(*fewer, *more))
            if len(found) == MAX_SUGGESTIONS:
                break
    return found


def merge_doubt(league: Records, duplicate_id: int, keep_id: int) -> str:
    """Why they may be two people, if their federation details say so. Else empty."""
    theirs, kept = _details(league, duplicate_id), _details(league, keep_id)
    if not (keys := [key for key in kept.at_odds_with(theirs) if key in _IDENTIFYING]):
        return ""
    duplicate, keep = league.player(duplicate_id).name, league.player(keep_id).name
    lost, stays = (
        listing([f"{DETAIL_TITLES[key].lower()} {getattr(each, key)}" for key in keys])
        for each in (theirs, kept)
    )
    return (
        f"{duplicate} has {lost}, but {keep} has {stays}, so they may be two people. "
        f"Merging keeps what {keep} has."
    )


@change
def merge_players(league: Records, duplicate_id: int, keep_id: int) -> Events:
    from leaguemgr.league.changes.entries_of_players import merge_entries  # slow to import

    duplicate, keep = league.player(duplicate_id), league.player(keep_id)
    if duplicate == keep:
        raise LeagueError(f"Both names are {keep.name}. Choose two different players.")
    if game := _shared_game(league, duplicate_id, keep_id):
        raise LeagueError(
            f"{duplicate.name} and {keep.name} can't be one person, as both are in game {game.id}: "
            f"{describe(league, game)}. Correct or delete that game first."
        )
    theirs = list(league.games.each(Selection(players=[duplicate_id])))
    differences = _differences(league, duplicate_id, keep_id)
    entries = merge_entries(league, duplicate, keep)
    league.players.hand_over(duplicate_id, keep_id)
    PhoneReports(league.file.db).hand_over(duplicate_id, keep_id)
    league.players.delete(duplicate_id)
    aliases = [*league.players.aliases().get(keep_id, []), duplicate.name]
    league.players.set_aliases(keep_id, [a for a in aliases if not means_no_opponent(a)])
    league.players.save(keep._replace(private=keep.private or duplicate.private))
    changes = GameChanges.of(GameChange(game, league.game(game.id)) for game in theirs)
    name = league.log.names.id_of(duplicate_id, duplicate.name)
    return [PlayersMerged(duplicate_id, name, keep_id, changes), *differences, *entries]


def _differences(league: Records, duplicate: int, keep: int) -> Events:
    keys = _details(league, keep).at_odds_with(_details(league, duplicate))
    titles = [DETAIL_TITLES[key].lower() for key in keys]
    theirs, kept = map(league.players.starts_of, (duplicate, keep))
    if any(kept.get(list_id, start) != start for list_id, start in theirs.items()):
        titles.append("starting rating")
    return [MergedDetailsDiffered(keep, tuple(titles))] if titles else []


def _details(league: Records, player: int) -> FederationDetails:
    return league.players.federation_details().get(player, NO_DETAILS)


def _shared_game(league: Records, one: int, other: int) -> Game | None:
    games = list(league.games.each(Selection(players=[one])))
    return next((game for game in games if other in game.players), None)


def _game_count(league: Records, player: int) -> int:
    return league.games.count(Selection(players=[player]))
