"""The import dialog's controls for how a file is read, and remembering them for the next."""

import hashlib
from collections.abc import Callable
from datetime import date
from typing import Any

from leaguemgr.gui.importing.preview import SheetPreview
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import STRETCH, Choice, check, row
from leaguemgr.gui.widgets.date_field import TodayField
from leaguemgr.importing.options import (
    COPIES,
    DATE_ORDERS,
    GAME_ROLES,
    LEVEL,
    LINE_UPS,
    LOWEST_WINS,
    ROSTER_ROLES,
    Answer,
    GivenColumns,
    Options,
    Question,
    Topic,
)
from leaguemgr.importing.reading import Reading

_ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "mac-roman": "Mac Roman",
    "cp850": "DOS Western",
    "cp932": "Japanese",
    "gb18030": "Chinese, simplified",
    "cp950": "Chinese, traditional",
    "cp949": "Korean",
}


class ImportChoices:
    def __init__(self, session: Session, changed: Callable[[], object]) -> None:
        self._preferences, self._changed = session.preferences, changed
        self._columns: GivenColumns | None = None  # None: as detected
        self._changed_roles: frozenset[str] | None = frozenset()  # None: all are settled
        self._layout_key, self._seen = "", set[str]()
        self.answers: dict[str, Any] = {}  # to questions that have no control of their own
        lists = [(name, name) for _, name in session.overview.lists]
        self.kind = Choice("What it holds", self._start_over, [(False, "Games"), (True, "Players")])
        self.sheet = Choice("Sheet", self._start_over, [(None, "All sheets")])
        self.encoding = Choice(
            "Encoding", changed, [(None, "Encoding: detect"), *_ENCODINGS.items()]
        )
        self.order = Choice(
            "Order of dates", changed, [(None, "Dates: detect"), *DATE_ORDERS.items()]
        )
        self.list = Choice("Rating list", changed, [(None, "Usual lists"), *lists])
        self.dated = check("Undated games were on", changed)
        self.date = TodayField("Date", session.overview.clock)
        self.date.changed.connect(lambda: self.use_date())
        self.date.textEdited.connect(lambda: self.use_date())
        self.copies = Choice(
            "Games listed twice", changed, [(None, "Copies: ask"), *COPIES.items()]
        )
        self.lowest_wins = Choice(
            "Which score wins", changed, [(None, "Winning score: detect"), *LOWEST_WINS.items()]
        )
        self.line_ups = Choice(
            "Names in a cell", changed, [(None, "Line-ups: detect"), *LINE_UPS.items()]
        )
        self.level = Choice(
            "Players who finish level", changed, [(None, "Level players: ask"), *LEVEL.items()]
        )
        self.rarely_needed = (self.lowest_wins, self.line_ups, self.level, self.copies)
        self.rematches = check(
            "Add the games that are already in the league: they are rematches", changed
        )
        self.preview = SheetPreview(self._roles_changed)
        self.row = row(
            self.kind,
            self.sheet,
            self.encoding,
            self.order,
            self.list,
            self.dated,
            self.date,
            STRETCH,
        )
        for widget in (self.sheet, self.dated, self.date, self.rematches, *self.rarely_needed):
            widget.hide()

    def options(self) -> Options:
        """Raises if what is typed for the date isn't one."""
        return Options(
            columns=self._columns or (),
            only_these_columns=self._columns is not None,
            changed_roles=self._changed_roles,
            date_order=self.order.value,
            day=self.date.day if self.dated.isChecked() else None,
            sheet=self.sheet.value,
            encoding=self.encoding.value,
            list_name=self.list.value,
            roster=self.kind.value,
            keep_duplicates=self.rematches.isChecked(),
            copies=self.copies.value,
            lowest_wins=self.lowest_wins.value,
            line_ups=self.line_ups.value,
            level=self.level.value,
            **self.answers,
        )

    def give(self, answer: Answer) -> None:
        controls = {
            "copies": self.copies,
            "date_order": self.order,
            "level": self.level,
            "line_ups": self.line_ups,
            "lowest_wins": self.lowest_wins,
            "roster": self.kind,
        }
        if answer.setting in controls:
            controls[answer.setting].choose(answer.value)
        elif isinstance(answer.value, tuple):
            self._columns, self._changed_roles = answer.value, None
            self._changed()
        elif isinstance(answer.value, date):
            # It is a sheet that the league has, so what has changed in it is a correction.
            self.answers["changed_rows"] = "correct"
            self.date.day = answer.value
            self.use_date()
        else:
            self.answers[answer.setting] = answer.value
            self._changed()

    def ask_for_date(self) -> None:
        self.dated.show()
        self.date.show()

    def use_date(self) -> None:
        self.dated.setChecked(True)
        self._changed()

    def show_reading(self, reading: Reading) -> None:
        if reading.layouts:
            roles = ROSTER_ROLES if self.kind.value else GAME_ROLES
            self.preview.show_sheet(*reading.layouts[0], roles)
        if reading.contents and len(reading.contents.sheets) > 1:
            names = [(each.name, each.name) for each in reading.contents.sheets]
            self.sheet.offer([(None, "All sheets"), *names])
            self.sheet.show()
        options, layouts = reading.options, [layout for _, layout in reading.layouts]
        has_points = any(layout.positions("points", "first_score") for layout in layouts)
        may_be_line_ups = reading.has_joined_names or any(layout.separator for layout in layouts)
        self.lowest_wins.setVisible(options.lowest_wins is not None or has_points)
        self.line_ups.setVisible(bool(options.line_ups) or may_be_line_ups)
        self.level.setVisible(bool(options.level))
        self.copies.setVisible(bool(options.copies))

    def to_remember(self) -> tuple[str, dict[str, Any]]:
        """A key in the preferences, and what to keep there once the import is made."""
        answers = {name: choice.value for name, (choice, _) in self._remembered().items()}
        return self._layout_key, {"columns": self._columns, **answers}

    def recall(self, reading: Reading) -> bool:
        """Start from last time's choices for this header. True if that means reading again."""
        headers = [column.header.text for column in reading.layouts[0][1].grid.columns]
        key = (
            f"layouts/{hashlib.sha256(repr((headers, self.kind.value)).encode()).hexdigest()[:16]}"
        )
        first_sight, self._layout_key = key not in self._seen and self._columns is None, key
        self._seen.add(key)
        saved = self._preferences.get(key, {}) if any(headers) else {}
        if first_sight and saved.get("columns"):
            self._columns, self._changed_roles = tuple(map(tuple, saved["columns"])), None
            self._changed()
            return True
        # These answer a doubt. They never overrule what another file makes plain.
        doubt = reading.refusal.topic if isinstance(reading.refusal, Question) else ""
        guessed = bool(reading.contents and reading.contents.code_page)
        for name, (choice, topic) in self._remembered().items():
            needed = guessed if name == "encoding" else doubt == topic
            is_open = choice.value is None and not choice.property("recalled")
            if needed and is_open and saved.get(name) is not None:
                choice.setProperty("recalled", True)
                choice.choose(saved[name])
                return True
        return False

    def _remembered(self) -> dict[str, tuple[Choice, Topic]]:
        """By their names in the preferences, each with the question that it answers."""
        return {
            "order": (self.order, "dates"),
            "encoding": (self.encoding, "encoding"),
            "lowest_wins": (self.lowest_wins, "lowest_wins"),
            "line_ups": (self.line_ups, "line_ups"),
            "level": (self.level, "level"),
        }

    def _start_over(self) -> None:
        self._columns, self._changed_roles = None, frozenset()
        self._changed()

    def _roles_changed(self) -> None:
        self._columns = self.preview.columns()
        if self._changed_roles is not None:
            self._changed_roles |= {role for role, _ in set(self._columns) ^ set(self.preview.read)}
        self._changed()
