"""Step 5 of the paper: the new volatility.

The unknown here is t = ln(σ′²/σ²). The paper's f, times τ², is then pull(t) − t.
"""

from typing import NamedTuple

import numpy as np

from leaguemgr.rating.roots import illinois
from leaguemgr.rating.rules import EngineRules
from leaguemgr.rating.values import ONE, Floats

# Keeps the paper's upper bracket finite when every game was a foregone conclusion.
LEAST_INFORMATION = 1e-30


class Equation(NamedTuple):
    """One equation a player. With n = 1 + I·(φ² + σ′²), pull is τ²σ′²(D² − I·n) / (2n²)."""

    surprise_squared: Floats  # D²
    information: Floats  # I
    base: Floats  # 1 + I·φ²
    drift: Floats  # σ²

    def pull(self, new_drift: Floats, half_tau_squared: Floats) -> Floats:
        per_n = self.information * new_drift
        per_n += self.base
        np.divide(ONE, per_n, out=per_n)
        pull = self.surprise_squared * per_n
        pull -= self.information
        pull *= per_n
        pull *= new_drift
        pull *= half_tau_squared
        return pull


def new_drift(
    drift: Floats, variance: Floats, information: Floats, surprise: Floats, rules: EngineRules
) -> Floats:
    """σ′² from σ², φ², I and D, before any limit."""
    equation = Equation(surprise * surprise, information, information * variance + ONE, drift)
    half = rules.half_tau_squared

    # The pull grows almost as e^t, so one of Newton's steps nearly always lands within tolerance.
    first = equation.pull(drift, half)
    t = first / (ONE - first)
    solved = drift * np.exp(t)
    (hard,) = (~(np.abs(equation.pull(solved, half) - t) <= rules.epsilon)).nonzero()
    if hard.size:
        subset = Equation(*(values[hard] for values in equation))
        solved[hard] = _solve(subset, 2 * first[hard], rules.of(hard))
    return solved


def _solve(equation: Equation, far: Floats, rules: EngineRules) -> Floats:
    half = rules.half_tau_squared

    def f(t: Floats) -> Floats:
        return equation.pull(equation.drift * np.exp(t), half) - t

    # Where `far` falls short: upwards the paper's ln(Δ² − φ² − v) brackets the root,
    # and downwards −τ²/2 does, since the pull is never less than that.
    information = np.maximum(equation.information, LEAST_INFORMATION)
    no_pull = (equation.surprise_squared / information - equation.base) / information
    wide = np.where(far > 0, np.log(no_pull / equation.drift), -half)
    bracket = np.where(f(far) * far <= 0, far, wide)
    t = illinois(f, np.zeros_like(far), bracket, rules.epsilon, rules.max_iterations)
    return equation.drift * np.exp(t)
