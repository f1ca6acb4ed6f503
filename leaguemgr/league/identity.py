"""Who is who: finding and merging duplicates, and anonymising."""

import re
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from leaguemgr.league.change import Outcome, change
from leaguemgr.league.games import describe
from leaguemgr.league.league import League
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Game
from leaguemgr.model.names import name_key
from leaguemgr.storage.games import Selection

MAX_SUGGESTIONS = 200
ANONYMISING = (
    "Their names are removed from the league and its log. Their games and all ratings stay. "
    "This can't be undone, and nor can any earlier change. Backups made before now keep the name."
)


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
    from leaguemgr.model.similar import likely_pairs  # slow to import, and seldom needed

    players = league.players.all()
    names = [player.name for player in players]
    found = []
    for i, j, _ in likely_pairs(names, names):
        if i < j and not _shared_game(league, players[i].id, players[j].id):
            pair = [(p.id, p.name, _game_count(league, p.id)) for p in (players[j], players[i])]
            fewer, more = sorted(pair, key=lambda entry: entry[2])
            found.append(Duplicate(*fewer, *more))
            if len(found) == MAX_SUGGESTIONS:
                break
    return found


@change
def merge_players(league: Records, duplicate_id: int, keep_id: int) -> str:
    duplicate, keep = league.player(duplicate_id), league.player(keep_id)
    if duplicate == keep:
        raise LeagueError(f"Both names are {keep.name}. Choose two different players.")
    if game := _shared_game(league, duplicate_id, keep_id):
        raise LeagueError(
            f"{duplicate.name} and {keep.name} can't be one person, as both are in game {game.id}: "
            f"{describe(league, game)}. Correct or delete that game first."
        )
    league.players.hand_over(duplicate_id, keep_id)
    league.players.delete(duplicate_id)
    aliases = league.players.aliases().get(keep_id, [])
    league.players.set_aliases(keep_id, [*aliases, duplicate.name])
    league.players.save(keep._replace(private=keep.private or duplicate.private))
    return f"Merged {duplicate.name} into {keep.name}."


def anonymise(league: League, player_id: int) -> Outcome:
    """Take a player's names out of the file for good. Their games and all ratings stay."""
    outcome = league.apply(_forget_names(player_id), final=True)
    try:
        league.file.compact()
    except LeagueError:
        caution = "The file couldn't be compacted, so anonymise again to wipe its unused space."
        return outcome._replace(summary=f"{outcome.summary} {caution}")
    return outcome


@change
def _forget_names(league: Records, player_id: int) -> str:
    player = league.player(player_id)
    labels = (f"Anonymous {number}" for number in count(player_id))
    label = next(label for label in labels if league.players.find(label) in (None, player))
    theirs = {player.name, *league.log.forget_names(player_id)}
    league.log.reword(_hider(theirs, set(league.players.names().values()), label))
    league.players.set_aliases(player_id, [])
    league.players.set_tags(player_id, [])
    league.players.save(player._replace(name=label))
    return f"Anonymised a player as {label}."


def _hider(theirs: set[str], everybody: set[str], label: str) -> Callable[[str], str]:
    """Dates and other names are matched too, and kept, so that neither "5 May 2025" nor
    "Al Green" loses a word to a player called May or Al."""
    keys = {name_key(name) for name in theirs}
    names = "|".join(map(re.escape, sorted(theirs | everybody, key=len, reverse=True)))
    # Only Latin letters bound a name: some scripts put no spaces around one.
    pattern = re.compile(
        rf"\d+ [a-z]{{3}} \d{{4}}|(?<![a-zà-ž\d])(?:{names})(?![a-zà-ž\d])", re.IGNORECASE
    )
    return lambda text: pattern.sub(lambda m: label if name_key(m[0]) in keys else m[0], text)


def _shared_game(league: Records, one: int, other: int) -> Game | None:
    games = list(league.games.each(Selection(players=[one])))
    return next((game for game in games if other in game.players), None)


def _game_count(league: Records, player: int) -> int:
    return league.games.count(Selection(players=[player]))
