"""The results that are waiting, with Enter to accept one and A to accept all."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from leaguemgr.gui.phones.phones import Phones
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import STRETCH, Choice, button, column, label, row
from leaguemgr.gui.widgets.dialog import ask, correct
from leaguemgr.gui.widgets.messages import Remark
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league import Change, Outcome
from leaguemgr.league.phones import deciding
from leaguemgr.league.phones.claims import Doubt
from leaguemgr.model.errors import LeagueError
from leaguemgr.reports.phones.inbox import InboxRow
from leaguemgr.reports.table import Table

_AUTOMATIC = (
    ("none", "Nothing"),
    ("agreed", "Results that both sides agree"),
    ("all", "Every result without a ⚠"),
)


class InboxPanel(QWidget):
    def __init__(self, session: Session, phones: Phones) -> None:
        super().__init__()
        self._session = session
        self.automatic = Choice("Accept automatically", options=_AUTOMATIC)
        self.automatic.choose(phones.choices.automatic)
        self.automatic.activated.connect(lambda: phones.accept_automatically(self.automatic.value))
        self.table = TableView(session, "Results sent by phone", attrgetter("id"), single=True)
        self.table.opened.connect(lambda _: self.accept())
        self.table.chosen.connect(self._follow_selection)
        accepting = self.table.add_action("Accept a&ll", self.accept_all, "A")
        accepting.setAutoRepeat(False)
        rejecting = self.table.add_action("&Reject", self.reject, QKeySequence.StandardKey.Delete)
        rejecting.setAutoRepeat(False)
        self.note, self.remark = Remark(), Remark()
        self._accept = button("Accept (Enter)", self.accept, "primary")
        self._all = button("Accept all (A)", self.accept_all, tip="It leaves those marked ⚠.")
        self._apart = button("Record as a game of its own", self.accept_apart)
        self._reject = button("Reject", self.reject, tip="Delete")
        self.setLayout(
            column(
                row(
                    label("Inbox", "title"), STRETCH, label("Accept automatically"), self.automatic
                ),
                (self.table, 1),
                self.note,
                self.remark,
                row(self._accept, self._all, STRETCH, self._apart, self._reject),
            )
        )
        self.setFocusProxy(self.table)
        phones.inbox_read.connect(self._show)
        phones.refused.connect(self.remark.refuse)
        session.applied.connect(self._mention)
        phones.acted.connect(self._mention)

    def accept(self) -> None:
        for chosen in self.table.selected:
            self._decide(deciding.accept(chosen.id))

    def accept_apart(self) -> None:
        for chosen in self.table.selected:
            record = partial(self._decide, deciding.accept_apart(chosen.id))
            if chosen.repeats:
                question = f"{chosen.repeats} Did they play again? If not, it would count twice."
                ask(self, question, "Record another game", record)
            else:
                record()

    def reject(self) -> None:
        for chosen in self.table.selected:
            self._decide(deciding.reject([chosen.id]))

    def accept_all(self) -> None:
        """Only those that the organiser can see, and not any that arrive meanwhile."""

        def accepted(outcome: Outcome) -> None:
            self._session.applied.emit(outcome)
            if outcome.caution:
                self.remark.refuse(LeagueError(f"{outcome.summary} {outcome.caution}".strip()))

        if plain := [each.id for each in self._plain]:
            self._session.write(
                lambda league: deciding.accept_each(league, plain),
                accepted,
                self.remark.refuse,
                self,
            )

    @property
    def _plain(self) -> Sequence[InboxRow]:
        return [each for each in self.table.content.rows if each.claim.is_plain]

    def _decide(self, change: Change) -> None:
        correct(self, self._session, change, failed=self.remark.refuse)
        self.table.setFocus()

    def _mention(self, outcome: Outcome) -> None:
        self.remark.say(outcome.summary, "quiet")

    def _show(self, table: Table) -> None:
        has_fixtures = any(each.competition for each in table.rows)
        self.table.show_table(
            table.without("id", "senders", "note", *([] if has_fixtures else ["competition"]))
        )
        if not self.table.selected:  # never one that needs a look, which Enter would then settle
            self.table.select([each.id for each in self._plain[:1]], scroll=False)
        self._follow_selection()

    def _follow_selection(self) -> None:
        chosen: InboxRow | None = next(iter(self.table.selected), None)
        claim = chosen.claim if chosen and not self._session.overview.read_only else None
        self.note.say(f"Sent by {chosen.senders}. {chosen.note}".strip() if chosen else "")
        self._accept.setEnabled(bool(claim))
        self._reject.setEnabled(bool(claim))
        self._apart.setEnabled(
            bool(claim and not claim.is_plain and claim.doubt is not Doubt.PLAYER_GONE)
        )
        self._all.setEnabled(bool(self._plain) and not self._session.overview.read_only)
