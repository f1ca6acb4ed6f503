"""One change to several players at once."""

from collections.abc import Sequence
from typing import NamedTuple

from leaguemgr.league.change import change
from leaguemgr.league.changes.players import save_tags, set_private, set_retired
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Events
from leaguemgr.model.events.players import PrivacySetForMany, RetirementSetForMany, TagsChanged
from leaguemgr.model.names import name_key, tidy
from leaguemgr.model.wording import quoted


class PlayerEdits(NamedTuple):
    """None leaves each player as they are."""

    add_tags: Sequence[str] = ()
    remove_tags: Sequence[str] = ()
    retired: bool | None = None
    private: bool | None = None


@change
def edit_players(league: Records, player_ids: Sequence[int], edits: PlayerEdits) -> Events:
    """The events name only those for whom something changed."""
    players = [league.player(player).id for player in dict.fromkeys(player_ids)]
    add, remove = (list(filter(tidy, tags)) for tags in (edits.add_tags, edits.remove_tags))
    if both := [tag for tag in add if name_key(tag) in map(name_key, remove)]:
        raise LeagueError(
            f"The tag {quoted(tidy(both[0]))} is to be both added and removed. Choose one."
        )
    events = _add_tags(league, players, add) + _remove_tags(league, players, remove)
    if (retired := edits.retired) is not None and (
        changed := tuple(each for each in players if set_retired(each, retired)(league))
    ):
        events.append(RetirementSetForMany(changed, retired))
    if (private := edits.private) is not None and (
        changed := tuple(each for each in players if set_private(each, private)(league))
    ):
        events.append(PrivacySetForMany(changed, private))
    return events


def _add_tags(league: Records, players: list[int], tags: list[str]) -> Events:
    if not tags:
        return []
    held = league.players.tags()
    changed = save_tags(league, {player: [*held.get(player, ()), *tags] for player in players})
    return [TagsChanged(tuple(changed), True, _as_spelt(league, tags))] if changed else []


def _remove_tags(league: Records, players: list[int], tags: list[str]) -> Events:
    if not tags:
        return []
    for tag in tags:
        league.tagged(tag)
    held, spelt = league.players.tags(), _as_spelt(league, tags)
    keys = set(map(name_key, tags))
    kept = {who: [t for t in held.get(who, ()) if name_key(t) not in keys] for who in players}
    changed = save_tags(league, kept)
    return [TagsChanged(tuple(changed), False, spelt)] if changed else []


def _as_spelt(league: Records, tags: list[str]) -> tuple[str, ...]:
    keys = set(map(name_key, tags))
    return tuple(tag for tag in league.players.tag_names() if name_key(tag) in keys)
