"""Teams that were picked to be fair, with each one's chance."""

from leaguemgr.league.teams import Split
from leaguemgr.reports.table import Column, For, Kind, Table


def teams_table(split: Split, list_name: str) -> Table:
    percent = _percentages(split)
    columns = [
        Column("team", "Team", Kind.NUMBER, read=lambda team: team.number),
        Column("players", "Players", Kind.NAMES, read=lambda team: team.names),
        Column("rating", "Mean rating", Kind.NUMBER),
        Column("chance", "Chance", Kind.PERCENT, audience=For.DATA),
        Column(
            "rounded_chance",
            "Chance of winning",
            Kind.PERCENT,
            audience=For.PEOPLE,
            read=lambda team: percent[team.number] / 100,
        ),
    ]
    return Table("Fair teams", columns, split, list_name)


def teams_as_text(split: Split) -> str:
    """For a chat, so it has no ratings."""
    percent = _percentages(split)
    return "\n\n".join(
        "\n".join([f"Team {team.number} ({percent[team.number]}% chance of winning)", *team.names])
        for team in split
    )


def _percentages(split: Split) -> dict[int, int]:
    """By team, rounded so that they add up to 100."""
    percent = {team.number: int(100 * team.chance) for team in split}
    nearest_the_next = sorted(split, key=lambda team: percent[team.number] - 100 * team.chance)
    for team in nearest_the_next[: 100 - sum(percent.values())]:
        percent[team.number] += 1
    return percent
