"""The Illinois method, on many equations at once."""

from collections.abc import Callable

import numpy as np

from leaguemgr.rating.values import Floats


def illinois(
    f: Callable[[Floats], Floats], a: Floats, b: Floats, epsilon: float, max_iterations: int
) -> Floats:
    """For each entry, a root of `f` between `a` and `b`.

    An entry stays put once it has converged, so that it never depends on the others.
    """
    f_a, f_b = f(a), f(b)
    for _ in range(max_iterations):
        unsolved = (np.abs(b - a) > epsilon) & (f_b != 0)
        if not unsolved.any():
            break
        c = np.where(unsolved, a + (a - b) * f_a / (f_b - f_a), b)
        f_c = f(c)
        crossed = f_c * f_b <= 0
        a = np.where(crossed | ~unsolved, b, a)
        f_a = np.where(crossed, f_b, f_a / 2)
        b, f_b = c, f_c
    return b
