"""Joining a game's players into teams."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from leaguemgr.importing.options import Question
from leaguemgr.importing.rows.many_sides.entries import GameDraft, SideEntry
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import listing


def score_one_by_one(drafts: Sequence[GameDraft]) -> bool:
    """Whether the points are each player's own, such as the goals that they scored."""
    teams = [team for draft in drafts for team in _named_teams(draft.entries) if len(team) > 1]
    differing = sum(len({entry.points for entry in team} - {None}) > 1 for team in teams)
    return 2 * differing > len(teams)


def named_once(drafts: Sequence[GameDraft]) -> set[str]:
    """Teams in only one row, where the others keep their names from game to game."""
    rows = Counter(entry.team for draft in drafts for entry in draft.entries if entry.team)
    once = {team for team, times in rows.items() if times == 1 and not team.isdecimal()}
    return once if len(once) < len(rows) - len(once) else set()


def check_spelling(entries: Sequence[SideEntry], rare: set[str]) -> None:
    """A slip in a team's name would make a side of one, level with the rest of the team."""
    for entry in (entry for entry in entries if entry.team in rare):
        if any(other.finish == entry.finish and other.team != entry.team for other in entries):
            raise LeagueError(f"Nobody else is in the team of {entry.label}. Is it misspelt?")


def by_team(entries: Sequence[SideEntry], *, own_points: bool) -> list[SideEntry]:
    if not any(entry.team for entry in entries):
        return list(entries)
    is_decided = any(entry.place or entry.outcome for entry in entries)
    teams = _named_teams(entries)
    if own_points:
        totals = [None if is_decided else sum(e.points or 0 for e in team) for team in teams]
        teams = [
            [entry._replace(points=total) for entry in team]
            for team, total in zip(teams, totals, strict=True)
        ]
    return list(map(_joined, teams))


def check_not_teams(drafts: Sequence[GameDraft]) -> None:
    """Where nobody finishes alone, those who finish together may have played together."""
    sizes = [list(map(len, _level(draft.entries))) for draft in drafts if len(draft.entries) > 2]
    together = sum(len(each) > 1 and min(each) > 1 for each in sizes)
    if 2 * together > len(sizes):
        raise Question("level", "In most games the players finish in groups. Were those teams?")


def by_finish(entries: Sequence[SideEntry]) -> list[SideEntry]:
    """Those who finished level are one team."""
    teams = _level(entries)
    if len(teams) == 1 and len(entries) > 2:
        raise LeagueError("Everybody finished level, so it isn't clear who was in which team.")
    return list(map(_joined, teams)) if len(teams) > 1 else list(entries)


def _named_teams(entries: Sequence[SideEntry]) -> list[list[SideEntry]]:
    return _grouped(entries, (entry.team or at for at, entry in enumerate(entries)))


def _level(entries: Sequence[SideEntry]) -> list[list[SideEntry]]:
    return _grouped(entries, (entry.finish for entry in entries))


def _grouped(entries: Sequence[SideEntry], keys: Iterable[Hashable]) -> list[list[SideEntry]]:
    groups: dict[Hashable, list[SideEntry]] = {}
    for key, entry in zip(keys, entries, strict=True):
        groups.setdefault(key, []).append(entry)
    return list(groups.values())


def _joined(team: Sequence[SideEntry]) -> SideEntry:
    names = tuple(name for entry in team for name in entry.names)
    finish = [set(values) - {None} for values in zip(*(e.finish for e in team), strict=True)]
    if any(len(values) > 1 for values in finish):
        raise LeagueError(f"{listing(names, most=4)} are one team, but their results differ.")
    place, points, outcome = (next(iter(values), None) for values in finish)
    return SideEntry(names, place, points, outcome)
