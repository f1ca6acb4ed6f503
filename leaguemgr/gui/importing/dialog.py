"""Importing a file: see how it is understood, answer what is unclear, then add it in one step."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from leaguemgr.gui.importing.choices import ImportChoices
from leaguemgr.gui.importing.tabs import ImportTabs
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import STRETCH, button, check, label, row, split
from leaguemgr.gui.widgets.dialog import LeagueDialog, MovesDialog, preview_correction
from leaguemgr.gui.widgets.messages import Banner, Offer, ProgressStrip
from leaguemgr.importing import summary
from leaguemgr.importing.apply import import_files
from leaguemgr.importing.formats.sources import Source
from leaguemgr.importing.options import MATCHES, SUGGESTIONS, Answer, Question, answers_for
from leaguemgr.importing.plan import Plan, plan_import
from leaguemgr.importing.questions import with_earlier_sheet
from leaguemgr.importing.reading import Reading, read
from leaguemgr.league import Change, League, Outcome
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import count, quoted

_MOST_CASES = 3
_HOW_TO_ANSWER = {
    "changed_rows": "You can also decide for each row below.",
    "columns": "Choose each column's role below.",
    "copies": "Count every row only if they are rematches.",
    "dates": "Which is it?",
    "date": "Set the date that they were played on, above.",
    "early_dates": "If it is a slip, type the right date below.",
    "encoding": "Choose its encoding above.",
    "fixtures": "You can also decide for each game below.",
    "given_columns": "Choose each column's role below.",
    "names": "You can also decide for each name below.",
    "players": "If it does hold games, choose each column's role below.",
}


class ImportDialog(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, source: Source) -> None:
        super().__init__(parent, session, f"Import {source.name}", "Import")
        self._source = source
        self._plan: Plan | None = None
        self._writing = self._has_shown = False
        self.choices = ImportChoices(session, self._read)
        self.tabs = ImportTabs(session, self._read)
        self.question, self.notes = Banner(), label(role="quiet", wrap=True)
        period = session.overview.calendar.period
        self.close_past = check(f"Close the past {period}s, so that the ratings show")
        self.close_past.setChecked(True)
        self.ask_again = button("Clear my answers", self._clear_answers, "link")
        self.lay_out(
            self.choices.row,
            self.question,
            (split(self.choices.preview, self.tabs, (1, 1)), 1),
            self.notes,
            row(*self.choices.rarely_needed, STRETCH),
            row(self.close_past, self.choices.rematches, STRETCH, self.ask_again, gap=20),
            width=1040,
            height=660,
        )
        self.footer.insertWidget(0, ProgressStrip(session.side_worker))
        self.rejected.connect(self._stop)
        self._read()

    def submit(self) -> None:
        assert self._plan
        self._writing = True
        plans: list[Plan] = []
        close_past = self.close_past.isChecked() and not self._plan.reading.options.roster
        change = import_files([self._plan.reading], plans, close_past=close_past, offer=True)
        if self._plan.corrected:
            self._correct(change, plans)
        else:
            self._write(change, plans, "")

    def _correct(self, change: Change, plans: list[Plan]) -> None:
        """After showing who moves, and asking before a knockout's later games are taken back."""
        declined = partial(self.ok.setEnabled, True)

        def previewed(change: Change, outcome: Outcome) -> None:
            write = partial(self._write, change, plans)
            if not outcome.moves:
                write("")
                return
            dialog = _WhoMoves(self, change, outcome, write)
            dialog.rejected.connect(declined)
            dialog.open()

        preview_correction(self, self.session, change, previewed, self.refuse, declined)

    def _write(self, change: Change, plans: list[Plan], reason: str) -> None:
        session, choices = self.session, self.choices.to_remember()

        def imported(outcome: Outcome) -> None:
            session.preferences.set(*choices)
            notes = [note for plan in plans for note in plan.notes]
            session.imported.emit(outcome._replace(effect=" ".join([*notes, outcome.effect])))

        session.imported.connect(self.accept)
        apply = partial(League.apply, change=change, reason=reason, backup="import")
        session.write(apply, imported, self.refuse, owner=self)

    def _stop(self) -> None:
        self.session.side_worker.abandon(self)
        if self._writing:
            self.session.worker.cancel()

    def _clear_answers(self) -> None:
        self.choices.answers.clear()
        self.tabs.forget_answers()
        self._read()

    def _read(self) -> None:
        self.ok.setEnabled(False)
        try:
            options = self.tabs.with_answers(self.choices.options())
        except LeagueError as error:
            # It supersedes any earlier reading, which would enable Import when it arrived.
            refusal, refuse = error, self.remark.refuse
            self.session.side_worker.submit(self, lambda: refusal, refuse, refuse, key=self._show)
            return
        answered = self.choices.answers or options.mends or options.same_as or options.different
        self.ask_again.setVisible(bool(answered or options.counts_for))
        source = self._source

        def work(league: Records) -> tuple[Reading, Plan | LeagueError]:
            reading = read(source, options, league.today, league.progress)
            if isinstance(reading.refusal, Question):
                return reading, with_earlier_sheet(league, reading, reading.refusal)
            try:
                return reading, reading.refusal or plan_import(league, reading)
            except LeagueError as error:
                return reading, error

        self.session.read_snapshot(self, work, self._show, self.remark.refuse)

    def _show(self, answer: tuple[Reading, Plan | LeagueError]) -> None:
        reading, plan = answer
        self.choices.show_reading(reading)
        if reading.layouts and self.choices.recall(reading):
            return
        is_first, self._has_shown = not self._has_shown, True
        if is_first and isinstance(plan, Question) and plan.topic == "players":
            self.choices.give(plan.answers[0])
            return
        self.remark.say("")
        self.notes.clear()
        self.tabs.setVisible(isinstance(plan, Plan))
        if isinstance(plan, Plan):
            self._show_plan(plan)
        elif isinstance(plan, Question):
            self._ask(plan)
        else:
            self.question.tell(str(plan), trouble=True)

    def _offers(self, answers: Sequence[Answer]) -> list[Offer]:
        return [(answer.label, partial(self.choices.give, answer)) for answer in answers]

    def _ask(self, question: Question) -> None:
        offers = self._offers(question.answers)
        if question.topic == "date":
            offers.append(
                ("Use the date above" if offers else "Use that date", self.choices.use_date)
            )
            self.choices.ask_for_date()
        # The other questions' cases have a tab to themselves.
        cases = (
            question.cases[:_MOST_CASES]
            if question.topic in ("names", "matches", "off_scale")
            else ()
        )
        detail = "\n".join([*cases, _HOW_TO_ANSWER.get(question.topic, "")]).strip()
        self.question.tell(question.doubt, detail, offers, trouble=True)
        self.tabs.turn_to(question.topic)

    def _show_plan(self, plan: Plan) -> None:
        self._plan, roster, rematches = plan, plan.reading.options.roster, self.choices.rematches
        self.tabs.show_plan(plan)
        notes, encoding = summary.remarks(plan)
        notes += [f"{encoding} If that looks wrong, choose another above."] * bool(encoding)
        notes += ["To mend a row that is left out, edit its cells."] * bool(plan.left_out)
        self.notes.setText(" ".join([*summary.counting(plan), *notes]))
        rematches.setVisible(bool(plan.known) or rematches.isChecked())
        self.close_past.setVisible(not roster)
        self._point_out(plan)
        self.ok.setText(_action(plan))
        self.ok.setEnabled(bool(plan.members or plan.new or plan.corrected) and not plan.refusal)

    def _point_out(self, plan: Plan) -> None:
        """What most needs the user's attention, if anything does."""
        options = plan.reading.options
        undecided = [each for each in plan.suggestions if each.name not in options.different]
        if plan.questions:
            self._ask(plan.questions[0])
        elif undecided and not options.suggestions:
            cases = [f"Is {quoted(name)} {like}?" for name, like, _ in undecided[:_MOST_CASES]]
            offers = self._offers(answers_for("suggestions", SUGGESTIONS))
            heading = f"{count(len(undecided), 'name')} may belong to another player."
            self.question.tell(heading, " ".join(cases), offers)
        elif refusal := plan.refusal:
            self.question.tell(str(refusal), trouble=True)
            self.tabs.setCurrentWidget(self.tabs.left_out)
        elif whose := plan.whose_ratings:
            self.question.tell("Whose ratings are these?", whose.doubt, self._offers(whose.answers))
        elif plan.may_be_rematches:
            self.question.tell(
                f"The league already has {count(len(plan.known), 'game')} just like these. Are "
                "they rematches?",
                offers=[
                    (MATCHES["add"], self.choices.rematches.toggle),
                    (MATCHES["skip"], self.question.hide),
                ],
            )
            self.tabs.turn_to("matches")
        else:
            self.question.hide()


def _action(plan: Plan) -> str:
    if plan.reading.options.roster:
        return f"Import {count(len(plan.members), 'player')}"
    if plan.corrected and not plan.new:
        return f"Correct {count(plan.corrected, 'game')}"
    corrected = f" and correct {plan.corrected:,}" if plan.corrected else ""
    return f"Import {count(len(plan.new), 'game')}{corrected}"


class _WhoMoves(MovesDialog):
    """Shown before an import that corrects games, which then writes the change itself."""

    def __init__(
        self, parent: ImportDialog, change: Change, outcome: Outcome, write: Callable[[str], None]
    ) -> None:
        super().__init__(parent, parent.session, change, outcome)
        self._write = write

    def submit(self) -> None:
        self._write(self.reason.text())
        self.accept()
