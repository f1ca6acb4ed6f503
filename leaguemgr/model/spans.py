"""The range that a number must lie in, for checking it and for the field it is typed in."""

from typing import NamedTuple

from leaguemgr.model.errors import LeagueError


class Span(NamedTuple):
    """The numbers that a value may take."""

    least: float
    most: float
    decimals: int = 0  # shown by a form; more may be typed
    whole: bool = False

    def check(self, value: float, what: str) -> None:
        if not self.least <= value <= self.most or (self.whole and value % 1):
            kind = "a whole number" if self.whole else "a number"
            given = str(value).removesuffix(".0")[:20]
            raise LeagueError(
                f"{what} must be {kind} from {self.least:g} to {self.most:g}, not {given}."
            )
