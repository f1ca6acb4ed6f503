"""The one Table. The window, the terminal, CSV, XLSX, PDF and the website all render this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, Flag, auto
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from leaguemgr.model.wording import long_date
from leaguemgr.reports.phrases import Phrase, as_plain

if TYPE_CHECKING:
    from leaguemgr.reports.document import Block


class Kind(Enum):
    TEXT = auto()
    NAMES = auto()  # a side: a list of names
    PHRASE = auto()  # any number of names, with words between them: a list of Runs
    RESULT = auto()  # text that a spreadsheet would take for a date
    NUMBER = auto()
    PERCENT = auto()  # from 0 to 1
    CHANGE = auto()  # a number shown with ▲ or ▼
    DATE = auto()
    MOMENT = auto()
    FLAG = auto()
    RANGE = auto()  # (low, middle, high), drawn as a bar that may start from the figure `beside` it
    FORM = auto()  # W, D or L for each recent game, drawn as full, half and empty discs


FIGURES = (Kind.NUMBER, Kind.PERCENT, Kind.CHANGE)
WORDS = (Kind.TEXT, Kind.NAMES, Kind.PHRASE)
DRAWN = (Kind.RANGE, Kind.FORM)


class For(Flag):
    """Who a column is for. Programs get each value by its key; people get it laid out."""

    JSON = auto()
    SHEETS = auto()
    PEOPLE = auto()
    DATA = JSON | SHEETS
    ALL = DATA | PEOPLE


class Style(NamedTuple):
    """How the reader writes dates and decimals."""

    write_date: Callable[[date], str] = long_date
    decimal_mark: str = "."


PLAIN = Style()


@dataclass(frozen=True)
class Column:
    key: str
    title: str
    kind: Kind = Kind.TEXT
    help: str = ""
    digits: int | None = 0  # None: as many as the number needs
    audience: For = For.ALL
    read: Callable[[Any], Any] | None = None  # by default, the row's attribute named `key`
    mark: Callable[[Any], str] | None = None  # a quiet addition after the value, such as "?"
    players: Callable[[Any], Sequence[int]] | None = None  # whom the cell names, for links
    order: Callable[[Any], Any] | None = None  # what to sort by, if not the value
    strong: bool = False
    centred: bool = False
    beside: bool = False  # it tells of the figure before it, and so stays close to that

    @cached_property
    def getter(self) -> Callable[[Any], Any]:
        return self.read or attrgetter(self.key)

    @property
    def align(self) -> str:
        if self.centred or self.kind in (Kind.RESULT, Kind.RANGE):
            return "center"
        return "right" if self.kind in FIGURES and not self.beside else "left"

    @property
    def is_prose(self) -> bool:
        """Words of any length, which are searched, and wrapped or cut to fit."""
        return self.kind in WORDS and not self.centred

    def value(self, row: Any) -> Any:
        return self.getter(row)

    def mark_of(self, row: Any) -> str:
        return self.mark(row) if self.mark else ""

    def text(self, row: Any, style: Style = PLAIN) -> str:
        value = self.getter(row)
        return "" if value is None else self._form(value, style)

    @cached_property
    def _form(self) -> Callable[[Any, Style], str]:
        """Chosen once, since a column may have a million cells."""
        match self.kind:
            case Kind.NAMES:
                return lambda names, _: " & ".join(names)
            case Kind.PHRASE:
                return lambda phrase, _: as_plain(phrase)
            case Kind.NUMBER:
                return self._figure
            case Kind.PERCENT:
                return lambda share, style: f"{self._figure(100 * share, style)}%"
            case Kind.CHANGE:
                return self._change
            case Kind.DATE:
                return lambda day, style: style.write_date(day)
            case Kind.MOMENT:
                return lambda moment, style: f"{style.write_date(moment)} {moment:%H:%M}"
            case Kind.FLAG:
                return lambda flag, _: "yes" if flag else ""
            case Kind.RANGE:
                return lambda ends, _: f"{ends[0]:z.0f} to {ends[2]:z.0f}"
        return lambda value, _: str(value)

    def full_text(self, row: Any, style: Style = PLAIN) -> str:
        """With its mark, where there is no way to set that apart."""
        if self.kind is Kind.PHRASE:
            return as_plain(self.getter(row), asides=True)
        text, mark = self.text(row, style), self.mark_of(row)
        return f"{text} ({mark})" if len(mark) > 1 else text + mark

    def direction(self, row: Any) -> int:
        """1 for a change that shows as a rise, -1 for a fall, else 0."""
        shown = round(self.value(row) or 0, self.digits) if self.kind is Kind.CHANGE else 0
        return int(shown > 0) - int(shown < 0)

    def _change(self, value: float, style: Style) -> str:
        if not round(value, self.digits):
            return ""
        return f"{'▲' if value > 0 else '▼'} {self._figure(abs(value), style)}"

    def _figure(self, value: float, style: Style) -> str:
        text = f"{value:z.10g}" if self.digits is None else f"{value:z.{self.digits}f}"
        return text.replace(".", style.decimal_mark)


class Picture(NamedTuple):
    """What a table keeps as a picture for a phone."""

    keys: Sequence[str] = ()  # of columns, the most useful first
    note: str | None = None  # in place of the table's
    day: date | None = None  # if the heading doesn't say when
    always: int = 0  # how many of the columns are shown, whatever the room


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[Column]
    rows: Sequence[Any]
    subtitle: str = ""
    note: str = ""  # a key to the columns
    empty: str = "Nothing to show."
    details: "Callable[[Any], Table | None] | None" = None  # what a row opens into, if anything
    on_paper: "Callable[[Table], Sequence[Block]] | None" = None  # what is printed in its place
    ruled: bool = False  # printed as a grid, with room to write in its cells
    picture: Picture | None = None  # none if it can't be made into one
    advice: str = ""  # how to fill it while it is empty, which members aren't shown

    @property
    def empty_with_advice(self) -> str:
        return f"{self.empty} {self.advice}".strip()

    @property
    def heading(self) -> str:
        return " · ".join(filter(None, (self.title, self.subtitle)))

    def without(self, *keys: str) -> "Table":
        return replace(self, columns=[each for each in self.columns if each.key not in keys])

    def columns_for(self, audience: For) -> list[Column]:
        return [column for column in self.columns if audience in column.audience]

    def axis(self, column: Column) -> tuple[float, float]:
        """The span that all the bars of a RANGE column share."""
        ranges = [column.value(row) for row in self.rows]
        return min((r[0] for r in ranges), default=0), max((r[2] for r in ranges), default=1)


def phrase_column(key: str, title: str, read: Callable[[Any], Phrase], **details: Any) -> Column:
    return Column(key, title, Kind.PHRASE, audience=For.PEOPLE, read=read, **details)


def player_column(title: str = "Player", **details: Any) -> Column:
    return Column("player", title, players=lambda row: [row.player_id], **details)
