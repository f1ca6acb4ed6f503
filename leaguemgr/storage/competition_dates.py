"""When things happened in competitions, for telling the news of a period."""

from datetime import date

from sqlite_utils import Database

from leaguemgr.model.events.competitions import CompetitionFinished


def due_dates(db: Database, competition: int) -> dict[int | None, date]:
    """By fixture, the day that it was set for, whenever it came to be played."""
    query = "SELECT id, date FROM fixtures WHERE competition = ? AND date NOTNULL"
    return {fixture: date.fromisoformat(day) for fixture, day in db.execute(query, [competition])}


def last_days(db: Database) -> dict[int, date]:
    """By competition, the day of its last game or double forfeit."""
    query = """SELECT competition, max(ifnull(g.date, f.date)) AS day
        FROM fixtures f LEFT JOIN games g ON g.id = game
        WHERE game NOTNULL OR state <> 'postponed' GROUP BY competition HAVING day NOTNULL"""
    return {competition: date.fromisoformat(day) for competition, day in db.execute(query)}


def days_played(db: Database) -> set[date]:
    query = "SELECT DISTINCT g.date FROM fixtures JOIN games g ON g.id = game"
    return {date.fromisoformat(day) for (day,) in db.execute(query)}


def finished_between(db: Database, since: date, until: date) -> set[str]:
    """The names of the competitions that the organiser finished on these days."""
    query = """SELECT json_extract(each.value, '$.competition') FROM log, json_each(events) each
        WHERE date(at) BETWEEN ? AND ? AND +state IN ('done', 'final')
        AND json_extract(each.value, '$.event') = ?"""
    values = [since.isoformat(), until.isoformat(), CompetitionFinished.__name__]
    return {name for (name,) in db.execute(query, values)}
