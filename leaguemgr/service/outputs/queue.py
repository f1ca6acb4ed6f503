"""An open league's outputs, written one at a time on a thread of their own."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from leaguemgr.exporting.website.folder import Published, folder_of_its_own
from leaguemgr.league.backups import back_up_new_work
from leaguemgr.league.records import Records
from leaguemgr.model.progress import Progress
from leaguemgr.reports.document import Document
from leaguemgr.reports.table import Style, Table
from leaguemgr.service.jobs import Job, JobQueue
from leaguemgr.service.outputs import by_hand, on_close
from leaguemgr.service.outputs.hidden_names import withdraw_hidden_names
from leaguemgr.service.outputs.writing import Written

T = TypeVar("T")
WithLeague = Callable[[Callable[[Records], Any]], Callable[[Progress], Any]]
"""Gives some work a connection of its own."""


class OutputQueue:
    def __init__(
        self, with_league: WithLeague, style: Style, before_output: Callable[[], object]
    ) -> None:
        self._with_league, self._style, self._before_output = with_league, style, before_output
        self._queue, self._lock = JobQueue(), threading.Lock()
        self._withdrawal: Job[Written] | None = None

    def export(
        self,
        build: Callable[[Records], Table | Document],
        path: Path,
        bulletin: by_hand.WhichBulletin | None = None,
    ) -> Job[str]:
        """Gives any caution."""
        return self._write(
            lambda league: by_hand.export(league, build, path, self._style, bulletin)
        )

    def publish(self, folder: Path) -> Job[tuple[Published, str]]:
        """Into this folder, or into one inside it if it is in use for something else."""

        def work(league: Records) -> tuple[Published, str]:
            return by_hand.publish(league, folder_of_its_own(league.club.uid, folder))

        return self._write(work)

    def write_chosen(self) -> Job[Written]:
        """Bring the backups and the outputs on closing up to date."""
        return self._write(lambda league: on_close.after_closing(league, self._style))

    def back_up(self) -> Job[str]:
        """Gives the reason if it fails."""
        return self._submit(back_up_new_work)

    def due(self) -> Job[str]:
        """Which outputs on closing are out of date, once those in hand have been written."""
        return self._submit(on_close.due)

    def withdraw_hidden_names(self) -> Job[Written]:
        """One that is still waiting will serve, however many changes come before it starts."""
        with self._lock:
            job = self._withdrawal
            if not job or job.running() or job.done():
                job = self._withdrawal = self._submit(
                    lambda league: withdraw_hidden_names(league, self._style, self._before_output)
                )
            return job

    def close(self) -> None:
        self._queue.close()

    def _write(self, work: Callable[[Records], T]) -> Job[T]:
        def prepared(league: Records) -> T:
            self._before_output()
            return work(league)

        return self._submit(prepared)

    def _submit(self, work: Callable[[Records], T]) -> Job[T]:
        return self._queue.submit(self._with_league(work))
