"""The head start that makes a game about even, if each rally is won with the same chance."""

from bisect import bisect_left
from math import comb

LONGEST_GAME = 200
MOST_GAMES = 99
_STEPS = 10_000  # in the search for the chance of winning a rally


def head_start(
    expected: float, length: int, best_of: int = 1, two_clear: bool = True
) -> tuple[int, int]:
    """The score at which each game starts, such as (0, 4) when the first side is the stronger.

    `expected` is the first side's expected score in a level match, over `best_of` games that are
    each won by the first to `length`.
    """

    def match_chance(step: int) -> float:
        game = _game_chance(step / _STEPS, length, length, two_clear)
        return _at_least(best_of // 2 + 1, best_of, game)

    stronger = max(expected, 1 - expected)
    rally = bisect_left(range(_STEPS), stronger, lo=_STEPS // 2, key=match_chance) / _STEPS
    start = min(
        range(length), key=lambda s: abs(_game_chance(rally, length, length - s, two_clear) - 0.5)
    )
    return (0, start) if expected >= 0.5 else (start, 0)


def _game_chance(rally: float, we_need: int, they_need: int, two_clear: bool) -> float:
    """Play on until both could be one short: by then it is won, lost or level."""
    rallies = we_need + they_need - 2
    from_level = rally**2 / (rally**2 + (1 - rally) ** 2) if two_clear else rally
    return _at_least(we_need, rallies, rally) + _exactly(we_need - 1, rallies, rally) * from_level


def _at_least(wins: int, tries: int, chance: float) -> float:
    return sum(_exactly(each, tries, chance) for each in range(wins, tries + 1))


def _exactly(wins: int, tries: int, chance: float) -> float:
    return comb(tries, wins) * chance**wins * (1 - chance) ** (tries - wins)
