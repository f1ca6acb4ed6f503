"""Putting several groups' games into rounds that keep the courts full and give rests."""

from collections.abc import Iterator, Mapping, Sequence

Pair = tuple[int, int]


def in_rounds(games: Mapping[int, Sequence[Pair]], courts: int) -> Iterator[list[tuple[int, Pair]]]:
    """Each round's (group, pair). A group's games are given in a good order, and stay near it."""
    left = {group: list(pairs) for group, pairs in games.items()}
    at_once = {group: len(set().union(*pairs)) // 2 for group, pairs in games.items()}
    just_played: set[int] = set()
    while left := {group: pairs for group, pairs in left.items() if pairs}:
        round = _next_round(left, at_once, courts, just_played)
        # The rested come first, since they take whichever court is free first.
        yield sorted(round, key=lambda game: (len(just_played.intersection(game[1])), game[0]))
        just_played = {number for _, pair in round for number in pair}


def _next_round(
    left: dict[int, list[Pair]], at_once: Mapping[int, int], courts: int, just_played: set[int]
) -> list[tuple[int, Pair]]:
    rounds_to_go = -(-sum(map(len, left.values())) // courts)
    needed = {group: len(pairs) / at_once[group] for group, pairs in left.items()}
    ready = [(group, pair) for group, pairs in left.items() for pair in pairs[: at_once[group]]]
    round: list[tuple[int, Pair]] = []

    def priority(game: tuple[int, Pair]) -> tuple[bool, int, float]:
        """A group that would hold up the evening, then the rested, then the slowest group."""
        group, pair = game
        has_slack = len(left[group]) / at_once[group] <= rounds_to_go - 1
        return has_slack, len(just_played.intersection(pair)), -needed[group]

    while ready and len(round) < courts:
        group, pair = game = min(ready, key=priority)
        round.append(game)
        left[group].remove(pair)
        ready = [each for each in ready if set(each[1]).isdisjoint(pair)]
    return round
