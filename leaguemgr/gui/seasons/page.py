"""A season's table, awards and crosstable."""

from PySide6.QtWidgets import QTabWidget

from leaguemgr.gui.seasons.dialog import EditSeason
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    boxed,
    button,
    column,
    find_field,
    label,
    row,
)
from leaguemgr.gui.widgets.empty_page import empty_page
from leaguemgr.gui.widgets.exports import PDF_ONLY, Report
from leaguemgr.gui.widgets.page import Page
from leaguemgr.gui.widgets.table_view import TableView
from leaguemgr.league.privacy import as_published
from leaguemgr.model.seasons import Season
from leaguemgr.reports.seasons import SeasonReports, season_document, season_reports

_ABOUT = (
    "A season is a range of dates with its own points table, awards and champion. It counts the "
    "games that you already enter, and the ratings run on through it.\n\n"
    "Choose New season and give its dates, which can be in the past or the future."
)


class SeasonsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._known = {season.id for season in session.overview.seasons}
        self.season, self.list, self.tag = (
            Choice(name, self.reload) for name in ("Season", "Rating list", "Tag")
        )
        self.views = [
            TableView(session, "Table"),
            TableView(session, "Awards", lines=2),
            TableView(session, "Crosstable"),
        ]
        self.tabs = QTabWidget()
        for view in self.views:
            self.tabs.addTab(view, view.accessibleName())
        self.views[0].opened.connect(
            lambda found: self.player_wanted.emit(found.player_id, self.list.value)
        )
        self.tabs.currentChanged.connect(lambda: self._show_note())
        self._note = label(role="quiet", wrap=True)
        export = exports.export_button(self, session, self.report)
        export.menu().addSeparator()
        export.menu().addAction(
            "Save the &season's report…", lambda: exports.export(self, session, self._document())
        )
        export.menu().addAction(
            "Prin&t the season's report…", lambda: exports.preview(self, session, self._document())
        )
        edit = button("Edit…", lambda: EditSeason(self, session, self._chosen()).open())
        self.new_button = button("New season…", lambda: EditSeason(self, session, None).open())
        self.search = find_field(self._filter)
        tools = row(
            self.season, self.list, self.tag, edit, self.new_button, STRETCH, self.search, export
        )
        self._body = boxed(column(tools, (self.tabs, 1), self._note))
        begin = button("New season…", self.new_button.click, "primary")
        self._empty = empty_page("There are no seasons yet", _ABOUT, begin)
        self.setLayout(column(self._body, self._empty))
        self._show_body_or_empty()

    def report(self) -> Report | None:
        return (
            exports.ready(self.views[self.tabs.currentIndex()].content.table)
            if self._chosen()
            else None
        )

    def reload(self) -> None:
        seasons = self.session.overview.seasons
        self.season.offer((season.id, season.name) for season in seasons)
        new, self._known = (
            {season.id for season in seasons} - self._known,
            {season.id for season in seasons},
        )
        if new:
            self.season.choose(new.pop())
        self.offer_lists(self.list)
        self.offer_tags(self.tag)
        self._show_body_or_empty()
        list_id, tag = self.list.value, self.tag.value
        if season := self._chosen():
            self.session.read_snapshot(
                self,
                lambda league: season_reports(league, season, list_id, tag, join_ties=True),
                self._show,
            )

    def _show_body_or_empty(self) -> None:
        overview = self.session.overview
        self._body.setVisible(bool(overview.seasons))
        self._empty.setVisible(not overview.seasons)
        self.setFocusProxy(self.tabs if overview.seasons else self._empty)

    def _filter(self, text: str) -> None:
        for view in self.views:
            view.filter(text)

    def _chosen(self) -> Season | None:
        return next(
            (each for each in self.session.overview.seasons if each.id == self.season.value), None
        )

    def _document(self) -> Report | None:
        season, list_id, tag = self._chosen(), self.list.value, self.tag.value
        if not season:
            return None
        return Report(
            season.name,
            lambda league: season_document(as_published(league), season, list_id, tag),
            PDF_ONLY,
        )

    def _show(self, reports: SeasonReports) -> None:
        for view, table in zip(self.views, reports, strict=True):
            view.show_table(table)
        self._show_note()

    def _show_note(self) -> None:
        table = self.views[self.tabs.currentIndex()].content.table
        self._note.setText(f"{table.subtitle}. {table.note}")
