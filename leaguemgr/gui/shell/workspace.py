"""An open league: the sidebar, the bar with Close week, and the current page."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStackedWidget, QWidget

from leaguemgr.gui import local_formats, theme
from leaguemgr.gui.publishing import actions
from leaguemgr.gui.publishing.outputs_banner import OutputsBanner
from leaguemgr.gui.session import Session
from leaguemgr.gui.shell import pages, undoing
from leaguemgr.gui.shell.pages import P, PageLink
from leaguemgr.gui.shell.phones_button import PhonesButton
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import MARGIN, STRETCH, boxed, button, column, label, row
from leaguemgr.gui.widgets.messages import Banner, Offer, OneLine, ProgressStrip, refusal_text
from leaguemgr.gui.widgets.page import Page
from leaguemgr.league import Outcome
from leaguemgr.league.changes import periods
from leaguemgr.model.errors import Cancelled, FileDamaged, FileMoved, LeagueError
from leaguemgr.model.wording import count, listing
from leaguemgr.service.outputs.writing import Written

if TYPE_CHECKING:
    from leaguemgr.gui.night.page import NightPage

_PRELOAD_MILLISECONDS = 500
_FILES_LISTED = 8


class Workspace(QWidget):
    file_trouble = Signal(LeagueError)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._pages: dict[PageLink[Page], Page] = {}
        self._club, self.sidebar = label(role="heading", wrap=True), QListWidget()
        self.sidebar.setObjectName("pages")
        self.sidebar.setIconSize(QSize(20, 20))
        self._club.setContentsMargins(10, 10, 4, 6)
        self.sidebar.setAccessibleName("Pages")
        self.sidebar.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for link in pages.SIDEBAR:
            self.sidebar.addItem(QListWidgetItem(theme.icon(link.icon), link.title))
        self.sidebar.currentRowChanged.connect(self._show_page)
        self.sidebar.clicked.connect(lambda: self.page.setFocus())
        side = boxed(column(self._club, (self.sidebar, 1), margin=8))
        side.setObjectName("sidebar")
        side.setFixedWidth(11 * self.fontMetrics().height())

        self.title = label(role="title")
        self.period, self.waiting = label(role="heading"), label(role="quiet")
        self.close_button = button(
            "Close week",
            self.close_period,
            "primary",
            "Make the waiting results official. It can be undone.",
        )
        self.banner, self._stack, self.status = Banner(), QStackedWidget(), OneLine("quiet")
        self.status.setMinimumHeight(self.fontMetrics().height() + 10)
        self.phones = PhonesButton(session)
        heading = row(
            self.title, STRETCH, self.period, self.waiting, self.phones, self.close_button, gap=12
        )
        self.outputs = OutputsBanner(session)
        session.outputs_written.connect(self._announce_written)
        main = column(heading, self.banner, self.outputs, (self._stack, 1), gap=12)
        strips = map(ProgressStrip, (session.output_worker, session.side_worker, session.worker))
        main = column((main, 1), row((self.status, 1), *strips), gap=2)
        main.setContentsMargins(MARGIN, 14, MARGIN, 2)
        self.setLayout(row(side, (main, 1), gap=0))

        session.changed.connect(self._follow_league)
        session.said.connect(self.status.say)
        session.wrote.connect(self._offer_to_open)
        session.applied.connect(self._announce)
        session.imported.connect(self._announce_import)
        session.teams_picked.connect(lambda teams: self.go(pages.RESULTS).entry.take_teams(teams))
        session.refused.connect(self._explain)
        self._follow_league()
        self.go(pages.STANDINGS if session.overview.span else pages.RESULTS)
        if upgrade := session.overview.upgrade:
            self.banner.tell(upgrade.heading, "\n".join(upgrade.details))
        QTimer.singleShot(_PRELOAD_MILLISECONDS, self, self._preload)

    @property
    def page(self) -> Page:
        return self._pages[pages.SIDEBAR[self.sidebar.currentRow()]]

    def go(self, link: PageLink[P]) -> P:
        self.sidebar.setCurrentRow(pages.SIDEBAR.index(link))
        self.page.setFocus()
        return cast(P, self.page)

    def unsaved(self) -> list[str]:
        """The results that have been typed but not saved, in words."""
        return [words for page in self._pages.values() for words in page.unsaved()]

    def discard_unsaved(self) -> None:
        for page in self._pages.values():
            page.discard_unsaved()

    def take_over_from(self, previous: "Workspace") -> None:
        """When a moved or replaced league is opened again, what couldn't be saved comes along."""
        same_league = previous.session.overview.uid == self.session.overview.uid
        if same_league and (page := previous._pages.get(pages.RESULTS)) and page.unsaved():
            old = previous.go(pages.RESULTS).entry
            self.go(pages.RESULTS).entry.adopt(old.unsaved())
            old.discard()
        if left := previous.unsaved():
            self.banner.tell(
                f"Not saved in {previous.session.overview.name}: {listing(left)}.", trouble=True
            )

    def undo(self) -> None:
        undoing.undo(self, self.session)

    def close_period(self) -> None:
        self.close_button.setEnabled(False)

        def failed(error: LeagueError) -> None:
            self._follow_league()
            self._explain(error)

        self.session.write(
            lambda league: league.apply(periods.close_periods()), self._closed, failed
        )

    def _closed(self, outcome: Outcome) -> None:
        session = self.session
        if not outcome.changed:
            self.status.say(outcome.summary)
            self.outputs.write_outputs()
            return
        self.status.say("")
        self.go(pages.STANDINGS).show_latest()
        offers: list[Offer] = [
            ("Undo", self.undo),
            ("Copy summary", lambda: actions.copy_summary(session)),
            (
                "Export bulletin…",
                lambda: exports.export(self, session, actions.bulletin_report(session)),
            ),
        ]

        closed = session.overview

        def tell(written: Written) -> None:
            if session.overview is not closed:  # Undo would now undo something else
                self._announce_written(written)
                return
            detail = "\n".join(filter(None, (outcome.effect, written.message)))
            self.banner.tell(outcome.summary, detail, offers, trouble=written.failed)

        tell(Written())
        self.outputs.write_outputs(tell)

    def _preload(self) -> None:
        """Load the other pages' code in the background, so that no click has to."""
        for link in pages.SIDEBAR:
            self.session.load_code(self, link.load, lambda _: None)

    def _show_player(self, player: int, list_id: int) -> None:
        self.go(pages.PLAYERS).show_player(player, list_id)

    def _show_page(self, position: int) -> None:
        link = pages.SIDEBAR[position]
        if link not in self._pages:
            self._pages[link] = page = link.load()(self.session)
            page.player_wanted.connect(self._show_player)
            self._stack.addWidget(page)
            if link is pages.NIGHT:
                self.phones.tell_of_results(cast("NightPage", page).night.show_sent)
        self.title.setText(link.title)
        self._stack.setCurrentWidget(self._pages[link])
        self.phones.offer(link in (pages.RESULTS, pages.NIGHT))
        self._dismiss_notice()
        self.status.say("")

    def _dismiss_notice(self) -> None:
        """Trouble stays until it is dismissed."""
        if self.banner.property("role") == "notice":
            self.banner.hide()

    def _follow_league(self) -> None:
        overview = self.session.overview
        calendar, closed, span = overview.calendar, overview.last_closed, overview.span
        self._club.setText(overview.name)
        write_date = local_formats.style().write_date
        if overview.waiting and span:
            title, state = (
                calendar.title(calendar.number(span[1]), write_date),
                f"{count(overview.waiting, 'result')} waiting",
            )
        elif closed is not None:
            title, state = calendar.title(closed, write_date), "Closed, with no results waiting"
        else:
            title, state = "No results yet", ""
        self.period.setText(title)
        self.waiting.setText(" · ".join(filter(None, (state, "Read-only" * overview.read_only))))
        self.close_button.setText(f"Close {calendar.period}")
        self.close_button.setEnabled(bool(overview.waiting) and not overview.read_only)
        if "Undo" in self.banner.offered:  # it would now undo something else
            self.banner.hide()

    def _announce(self, outcome: Outcome) -> None:
        self.banner.hide()
        self.session.mention(outcome)
        if outcome.kind == "correction" and outcome.effect:
            self.banner.tell(outcome.summary, outcome.effect, [("Undo", self.undo)])

    def _announce_written(self, written: Written) -> None:
        heading, _, detail = written.in_words(_FILES_LISTED).partition("\n")
        if heading:
            self.banner.tell(heading, detail, trouble=written.failed or bool(written.left))

    def _offer_to_open(self, path: Path) -> None:
        url = QUrl.fromLocalFile(path)
        self.banner.tell(f"Wrote {path}.", offers=[("Open", lambda: QDesktopServices.openUrl(url))])

    def _announce_import(self, outcome: Outcome) -> None:
        self.go(pages.STANDINGS if self.session.overview.span else pages.PLAYERS)
        self.banner.tell(
            outcome.summary, outcome.effect, [("Undo", self.undo)] if outcome.changed else []
        )

    def _explain(self, error: LeagueError) -> None:
        if isinstance(error, Cancelled):
            self.status.say("Cancelled.")
        elif isinstance(error, FileMoved | FileDamaged):
            self.file_trouble.emit(error)
        else:
            self.banner.tell(refusal_text(error), trouble=True)
