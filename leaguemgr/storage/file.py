"""Opening and creating the file, and its transactions."""

import copy
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from sqlite_utils import Database

from leaguemgr.model.errors import FileMoved, LeagueError
from leaguemgr.model.progress import Progress, unwatched
from leaguemgr.storage import faults, file_identity, migrations

LOCK_WAIT_SECONDS = 5.0
_PAGES_A_STEP = 4096  # 16 MB, which holds a club whole and a writer up for a few milliseconds


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    """A connection that never creates the file."""
    connection = sqlite3.connect(
        file_identity.uri(path, options),
        uri=True,
        timeout=LOCK_WAIT_SECONDS,
        isolation_level=None,
        cached_statements=512,
    )
    connection.execute("PRAGMA fullfsync = ON")  # or macOS leaves a commit in the disk's cache
    return connection


class LeagueFile:
    """One connection to a file that has been checked to be a league. It belongs to one thread."""

    def __init__(self, path: Path, diagnose: Callable[["LeagueFile"], None] | None = None) -> None:
        """After an unexpected error, `diagnose` may raise a clearer one that blames the file."""
        self.path = path
        self._diagnose = diagnose
        with faults.explained(path):
            file_identity.check_is_league(path)
            self.read_only = not (_writable(path) and _writable(path.resolve().parent))
            self.db = _database(connect(path, "mode=ro" if self.read_only else "mode=rw"))
            self._identity = _identity(path)
            self._seen = self._stamp()
            try:
                with self.reading():
                    self._check_whole()
            except BaseException:
                self.db.close()
                raise

    @property
    def version(self) -> int:
        return int(self.db.execute("PRAGMA user_version").fetchone()[0])

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Reads that all see the same state, whoever else is writing."""
        if self.db.conn.in_transaction:
            yield
            return
        with self.diagnosing(), faults.explained(self.path):
            self._drop_stale_pages()
            self.db.execute("BEGIN")
            try:
                yield
            finally:
                self.db.rollback()

    @contextmanager
    def writing(self, *, foreign_keys: bool = True) -> Iterator[None]:
        """One transaction, committed unless it fails or is discarded."""
        self.check_writable()
        self.check_in_place()
        with self.diagnosing(), faults.explained(self.path):
            self._drop_stale_pages()
            self.db.execute(f"PRAGMA foreign_keys = {foreign_keys:d}")
            self.db.execute("BEGIN IMMEDIATE")
            try:
                self._check_version()
                unchanged_outside = self._stamp() == self._seen
                yield
                if self.db.conn.in_transaction:
                    self.check_in_place()
                    self.db.commit()
                    if unchanged_outside:
                        self._seen = self._stamp()
            finally:
                self.db.rollback()

    @contextmanager
    def diagnosing(self) -> Iterator[None]:
        """Checking takes time, so a file is only suspected once something has gone wrong."""
        try:
            yield
        except Exception as error:
            faults.release_cursors(error)
            if self._diagnose and faults.is_surprise(error):
                diagnose, self._diagnose = self._diagnose, None
                try:
                    with self.reading():
                        diagnose(self)
                finally:
                    self._diagnose = diagnose
            raise

    def discard(self) -> None:
        self.db.rollback()

    def changed_outside(self) -> bool:
        """Whether another program has written to the file since this was last asked."""
        self.check_in_place()
        self._drop_stale_pages()
        seen, self._seen = self._seen, self._stamp()
        return seen != self._seen

    def check_writable(self) -> None:
        if self.read_only:
            raise faults.read_only(self.path)

    def check_in_place(self) -> None:
        if _identity(self.path) != self._identity:
            fate = "replaced by another file" if os.path.exists(self.path) else "moved or deleted"
            raise FileMoved(
                f"{self.path.name} has been {fate} since it was opened, so nothing more can be "
                "saved here. Open the league again."
            )

    def snapshot(self, progress: Progress = unwatched) -> Self:
        """A read-only copy in memory. A writer may come between steps, and the copy starts over."""

        def stepped(status: int, remaining: int, pages: int) -> None:
            if status == sqlite3.SQLITE_BUSY:  # Python would try again for ever
                self._check_version()
            elif remaining:
                progress("Reading the league", 1 - remaining / pages)

        twin = copy.copy(self)
        twin.db, twin.read_only = _database(sqlite3.connect(":memory:", isolation_level=None)), True
        try:
            with self.reading():
                self.db.conn.backup(twin.db.conn, pages=_PAGES_A_STEP, progress=stepped)
        except BaseException:
            twin.close()
            raise
        return twin

    def compact(self) -> None:
        """Rewrite the file, so that nothing deleted lingers in its unused space."""
        with faults.explained(self.path):
            self.db.execute("VACUUM")

    def problems(self) -> list[str]:
        """What SQLite finds wrong with the file's structure."""
        try:
            found = self.db.execute("PRAGMA integrity_check(5)").fetchall()
        except (sqlite3.DataError, MemoryError):  # a garbled row claims an absurd length
            return ["it is corrupt"]
        return [text for (text,) in found if text != "ok"]

    def close(self) -> None:
        self.db.close()

    def _check_whole(self) -> None:
        self._check_version()
        ((pages, page_size),) = self.db.execute("SELECT * FROM pragma_page_count, pragma_page_size")
        # SQLite itself overlooks a last page that is partly there.
        if self.path.stat().st_size < pages * page_size:
            raise faults.damaged(self.path, "it is cut short")

    def _check_version(self) -> None:
        if self.version > migrations.FORMAT_VERSION:
            raise LeagueError(
                f"{self.path.name} was saved by a newer leaguemgr (format {self.version}; this one "
                f"reads up to {migrations.FORMAT_VERSION}). Update leaguemgr to open it."
            )

    def _stamp(self) -> tuple[int, ...]:
        with suppress(OSError):
            status = self.path.stat()
            return status.st_mtime_ns, status.st_size
        return ()

    def _drop_stale_pages(self) -> None:
        # A file copied over this one can carry the same change counter, which is all
        # that SQLite consults before trusting its cache.
        if self._stamp() != self._seen:
            self.db.execute("PRAGMA shrink_memory")


def create(path: Path, fill: Callable[[Database], None]) -> None:
    """Write a new league. An existing file is never touched, and a failure leaves none."""
    file_identity.check_sqlite()
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise LeagueError(f"{path} already exists. Choose another file name.") from None
    except OSError as error:
        raise LeagueError(f"{path} can't be created: {error.strerror}.") from None
    try:
        with faults.explained(path), _database(connect(path)) as db, db.atomic():
            migrations.migrate(db)
            fill(db)
    except BaseException:
        path.unlink()
        raise


def _database(connection: sqlite3.Connection) -> Database:
    # The rollback journal with no spilling keeps the file whole at every moment but the commit,
    # so that it can be copied, synced or backed up while a change is under way.
    pragmas = (
        "cache_spill = OFF",
        "secure_delete = OFF",
        "temp_store = MEMORY",
        "cache_size = -32000",
    )
    try:
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")
        return Database(connection, execute_plugins=False)
    except BaseException:
        connection.close()  # or Windows wouldn't let a damaged file be set aside
        raise


def _writable(path: Path) -> bool:
    # The mode as well, since an administrator has access to everything.
    return os.access(path, os.W_OK) and (path.is_dir() or bool(path.stat().st_mode & 0o222))


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def is_database(path: Path) -> bool:
    """Whether SQLite wrote this file, under whatever name or link it is reached."""
    # SQLite would take a file of one byte or none for a new database.
    if not os.path.isfile(path) or path.stat().st_size <= 1:
        return False
    with suppress(sqlite3.Error):
        file_identity.peek(path, "PRAGMA application_id")
        return True
    # SQLite can't use it, so we hold no lock on it that a plain handle could drop.
    with suppress(OSError), path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"
    return False
