"""The figures that open a player's page."""

from collections.abc import Sequence
from typing import NamedTuple

from leaguemgr.league.ratings.history import Career
from leaguemgr.league.ratings.share_lines import PlayerPeriod
from leaguemgr.league.tables.standings import Standing
from leaguemgr.model.wording import count, long_date
from leaguemgr.reports import terms
from leaguemgr.reports.phrases import change_text
from leaguemgr.reports.players.head_to_head import record_in_words

LEADING_FACTS = 4  # rating, rank, change and form


class Fact(NamedTuple):
    label: str
    value: str
    detail: str = ""
    help: str = ""
    direction: int = 0  # 1 if the value is a rise, and -1 if it is a fall


def facts(
    standing: Standing,
    played_periods: Sequence[PlayerPeriod],
    when: str,
    closed: int,
    highest: Fact,
) -> list[Fact]:
    """`when` names the period `closed`, and `highest` is their `peak`."""
    record = record_in_words(standing.wins, standing.draws, standing.losses)
    return [
        Fact(
            "Rating",
            f"{standing.rating:.0f}{'?' if standing.provisional else ''}",
            f"likely {standing.low:.0f} to {standing.high:.0f}",
            terms.RATING,
        ),
        Fact("Rank", str(standing.rank or "–"), standing.status or _places(standing.rank_change)),
        _change(standing, when, played=played_periods[-1].period == closed),
        Fact(
            "Form",
            " ".join(standing.form) or "–",
            "latest on the right" if standing.form else "no games lately",
            "W is a win, D a draw and L a loss.",
        ),
        Fact("Record", record, count(standing.games, "rated game")),
        highest,
    ]


def _places(gained: int | None) -> str:
    if not gained:
        return "" if gained is None else "no change"
    return f"{'up' if gained > 0 else 'down'} {count(abs(gained), 'place')}"


def _change(standing: Standing, when: str, *, played: bool) -> Fact:
    help, points = "The rating points gained or lost then.", round(standing.change)
    if not played:
        return Fact("Change", "None", f"no rated games, {when}", help)
    return Fact("Change", change_text(points), when, help, (points > 0) - (points < 0))


def peak(career: Career, *, known: bool) -> Fact:
    """A newcomer's lucky first night isn't a peak, but a rating earned elsewhere can be."""
    rows = career.rows
    settled = 0 if known else int((rows["rd"] <= 2 * rows["rd"].min()).argmax())
    best = rows[settled + rows["rating"][settled:].argmax()]
    rating, when = best["rating"], long_date(best["last_played"].item())
    if known and career.start.rating > rating:
        rating, when = career.start.rating, "the starting rating"
    if (early := round(rows["rating"].max())) > round(rating):  # which the graph shows
        when += f"; a newcomer's rating swings, so the early {early} is left out"
    return Fact(
        "Peak",
        f"{rating:.0f}",
        when,
        "The highest rating, leaving out a newcomer's first, which are far from certain.",
    )
