"""All that phones may know of the league. It is read once for all of them, after each change."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from leaguemgr.league.privacy import as_published, is_anonymous
from leaguemgr.league.records import Records
from leaguemgr.model.games import DOUBLES, SINGLES
from leaguemgr.model.names import search_key
from leaguemgr.model.phone_reports import Ending
from leaguemgr.model.settings import SIDE_LABELS
from leaguemgr.reports.phones.matches import Match, matches_of
from leaguemgr.reports.phones.tonight import Tonight, night_on, tonight_of
from leaguemgr.storage.players import LabelledPlayers
from leaguemgr.storage.selection import ALL_GAMES

_GAMES_LOOKED_AT = 50


class Friendly(NamedTuple):
    """A kind of game that members arrange for themselves."""

    size: int  # of a side
    roles: tuple[str, str] | None


class Noticeboard(NamedTuple):
    club: str
    names: Mapping[int, str]  # with a label for each private player who isn't checked in
    members: Sequence[int]  # who can be picked, by name
    matches: Mapping[int, Sequence[Match]]  # by player, in the competitions under way
    tonight: Tonight | None
    friendlies: Sequence[Friendly]  # the commonest first
    scores_are_usual: bool
    has_draws: bool


def noticeboard(league: Records) -> Noticeboard:
    night = night_on(league)
    here = set(night.here if night else ())
    shown = _as_shown(league, here)
    names, matches = shown.players.names(), defaultdict(list)
    for competition in league.competitions.unfinished():
        for match in matches_of(league, league.competition(competition.id)):
            for player in sum(match.sides, ()):
                matches[player].append(match)
    members = [
        each.id
        for each in league.players.all()
        if each.id in here or not (each.private or each.retired or is_anonymous(each.name))
    ]
    latest = league.games.latest(ALL_GAMES, _GAMES_LOOKED_AT)
    return Noticeboard(
        league.club.name,
        names,
        sorted(members, key=lambda player: search_key(names[player])),
        dict(matches),
        tonight_of(shown, night) if night else None,
        _friendlies(league, [len(game.sides[0]) for game in latest]),
        2 * sum(bool(Ending.of(game.result).sets) for game in latest) > len(latest),
        any(league.club.settings(each.id).draws == "yes" for each in league.club.lists()),
    )


def _as_shown(league: Records, here: Collection[int]) -> Records:
    shown = as_published(league)
    labels = {player: name for player, name in shown.players.names().items() if player not in here}
    shown.players = LabelledPlayers(league.file.db, labels)
    return shown


def _friendlies(league: Records, sizes_lately: Sequence[int]) -> list[Friendly]:
    """A club that plays singles is offered no doubles, unless it has played some lately."""
    plays, kinds = league.club.settings().plays, []
    for size, rating_list in enumerate((SINGLES, DOUBLES), 1):
        sides = league.club.settings(rating_list.id).sides
        if size == 1 or size in sizes_lately or not (plays == "singles" or sides == "white-black"):
            kinds.append(Friendly(size, None if sides == "none" else SIDE_LABELS[sides]))
    return sorted(
        kinds,
        key=lambda kind: (-sizes_lately.count(kind.size), (kind.size == 2) != (plays == "doubles")),
    )
