"""How a list of people to add stands to those who are in the league already."""

from collections.abc import Sequence
from typing import NamedTuple

from leaguemgr.league.name_search import NameSearch
from leaguemgr.model.names import name_key, tidy
from leaguemgr.model.newcomers import Newcomer, read_newcomer, without_bullet


class Joiner(NamedTuple):
    newcomer: Newcomer
    member: str = ""  # who they already are
    repeated: bool = False
    like: str = ""  # a member, or someone above, who may be the same person

    @property
    def is_new(self) -> bool:
        return not (self.member or self.repeated)


def read_joiners(lines: Sequence[str], known: NameSearch, *, with_ratings: bool) -> list[Joiner]:
    joiners, seen = [], set()
    for line in filter(tidy, lines):
        name = tidy(line) if known.exactly(line) else tidy(without_bullet(line))
        newcomer = (
            read_newcomer(line) if with_ratings and not known.exactly(name) else Newcomer(name)
        )
        member, key = known.exactly(newcomer.name), name_key(newcomer.name)
        if key:
            joiners.append(Joiner(newcomer, member.name if member else "", key in seen))
            seen.add(key)
    return _with_likenesses(joiners, [player.name for player in known.players.values()])


def _with_likenesses(joiners: list[Joiner], members: list[str]) -> list[Joiner]:
    from leaguemgr.model.similar_names.matching import likely_pairs  # slow to import

    new = [at for at, joiner in enumerate(joiners) if joiner.is_new]
    names = [joiners[at].newcomer.name for at in new]
    everybody = members + names
    for own, other, _ in reversed(likely_pairs(names, everybody)):
        if other < len(members) + own:
            joiners[new[own]] = joiners[new[own]]._replace(like=everybody[other])
    return joiners
