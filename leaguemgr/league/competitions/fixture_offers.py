"""Which open fixtures a game could be the result of, and which to take it for unasked.

Two members also play friendlies, so an offer comes with any reason to doubt it.
"""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from leaguemgr.competition.facts import NO_GROUP, Fixture, State
from leaguemgr.league.records import Records
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import RatingList, either_way
from leaguemgr.model.notation import flipped
from leaguemgr.model.results import Result
from leaguemgr.model.wording import listing, long_date

_SAME_WEEK, _ANOTHER_SEASON, _PAST_MIDNIGHT = timedelta(6), timedelta(365), timedelta(1)

_Sides = Sequence[Collection[object]]


class Meeting(NamedTuple):
    """What is known of a game before its result."""

    sides: _Sides
    day: date
    list_id: int | None  # None for a list that has yet to be started
    unrated: bool = False
    neutral: bool = False


class Offer(NamedTuple):
    state: CompetitionState
    fixture: Fixture
    rating_list: RatingList
    night: date | None = None  # of the club night that it is being played at
    swapped: bool = False  # the game's first side is the fixture's second
    before_draw: bool = False
    doubt: str = ""  # why the game may be a friendly

    @property
    def id(self) -> int:
        return self.fixture.id or 0

    @property
    def competition(self) -> str:
        return self.state.name

    @property
    def rated(self) -> bool:
        return self.state.rules.rated

    @property
    def in_knockout(self) -> bool:
        return self.state.rules.has_bracket and self.fixture.group == NO_GROUP

    def in_words(self) -> str:
        """Such as 'Championship, round 3'. A ladder's rounds only number its challenges."""
        turn = f", {self.state.rules.round_word} {self.fixture.round}"
        turn = "" if self.state.competition.type == "ladder" else turn
        return f"{self.competition}{turn}{'' if self.rated else ' (unrated)'}"

    def obstacle(self, result: Result) -> str:
        """Why the competition's points can't score this result of the game, if they can't."""
        return self.state.points_problem(self.fixture, flipped(result) if self.swapped else result)


class FixtureOffers:
    """The open fixtures as they stood when it was made. It can then be used on any thread."""

    def __init__(self, league: Records, player: int | None = None) -> None:
        """With a `player`, only their competitions are read."""
        self._open: defaultdict[object, list[Offer]] = defaultdict(list)
        self._began: dict[int, date] = {}
        self._sides_mean: dict[int, str] = {}
        for state in map(league.competition, league.open_fixtures.competitions(player)):
            rating_list = league.list_with_id(state.list_id)
            self._began[state.id] = began_on(state)
            self._sides_mean[state.id] = league.club.settings(rating_list.id).sides
            for fixture in sorted(state.current, key=lambda each: each.round):
                if fixture.is_open:
                    offer = Offer(state, fixture, rating_list, _night_of(league, state, fixture))
                    self._open[either_way(state.sides_of(fixture))].append(offer)

    def __bool__(self) -> bool:
        return bool(self._open)

    def has_any_between(self, sides: _Sides) -> bool:
        return either_way(sides) in self._open

    def for_game(self, game: Meeting, taken: Container[int] = ()) -> list[Offer]:
        """For each competition, its first fixture that raises no doubt, or else its first."""
        between = self._open.get(either_way(game.sides), ())
        free = [o for o in between if o.id not in taken and self._is_in_season(o, game.day)]
        has_one_tonight = any(_is_tonight(offer, game.day) for offer in free)
        offers = [self._judged(offer, game, has_one_tonight) for offer in free]
        best: dict[int, Offer] = {}
        for offer in sorted(offers, key=lambda each: bool(each.doubt)):
            best.setdefault(offer.state.id, offer)
        return [best[competition] for competition in sorted(best)]

    def _is_in_season(self, offer: Offer, day: date) -> bool:
        if offer.state.competition.is_night:
            return _is_tonight(offer, day)
        return self._began[offer.state.id] - day < _ANOTHER_SEASON

    def _judged(self, offer: Offer, game: Meeting, has_one_tonight: bool) -> Offer:
        state, fixture = offer.state, offer.fixture
        drawn = opening_day(state, fixture) or self._began[state.id]
        swapped = set(game.sides[0]) != set(state.sides_of(fixture)[0])
        is_tonight = _is_tonight(offer, game.day)
        offer = offer._replace(swapped=swapped, before_draw=game.day < drawn and not is_tonight)
        doubts = (
            offer.before_draw and f"The game is dated before the draw of {long_date(drawn)}.",
            not is_tonight and _not_yet_due(offer, game.day),
            not is_tonight and has_one_tonight and "They have another game at the club night.",
            game.unrated and offer.rated and "The game is marked as unrated.",
            game.list_id != offer.rating_list.id
            and f"The competition's games go in the list {offer.rating_list.name}.",
            not game.neutral and _other_way_round(offer, self._sides_mean[state.id]),
        )
        return offer._replace(doubt=next((each for each in doubts if each), ""))


def without_doubt(offers: Iterable[Offer]) -> list[Offer]:
    return [offer for offer in offers if not offer.doubt]


def usual_offer(offers: Sequence[Offer]) -> Offer | None:
    """What a game counts for if nobody says. Refuses to choose between two that are as likely."""
    if len(likely := without_doubt(offers)) > 1:
        names = listing([offer.competition for offer in likely], last="or")
        raise LeagueError(f"This game could count for {names}. Choose which.")
    return next(iter(likely), None)


def began_on(state: CompetitionState) -> date:
    days = (each.date for each in state.facts.fixtures if each.date)
    return min([state.competition.first_day, *days])


def _night_of(league: Records, state: CompetitionState, fixture: Fixture) -> date | None:
    night = league.competitions.get(fixture.night) if fixture.night else state.competition
    return night.first_day if night.is_night else None


def _is_tonight(offer: Offer, day: date) -> bool:
    """A night may have been left unfinished for weeks."""
    return offer.night is not None and timedelta() <= day - offer.night <= _PAST_MIDNIGHT


def _days_allowed(state: CompetitionState) -> int | None:
    """Where the players arrange their own game, and the fixture's date is the last day for it."""
    from leaguemgr.competition.boxes import Boxes  # slow to import
    from leaguemgr.competition.ladder import Ladder

    rules = state.rules
    if isinstance(rules, Boxes):
        return rules.every - 1
    return rules.within if isinstance(rules, Ladder) else None


def opening_day(state: CompetitionState, fixture: Fixture) -> date | None:
    """The day of such a fixture's cycle or challenge, unless a postponement has moved its date."""
    days = _days_allowed(state)
    if days is None or not fixture.date or fixture.state is not State.TO_PLAY:
        return None
    return fixture.date - timedelta(days)


def _not_yet_due(offer: Offer, day: date) -> str:
    due = offer.fixture.date
    if not due or _days_allowed(offer.state) is not None:
        return ""
    # A schedule gives the week. Any other fixture may be dated on the day that it was drawn.
    is_scheduled = not (offer.state.rules.by_round or offer.in_knockout)
    is_early = due - day > _SAME_WEEK * is_scheduled
    return f"The fixture is for {long_date(due)}." if is_early else ""


def _other_way_round(offer: Offer, sides_mean: str) -> str:
    if not offer.swapped or sides_mean == "none" or _days_allowed(offer.state) is not None:
        return ""
    what = "the colours" if sides_mean == "white-black" else "home and away"
    return f"The fixture has {what} the other way round."
