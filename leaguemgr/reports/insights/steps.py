"""The paper's intermediate values, for those who want to check the sums."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from leaguemgr.league.ratings.share_lines import GameShare
from leaguemgr.rating import DEFAULT_RATING, SCALE
from leaguemgr.rating.working import Part, Working
from leaguemgr.reports.table import Column, Kind, Table


class Step(NamedTuple):
    step: str
    symbol: str
    value: float | None
    how: str


class _Seat(NamedTuple):
    """Where a player was in one comparison."""

    label: str
    sides: int = 2
    side_size: int = 1
    by_margin: bool = False


def steps_table(
    working: Working, lines: Sequence[GameShare] = (), names: Mapping[int, str] | None = None
) -> Table:
    """Without `lines`, each comparison is a game of singles."""
    before, information = working.before, working.information
    v = 1 / information if information else None
    limited = "; then limited" if working.overshoot_limited else ""
    steps = [
        Step("2", "μ", (before.rating - DEFAULT_RATING) / SCALE, f"(rating − 1500) / {SCALE}"),
        Step("2", "φ", before.rd / SCALE, f"RD / {SCALE}"),
    ]
    seats = list(_seats(lines, names or {})) or [
        _Seat(f"game {number}") for number in range(1, len(working.parts) + 1)
    ]
    for part, seat in zip(working.parts, seats, strict=True):
        steps += _comparison_steps(part, seat)
    k = "k·" if any(part.weight * part.rematch_factor != 1 for part in working.parts) else ""
    teams = any(seat.side_size > 1 for seat in seats)
    c, squared = ("w·g", "(w·g)²") if teams else ("g", "g²")
    unlisted = "; k and w are 1 unless given" if k or teams else ""
    steps += [
        Step("3", "v", v, f"1 / Σ {k}{squared}·E·(1 − E){unlisted}"),
        Step("4", "Δ", v and v * working.surprise, f"v · Σ {k}{c}·(s − E)"),
        Step("5", "σ′", working.volatility, "The new volatility, found by iteration"),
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


def _seats(lines: Sequence[GameShare], names: Mapping[int, str]) -> Iterator[_Seat]:
    for number, line in enumerate(lines, start=1):
        sizes = len(line.game.sides), len(line.game.sides[line.side])
        for each in line.meetings:
            against = f" v {names[each.opponents[0]]}" if line.comparisons else ""
            yield _Seat(f"game {number}{against}", *sizes, line.counted_as != line.score)


def _comparison_steps(part: Part, seat: _Seat) -> Iterator[Step]:
    def step(symbol: str, value: float, how: str) -> Step:
        return Step("3", f"{symbol}, {seat.label}", value, how)

    yield step("g", part.g, "1 / √(1 + 3V/π²), V being the others' doubt")
    yield step("E", part.expected, "1 / (1 + exp(−g · the lead in μ))")
    yield step("s", part.score, "The score, by its margin" if seat.by_margin else "The score")
    if seat.side_size > 1:
        yield step("w", 1 / seat.side_size, f"1 / {seat.side_size} players on the side")
    reasons = [f"3 / ({seat.sides} sides + 1)"] if seat.sides > 2 else []
    if part.rematch_factor < 1:
        reasons.append(f"{part.rematch_factor:.5f} for the limit on rematches")
    if reasons:
        yield step("k", part.weight * part.rematch_factor, ", times ".join(reasons))


def limit_in_words(working: Working) -> str:
    """Empty unless one of the three limits applied."""
    if not working.limited:
        return ""
    rematches = [part.rematch_factor for part in working.parts if part.rematch_factor < 1]
    limits = sum((bool(rematches), working.volatility_limited, working.overshoot_limited))
    without = "Without these limits" if limits > 1 else "Without that limit"
    sentences = [
        rematches and _rematches_in_words(rematches),
        working.volatility_limited and "A limit kept the rating from becoming too changeable.",
        working.overshoot_limited
        and "A limit kept the change from overshooting what the results show.",
        f"{without}, the rating would be {working.paper_rating:.0f}."
        if math.isfinite(working.paper_rating)
        else f"{without}, there would be no usable rating.",
    ]
    return " ".join(str(sentence) for sentence in sentences if sentence)


def _rematches_in_words(factors: Sequence[float]) -> str:
    weight = min(round(sum(factors), 1), len(factors) - 0.1)
    return (
        "Meeting the same opponent again shows little that is new until their rating has "
        f"settled, so a limit gave {len(factors)} such results the weight of {weight:g}."
    )
