"""What the user can tell the importer, and what it can ask."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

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
SUGGESTIONS = {"accept": "Accept all suggestions", "reject": "Reject them"}
CHANGED_ROWS = {"correct": "Correct the games", "add": "Add as new games"}
MATCHES = {"skip": "Skip them", "add": "Add them too"}
EARLY_DATES = {"keep": "Keep the dates", "leave-out": "Leave the rows out"}

Topic = Literal[
    "changed_rows",
    "columns",
    "copies",
    "date",
    "dates",
    "early_dates",
    "encoding",
    "matches",
    "names",
    "players",
]
RowKey = tuple[str, int]
"""A sheet's name, and the index of a row in it."""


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
    same_as: Mapping[str, str] = field(default_factory=dict)  # a name in the file → whose it is
    different: tuple[str, ...] = ()  # names that aren't whose they look like
    suggestions: str | None = None  # for the names in neither of those
    changed_rows: str | None = None  # for rows that may correct a game imported before
    not_corrections: frozenset[RowKey] = frozenset()  # those of them that are new games even so
    matches: str | None = None  # for rows that may only be like games imported before
    early_dates: str | None = None  # for games long before all the others
    mends: Mapping[RowKey, Sequence[str]] = field(default_factory=dict)  # a row's new cells


class Answer(NamedTuple):
    label: str
    setting: str  # a field of Options
    value: str | bool


def answers_for(setting: str, labels: Mapping[str, str]) -> tuple[Answer, ...]:
    return tuple(Answer(label, setting, value) for value, label in labels.items())


class Question(LeagueError):
    """Something that the file leaves open. The window offers its answers as buttons, and a command
    as options. `option` is for the command line, where no list of answers would do."""

    def __init__(
        self,
        topic: Topic,
        doubt: str,
        option: str = "",
        choices: tuple[str, ...] = (),
        *,
        cases: Sequence[str] = (),
    ) -> None:
        super().__init__(f"{doubt} {option}".strip())
        self.topic, self.doubt, self.option, self.choices = topic, doubt, option, choices
        self.cases = tuple(cases)  # a sentence for each row or name in doubt

    @property
    def answers(self) -> tuple[Answer, ...]:
        match self.topic:
            case "changed_rows":
                return answers_for("changed_rows", CHANGED_ROWS)
            case "copies":
                return answers_for("copies", COPIES)
            case "dates":
                return answers_for("date_order", {key: DATE_ORDERS[key] for key in self.choices})
            case "early_dates":
                return answers_for("early_dates", EARLY_DATES)
            case "matches":
                return answers_for("matches", MATCHES)
            case "names":
                return answers_for("suggestions", SUGGESTIONS)
            case "players":
                return (Answer("Import the players", "roster", True),)
            case _:
                return ()


class Unanswered(LeagueError):
    """An import was tried while one of its files still had questions."""

    def __init__(self, source_name: str, questions: Sequence[Question]) -> None:
        super().__init__(f"{source_name}: {' '.join(each.doubt for each in questions)}")
        self.source_name, self.questions = source_name, questions
