"""The menu bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QMenu

from leaguemgr.gui import theme
from leaguemgr.gui.keys import PROJECTOR
from leaguemgr.gui.publishing import actions
from leaguemgr.gui.session import Session
from leaguemgr.gui.shell import pages
from leaguemgr.gui.shell.leagues import Leagues
from leaguemgr.gui.shell.manual import Manual
from leaguemgr.gui.shell.workspace import Workspace
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import MARGIN, menu_text
from leaguemgr.gui.widgets.dialog import correct, message
from leaguemgr.gui.widgets.page import Page
from leaguemgr.league import League
from leaguemgr.league.changes import periods
from leaguemgr.service.overview import Overview

Keys = QKeySequence.StandardKey


class Menus:
    def __init__(self, window: QMainWindow, leagues: Leagues) -> None:
        self._window, self._leagues = window, leagues
        self._need_a_league: list[QAction] = []
        bar = window.menuBar()
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._league(bar.addMenu("&League"))
        self._view(bar.addMenu("&View"))
        help_menu = bar.addMenu("&Help")
        _add(help_menu, "&Manual", lambda: Manual(window).show(), "F1")
        _add(help_menu, "&About leaguemgr", self._about).setMenuRole(QAction.MenuRole.AboutRole)

    def follow(self, overview: Overview | None) -> None:
        for action in self._need_a_league:
            action.setEnabled(bool(overview))
        steps = {
            "&Undo": overview.undo if overview else "",
            "&Redo": overview.redo if overview else "",
        }
        for action, (verb, what) in zip((self.undo, self.redo), steps.items(), strict=True):
            action.setText(f"{verb}: {menu_text(what.rstrip('.'))}" if what else verb)
            action.setEnabled(bool(what))
        if overview:
            period = overview.calendar.period
            self._close.setText(f"&Close {period}")
            self._reopen.setText(f"&Reopen the last {period}…")
            self._reopen.setEnabled(overview.last_closed is not None)
            self._earlier.setEnabled(overview.last_closed is not None)
            self._on_closing.setText(f"When a {period} cl&oses…")

    def _file(self, menu: QMenu) -> None:
        leagues = self._leagues
        _add(menu, "&New league…", leagues.new_league, Keys.New)
        _add(menu, "&Open…", leagues.choose_league, Keys.Open)
        recent = menu.addMenu("Open &recent")
        recent.aboutToShow.connect(lambda: self._list_recent(recent))
        _add(menu, "Open the &demo club", leagues.open_demo)
        menu.addSeparator()
        _add(menu, "&Import…", leagues.import_file, "Ctrl+I")
        self._with_league(
            menu, "&Export this page…", lambda w, s: exports.export(w, s, w.page.report()), "Ctrl+E"
        )
        self._with_league(
            menu,
            "&Print this page…",
            lambda w, s: exports.preview(w, s, w.page.report()),
            Keys.Print,
        )
        menu.addSeparator()
        self._with_league(menu, "&Backups…", partial(_backups, leagues))
        self._with_league(menu, "Chec&k the file", _check_file)
        menu.addSeparator()
        self._with_league(menu, "&Close the league", lambda *_: leagues.close_league(), "Ctrl+W")
        _add(menu, "&Quit", self._window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        self.undo = self._with_league(menu, "&Undo", lambda w, _: w.undo(), Keys.Undo)
        self.redo = self._with_league(menu, "&Redo", lambda _, s: s.write(League.redo), Keys.Redo)
        menu.addSeparator()
        _add(menu, "&Copy", lambda: getattr(QApplication.focusWidget(), "copy", bool)())
        _add(
            menu,
            "&Paste results from a spreadsheet…",
            self._leagues.import_clipboard,
            "Ctrl+Shift+V",
        )
        self._with_league(menu, "&Find", _find, Keys.Find)

    def _league(self, menu: QMenu) -> None:
        self._close = self._with_league(
            menu, "&Close week", lambda w, _: w.close_period(), "Ctrl+L"
        )
        self._reopen = self._with_league(
            menu, "&Reopen the last week…", lambda w, s: correct(w, s, periods.reopen_period())
        )
        self._with_league(menu, "&Add players…", _add_players, "Ctrl+Shift+A")
        self._with_league(menu, "Pick fair &teams…", _pick_teams, "Ctrl+Shift+T")
        self._with_league(menu, "Members' p&hones…", lambda w, _: w.phones.open(), "Ctrl+Shift+P")
        menu.addSeparator()
        self._with_league(
            menu,
            "Save the &bulletin…",
            lambda w, s: exports.export(w, s, actions.bulletin_report(s)),
            "Ctrl+B",
        )
        self._with_league(
            menu,
            "&Print the bulletin…",
            lambda w, s: exports.preview(w, s, actions.bulletin_report(s)),
        )
        self._earlier = self._with_league(
            menu, "&Earlier bulletins…", lambda w, s: actions.EarlierBulletins(w, s).open()
        )
        self._with_league(menu, "Copy the su&mmary", lambda _, s: actions.copy_summary(s))
        self._with_league(
            menu, "Publish the &website…", lambda w, s: actions.publish_website(w, s, w.banner)
        )
        self._on_closing = self._with_league(
            menu, "When a week cl&oses…", lambda w, s: actions.OnClosing(w, s).open()
        )
        menu.addSeparator()
        settings = self._with_league(menu, "&Settings…", _settings, "Ctrl+,")
        settings.setMenuRole(QAction.MenuRole.PreferencesRole)

    def _view(self, menu: QMenu) -> None:
        for number, link in enumerate(pages.SIDEBAR, start=1):
            self._with_league(menu, link.title, partial(_go, link), f"Ctrl+{number}")
        menu.addSeparator()
        self._with_league(menu, "Pro&jector", _projector, PROJECTOR)
        _add(menu, "&Calculator", self._calculator)
        themes = menu.addMenu("&Theme")
        group = QActionGroup(themes)
        for choice, text in theme.CHOICES.items():
            action = group.addAction(_add(themes, text, partial(self._choose_theme, choice)))
            action.setCheckable(True)
            action.setChecked(choice == self._leagues.preferences.get("theme", "system"))

    def _with_league(
        self,
        menu: QMenu,
        text: str,
        act: Callable[[Workspace, Session], object],
        keys: Keys | str = "",
    ) -> QAction:
        def run() -> None:
            if workspace := self._leagues.workspace:
                act(workspace, workspace.session)

        self._need_a_league.append(_add(menu, text, run, keys))
        return self._need_a_league[-1]

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._leagues.preferences.recent():
            _add(menu, menu_text(path.name), partial(self._leagues.open_league, path))

    def _choose_theme(self, choice: str) -> None:
        self._leagues.preferences.set("theme", choice)
        theme.apply(choice, self._window)

    def _calculator(self) -> None:
        from leaguemgr.gui.insights.calculator import CalculatorPage

        page = CalculatorPage(self._leagues.spare)
        page.setParent(self._window, Qt.WindowType.Window)
        page.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        page.setWindowTitle("Calculator")
        page.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        page.resize(1040, 620)
        page.show()

    def _about(self) -> None:
        from importlib import metadata  # slow to import

        text = (
            f"leaguemgr {metadata.version('leaguemgr')}\n\n"
            "A league manager for small clubs, with Mark Glickman's Glicko-2 ratings.\n\n"
            "Free under the MIT licence. It uses Qt, under the LGPL.\n\n"
            "Swiss pairings and tie-breaks are by Gacrux: https://www.gacrux.no"
        )
        box = message(self._window, text)
        box.setIconPixmap(theme.icon("leaguemgr").pixmap(64, 64))
        box.open()


def _add(menu: QMenu, text: str, act: Callable[[], object], keys: Keys | str = "") -> QAction:
    action = QAction(text, menu)
    action.setShortcuts(
        QKeySequence.keyBindings(keys) if isinstance(keys, Keys) else [QKeySequence(keys)]
    )
    action.triggered.connect(lambda: act())
    menu.addAction(action)
    return action


def _go(link: pages.PageLink[Page], workspace: Workspace, _: Session) -> None:
    workspace.go(link)


def _find(workspace: Workspace, _: Session) -> None:
    if field := workspace.page.findChild(QLineEdit, "find"):
        field.setFocus()
        field.selectAll()


# These import their code when they are chosen, so that the launch doesn't.


def _check_file(workspace: Workspace, session: Session) -> None:
    from leaguemgr.league import backups

    def tell(checked: backups.CheckResult) -> None:
        offers = [] if checked.sound else [("Repair", lambda: session.write(League.repair))]
        workspace.banner.tell(checked.message, offers=offers, trouble=not checked.sound)

    session.read_snapshot(workspace, backups.check, tell)


def _add_players(workspace: Workspace, session: Session) -> None:
    from leaguemgr.gui.players.add_players import AddPlayers

    AddPlayers(workspace, session).open()


def _pick_teams(workspace: Workspace, session: Session) -> None:
    from leaguemgr.gui.teams.dialog import pick_teams

    pick_teams(workspace, session)


def _settings(workspace: Workspace, session: Session) -> None:
    from leaguemgr.gui.settings.dialog import SettingsDialog

    SettingsDialog(workspace, session).open()


def _projector(workspace: Workspace, session: Session) -> None:
    from leaguemgr.gui.night.projector.window import Projector

    Projector(workspace, session).showFullScreen()


def _backups(leagues: Leagues, workspace: Workspace, session: Session) -> None:
    from leaguemgr.gui.backups.dialog import Backups
    from leaguemgr.gui.shell.recovery import Recovery

    Backups(workspace, session, partial(Recovery(leagues).restore, session.overview.path)).open()
