"""A season: a named range of dates, and how its table is scored."""

from datetime import date
from typing import NamedTuple


class Season(NamedTuple):
    name: str
    first_day: date
    last_day: date
    win_points: float = 1.0
    draw_points: float = 0.5
    loss_points: float = 0.0
    min_games: int = 1
    id: int = 0  # until it is stored

    @property
    def scoring(self) -> str:
        return (
            f"{self.win_points:g} for a win, {self.draw_points:g} for a draw "
            f"and {self.loss_points:g} for a loss"
        )
