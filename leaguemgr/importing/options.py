"""What the user can tell the importer, and what it can ask."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal, NamedTuple

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.federation import DETAIL_TITLES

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
    "side": "Separate side",
    "name": "Player",
    "game": "Which game",
    "team": "Team",
    "place": "Place",
    "points": "Points",
    "list": "Rating list",
    "competition": "Competition",
    "neutral": "Neutral?",
    "rated": "Rated?",
    "unrated": "Unrated?",
    "draw": "Drawn?",
    "forfeit": "Forfeit or remark",
}
FLAG_ROLES = ("list", "competition", "neutral", "rated", "unrated", "draw", "forfeit")
INCIDENTAL_ROLES = frozenset({"date", "game", *FLAG_ROLES})
"""They say neither who played nor who won."""
ROSTER_ROLES = {
    "name": "Name",
    "rating": "Rating",
    "rd": "RD",
    "volatility": "Volatility",
    **DETAIL_TITLES,
    "tags": "Tags",
}
DATE_ORDERS = {"dmy": "Day first", "mdy": "Month first", "ymd": "Year first"}
COPIES = {"once": "Count each game once", "all": "Count every row"}
SUGGESTIONS = {"accept": "Accept all suggestions", "reject": "Reject them"}
CHANGED_ROWS = {"correct": "Correct the games", "add": "Add as new games"}
MATCHES = {"skip": "Skip them", "add": "Add them too"}
EARLY_DATES = {"keep": "Keep the dates", "leave-out": "Leave the rows out"}
FIXTURES = {
    "clear": "Count the clear matches",
    "all": "Count the doubtful ones too",
    "none": "Count none",
}
LINE_UPS = {"split": "Several players in a cell", "whole": "One name in a cell"}
LEVEL = {"teams": "They were teams", "ties": "They tied"}
LOWEST_WINS = {False: "The highest score wins", True: "The lowest score wins"}
OFF_SCALE = {"keep": "Keep the ratings", "ignore": "Import the names without them"}

Topic = Literal[
    "changed_rows",
    "columns",
    "copies",
    "date",
    "dates",
    "early_dates",
    "encoding",
    "fixtures",
    "given_columns",
    "level",
    "line_ups",
    "lowest_wins",
    "matches",
    "names",
    "off_scale",
    "players",
]
_ANSWERS: dict[Topic, Mapping[Any, str]] = {  # where the topic is also the field of Options
    "changed_rows": CHANGED_ROWS,
    "copies": COPIES,
    "early_dates": EARLY_DATES,
    "level": LEVEL,
    "line_ups": LINE_UPS,
    "lowest_wins": LOWEST_WINS,
    "matches": MATCHES,
    "off_scale": OFF_SCALE,
}
GivenColumns = tuple[tuple[str, str], ...]
"""Roles, each with a column's header or its number from 1."""
RowKey = tuple[str, int]
"""A sheet's name, and the index of a row in it."""


@dataclass(frozen=True)
class Options:
    columns: GivenColumns = ()
    only_these_columns: bool = False  # as in the window, where they are those of the sheet shown
    changed_roles: frozenset[str] | None = None  # if the others in `columns` are only guesses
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
    line_ups: str | None = None  # for cells that may hold several players
    level: str | None = None  # for players who finish level, where no column gives their teams
    lowest_wins: bool | None = None
    off_scale: str | None = None  # for starting ratings far off the league's scale
    fixtures: str | None = None  # for games that match open fixtures
    counts_for: Mapping[RowKey, str] = field(default_factory=dict)  # a competition; empty for none

    @property
    def chosen_roles(self) -> frozenset[str]:
        if self.changed_roles is None:
            return frozenset(role for role, _ in self.columns)
        return self.changed_roles

    @property
    def has_roles(self) -> bool:
        """Whether the user has said which columns make up a game."""
        return not self.chosen_roles <= INCIDENTAL_ROLES


class Answer(NamedTuple):
    label: str
    setting: str  # a field of Options
    value: str | bool | date | GivenColumns


def answers_for(setting: str, labels: Mapping[Any, str]) -> tuple[Answer, ...]:
    return tuple(Answer(label, setting, value) for value, label in labels.items())


class Question(LeagueError):
    """Something that the file leaves open. The window offers its answers as buttons, and the
    command line as options.

    `choices` are the possible orders of dates, the roles that need a column, or the sheets that
    lack a date. `cases` has a sentence for each row or name in doubt.
    """

    def __init__(
        self,
        topic: Topic,
        doubt: str,
        choices: tuple[str, ...] = (),
        *,
        cases: Sequence[str] = (),
        answers: Sequence[Answer] = (),
    ) -> None:
        super().__init__(doubt)
        self.topic, self.doubt, self.choices, self.cases = topic, doubt, choices, tuple(cases)
        self.answers = tuple(answers) or self._usual_answers()

    def _usual_answers(self) -> tuple[Answer, ...]:
        match self.topic:
            case "dates":
                return answers_for("date_order", {key: DATE_ORDERS[key] for key in self.choices})
            case "names":
                return answers_for("suggestions", SUGGESTIONS)
            case "players":
                return (Answer("Import the players", "roster", True),)
            case topic:
                return answers_for(topic, _ANSWERS.get(topic, {}))


class Unanswered(LeagueError):
    """An import was tried while one of its files still had questions."""

    def __init__(self, source_name: str, questions: Sequence[Question]) -> None:
        super().__init__(f"{source_name}: {' '.join(each.doubt for each in questions)}")
        self.source_name, self.questions = source_name, questions
