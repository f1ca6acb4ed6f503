"""The one door: each change is checked, written, journalled and rated in one transaction."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple, Self

from leaguemgr.league import checking
from leaguemgr.league.change import Change, Outcome
from leaguemgr.league.narrator import Narrator
from leaguemgr.league.ratings import rerate
from leaguemgr.league.records import Clock, Records
from leaguemgr.league.tables import moves
from leaguemgr.league.tables.moves import Move
from leaguemgr.league.tables.ranking import Ranking, official_rankings
from leaguemgr.league.upgrade import Upgrade
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Event, Events
from leaguemgr.model.events.upkeep import FileUpgraded, RatingsRebuilt, Redone, Undone
from leaguemgr.model.names import checked_name, tidy
from leaguemgr.model.setting_definitions import setting_named, with_sport
from leaguemgr.storage import backups, migrations
from leaguemgr.storage import file as league_file
from leaguemgr.storage.backup_folders import Occasion
from leaguemgr.storage.club import Club
from leaguemgr.storage.file import LeagueFile
from leaguemgr.storage.log import Account, Kind, LogEntry, ReplacedRatings, State

MAX_REASON_LENGTH = 1000


class _Done(NamedTuple):
    """A change that has been made and rated, and is yet to be put into words."""

    events: Events
    changed: bool = True
    kind: Kind = "change"
    moves: tuple[Move, ...] = ()
    replaced: ReplacedRatings = ReplacedRatings()


class League(Records):
    """An open league file. It belongs to the thread that opened it."""

    upgrade: Upgrade | None = None  # if opening it made one

    @classmethod
    def create(
        cls, path: Path, name: str, clock: Clock = datetime.now, sport: str = "other"
    ) -> Self:
        name = checked_name(name, of="league")
        settings = with_sport({"sport": setting_named("sport").parse(sport)})
        league_file.create(path, lambda db: Club(db).found(name, settings))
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
                league.upgrade = league._upgrade()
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

        with self.file.writing():
            before, entry = rerate.Basis.of(self), self.log.next_id()
            with self.journal.recording(entry):
                events = change(self)
            self.log.names.record_those_given(entry)
            done = self._rated(entry, events, before)
            if dry_run or not done.changed:
                outcome = self._told(done)[0]
                self.file.discard()
                return outcome
            self.journal.forget(self.log.move_all("undone", "abandoned"))
            outcome = self._log(done, reason, "done")
            if final:
                self.journal.forget(self.log.move_all("done", "final"))
            self._back_up(backup)
            return outcome

    def undo(self) -> Outcome:
        return self._swap(self.log.to_undo, Undone, "undone", "There is nothing to undo.")

    def redo(self) -> Outcome:
        return self._swap(self.log.to_redo, Redone, "done", "There is nothing to redo.")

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
            return self._log(_Done([*mended, RatingsRebuilt()]), "", "final")

    def _upgrade(self) -> Upgrade | None:
        """Migrate and rate again in one transaction. A read-only file's copy is upgraded."""
        file = self.file
        with file.db.atomic() if file.read_only else file.writing(foreign_keys=False):
            if file.version == migrations.FORMAT_VERSION:  # another program got there first
                return None
            flaws = checking.flaws_in(file)
            backup = self._back_up(None if file.read_only else "upgrade")
            mended = checking.mend(self, flaws)
            migrations.migrate(file.db)
            before = self._rankings_if_readable()
            rerate.rebuild(self)
            events = [FileUpgraded(migrations.FORMAT_VERSION), *mended]
            after = official_rankings(self)
            done = _Done(events, moves=moves.between(self, before, after))
            if closed := self.club.closed_through:
                done = done._replace(replaced=moves.replaced(self, before, after, closed))
            return Upgrade(self._log(done, "", "final"), backup)

    def _rankings_if_readable(self) -> dict[int, Ranking]:
        """Flawed stored ratings mustn't stop the rebuild that replaces them."""
        try:
            return official_rankings(self)
        except (ValueError, LookupError):
            rerate.rebuild(self)
            return official_rankings(self)

    def _swap(
        self,
        next_entry: Callable[[], LogEntry | None],
        event: Callable[[int], Event],
        state: State,
        refusal: str,
    ) -> Outcome:
        with self.file.writing(foreign_keys=False):
            if not (entry := next_entry()):
                raise LeagueError(refusal)
            before = rerate.Basis.of(self)
            self.journal.swap(entry.id)
            self.log.set_state(entry.id, state)
            moved = self._rated(entry.id, [], before).moves
            outcome = self._log(_Done([event(entry.id)], moves=moved), "", "final")
            self._back_up("daily")
            return outcome

    def _rated(self, entry: int, events: Events, before: rerate.Basis) -> _Done:
        """Bring the ratings into line with the facts that were written."""
        tables = self.journal.tables_changed(entry)
        if not tables:
            return _Done(events, changed=False)
        rerated = rerate.follow(self, entry, before)
        closed, was_closed = self.club.closed_through, before.closed_through
        same_calendar = self.calendar == before.calendar
        done = _Done(events, kind="correction" if rerated else "change")
        if same_calendar and (closed or date.min) > (was_closed or date.min):
            done = done._replace(kind="close")
        if not (rerated or tables & {"league", "players", "settings"}):
            return done
        rankings = before.rankings, official_rankings(self)
        done = done._replace(moves=moves.between(self, *rankings))
        through = was_closed if same_calendar else closed
        if rerated and through and not (done.kind == "close" and tables == {"league"}):
            done = done._replace(replaced=moves.replaced(self, *rankings, through))
        return done

    def _told(self, done: _Done) -> tuple[Outcome, Account]:
        narrator, effects = Narrator(self.log), moves.as_events(done.moves)
        summary, effect = narrator.tell(done.events), narrator.tell(effects)
        outcome = Outcome(summary, done.changed, done.kind, done.moves, effect, tuple(done.events))
        return outcome, Account(done.events, effects, narrator.names)

    def _log(self, done: _Done, reason: str, state: State) -> Outcome:
        outcome, account = self._told(done)
        text = outcome.summary, tidy(reason), outcome.effect
        entry = LogEntry(self.log.next_id(), self.clock(), *text, done.kind, state)
        self.log.add(entry, account, done.replaced)
        return outcome

    def _back_up(self, occasion: Occasion | None) -> Path | None:
        # Under the write lock and before the commit, so it is exactly the state being left.
        path, now = self.file.path, self.clock()
        if occasion and not (occasion == "daily" and backups.has_daily(path, now)):
            self.progress("Backing up", 0)
            return backups.back_up(path, occasion, now)
        return None
