"""Changes to the roster."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cache

from leaguemgr.league.change import Change, change
from leaguemgr.league.changes.settings import list_if_named
from leaguemgr.league.records import Records
from leaguemgr.model.byes import check_is_someone, means_no_opponent
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.players import (
    AliasesSet,
    PlayerAdded,
    PlayerDeleted,
    PlayerRenamed,
    PlayersAdded,
    PlayersAlreadyThere,
    PlayerTagged,
    PlayerUntagged,
    PrivacySet,
    RetirementSet,
    StartSet,
)
from leaguemgr.model.names import checked_name, name_key, tidy
from leaguemgr.model.newcomers import Newcomer
from leaguemgr.model.players import Start
from leaguemgr.model.wording import count, quoted
from leaguemgr.storage.selection import Selection


@change
def add_player(
    league: Records, name: str, start: Start | None = None, list_name: str | None = None
) -> Events:
    name = _free_name(league, name)
    player = league.players.add(name)
    if not start:
        return [PlayerAdded(player)]
    list_id, started = list_if_named(league, list_name)
    league.players.set_start(player, list_id, start)
    return [*started, PlayerAdded(player, start, _list_name(league, list_id))]


def add_players(names: Iterable[str]) -> Change:
    return add_newcomers([Newcomer(name) for name in filter(tidy, names)])


@change
def add_newcomers(league: Records, newcomers: Sequence[Newcomer]) -> Events:
    """Add a pasted list. Those who are already in the league are left as they are."""
    if not newcomers:
        raise LeagueError("There are no names. Type or paste one on each line.")
    added: dict[int, float | None] = {}
    known = []
    for name, rating in newcomers:
        if found := league.players.find(name):
            known.append(found.id)
        else:
            add_player(name, Start(rating))(league)
            added[league.player_named(name).id] = rating
    events: Events = [PlayersAdded(tuple(added), tuple(added.values()))]
    return [*events, PlayersAlreadyThere(tuple(known))] if known else events


@change
def rename_player(league: Records, player_id: int, name: str) -> Events:
    player = league.player(player_id)
    name = _free_name(league, name, own_id=player_id)
    if name == player.name:
        return []
    league.players.save(player._replace(name=name))
    former = [*league.players.aliases().get(player_id, ()), player.name]
    kept = [a for a in former if name_key(a) != name_key(name) and not means_no_opponent(a)]
    league.players.set_aliases(player_id, kept)
    old, new = (league.log.names.id_of(player_id, each) for each in (player.name, name))
    return [PlayerRenamed(player_id, old, new)]


@change
def set_aliases(league: Records, player_id: int, aliases: Sequence[str]) -> Events:
    """Set the other names by which entry and import know a player."""
    player = league.player(player_id)
    names = {_free_name(league, alias, own_id=player_id) for alias in filter(tidy, aliases)}
    names = {name for name in names if name_key(name) != name_key(player.name)}
    if names == set(league.players.aliases().get(player_id, ())):
        return []
    league.players.set_aliases(player_id, sorted(names))
    used = (league.log.names.id_of(player_id, name) for name in sorted(names))
    return [AliasesSet(player_id, tuple(used))]


@change
def set_start(
    league: Records, player_id: int, start: Start, list_name: str | None = None
) -> Events:
    league.player(player_id)
    list_id, started = list_if_named(league, list_name)
    if start == league.players.starts_of(player_id).get(list_id, Start()):
        return []
    league.players.set_start(player_id, list_id, start)
    return [*started, StartSet(player_id, start, _list_name(league, list_id))]


@change
def amend_start(
    league: Records, player_id: int, given: Start, list_name: str | None = None
) -> Events:
    """Change just the figures that are given."""
    starts = league.players.starts_of(player_id)
    rating_list = league.club.find_list(list_name) if list_name else None
    old = starts.get(rating_list.id if rating_list else None) or starts.get(None, Start())
    figures = {key: value for key, value in asdict(given).items() if value is not None}
    return set_start(player_id, replace(old, **figures), list_name)(league)


@change
def set_tags(league: Records, player_id: int, tags: Sequence[str]) -> Events:
    league.player(player_id)
    if (names := save_tags(league, {player_id: tags}).get(player_id)) is None:
        return []
    return [PlayerTagged(player_id, tuple(names)) if names else PlayerUntagged(player_id)]


def save_tags(league: Records, wanted: Mapping[int, Sequence[str]]) -> dict[int, list[str]]:
    """By player, with each tag spelt as it first was. Returns those that have changed."""
    spelling = {name_key(tag): tag for tag in league.players.tag_names()}

    @cache
    def spelt(tag: str) -> str:
        return spelling.setdefault(name_key(tag), checked_name(tag, of="tag"))

    held, changed = league.players.tags(), {}
    for player, tags in wanted.items():
        if (names := set(map(spelt, filter(tidy, tags)))) != set(held.get(player, ())):
            changed[player] = sorted(names)
            league.players.set_tags(player, changed[player])
    return changed


@change
def set_retired(league: Records, player_id: int, retired: bool) -> Events:
    player, calendar = league.player(player_id), league.calendar
    if player.retired == retired:
        return []
    # Never while they were still playing, so that the tables of those times stay as they were.
    played = league.games.span(Selection(players=[player_id]))
    after_last_game = calendar.number(played[1] if played else league.today) + 1
    closed = league.last_closed
    since = calendar.start(after_last_game if closed is None else max(after_last_game, closed))
    league.players.save(player._replace(retired_from=since if retired else None))
    return [RetirementSet(player_id, retired)]


@change
def set_private(league: Records, player_id: int, private: bool) -> Events:
    player = league.player(player_id)
    if player.private == private:
        return []
    league.players.save(player._replace(private=private))
    return [PrivacySet(player_id, private)]


@change
def delete_player(league: Records, player_id: int) -> Events:
    from leaguemgr.league.changes.entries_of_players import remove_entries  # slow to import

    player = league.player(player_id)
    if games := league.games.count(Selection(players=[player_id])):
        raise LeagueError(
            f"{player.name} has {count(games, 'game')}, which other ratings rest on. "
            "Retire, merge or anonymise the player instead."
        )
    partners_out = remove_entries(league, player)
    league.players.delete(player_id)
    return [PlayerDeleted(player_id, league.log.names.id_of(player_id, player.name)), *partners_out]


def _free_name(league: Records, name: str, own_id: int | None = None) -> str:
    name = checked_name(name)
    holder = league.players.find(name)
    if holder is None:
        check_is_someone(name)
    if holder is None or holder.id == own_id:
        return name
    if name_key(holder.name) != name_key(name):
        raise LeagueError(
            f"{quoted(name)} is another name of {holder.name}. If this is someone else, tell them "
            f"apart with an initial or a nickname, or take the name off {holder.name} first."
        )
    raise LeagueError(
        f"There is already a player {quoted(holder.name)}. If these are two people, tell them "
        f"apart with an initial or a nickname, such as {quoted(holder.name + ' (junior)')}."
    )


def _list_name(league: Records, list_id: int | None) -> str:
    return league.list_with_id(list_id).name if list_id else ""
