"""An engine's settings in the form that the array code reads."""

from typing import NamedTuple

from leaguemgr.rating.values import Floats, Ints


class EngineRules(NamedTuple):
    """The arrays hold one value for everybody, or one a player when settings run side by side."""

    half_tau_squared: Floats
    max_rd: Floats
    max_drift: Floats  # σ²
    limits: bool
    epsilon: float
    max_iterations: int

    def of(self, players: Ints) -> "EngineRules":
        """The rules for just these players."""
        if self.max_rd.ndim == 0:
            return self
        return self._replace(
            half_tau_squared=self.half_tau_squared[players],
            max_rd=self.max_rd[players],
            max_drift=self.max_drift[players],
        )
