"""The paper's intermediate values, for those who want to check the sums."""

import math
from typing import NamedTuple

from leaguemgr.rating import DEFAULT_RATING, SCALE
from leaguemgr.rating.working import Working
from leaguemgr.reports.table import Column, Kind, Table


class Step(NamedTuple):
    step: str
    symbol: str
    value: float | None
    how: str


def steps_table(working: Working) -> Table:
    before, information = working.before, working.information
    v = 1 / information if information else None
    limited = "; then limited" if working.overshoot_limited else ""
    steps = [
        Step("2", "μ", (before.rating - DEFAULT_RATING) / SCALE, f"(rating − 1500) / {SCALE}"),
        Step("2", "φ", before.rd / SCALE, f"RD / {SCALE}"),
    ]
    for number, game in enumerate(working.parts, start=1):
        steps += [
            Step("3", f"g, game {number}", game.g, "1 / √(1 + 3V/π²), V being the others' doubt"),
            Step("3", f"E, game {number}", game.expected, "1 / (1 + exp(−g · the lead in μ))"),
        ]
        if game.rematch_factor < 1:
            how = "The limit on rematches: the game's terms in v and Δ are multiplied by this"
            steps.append(Step("3", f"k, game {number}", game.rematch_factor, how))
    steps += [
        Step("3", "v", v, "1 / Σ g²·E·(1 − E); in a pair, each g is halved"),
        Step("4", "Δ", v and v * working.surprise, "v · Σ g·(score − E)"),
        Step("5", "σ′", working.volatility, "The new volatility, by the Illinois method"),
        Step("6", "φ*", working.phi_star, "√(φ² + σ′²)"),
        Step("7", "φ′", working.phi_new, "1 / √(1/φ*² + 1/v)"),
        Step("7", "μ′", (working.rating - DEFAULT_RATING) / SCALE, f"μ + φ′²·Δ/v{limited}"),
        Step("8", "New rating", working.rating, f"1500 + {SCALE}·μ′"),
        Step("8", "New RD", working.rd, f"{SCALE}·φ′, and at most a newcomer's"),
    ]
    columns = [
        Column("step", "Step"),
        Column("symbol", "Value"),
        Column("value", "", Kind.NUMBER, digits=5),
        Column("how", "How"),
    ]
    note = "The steps are numbered as in Glickman's “Example of the Glicko-2 system”."
    return Table("The working", columns, steps, note=note)


def limit_in_words(working: Working) -> str:
    """Empty unless one of the three limits applied."""
    if not working.limited:
        return ""
    rematches = [
        part.weight * part.rematch_factor for part in working.parts if part.rematch_factor < 1
    ]
    sentences = [
        rematches
        and "Until an opponent's rating has settled, repeated games against them count as fewer, "
        f"so {len(rematches)} of these counted as {round(sum(rematches), 1):g}.",
        working.volatility_limited and "A limit kept the volatility from running away.",
        working.overshoot_limited
        and "A limit kept the change from overshooting what the results show.",
        f"The paper's formula alone would give {working.paper_rating:.0f}."
        if math.isfinite(working.paper_rating)
        else "The paper's formula alone would give no usable figure.",
    ]
    return " ".join(str(sentence) for sentence in sentences if sentence)
