"""The one door: each change is checked, written, journalled and rated in one transaction."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import Self

from leaguemgr.league import checking
from leaguemgr.league.change import Change, Outcome
from leaguemgr.league.ratings import rerate
from leaguemgr.league.records import Clock, Records
from leaguemgr.league.tables import moves
from leaguemgr.league.tables.ranking import Ranking, official_rankings
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import checked_name, tidy
from leaguemgr.storage import backups, migrations
from leaguemgr.storage import file as league_file
from leaguemgr.storage.backup_folders import Occasion
from leaguemgr.storage.club import Club
from leaguemgr.storage.file import LeagueFile
from leaguemgr.storage.log import Entry, Kind, State

MAX_REASON_LENGTH = 1000


class League(Records):
    """An open league file. It belongs to the thread that opened it."""

    @classmethod
    def create(cls, path: Path, name: str, clock: Clock = datetime.now) -> Self:
        name = checked_name(name, of="league")
        league_file.create(path, lambda db: Club(db).found(name))
        backups.take_over_name(path, clock())
        return cls.open(path, clock)

    @classmethod
    def open(cls, path: Path, clock: Clock = datetime.now) -> Self:
        file = LeagueFile(path, checking.diagnose)
        try:
            with file.reading():
                outdated = file.version < migrations.FORMAT_VERSION
            if outdated and file.read_only:
                with closing(file):
                    file = file.snapshot()
            league = cls(file, clock)
            if outdated:
                league._upgrade()
            return league
        except BaseException:
            file.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        with closing(self.file), self.file.diagnosing():
            if error:
                raise error

    @contextmanager
    def snapshot(self) -> Iterator[Records]:
        with super().snapshot() as copy, copy.file.diagnosing():
            yield copy

    def apply(
        self,
        change: Change,
        reason: str = "",
        *,
        dry_run: bool = False,
        backup: Occasion | None = "daily",
        final: bool = False,
    ) -> Outcome:
        """Make a change, or with `dry_run` see what it would do.

        A `final` change can't be undone, and so neither can any before it.
        """
        if len(reason) > MAX_REASON_LENGTH:
            raise LeagueError(f"A reason can't be longer than {MAX_REASON_LENGTH:,} letters.")

        def write() -> tuple[int, str]:
            entry = self.log.next_id()
            with self.journal.recording(entry):
                return entry, change(self)

        with self.file.writing():
            outcome = self._rated(write)
            if dry_run or not outcome.changed:
                self.file.discard()
                return outcome
            self.journal.forget(self.log.move_all("undone", "abandoned"))
            self._log(outcome, reason, "done")
            if final:
                self.journal.forget(self.log.move_all("done", "final"))
            self._back_up(backup)
            return outcome

    def undo(self) -> Outcome:
        return self._swap(self.log.to_undo, "undo", "Undid", "undone")

    def redo(self) -> Outcome:
        return self._swap(self.log.to_redo, "redo", "Redid", "done")

    def repair(self) -> Outcome:
        """Mend what needs no guess, and replace the stored ratings with a rebuild."""
        with self.file.writing(foreign_keys=False):
            flaws = checking.flaws_in(self.file)
            self._back_up("repair" if flaws else "daily")
            if mended := checking.mend(self, flaws):
                # The journal's versions of rows may not fit the mended ones.
                self.journal.forget(self.log.move_all("undone", "abandoned"))
                self.journal.forget(self.log.move_all("done", "final"))
            rerate.rebuild(self)
            outcome = Outcome(f"{mended}Rebuilt the ratings from the games.", changed=True)
            self._log(outcome, "", "final")
            return outcome

    def _upgrade(self) -> None:
        """Migrate and rate again in one transaction. A read-only file's copy is upgraded."""
        file = self.file
        with file.db.atomic() if file.read_only else file.writing(foreign_keys=False):
            if file.version == migrations.FORMAT_VERSION:  # another program got there first
                return
            flaws = checking.flaws_in(file)
            self._back_up(None if file.read_only else "upgrade")
            mended = checking.mend(self, flaws)
            migrations.migrate(file.db)
            before = self._rankings_if_readable()
            rerate.rebuild(self)
            summary = (
                f"Upgraded the file to format {migrations.FORMAT_VERSION}, and rated every game "
                f"again under this version's rules. {mended}"
            )
            effect = moves.in_words(moves.since(self, before))
            self._log(Outcome(summary.strip(), True, effect=effect), "", "final")

    def _rankings_if_readable(self) -> dict[int, Ranking]:
        """Flawed stored ratings mustn't stop the rebuild that replaces them."""
        try:
            return official_rankings(self)
        except (ValueError, LookupError):
            rerate.rebuild(self)
            return official_rankings(self)

    def _swap(
        self, next_entry: Callable[[], Entry | None], verb: str, done: str, state: State
    ) -> Outcome:
        def write() -> tuple[int, str]:
            if not (entry := next_entry()):
                raise LeagueError(f"There is nothing to {verb}.")
            self.journal.swap(entry.id)
            self.log.set_state(entry.id, state)
            return entry.id, f"{done}: {entry.summary}"

        with self.file.writing(foreign_keys=False):
            outcome = self._rated(write)._replace(kind="change")
            self._log(outcome, "", "final")
            self._back_up("daily")
            return outcome

    def _rated(self, write: Callable[[], tuple[int, str]]) -> Outcome:
        """Write the facts, then bring the ratings into line with them."""
        before = rerate.Basis.of(self)
        entry, summary = write()
        tables = self.journal.tables_changed(entry)
        if not tables:
            return Outcome(summary)
        rerated = rerate.follow(self, entry, before)
        closed, was_closed = self.club.closed_through, before.closed_through
        kind: Kind = "correction" if rerated else "change"
        if self.calendar == before.calendar and (closed or date.min) > (was_closed or date.min):
            kind = "close"
        moved: tuple[moves.Move, ...] = ()
        if rerated or tables & {"league", "players", "settings"}:
            moved = moves.since(self, before.rankings)
        return Outcome(summary, True, kind, moved, moves.in_words(moved))

    def _log(self, outcome: Outcome, reason: str, state: State) -> None:
        what = outcome.summary, tidy(reason), outcome.effect
        self.log.add(Entry(self.log.next_id(), self.clock(), *what, outcome.kind, state))

    def _back_up(self, occasion: Occasion | None) -> None:
        # Under the write lock and before the commit, so it is exactly the state being left.
        path, now = self.file.path, self.clock()
        if occasion and not (occasion == "daily" and backups.has_daily(path, now)):
            self.progress("Backing up", 0)
            backups.back_up(path, occasion, now)
