"""Short ways for tests to say what happens in a club."""

import json
import sqlite3
from contextlib import closing as closed
from datetime import date

from leaguemgr.league.changes import games, periods, players, settings
from leaguemgr.league.tables.standings import standings
from leaguemgr.model.notation import parse_result
from leaguemgr.model.placings import placings


class Club:
    def __init__(self, league, clock):
        self.league, self.clock, self.apply = league, clock, league.apply

    def id(self, name):
        return self.league.player_named(name).id

    def side(self, names):
        return tuple(self.id(name) for name in names.split("+"))

    def add(self, *names):
        return self.apply(players.add_players(names))

    def play(self, day, first, second, result="1-0", **details):
        """`day` is MM-DD in 2025, and a pair is written Ann+Bo."""
        sides, day = (self.side(first), self.side(second)), date.fromisoformat(f"2025-{day}")
        return self.apply(games.record_game(sides, parse_result(result), day, **details))

    def race(self, day, *sides, **result):
        """`result` is as for `placings`."""
        sides, day = tuple(map(self.side, sides)), date.fromisoformat(f"2025-{day}")
        return self.apply(games.record_game(sides, placings(len(sides), **result), day))

    def close(self, through=None):
        return self.apply(periods.close_periods(through and date.fromisoformat(f"2025-{through}")))

    def set(self, list_name=None, **values):
        return self.apply(settings.change_settings(values, list_name))

    def table(self, list_id=1, **options):
        return {row.player: row for row in standings(self.league, list_id, **options).rows}


class Shell:
    def __init__(self, runner, commands, path):
        self._runner, self._commands, self.path = runner, commands, path

    def bare(self, *arguments, **options):
        arguments = [str(each) for each in arguments]
        return self._runner.invoke(self._commands, arguments, catch_exceptions=False, **options)

    def run(self, command, *arguments, **options):
        return self.bare(command, self.path, *arguments, **options)

    def ok(self, *arguments):
        result = self.run(*arguments)
        assert result.exit_code == 0, result.output
        return result

    def json(self, *arguments):
        return json.loads(self.ok(*arguments, "--format", "json").stdout)

    def refusal(self, *arguments):
        """The message, having checked that the league is untouched."""
        before = self.path.read_bytes() if self.path.exists() else None
        result = self.run(*arguments)
        assert (result.exit_code, result.stdout) == (1, ""), result.output
        assert (self.path.read_bytes() if self.path.exists() else None) == before
        return result.stderr

    def add(self, *names):
        for name in names:
            self.ok("add-player", "--", name)


def contents(path):
    """Every fact and every stored rating, read without the product's help."""
    with closed(sqlite3.connect(path)) as db:
        names = [
            name for (name,) in db.execute("SELECT name FROM sqlite_schema WHERE type='table'")
        ]
        kept = [
            n for n in names if not n.startswith(("journal_", "log", "names_used", "sqlite_", "_"))
        ]
        return {name: sorted(db.execute(f"SELECT * FROM {name}"), key=repr) for name in kept}


def tamper(path, statement):
    with closed(sqlite3.connect(path)) as db, db:
        db.execute(statement)
