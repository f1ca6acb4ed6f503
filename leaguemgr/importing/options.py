"""What the user can tell the importer, and what it can ask."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from leaguemgr.model.errors import LeagueError

GAME_ROLES = {
    "date": "Date",
    "first": "First side",
    "second": "Second side",
    "winner": "Winner",
    "loser": "Loser",
    "result": "Result",
    "first_score": "First's score",
    "second_score": "Second's score",
    "score": "First's share",
    "list": "Rating list",
    "neutral": "Neutral?",
    "rated": "Rated?",
    "unrated": "Unrated?",
    "draw": "Drawn?",
    "forfeit": "Forfeit or remark",
}
ROSTER_ROLES = {"name": "Name", "rating": "Rating", "rd": "RD", "volatility": "Volatility"}
DATE_ORDERS = {"dmy": "Day first", "mdy": "Month first", "ymd": "Year first"}
COPIES = {"once": "Count each game once", "all": "Count every row"}

Topic = Literal["columns", "copies", "dates", "date", "encoding", "players"]


@dataclass(frozen=True)
class Options:
    columns: tuple[tuple[str, str], ...] = ()  # (role, header or number from 1)
    only_these_columns: bool = False
    date_order: str | None = None
    day: date | None = None  # for games with no full date
    sheet: str | None = None
    encoding: str | None = None
    list_name: str | None = None
    roster: bool = False
    strict: bool = False
    keep_duplicates: bool = False
    copies: str | None = None  # for a file that seems to hold each game twice
    same_as: dict[str, str] = field(default_factory=dict)  # a name in the file → whose it is


class Question(LeagueError):
    """Something that the file leaves open. The window asks it; a command names the option."""

    def __init__(
        self, topic: Topic, doubt: str, option: str, choices: tuple[str, ...] = ()
    ) -> None:
        super().__init__(f"{doubt} {option}")
        self.topic, self.doubt, self.choices = topic, doubt, choices
