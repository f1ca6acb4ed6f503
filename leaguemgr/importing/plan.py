"""What a file would add to a league."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from leaguemgr.importing import repeats
from leaguemgr.importing.harvest import Record
from leaguemgr.importing.reading import Reading
from leaguemgr.importing.roster import Member
from leaguemgr.importing.sheet import LeftOut
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import name_key
from leaguemgr.model.wording import count

_Identity = Callable[[str], int | str]


class Suggestion(NamedTuple):
    name: str
    like: str


@dataclass
class Plan:
    reading: Reading
    new: list[Record] = field(default_factory=list)
    fingerprints: list[bytes] = field(default_factory=list)  # of the new
    known: list[Record] = field(default_factory=list)  # already in the league
    members: list[Member] = field(default_factory=list)  # new, or newly given a starting rating
    new_players: list[str] = field(default_factory=list)
    suggestions: list[Suggestion] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def may_be_rematches(self) -> bool:
        """A few matches in an otherwise new file, rather than an old file with more on the end."""
        if not self.known or 4 * len(self.known) > len(self.known) + len(self.new):
            return False
        records = self.reading.harvest.records
        return len(self.known) < 3 or self.known not in (
            records[: len(self.known)],
            records[-len(self.known) :],
        )


def plan_import(league: Records, reading: Reading) -> Plan:
    if reading.refusal:
        raise LeagueError(f"{reading.source.name}: {reading.refusal}")
    plan, ids = Plan(reading, left_out=list(reading.harvest.left_out)), league.players.ids_by_key()
    same_as = {name_key(name): name_key(other) for name, other in reading.options.same_as.items()}

    @cache
    def identity(name: str) -> int | str:
        """A player's id, or a new player's key."""
        key = same_as.get(name_key(name), name_key(name))
        return ids.get(key, key)

    if reading.options.roster:
        _plan_roster(league, plan, identity)
    else:
        _plan_games(league, plan, identity)
    plan.new_players = _new_players(plan, identity)
    plan.suggestions = _suggestions(league, plan)
    if reading.options.strict and plan.left_out:
        rows = "".join(f"\n  {place}: {reason}" for place, reason in plan.left_out[:20])
        raise LeagueError(
            f"{reading.source.name}: nothing was imported, because of --strict and "
            f"{count(len(plan.left_out), 'row')} that can't be read:{rows}"
        )
    return plan


def _new_players(plan: Plan, identity: _Identity) -> list[str]:
    sides = {record.first for record in plan.new} | {record.second for record in plan.new}
    names = [member.name for member in plan.members] + [name for side in sides for name in side]
    new = {name_key(name): name for name in reversed(names) if identity(name) == name_key(name)}
    return sorted(new.values(), key=name_key)


def _plan_games(league: Records, plan: Plan, identity: _Identity) -> None:
    side = cache(lambda names: frozenset(map(identity, names)))
    records = []
    for record in plan.reading.harvest.records:
        first, second = side(record.first), side(record.second)
        if first.isdisjoint(second):
            records.append(record)
        else:
            name = next(name for name in record.first if identity(name) in second)
            plan.left_out.append(LeftOut(record.place, f"{name} is on both sides."))
    fingerprints = list(repeats.fingerprints(records))
    known = (
        set()
        if plan.reading.options.keep_duplicates
        else repeats.already_in(league, plan.reading.options, records, fingerprints, side)
    )
    plan.known = [records[index] for index in sorted(known)]
    plan.new = [record for index, record in enumerate(records) if index not in known]
    plan.fingerprints = [mark for index, mark in enumerate(fingerprints) if index not in known]
    if not records:
        first_fault = "".join(f" In {place}: {reason}" for place, reason in plan.left_out[:1])
        why = first_fault or f" {plan.reading.harvest.passed_over_in_words()}".rstrip()
        raise LeagueError(f"{plan.reading.source.name}: it has no game that can be read.{why}")


def _plan_roster(league: Records, plan: Plan, identity: _Identity) -> None:
    seen: set[int | str] = set()
    for member in plan.reading.members:
        who = identity(member.name)
        if who not in seen and (
            isinstance(who, str) or (member.start and not league.players.starts_of(who))
        ):
            plan.members.append(member)
        seen.add(who)
    if given := sum(isinstance(identity(member.name), int) for member in plan.members):
        plan.notes.append(
            f"Gave a starting rating to {count(given, 'player')} already in the league."
        )
    if skipped := len(plan.reading.members) - len(plan.members):
        plan.notes.append(f"Skipped {count(skipped, 'name')} already in the league or repeated.")


def _suggestions(league: Records, plan: Plan) -> list[Suggestion]:
    from leaguemgr.model.similar import likely_pairs  # slow to import

    new = plan.new_players
    everybody = [*league.players.names().values(), *new]
    old = len(everybody) - len(new)
    pairs = [(new[i], everybody[j]) for i, j, _ in likely_pairs(new, everybody) if j < old + i]
    if not pairs:
        return []
    involved = {name for pair in pairs for name in pair}
    games = [names for r in plan.new if not involved.isdisjoint(names := r.first + r.second)]
    met = {(a, b) for names in games for a in names for b in names}
    played = Counter(name for names in games for name in names)
    newcomers = set(new)
    # Between two new names, the rarer is the likelier slip.
    pairs = [
        (b, a) if b in newcomers and played[b] < played[a] else (a, b)
        for a, b in pairs
        if (a, b) not in met
    ]
    return [Suggestion(*pair) for pair in dict(reversed(pairs)).items()][::-1]
