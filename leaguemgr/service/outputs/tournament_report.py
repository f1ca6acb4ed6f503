"""Exporting a competition as TRF. It is noted like any export, in case a name must come out."""

from pathlib import Path

from leaguemgr.exporting.files import write_whole
from leaguemgr.league.records import Records
from leaguemgr.reports.catalogue import competition_state
from leaguemgr.reports.competitions.private_names import private_caution
from leaguemgr.reports.trf import trf_caution, trf_text
from leaguemgr.service.outputs.by_hand import note_written
from leaguemgr.service.outputs.safeguards import sole_writer
from leaguemgr.service.outputs.writing import Named, Output


def export_trf(league: Records, name: str, path: Path) -> str:
    """Returns any caution."""
    with sole_writer(league) as copy:
        state = competition_state(copy, name)
        write_whole(path, trf_text(copy, state).encode())
        output = Output("export", path.parent.resolve() / path.name, named=Named.of(copy))
        cautions = (
            trf_caution(copy, state),
            private_caution(copy, state),
            note_written(copy, output),
        )
        return " ".join(filter(None, cautions))
