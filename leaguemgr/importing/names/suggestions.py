"""Names in a file that may be somebody else's. None is joined unasked."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import filterfalse
from operator import attrgetter
from typing import NamedTuple

from leaguemgr.importing.names.identities import Identities, Identity
from leaguemgr.importing.rows.mending import Rows, Stranger
from leaguemgr.importing.rows.records import Names


class Suggestion(NamedTuple):
    name: str
    like: str
    rows_left_out: int = 0  # because they give this name as the winner or loser


def for_winners(strangers: Iterable[Stranger], who: Identities) -> list[Suggestion]:
    """Where the name is nobody's in the league, and like just one player in its rows."""
    rows: defaultdict[Identity, list[Stranger]] = defaultdict(list)
    for stranger in strangers:
        if isinstance(identity := who.of(stranger.name), str):
            rows[identity].append(stranger)
    suggestions = []
    for named in rows.values():
        players = list(dict.fromkeys(player for each in named for player in each.players))
        alike = [players[at] for _, at in _likely_pairs([named[0].name], players)]
        if len(who.side(tuple(alike))) == 1:
            mended = sum(who.of(alike[0]) in who.side(each.players) for each in named)
            suggestions.append(Suggestion(named[0].name, alike[0], mended))
    return suggestions


def for_new_players(
    new: Sequence[str], old: Sequence[str], sides: Counter[Names]
) -> list[Suggestion]:
    everybody = [*old, *new]
    pairs = [(new[i], everybody[j]) for i, j in _likely_pairs(new, everybody) if j < len(old) + i]
    if not pairs:
        return []
    newcomers = set(new)
    played: Counter[str] = Counter()
    for side, times in sides.items():
        played.update(dict.fromkeys(side, times))

    def merit(name: str) -> tuple[bool, int]:
        """Between two new names, "Hughes, Tom" gives way, and then the rarer."""
        return "," not in name, played[name]

    return [
        Suggestion(b, a) if b in newcomers and merit(b) < merit(a) else Suggestion(a, b)
        for a, b in pairs
    ]


def consistent(suggestions: Sequence[Suggestion], rows: Rows, who: Identities) -> list[Suggestion]:
    """Those that can all be accepted: one for a name, and none that joins two who have met."""
    if not suggestions:
        return []
    group = {who.of(name): {who.of(name)} for each in suggestions for name in each[:2]}
    met: defaultdict[Identity, set[Identity]] = defaultdict(set)
    involved = {side for side in rows.sides if not who.side(side).isdisjoint(group)}
    for sides in set(filterfalse(involved.isdisjoint, map(attrgetter("sides"), rows.records))):
        present = {player for side in sides for player in who.side(side) if player in group}
        for player in present:
            met[player] |= present
    kept: dict[Identity, Suggestion] = {}
    for each in suggestions:
        name, like = who.of(each.name), who.of(each.like)
        apart = like not in group[name] and all(met[p].isdisjoint(group[like]) for p in group[name])
        if apart and name not in kept:
            kept[name] = each
            joined = group[name] | group[like]
            group.update(dict.fromkeys(joined, joined))
    return list(kept.values())


def _likely_pairs(names: Sequence[str], others: Sequence[str]) -> list[tuple[int, int]]:
    from leaguemgr.model.similar_names.matching import likely_pairs  # slow to import

    return [(i, j) for i, j, _ in likely_pairs(names, others)]
