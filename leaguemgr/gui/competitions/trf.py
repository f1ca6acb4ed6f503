"""A competition to or from FIDE's tournament report file."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import choosers, exports
from leaguemgr.model.competitions import CompetitionState

_FILES = "Tournament reports (*.trf *.txt);;All files (*)"


def export_trf(page: QWidget, session: Session, state: CompetitionState) -> None:
    from leaguemgr.service.outputs import tournament_report

    if path := choosers.file_to_write(page, session.preferences, state.name, [".trf"]):
        write = partial(tournament_report.export_trf, name=state.name, path=path)
        session.output(
            session.service.read_snapshot(write), partial(exports.announce, session, path)
        )


def import_trf(page: QWidget, session: Session, made: Callable[[], object]) -> None:
    from leaguemgr.gui.competitions.trf_import import open_file  # slow to import

    if path := choosers.file_to_read(page, session.preferences, "Import a Swiss", _FILES):
        open_file(page, session, path, made)
