"""The small marks that every page shares: a rise or a fall, and an outcome."""

from functools import lru_cache

_OUTCOMES = {"W": "Won", "D": "Drew", "L": "Lost"}
CHIPS = {k: f'<abbr class="{k.lower()}" title="{word}">{k}</abbr>' for k, word in _OUTCOMES.items()}


def change(value: float | None, digits: int = 0) -> str:
    return rounded_change(round(value or 0, digits), digits)


@lru_cache(maxsize=4096)
def rounded_change(value: float, digits: int = 0) -> str:
    css, arrow = ("rise", "▲") if value > 0 else ("fall", "▼")
    return f'<span class="{css}">{arrow} {abs(value):.{digits}f}</span>' if value else ""


def chip(outcome: float) -> str:
    return CHIPS["W" if outcome > 0.5 else "L" if outcome < 0.5 else "D"]


def form(letters: str) -> str:
    return "".join([CHIPS[letter] for letter in letters])
