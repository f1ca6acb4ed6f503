"""The main window: its title, size and menus, and files that are dropped on it."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow

from leaguemgr.gui import theme
from leaguemgr.gui.shell.leagues import Leagues
from leaguemgr.gui.shell.menus import Menus
from leaguemgr.gui.shell.workspace import Workspace
from leaguemgr.gui.widgets.messages import Banner
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.service.preferences import Preferences

if TYPE_CHECKING:
    from leaguemgr.gui.shell.recovery import Recovery

_FRAME = QSize(10, 40)


class Window(QMainWindow):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.follow_theme()
        self.leagues = Leagues(preferences)
        self.setCentralWidget(self.leagues)
        self.menus = Menus(self, self.leagues)
        self.leagues.file_trouble.connect(lambda path, error: self.recovery.explain(path, error))
        self.leagues.changed.connect(self._follow_league)
        self.setAcceptDrops(True)
        self.setWindowIcon(theme.icon("leaguemgr"))
        self.resize((self.screen().availableSize() - _FRAME).boundedTo(QSize(1280, 820)))
        self.restoreGeometry(QByteArray.fromHex(preferences.get("geometry", "").encode()))
        self._follow_league()

    @property
    def workspace(self) -> Workspace | None:
        return self.leagues.workspace

    @property
    def recovery(self) -> "Recovery":
        from leaguemgr.gui.shell.recovery import Recovery  # which a good launch never needs

        return Recovery(self.leagues)

    @property
    def banner(self) -> Banner:
        return self.leagues.banner

    @property
    def busy(self) -> bool:
        return self.leagues.busy

    def follow_theme(self) -> None:
        theme.apply(self.preferences.get("theme", "system"), self)

    @called_by_qt
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    @called_by_qt
    def dropEvent(self, event: QDropEvent) -> None:
        self.leagues.take(
            Path(next(url for url in event.mimeData().urls() if url.isLocalFile()).toLocalFile())
        )

    @called_by_qt
    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.leagues.may_leave(self.close):
            event.ignore()
            return
        self.preferences.set("geometry", bytes(self.saveGeometry().toHex().data()).decode())
        self.leagues.shut_down()

    def _follow_league(self) -> None:
        overview = self.workspace.session.overview if self.workspace else None
        # Qt takes [*] in a title for the place of an unsaved mark.
        self.setWindowTitle(
            f"{overview.name.replace('[*]', '[*][*]')} – leaguemgr" if overview else "leaguemgr"
        )
        self.menus.follow(overview)
