"""The import dialog, with its questions about names and dates, for a TRF file as a Swiss."""

from collections.abc import Callable
from pathlib import Path
from typing import cast

import shiboken6
from PySide6.QtWidgets import QBoxLayout, QWidget

from leaguemgr.competition.facts import State
from leaguemgr.gui.importing.dialog import ImportDialog
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Field
from leaguemgr.gui.widgets.dialog import form
from leaguemgr.gui.widgets.tab_order import order_tabs
from leaguemgr.importing.formats.sources import Source, decoded
from leaguemgr.importing.formats.trf import is_trf
from leaguemgr.importing.formats.trf_pairings import read_tournament
from leaguemgr.importing.plan import Plan
from leaguemgr.importing.reading import Reading
from leaguemgr.importing.tournament import import_tournament
from leaguemgr.league import Outcome
from leaguemgr.model.errors import LeagueError
from leaguemgr.storage.file import is_database


def open_file(page: QWidget, session: Session, path: Path, made: Callable[[], object]) -> None:
    def read() -> tuple[Source, bool]:
        source = None if is_database(path) else Source.at(path)
        if not (source and is_trf(decoded(source.content, None)[0])):
            raise LeagueError(
                f"{path.name} isn't a TRF file. For other results, use the File menu."
            )
        fixtures = read_tournament(source, None).fixtures
        return source, any(each.state is State.PLAYED for each in fixtures)

    def show(found: tuple[Source, bool]) -> None:
        dialog = ImportSwiss(page, session, *found)
        dialog.accepted.connect(made)
        dialog.open()

    session.side_worker.submit(page, read, show, session.refused.emit)


class ImportSwiss(ImportDialog):
    def __init__(self, parent: QWidget, session: Session, source: Source, has_games: bool) -> None:
        super().__init__(parent, session, source)
        self._has_games = has_games
        self._reading: Reading | None = None
        self.name = Field("Name of the competition", text=Path(source.name).stem)
        cast(QBoxLayout, self.layout()).insertLayout(
            0, form(("Name of the competition", self.name))
        )
        order_tabs(self)
        self.name.setFocus()
        self.name.selectAll()

    def submit(self) -> None:
        def imported(outcome: Outcome) -> None:
            if shiboken6.isValid(self):
                self.accept()
            session.applied.emit(outcome)

        assert self._reading
        session, change = self.session, import_tournament(self.name.text(), self._reading)
        self._writing = True
        session.write(
            lambda league: league.apply(change, backup="import"), imported, self.refuse, self
        )

    def _show(self, answer: tuple[Reading, Plan | LeagueError]) -> None:
        """There is a Swiss to make even if no game has been played, or the league has them all."""
        super()._show(answer)
        self._reading, plan = answer
        self.close_past.hide()
        self.choices.kind.hide()
        self.ok.setText("Import the Swiss")
        self.ok.setEnabled(not self._has_games or (isinstance(plan, Plan) and not plan.refusal))
        if not self._has_games:
            self.question.tell(
                "No games have been played yet, so it brings in only the entrants and any pairings."
            )
