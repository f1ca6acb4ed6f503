"""What stored values must be like, beyond what SQLite holds them to by itself.

References between tables need no rule, since they are read from the schema.
"""

import json
import math
from collections.abc import Callable
from datetime import date, datetime
from typing import Any, NamedTuple

from leaguemgr.model.competitions import rules_of
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Names, in_words
from leaguemgr.model.federation import FederationDetails
from leaguemgr.model.games import competition_name
from leaguemgr.model.names import name_key
from leaguemgr.model.periods import EARLIEST_DATE, LATEST_DATE
from leaguemgr.model.players import Start
from leaguemgr.model.results import FORFEIT_LOSS, FORFEIT_WIN, LOSS, WIN, by_forfeit, share
from leaguemgr.model.setting_definitions import SETTINGS
from leaguemgr.model.spans import Span
from leaguemgr.storage import events
from leaguemgr.storage.log import MOVE

_SETTINGS = {setting.key: setting for setting in SETTINGS}
_DECISIVE = {result.text: result.score for result in (WIN, LOSS, FORFEIT_WIN, FORFEIT_LOSS)}
_PLAYER_IDS = Span(1, 10_000_000)  # they index the engine's arrays
_POINTS = Span(-1_000_000, 1_000_000)


class ValueRule(NamedTuple):
    """The functions are given a row's values in `columns`."""

    table: str
    columns: tuple[str, ...]
    holds: Callable[..., object]  # it may raise instead of answering False
    otherwise: str  # ends a sentence that begins with the row and its values
    mended: Callable[..., dict[str, Any] | None] | None = None  # new values, or None to delete

    def broken_by(self, values: tuple[Any, ...]) -> bool:
        try:
            return not self.holds(*values)
        except (ValueError, TypeError, LookupError, AttributeError, LeagueError):
            return True


def _dates(table: str, *columns: str) -> list[ValueRule]:
    def holds(text: str | None) -> bool:
        day = EARLIEST_DATE if text is None else date.fromisoformat(text)
        return EARLIEST_DATE <= day <= LATEST_DATE and text in (None, day.isoformat())

    otherwise = f"which isn't a date in the years {EARLIEST_DATE.year} to {LATEST_DATE.year}"
    return [ValueRule(table, (column,), holds, otherwise) for column in columns]


def _numbers(table: str, **spans: Span) -> list[ValueRule]:
    def rule(column: str, span: Span) -> ValueRule:
        return ValueRule(
            table,
            (column,),
            lambda value: value is None or span.least <= value <= span.most,
            f"which isn't from {span.least:,} to {span.most:,}",
        )

    return [rule(column, span) for column, span in spans.items()]


def _named(table: str) -> ValueRule:
    return ValueRule(
        table,
        ("name", "name_key"),
        lambda name, key: key == name_key(name),
        "which don't match",
        lambda name, _: {"name_key": name_key(name)},
    )


def _are_figures(text: str) -> bool:
    sets = json.loads(text)
    sizes = {len(each) for each in sets}
    numbers = all(math.isfinite(number) for each in sets for number in each)
    return isinstance(sets, list) and numbers and len(sizes) < 2 and min(sizes, default=2) >= 2


def _are_rules(kind: str, text: str) -> bool:
    settings = json.loads(text)
    return isinstance(settings, dict) and bool(rules_of(kind, settings))


def _are_federation_details(*values: Any) -> bool:
    FederationDetails(*values).check(LATEST_DATE.year)
    return True


def _are_events(happened: str | None, effects: str, names: str) -> bool:
    blank = Names(str, str, str)
    in_words(events.read(happened or "[]") + events.read(effects), blank)
    return all(isinstance(each, int) for each in dict(json.loads(names)).values())


def _drop(*_: Any) -> None:
    """A mend for a row that the league can do without."""


RULES = (
    *map(_named, ("lists", "players", "aliases", "tags", "seasons", "competitions")),
    *_dates("league", "closed_through"),
    *_dates("players", "retired_from"),
    *_dates("games", "date"),
    *_dates("seasons", "first_day", "last_day"),
    *_dates("nights", "date"),  # format 1 is checked before it is upgraded
    *_dates("competitions", "first_day"),
    *_dates("fixtures", "date"),
    *_dates("log", "closed_through", "moves_through"),
    *_numbers("players", id=_PLAYER_IDS),
    *_numbers("seasons", win_points=_POINTS, draw_points=_POINTS, loss_points=_POINTS),
    ValueRule(
        "games",
        ("score", "forfeit"),
        lambda score, forfeit: score in (0, 1) if forfeit else 0 <= score <= 1,
        "which can't be a game's result",
    ),
    ValueRule(
        "games",
        ("result", "score"),
        lambda text, score: _DECISIVE.get(text, score) == score,
        "which disagree",
        # The score is what is rated, and the text only shows it.
        lambda text, score: {"result": (by_forfeit if "/" in text else share)(score).text},
    ),
    ValueRule(
        "games", ("figures",), _are_figures, "which aren't a number for each side in each set"
    ),
    ValueRule(
        "games",
        ("competition_name",),
        lambda name: name == competition_name(name),
        "which is too long, or has stray spaces or invisible characters",
        lambda name: {"competition_name": competition_name(name)},
    ),
    ValueRule(
        "competitions",
        ("type", "settings"),
        _are_rules,
        "which aren't a type of competition and its settings",
    ),
    ValueRule(
        "settings",
        ("key", "list"),
        lambda key, list_id: key in _SETTINGS and not (list_id and _SETTINGS[key].whole_league),
        "where there is no such setting",
        lambda *_: None,
    ),
    ValueRule(
        "settings",
        ("key", "value"),
        lambda key, value: key not in _SETTINGS or _SETTINGS[key].parse(value) is not None,
        "which that setting can't be",
    ),
    ValueRule(
        "starting_ratings",
        ("rating", "rd", "volatility"),
        lambda *values: Start(*values) is not None,
        "which nobody can start from",
    ),
    ValueRule(
        "federation_details",
        FederationDetails._fields,
        _are_federation_details,
        "which aren't a federation id, a birth year and a rating",
    ),
    ValueRule(
        "phone_reports", ("at",), datetime.fromisoformat, "which isn't a date and time", _drop
    ),
    ValueRule("phone_reports", ("figures",), _are_figures, "which aren't a score", _drop),
    ValueRule("log", ("at",), datetime.fromisoformat, "which isn't a date and time"),
    ValueRule(
        "log",
        ("events", "effects", "names"),
        _are_events,
        "which aren't events",
        lambda *_: {"events": None, "effects": "[]", "names": "[]"},  # its text stays
    ),
    ValueRule(
        "log",
        ("moves",),
        lambda moves: not len(moves) % MOVE.itemsize,
        "which is cut short",
        lambda _: {"moves": b""},
    ),
)
