"""Finding stored values that make no sense, and mending those that need no guess."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from sqlite_utils import Database

from leaguemgr.model.games import DOUBLES, SINGLES
from leaguemgr.model.names import name_key
from leaguemgr.model.wording import listing, quoted
from leaguemgr.storage import journal, migrations
from leaguemgr.storage.club import Club
from leaguemgr.storage.value_rules import RULES, ValueRule

_USUAL_LISTS = dict([SINGLES, DOUBLES])


class Flaw(NamedTuple):
    words: str  # a sentence that names the row
    mend: Callable[[], object] | None = None


def find(db: Database) -> list[Flaw]:
    """In a file of any format. Each stage reads what the ones before it have vouched for."""
    stages = (_missing_parts, _broken_rules, _missing_rows, _half_closed_period)
    found: list[Flaw] = []
    for stage in stages:
        found += stage(db)
        if not all(flaw.mend for flaw in found):
            break
    return found


def _missing_parts(db: Database) -> Iterator[Flaw]:
    if db.execute("PRAGMA user_version").fetchone()[0] == migrations.FORMAT_VERSION:
        for table, expected in _columns_of_a_new_league().items():
            if not (present := _columns(db, table)):
                yield Flaw(f"The table {table} is missing.")
            elif present != expected:
                yield Flaw(f"The columns of the table {table} have been changed.")
    if _columns(db, "league") and not db.table("league").count:
        yield Flaw("The table league has lost its row.")


@cache
def _columns_of_a_new_league() -> dict[str, set[str]]:
    with Database(memory=True, execute_plugins=False) as new:
        migrations.migrate(new)
        return {table: _columns(new, table) for table in new.table_names()}


def _broken_rules(db: Database) -> Iterator[Flaw]:
    for rule in RULES:
        if not _columns(db, rule.table).issuperset(rule.columns):
            continue  # an older format
        for row, values in _breaking(db, rule, rule.table):
            mend = rule.mended and partial(_rewrite, db, rule.table, row, rule.mended(*values))
            yield Flaw(_has(rule.table, row, rule.columns, values, rule.otherwise), mend)
        twin = journal.twin_of(rule.table)
        if _columns(db, twin):
            for row, values in _breaking(db, rule, f"(SELECT * FROM {twin} WHERE present)"):
                words = _has(twin, row, rule.columns, values, rule.otherwise)
                yield Flaw(words, db.table(twin).delete_where)


def _breaking(db: Database, rule: ValueRule, source: str) -> list[tuple[int, tuple[Any, ...]]]:
    """Values repeat, so each is judged once, and the rows are only sought if one is wrong."""
    columns = ", ".join(f'"{column}"' for column in rule.columns)
    wrong = set(filter(rule.broken_by, db.execute(f"SELECT DISTINCT {columns} FROM {source}")))
    rows = db.execute(f"SELECT id, {columns} FROM {source} ORDER BY id") if wrong else ()
    return [(row[0], row[1:]) for row in rows if row[1:] in wrong]


def _missing_rows(db: Database) -> Iterator[Flaw]:
    for list_id in sorted(_USUAL_LISTS.keys() - Club(db).list_names().keys()):
        words = f"Row {list_id} of lists is missing."
        yield Flaw(words, partial(_put_back, db, "lists", list_id))
    for table in journal.followed_tables(db):
        yield from _broken_references(db, table)
        counted = "SELECT ifnull(max(seq), 0) FROM sqlite_sequence WHERE name = ?"
        query = f"SELECT max(id) FROM {table} WHERE id > ({counted})"
        # Undo would take such a row for one that the last change added, and delete it.
        if row := db.execute(query, [table]).fetchone()[0]:
            words = f"Row {row} of {table} is past the last id in sqlite_sequence."
            yield Flaw(words, partial(_count_up_to, db, table, row))


def _broken_references(db: Database, table: str) -> Iterator[Flaw]:
    query = 'SELECT "from", "table", on_delete FROM pragma_foreign_key_list(?) ORDER BY id DESC'
    for column, parent, on_delete in db.execute(query, [table]).fetchall():
        orphans = db.execute(
            f'SELECT id, "{column}" FROM {table} WHERE "{column}" NOTNULL'
            f' AND "{column}" NOT IN (SELECT id FROM {parent}) ORDER BY id'
        )
        for row, missing in orphans.fetchall():
            mend = None
            if parent in ("players", "lists"):
                mend = (
                    partial(_put_back, db, parent, missing)
                    if _was_used(db, parent, missing)
                    else None
                )
            elif on_delete in ("CASCADE", "SET NULL"):
                values = None if on_delete == "CASCADE" else {column: None}
                mend = partial(_rewrite, db, table, row, values)
            yield Flaw(_has(table, row, (column,), (missing,), f"which isn't in {parent}"), mend)


def _half_closed_period(db: Database) -> Iterator[Flaw]:
    club = Club(db)
    if (day := club.closed_through) and day != (end := club.calendar.end_of(day)):
        words = _has(
            "league", 1, ("closed_through",), (str(day),), "which isn't a period's last day"
        )
        yield Flaw(words, partial(club.close_through, end))


def _has(table: str, row: int, columns: tuple[str, ...], values: tuple[Any, ...], so: str) -> str:
    shown = (
        quoted(v) if isinstance(v, str) else "null" if v is None else str(v)[:60] for v in values
    )
    pairs = [f"{column} = {value}" for column, value in zip(columns, shown, strict=True)]
    return f"Row {row} of {table} has {listing(pairs)}, {so}."


def _columns(db: Database, table: str) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", [table])}


def _was_used(db: Database, table: str, row: int) -> bool:
    """If not, no row has gone: the reference itself is wrong, and who was meant is unknown."""
    query = "SELECT 1 FROM sqlite_sequence WHERE name = ? AND ? BETWEEN 1 AND seq"
    return db.execute(query, [table, row]).fetchone() is not None


def _rewrite(db: Database, table: str, row: int, values: dict[str, Any] | None) -> None:
    if values is None:
        db.execute(f"DELETE FROM {table} WHERE id = ?", [row])
    else:
        columns = ", ".join(f'"{column}" = ?' for column in values)
        db.execute(f"UPDATE OR IGNORE {table} SET {columns} WHERE id = ?", [*values.values(), row])


def _put_back(db: Database, table: str, row: int) -> None:
    """Under its own name if only one is on record and it is free, or else under a label."""
    if table == "lists":
        known, label = [_USUAL_LISTS[row]] if row in _USUAL_LISTS else [], f"Unknown list {row}"
    else:
        query = "SELECT DISTINCT name FROM names_used WHERE player = ?"
        known, label = [name for (name,) in db.execute(query, [row])], f"Unknown player {row}"
    for name in (*known, label) if len(known) == 1 else (label,):
        values = {"id": row, "name": name, "name_key": name_key(name)}
        if table == "players":
            values["private"] = 1  # they may have asked not to be published
        query = (
            f"INSERT OR IGNORE INTO {table} ({', '.join(values)}) VALUES (:{', :'.join(values)})"
        )
        db.execute(query, values)


def _count_up_to(db: Database, table: str, row: int) -> None:
    db.execute("DELETE FROM sqlite_sequence WHERE name = ?", [table])
    db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", [table, row])
