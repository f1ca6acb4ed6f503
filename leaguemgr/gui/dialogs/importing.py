"""Importing a file: see how it is understood, answer what is unclear, then add it in one step."""

import hashlib
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtWidgets import QTabWidget, QWidget

from leaguemgr.gui.dialogs.base import LeagueDialog
from leaguemgr.gui.dialogs.import_preview import NewPlayers, SheetPreview
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import STRETCH, Choice, check, label, row, split
from leaguemgr.gui.widgets.date_field import DateField
from leaguemgr.gui.widgets.messages import Banner, Offer
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.importing import summary
from leaguemgr.importing.adding import import_files
from leaguemgr.importing.options import (
    COPIES,
    DATE_ORDERS,
    GAME_ROLES,
    ROSTER_ROLES,
    Options,
    Question,
)
from leaguemgr.importing.plan import Plan, plan_import
from leaguemgr.importing.reading import Reading, read
from leaguemgr.importing.sources import Source
from leaguemgr.league import League, Outcome
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import count

_SHOWN_ROWS = 2000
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
_HOW_TO_ANSWER = {
    "columns": "Choose each column's role below.",
    "copies": "Count every row only if they are rematches.",
    "dates": "Which is it?",
    "date": "Set the date that they were played on, above.",
    "encoding": "Choose its encoding above.",
    "players": "If it does hold games, choose each column's role below.",
}


class ImportDialog(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, source: Source) -> None:
        super().__init__(parent, session, f"Import {source.name}", "Import")
        self._source, overview = source, session.overview
        self._columns: tuple[tuple[str, str], ...] | None = None  # None: as detected
        self._plan: Plan | None = None
        self._layout_key = ""
        self.kind = Choice("What it holds", self._start_over, [(False, "Games"), (True, "Players")])
        self.sheet = Choice("Sheet", self._start_over, [(None, "All sheets")])
        self.encoding = Choice(
            "Encoding", self._read, [(None, "Encoding: detect"), *_ENCODINGS.items()]
        )
        self.order = Choice(
            "Order of dates", self._read, [(None, "Dates: detect"), *DATE_ORDERS.items()]
        )
        self.list = Choice(
            "Rating list", self._read, [(None, "Usual lists"), *((n, n) for _, n in overview.lists)]
        )
        self.dated, self.date = (
            check("Undated games were on", self._read),
            DateField("Date", date.today()),
        )
        self.date.changed.connect(self._use_date)
        self.date.textEdited.connect(lambda: self._use_date())
        self.copies = Choice(
            "Games listed twice", self._read, [(None, "Copies: ask"), *COPIES.items()]
        )
        self.question, self.notes = Banner(), label(role="quiet", wrap=True)
        self.preview, self.new_players = SheetPreview(self._roles_changed), NewPlayers(self._read)
        self.games, self.known = (
            TableView(session, "As understood"),
            TableView(session, "Already in the league"),
        )
        self.left_out = TableView(session, "Left out", lines=2)
        self.tabs = QTabWidget()
        for tab in (self.games, self.new_players, self.left_out, self.known):
            self.tabs.addTab(tab, tab.accessibleName())
        self.close_past = check(
            f"Close the past {overview.calendar.period}s, so that the ratings show"
        )
        self.close_past.setChecked(True)
        self.rematches = check(
            "Add the games that are already in the league: they are rematches", self._read
        )
        self.lay_out(
            row(
                self.kind,
                self.sheet,
                self.encoding,
                self.order,
                self.list,
                self.dated,
                self.date,
                STRETCH,
            ),
            self.question,
            (split(self.preview, self.tabs, (1, 1)), 1),
            self.notes,
            row(self.close_past, self.rematches, STRETCH, self.copies, gap=20),
            width=1040,
            height=660,
        )
        for widget in (self.sheet, self.dated, self.date, self.rematches, self.copies):
            widget.hide()
        self.rejected.connect(session.worker.cancel)
        self._read()

    def submit(self) -> None:
        assert self._plan
        plans: list[Plan] = []
        close_past = self.close_past.isChecked() and not self.kind.value
        change = import_files([self._plan.reading], plans, close_past=close_past)
        session, key = self.session, self._layout_key
        choices = {
            "columns": self._columns,
            "order": self.order.value,
            "encoding": self.encoding.value,
        }

        def imported(outcome: Outcome) -> None:
            session.preferences.set(key, choices)
            notes = [note for plan in plans for note in plan.notes]
            session.imported.emit(outcome._replace(effect=" ".join([*notes, outcome.effect])))

        session.imported.connect(self.accept)
        session.write(
            lambda league: league.apply(change, backup="import"), imported, self.refuse, owner=self
        )

    def _use_date(self) -> None:
        self.dated.setChecked(True)
        self._read()

    def _start_over(self) -> None:
        self._columns = None
        self._read()

    def _roles_changed(self) -> None:
        self._columns = self.preview.columns()
        self._read()

    def _read(self) -> None:
        self.ok.setEnabled(False)
        try:
            day = self.date.day if self.dated.isChecked() else None
        except LeagueError as error:
            # In its turn, so that no earlier reading arrives after it and enables Import.
            refusal = error
            self.session.run(self, lambda _: refusal, self.remark.refuse, key=self)
            return
        options = Options(
            columns=self._columns or (),
            only_these_columns=self._columns is not None,
            date_order=self.order.value,
            day=day,
            sheet=self.sheet.value,
            encoding=self.encoding.value,
            list_name=self.list.value,
            roster=self.kind.value,
            keep_duplicates=self.rematches.isChecked(),
            copies=self.copies.value,
            same_as=self.new_players.same_as(),
        )
        source = self._source

        def work(league: League) -> tuple[Reading, Plan | LeagueError]:
            reading = read(source, options, league.today, league.progress)
            try:
                with league.file.reading():
                    return reading, reading.refusal or plan_import(league, reading)
            except LeagueError as error:
                return reading, error

        self.session.run(self, work, self._show, self.remark.refuse, key=self)

    def _show(self, answer: tuple[Reading, Plan | LeagueError]) -> None:
        reading, plan = answer
        if reading.layouts:
            self.preview.show_sheet(
                *reading.layouts[0], ROSTER_ROLES if self.kind.value else GAME_ROLES
            )
            if self._recall_choices(reading):
                return
        if reading.contents and len(reading.contents.sheets) > 1:
            self.sheet.offer(
                [
                    (None, "All sheets"),
                    *((each.name, each.name) for each in reading.contents.sheets),
                ]
            )
            self.sheet.show()
        self.remark.say("")
        self.tabs.setVisible(isinstance(plan, Plan))
        if isinstance(plan, Plan):
            self._show_plan(plan)
            return
        self.notes.clear()
        if not isinstance(plan, Question):
            self.question.tell(str(plan), trouble=True)
            return
        answers: dict[str, list[Offer]] = {
            "dates": [(DATE_ORDERS[key], partial(self.order.choose, key)) for key in plan.choices],
            "copies": [(text, partial(self.copies.choose, key)) for key, text in COPIES.items()],
            "date": [("Use that date", self._use_date)],
            "players": [("Import the players", partial(self.kind.choose, True))],
        }
        offers = answers.get(plan.topic, [])
        self.question.tell(plan.doubt, _HOW_TO_ANSWER[plan.topic], offers, trouble=True)
        if plan.topic == "date":
            self.dated.show()
            self.date.show()

    def _recall_choices(self, reading: Reading) -> bool:
        """Start from last time's choices for this header. True if that means reading again."""
        headers = [column.header.text for column in reading.layouts[0][1].grid.columns]
        key = (
            f"layouts/{hashlib.sha256(repr((headers, self.kind.value)).encode()).hexdigest()[:16]}"
        )
        first_sight, self._layout_key = not self._layout_key, key
        saved = self.session.preferences.get(key, {}) if any(headers) else {}
        if first_sight and saved.get("columns"):
            self._columns = tuple(map(tuple, saved["columns"]))
            self._read()
            return True
        # These two answer a doubt. They never overrule what another file makes plain.
        doubt = reading.refusal.topic if isinstance(reading.refusal, Question) else ""
        guessed = bool(reading.contents and reading.contents.code_page)
        for choice, name, needed in (
            (self.order, "order", doubt == "dates"),
            (self.encoding, "encoding", guessed),
        ):
            if needed and saved.get(name) and not choice.value and not choice.property("recalled"):
                choice.setProperty("recalled", True)
                choice.choose(saved[name])
                return True
        return False

    def _show_plan(self, plan: Plan) -> None:
        self._plan, options = plan, plan.reading.options
        understood = (
            summary.members_table(plan)
            if options.roster
            else summary.records_table(plan.new, options.day)
        )
        for view, table in (
            (self.games, understood),
            (self.left_out, summary.left_out_table(plan)),
            (self.known, summary.records_table(plan.known, options.day)),
        ):
            view.show_table(replace(table, rows=table.rows[:_SHOWN_ROWS]))
        self.new_players.show_plan(plan)
        alike = f", {len(plan.suggestions)} to check" if plan.suggestions else ""
        totals = (
            len(understood.rows),
            f"{len(plan.new_players):,}{alike}",
            len(plan.left_out),
            len(plan.known),
        )
        for at, total in enumerate(totals):
            self.tabs.setTabText(at, f"{self.tabs.widget(at).accessibleName()} ({total})")  # type: ignore[union-attr]
        self.tabs.setTabVisible(3, bool(plan.known))
        notes, encoding = summary.remarks(plan)
        self.notes.setText(
            " ".join(
                [*notes, f"{encoding} If that looks wrong, choose another above." * bool(encoding)]
            )
        )
        self.rematches.setVisible(bool(plan.known) or self.rematches.isChecked())
        self.copies.setVisible(bool(options.copies))
        self.close_past.setVisible(not options.roster)
        self.question.hide()
        if plan.may_be_rematches:
            offers: list[Offer] = [
                ("Add them too", self.rematches.toggle),
                ("Skip them", self.question.hide),
            ]
            self.question.tell(
                f"The league already has {count(len(plan.known), 'game')} just like these. Are "
                "they rematches?",
                offers=offers,
            )
            self.tabs.setCurrentWidget(self.known)
        self.ok.setText(
            f"Import {count(len(understood.rows), 'player' if options.roster else 'game')}"
        )
        self.ok.setEnabled(bool(understood.rows))
