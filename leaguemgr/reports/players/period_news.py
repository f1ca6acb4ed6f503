"""What a closed period meant for each player beyond their rated games: absence, rank, forfeits."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from leaguemgr.league.records import Records
from leaguemgr.league.tables.ranking import Ranking, stored_ranking
from leaguemgr.model.games import Game, side_name
from leaguemgr.model.wording import count, listing, long_date, ordinal
from leaguemgr.rating.values import INTERVAL_RDS
from leaguemgr.storage.selection import Selection

_MOST_NAMED = 3


class _Place(NamedTuple):
    rating: float
    rd: float
    merit: float
    rank: int  # 0 without one


class PeriodNews:
    """Read once for a list, and then asked about any number of its players."""

    def __init__(self, league: Records, list_id: int, period: int, names: Mapping[int, str]):
        calendar, self._names = league.calendar, names
        self._when = f"{'on' if calendar.period == 'day' else 'in'} {calendar.phrase(period)}"
        self._settings = league.club.settings(list_id)
        before, after = (stored_ranking(league, list_id, n) for n in (period - 1, period))
        self._was, self._now = _places(before), _places(after)
        self._unranked_because = after.unranked_because
        self._ranked = sorted((at.rank, who) for who, at in self._now.items() if at.rank)
        since, until = calendar.start(period), calendar.end(period)
        self._played = set(after.rows["player"][after.rows["period"] >= since].tolist())
        self._unrated: defaultdict[int, list[Game]] = defaultdict(list)
        for game in league.games.each(Selection(list_id, since, until)):
            for player in () if game.rated else game.players:
                self._unrated[player].append(game)

    def of(self, player: int) -> list[str]:
        """The sentences that open a player's page."""
        return list(filter(None, (self.absence(player), self.unrated(player), self.rank(player))))

    def absence(self, player: int) -> str:
        if player in self._played or player not in self._now:
            return ""
        what = "Had no rated games" if player in self._unrated else "Didn't play"
        return f"{what} {self._when}, so the rating stays at {self._now[player].rating:.0f}."

    def unrated(self, player: int) -> str:
        games = self._unrated.get(player, [])
        forfeits = [game for game in games if game.result.forfeit][:_MOST_NAMED]
        sentences = [self._forfeit(game, player) for game in forfeits]
        if others := len(games) - len(forfeits):
            sentences.append(f"{count(others, 'unrated game')} didn't count for the rating.")
        return " ".join(sentences)

    def rank(self, player: int) -> str:
        """Empty if it is as it was."""
        if not (now := self._now.get(player)):
            return ""
        if not now.rank:
            return self._without_a_rank(self._unranked_because[player])
        if not ((was := self._was.get(player)) and was.rank):
            return f"Now ranked {ordinal(now.rank)}."
        if now.rank > was.rank:
            return self._fall(was, now)
        if now.rank == was.rank:
            return ""
        if now.rating < was.rating:
            return (
                f"Although the rating fell, the rank rose {_went(was, now)}{self._past(was, now)}."
            )
        return f"The rank rose {_went(was, now)}."

    def _stood_above(self, other: int, was: _Place) -> bool:
        return 0 < self._was.get(other, _UNRATED).rank < was.rank

    def _past(self, was: _Place, now: _Place) -> str:
        passed = [
            self._names[other]
            for rank, other in self._ranked[now.rank :]
            if rank > now.rank and self._stood_above(other, was)
        ]
        return f", past {listing(passed, most=_MOST_NAMED)}" if passed else ""

    def _fall(self, was: _Place, now: _Place) -> str:
        passed = [
            other
            for rank, other in self._ranked[: now.rank - 1]
            if rank < now.rank and not self._stood_above(other, was)
        ]
        went = _went(was, now)
        who = listing([self._names[other] for other in passed], most=_MOST_NAMED)
        if not who:
            return f"The rank fell {went}."
        as_sure_as_before = now.rating - INTERVAL_RDS * was.rd
        if all(self._now[other].merit < as_sure_as_before for other in passed):
            return (
                f"The rank fell {went}, behind {who}, only because the rating grew less certain, "
                "so more is taken off it to set the order."
            )
        if now.rating > was.rating:
            return f"Although the rating rose, the rank fell {went}, as {who} moved ahead."
        if now.rating == was.rating:
            return f"The rank fell {went}, simply because {who} moved ahead."
        return f"The rank fell {went}, as {who} moved ahead."

    def _without_a_rank(self, because: str) -> str:
        if because == "retired":
            return "A retired player has no rank."
        if because == "inactive":
            return "There is no rank after so long away. The next rated game brings it back."
        return f"There is no rank yet, as that takes {count(self._settings.min_games, 'game')}."

    def _forfeit(self, game: Game, player: int) -> str:
        what = "Won by forfeit against" if game.outcome_for(player) else "Lost by forfeit to"
        against = side_name(game.opponents_of(player), self._names)
        return f"{what} {against} on {long_date(game.date)}, which doesn't count for the rating."


_UNRATED = _Place(0, 0, 0, 0)


def _went(was: _Place, now: _Place) -> str:
    return f"from {ordinal(was.rank)} to {ordinal(now.rank)}"


def _places(ranking: Ranking) -> dict[int, _Place]:
    columns = ranking.rows["rating"], ranking.rd, ranking.merit, ranking.rank
    places = map(_Place, *(column.tolist() for column in columns))
    return dict(zip(ranking.rows["player"].tolist(), places, strict=True))
