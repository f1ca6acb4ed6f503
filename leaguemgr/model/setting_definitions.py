"""What each setting is called, what it means in plain words, and what it may be set to."""

from collections.abc import Mapping
from typing import NamedTuple

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.periods import PERIODS, WEEKDAYS
from leaguemgr.model.settings import (
    RATING_SPAN,
    RD_SPAN,
    SIDE_LABELS,
    TAU_SPAN,
    VOLATILITY_SPAN,
    Settings,
    Value,
)
from leaguemgr.model.spans import Span
from leaguemgr.model.sports import SPORTS
from leaguemgr.model.wording import listing, quoted


class Setting(NamedTuple):
    key: str
    label: str
    meaning: str
    allowed: Span | tuple[str, ...]
    whole_league: bool = False

    def parse(self, text: Value) -> Value:
        typed = str(text).strip().lower()
        if not isinstance(self.allowed, Span):
            if typed not in self.allowed:
                choices = listing(self.allowed, last="or")
                raise LeagueError(f"{self.key} must be {choices}, not {quoted(typed)}.")
            return typed
        try:
            number = float(typed)
        except ValueError:
            raise LeagueError(
                f"{self.key} must be a number, such as {getattr(Settings, self.key):g}, "
                f"not {quoted(typed)}."
            ) from None
        self.allowed.check(number, self.key)
        return int(number) if self.allowed.whole else number


SETTINGS = (
    Setting(
        "period",
        "Rating period",
        "How often the ratings are brought up to date.",
        PERIODS,
        whole_league=True,
    ),
    Setting(
        "week_starts",
        "Week starts on",
        "The first day of a week or fortnight.",
        WEEKDAYS,
        whole_league=True,
    ),
    Setting("sides", "Sides", "What being named first in a game means.", tuple(SIDE_LABELS)),
    Setting(
        "advantage",
        "Advantage",
        "Rating points that playing White or at home is worth. It needs sides.",
        Span(-1000, 1000),
    ),
    Setting(
        "rank_by",
        "Rank by",
        "The low end of the 95% range (conservative), or the rating itself.",
        ("conservative", "rating"),
    ),
    Setting(
        "min_games",
        "Games for a rank",
        "Rated games that a player needs before they are ranked.",
        Span(0, 10_000, whole=True),
    ),
    Setting(
        "inactive_after",
        "Periods missed to lose a rank",
        "Missed periods after which a player has no rank. Periods with no games don't count.",
        Span(1, 100_000, whole=True),
    ),
    Setting(
        "provisional_rd",
        "Provisional from RD",
        "A rating with at least this much uncertainty (RD) is shown with a question mark.",
        RD_SPAN,
    ),
    Setting("initial_rating", "Newcomer's rating", "Where a newcomer starts.", RATING_SPAN),
    Setting(
        "initial_rd",
        "Newcomer's RD",
        "How uncertain a newcomer's rating is. No rating grows more uncertain than this.",
        RD_SPAN,
    ),
    Setting(
        "initial_volatility",
        "Newcomer's volatility",
        "How fast strength is thought to drift. Higher makes ratings move more.",
        VOLATILITY_SPAN,
    ),
    Setting(
        "tau",
        "Tau (τ)",
        "How far a player's volatility may move in one period; 0.2 to 1.2 is usual.",
        TAU_SPAN,
    ),
    Setting(
        "limits",
        "Limits",
        "Keeps one freak period from throwing a rating far past what its results show.",
        ("on", "off"),
    ),
    Setting(
        "margin",
        "Margin",
        "Above 0, a close win counts for less than a big one. 0.4 suits most sports.",
        Span(0, 10, decimals=2),
    ),
    Setting(
        "sport",
        "Sport",
        "Choosing one sets its words, sides, draws, usual score and margin. Each can be changed.",
        tuple(SPORTS),
        whole_league=True,
    ),
    Setting(
        "court",
        "Games are played on a",
        "The word for it. Left to itself, it is board where there are colours, and else court.",
        ("auto", "board", "table", "court", "pitch"),
        whole_league=True,
    ),
    Setting(
        "plays",
        "The club plays",
        "The kind of game that forms open on. With singles, they offer no other.",
        ("any", "singles", "doubles", "teams", "several"),
        whole_league=True,
    ),
    Setting("draws", "Draws", "Without them, a drawn result is queried.", ("yes", "no")),
    Setting(
        "usual_score",
        "Usual score",
        "A higher one is queried, unless it is only two points clear. With 0, none is.",
        Span(0, 100_000, whole=True),
    ),
)


def setting_named(key: str) -> Setting:
    for setting in SETTINGS:
        if setting.key == key:
            return setting
    keys = listing([setting.key for setting in SETTINGS])
    raise LeagueError(f"There is no setting {quoted(key)}. The settings are {keys}.")


def with_sport(values: Mapping[str, Value]) -> dict[str, Value]:
    """If they name a sport, also whatever any sport sets, unless it is among them."""
    if "sport" not in values:
        return dict(values)
    sport = SPORTS[str(setting_named("sport").parse(values["sport"]))]
    defaults = {key: getattr(Settings, key) for each in SPORTS.values() for key in each.settings}
    return {"sport": values["sport"], **defaults, **sport.settings, **values}
