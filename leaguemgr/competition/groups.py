"""All-play-all groups: who is in each, their tables, and seeding their best into a knockout."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from leaguemgr.competition.bracket import seeding
from leaguemgr.competition.facts import LARGEST_GROUP, NO_GROUP, CompetitionError, Fixture
from leaguemgr.competition.rules import Level, Rules
from leaguemgr.competition.table import TableRow, ranked, scorecards
from leaguemgr.competition.tiebreaks import telling


def snake(seeded: Sequence[int], count: int) -> dict[int, list[int]]:
    groups: dict[int, list[int]] = defaultdict(list)
    for position, number in enumerate(seeded):
        lap, step = divmod(position, count)
        groups[count - step if lap % 2 else step + 1].append(number)
    return groups


def members(seeded: Sequence[int], fixtures: Iterable[Fixture]) -> dict[int, list[int]]:
    """Each group's, by seed. An entrant belongs where they were first drawn."""
    home: dict[int, int] = {}
    for fixture in fixtures:
        if fixture.group != NO_GROUP:
            for number in fixture.entrants:
                home.setdefault(number, fixture.group)
    groups: dict[int, list[int]] = {group: [] for group in sorted(set(home.values()))}
    for number in seeded:
        if number in home:
            groups[home[number]].append(number)
    return groups


def tables(
    rules: Rules, groups: dict[int, list[int]], fixtures: Iterable[Fixture]
) -> list[TableRow]:
    everybody = (number for numbers in groups.values() for number in numbers)
    games = [each for each in fixtures if each.group != NO_GROUP]
    cards, tiebreaks = scorecards(everybody, games, rules.points), telling(rules.tiebreaks, games)
    return [
        row
        for group, numbers in groups.items()
        for row in ranked({number: cards[number] for number in numbers}, tiebreaks, group)
    ]


def finishing_orders(table: Iterable[TableRow], gone: set[int]) -> list[list[int]]:
    """Each group's entrants, best first, without those who have gone."""
    groups: dict[int, list[int]] = defaultdict(list)
    for row in table:
        if row.entrant not in gone:
            groups[row.group].append(row.entrant)
    return list(groups.values())


def parted_by_seed(table: Iterable[TableRow], tiers: Mapping[int, int]) -> list[Level]:
    """Those who share a place, but go on to different `tiers`, of which the lowest is best."""
    places: dict[tuple[int, int], list[int]] = defaultdict(list)
    for row in table:
        if row.entrant in tiers:
            places[row.group, row.rank].append(row.entrant)
    return [
        Level(group, level, ahead)
        for (group, _), level in places.items()
        if (ahead := [n for n in level if tiers[n] < max(map(tiers.__getitem__, level))])
    ]


def check_group(size: int) -> None:
    if size > LARGEST_GROUP:
        raise CompetitionError(
            f"An all-play-all group can have at most {LARGEST_GROUP} entrants, not {size}. "
            "Set more groups, or run a Swiss."
        )


def seeded_apart(qualifiers: Sequence[Sequence[int]]) -> list[int]:
    """Seed group winners first, then runners-up and so on, so that group-mates meet late.

    Those who finished in the same place swap seeds for as long as that parts group-mates.
    """
    seeds = sorted((place, g) for g, best in enumerate(qualifiers) for place in range(len(best)))
    line_of = {seed: line for line, seed in enumerate(seeding(len(seeds)))}
    lines: list[list[int]] = [[] for _ in qualifiers]
    for seed, (_, group) in enumerate(seeds):
        lines[group].append(line_of[seed])
    rounds = (len(seeds) - 1).bit_length()
    while sum(_swap(lines, group, place, rounds) for place, group in seeds if place):
        pass  # each swap lessens the crowding, so this ends
    at = {line: qualifiers[g][p] for g, own in enumerate(lines) for p, line in enumerate(own)}
    return [at[line_of[seed]] for seed in range(len(seeds))]


def _swap(lines: list[list[int]], group: int, place: int, rounds: int) -> bool:
    own = lines[group]
    if not (now := _crowding(own, place, own[place], rounds)):
        return False
    for other in lines:
        if other is not own and place < len(other):
            a, b = own[place], other[place]
            after = _crowding(own, place, b, rounds) + _crowding(other, place, a, rounds)
            if after < now + _crowding(other, place, b, rounds):
                own[place], other[place] = b, a
                return True
    return False


def _crowding(mates: Sequence[int], place: int, line: int, rounds: int) -> int:
    """How soon one on this line could meet group-mates. A round sooner outweighs all later."""
    return sum(
        (1 << 12 * (rounds - (line ^ mate).bit_length())) - 1
        for other, mate in enumerate(mates)
        if other != place
    )
