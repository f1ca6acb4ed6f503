"""A Keizer: whoever comes plays a neighbour in the ranking, and a win is worth the opponent."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

import numpy as np

from leaguemgr.competition import breaches
from leaguemgr.competition.breaches import Breach, Rule
from leaguemgr.competition.facts import Away, CompetitionError, Facts, Fixture, State, drawn
from leaguemgr.competition.rules import Rules, check_field, check_results
from leaguemgr.competition.settings import fraction, whole
from leaguemgr.competition.table import TableRow, scorecards


@dataclass(frozen=True, kw_only=True)
class Keizer(Rules):
    name = "keizer"
    description = "Whoever comes plays somebody near them, and a higher opponent is worth more."
    by_round = True
    unused = ("points", "tiebreaks")

    top: int | None = whole(None, 2, 100_000)
    bye: float = fraction(2 / 3)
    duty: float = fraction(2 / 3)
    excused: float = fraction(1 / 3)
    most_excused: int | None = whole(None, 0, 1000)
    no_repeat: int = whole(4, 0, 100)
    passes: int = whole(1, 1, 100)

    def draw(self, facts: Facts, day: date) -> list[Fixture]:
        round = facts.next_round
        check_field(facts, facts.present(round))
        if self.top is not None and self.top < len(facts.entrants):
            raise CompetitionError(
                f"Set top to at least {len(facts.entrants)}, so that every rank is worth something."
            )
        missing = (each for each in facts.fixtures if each.state is State.TO_PLAY)
        check_results(missing, "Enter them, or postpone those games.")
        present = set(facts.present(round))
        waiting = [number for number in self._totals(facts) if number in present]
        byes = Counter(f.entrants[0] for f in facts.fixtures if f.state is State.BYE)
        resting = [min(reversed(waiting), key=byes.__getitem__)] if len(waiting) % 2 else []
        games = breaches.contested(facts.fixtures)
        pairs = self._neighbours([n for n in waiting if n not in resting], games, round)
        boards = [*_coloured(pairs, games), *((number,) for number in resting)]
        return [drawn(round, pair, board, day) for board, pair in enumerate(boards, 1)]

    def table(self, facts: Facts) -> list[TableRow]:
        cards = scorecards(facts.seeded, facts.fixtures, self.points)
        return [
            cards[number].row(rank)._replace(points=total)
            for rank, (number, total) in enumerate(self._totals(facts).items(), 1)
        ]

    def top_value(self, entrants: int) -> int:
        return self.top or math.ceil(1.5 * entrants)

    def _totals(self, facts: Facts) -> dict[int, float]:
        """Best first. Until the next round is scored, a latecomer is at the bottom."""
        joining = sorted(facts.entrants, key=lambda e: (e.joined, e.seed, e.number))
        index = {entrant.number: position for position, entrant in enumerate(joining)}
        count, ranking = len(joining), np.arange(len(joining))
        worth = self.top_value(count) - ranking.astype(float)
        totals, values = worth.copy(), worth.copy()
        awards = np.array([(r, index[a], index[b], s) for r, a, b, s in self._awards(facts)])
        rounds, to, of, share = awards.reshape(-1, 4).T
        started = {f.round for f in facts.fixtures if not f.is_open and f.state is not State.BYE}
        for round in range(1, max(started | {facts.next_round - 2}) + 1):
            so_far = rounds <= round
            earners, sources = to[so_far].astype(int), of[so_far].astype(int)
            for _ in range(self.passes):
                values[ranking] = worth
                earned = np.bincount(earners, share[so_far] * values[sources], count)
                totals, before = (values + earned).round(6), ranking
                ranking = ranking[np.argsort(-totals[ranking], kind="stable")]
                if np.array_equal(ranking, before):
                    break
        return {joining[position].number: float(totals[position]) for position in ranking}

    def _awards(self, facts: Facts) -> Iterator[tuple[int, int, int, float]]:
        """The round, who earns, whose value they earn a share of, and that share."""
        for fixture in facts.fixtures:
            pair, side = fixture.entrants, fixture.winning_side
            if fixture.is_drawn:
                yield fixture.round, pair[0], pair[1], 0.5
                yield fixture.round, pair[1], pair[0], 0.5
            elif side is not None and fixture.state is State.PLAYED:
                yield fixture.round, pair[side], pair[1 - side], 1.0
            elif side is not None:
                yield fixture.round, pair[side], pair[side], self.bye
        shares = {Away.DUTY: self.duty, Away.EXCUSED: self.excused, Away.HALF_BYE: 0.5}
        times: Counter[tuple[int, Away]] = Counter()
        for number, round, kind in facts.absences_so_far():
            times[number, kind] += 1
            most = self.most_excused if kind is Away.EXCUSED else None
            if kind in shares and (most is None or times[number, kind] <= most):
                yield round, number, number, shares[kind]

    def _neighbours(
        self, waiting: list[int], games: list[Fixture], round: int
    ) -> list[tuple[int, int]]:
        """From the top down. If a repeat can't be avoided, it is of the oldest games."""
        recency: dict[int, dict[int, int]] = defaultdict(dict)
        for game in games:
            if (recent := game.round - round + self.no_repeat + 1) > 0:
                a, b = game.entrants
                recency[a][b] = recency[b][a] = recent
        pairs = []
        barred = max(map(len, recency.values()), default=0)
        # While each may meet half of the others, the rest can always be paired (Dirac's theorem).
        while len(waiting) > 2 * barred + 2:
            a = waiting.pop(0)
            b = next(number for number in waiting if number not in recency[a])
            waiting.remove(b)
            pairs.append((a, b))
        if waiting:
            from leaguemgr.competition.matching import best_matching  # slow to import

            repeats = np.array([[recency[a].get(b, 0) for b in waiting] for a in waiting])
            gaps = np.subtract.outer(np.arange(len(waiting)), np.arange(len(waiting))) ** 2
            matched = best_matching([np.sign(repeats), repeats, gaps])
            pairs += [(waiting[a], waiting[b]) for a, b in matched]
        return pairs

    def _breaches(self, others: Facts, fixture: Fixture) -> Iterator[Breach]:
        games = breaches.contested(others.fixtures)
        recent = (each for each in games if abs(fixture.round - each.round) <= self.no_repeat)
        yield from breaches.twice_in_round(others.fixtures, fixture)
        yield from breaches.rematch(recent, fixture, Rule.RECENT_REMATCH)


def _coloured(pairs: list[tuple[int, int]], games: list[Fixture]) -> list[tuple[int, ...]]:
    """White goes to whoever has had it less, then to whoever had black last, then the higher."""
    lean: Counter[int] = Counter()
    last: Counter[int] = Counter()
    for game in games:
        for number, colour in zip(game.entrants, (1, -1), strict=True):
            lean[number] += colour
            last[number] = colour
    return [tuple(sorted(pair, key=lambda n: (lean[n], last[n]))) for pair in pairs]
