"""A row for each game between two sides."""

from functools import cache, partial
from operator import itemgetter

from leaguemgr.importing.columns.cells import is_bye, is_padded_number, is_wide, kind_of
from leaguemgr.importing.columns.vocabulary import cell_is
from leaguemgr.importing.formats.sheet import Cells, picker
from leaguemgr.importing.options import FLAG_ROLES
from leaguemgr.importing.rows.dates import heading_text
from leaguemgr.importing.rows.many_sides.lowest_wins import ask_who_wins, titled_for_the_lowest
from leaguemgr.importing.rows.non_games import NotAGame
from leaguemgr.importing.rows.reader import RowReader
from leaguemgr.importing.rows.records import GameRecord, Names, check_sizes
from leaguemgr.importing.rows.results import ResultReader
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import name_key, tidy
from leaguemgr.model.placings import MAX_SIDE_SIZE
from leaguemgr.model.wording import quoted

_record = partial(tuple.__new__, GameRecord)  # takes half the time that its constructor does


class TwoSidesReader(RowReader):
    def _prepare(self) -> None:
        layout, sides = self._layout, self._layout.sides
        by_scores = "first_score" in layout.roles and not layout.says_who_won
        if by_scores and self._options.lowest_wins is None and titled_for_the_lowest(layout):
            raise ask_who_wins()
        self._results = ResultReader(self._layout, lowest_wins=bool(self._options.lowest_wins))
        self._first, self._second = (picker([c.position for c in side]) for side in sides)
        self._plain_names = cache(self._read_plain_names)
        self._first_key, self._second_key = (itemgetter(*(c.position for c in s)) for s in sides)
        self._keep = self._rows_read.records.append
        self._usual_flags = None if layout.positions(*FLAG_ROLES) else self._flags(())

    def _take(self, row: list[str], index: int) -> None:
        first = self._plain_names(self._first_key(row))
        second = self._plain_names(self._second_key(row))
        if not (first and second):
            first, second = self._doubtful_names(row)
        flags = self._usual_flags or self._flags(self._flag_cells(row))
        result = self._results.result(row, first, second, flags)
        if result is None:
            raise NotAGame("unplayed fixture")
        day = self._dates.date_of_game(self._date_cells(row))
        unrated = flags.unrated and not result.forfeit
        sides, sheet = (first, second), self._sheet
        in_list, neutral, event = flags.list_name, flags.neutral, flags.competition
        self._keep(_record((day, sides, result, in_list, unrated, neutral, sheet, index, event)))

    def _read_plain_names(self, cells: Cells | str) -> Names:
        """Empty unless the cells hold names and could be nothing else."""
        written = self._written_names((cells,) if isinstance(cells, str) else cells)
        if len(written) > MAX_SIDE_SIZE:
            return ()
        if not self._layout.own_export and any(map(self._non_games.may_begin_one, written)):
            return ()
        return self._spelled_as_before(written)

    def _doubtful_names(self, row: list[str]) -> tuple[Names, Names]:
        """The sides, if it is a game after all: a player can be called White, Total or 007."""
        self._non_games.pass_over(row)
        first, second = (
            self._written_names(self._first(row)),
            self._written_names(self._second(row)),
        )
        if any(map(is_bye, (*first, *second, self._results.score_text(row)))):
            raise self._bye(row, first, second)
        if any(map(_is_a_written_date, first + second)) and heading_text(row):
            raise NotAGame("title")
        if not (first and second):
            raise self._without_both_sides(row, first + second)
        check_sizes((first, second))
        for name in first + second:
            self._check_not_a_figure(name, row)
        return self._spelled_as_before(first), self._spelled_as_before(second)

    def _bye(self, row: list[str], first: Names, second: Names) -> Exception:
        byes = [name for name in first + second if is_bye(name)]
        if first and second and byes and self._results.shows_play(row, first, second, byes[0]):
            return LeagueError(
                f"{quoted(byes[0])} is taken to mean no opponent, but has scored. "
                "If it is a player, add an initial to the name in every row."
            )
        return NotAGame("bye")

    def _without_both_sides(self, row: list[str], names: Names) -> Exception:
        named = [name for name in names if kind_of(name) == "text"]
        is_known = any(name_key(name) in self._rows_read.spellings for name in named)
        if not is_wide(row) and not (is_known and self._layout.winner_first):
            return NotAGame("title")
        if not self._results.has_outcome(row):
            return NotAGame("unplayed fixture" if named else "note")
        unknown = [
            c for c in self._parted(self._first(row) + self._second(row)) if cell_is("unknown", c)
        ]
        if unknown and (named or self._has_own_date(row)):
            return LeagueError(f"A name is missing: {quoted(tidy(unknown[0]))} is in its place.")
        if named:
            return LeagueError("One side's name is missing.")
        if self._has_own_date(row) and not self._layout.winner_first:
            return LeagueError("Both names are missing.")
        return NotAGame("note")

    def _check_not_a_figure(self, name: str, row: list[str]) -> None:
        """As in standings below the games, or a formula's 0 for an empty cell."""
        if name_key(name) in self._rows_read.spellings or is_padded_number(name):
            return
        others_are_words = all(side[0].holds("text") for side in self._layout.sides)
        is_figure = others_are_words and kind_of(name) in ("number", "result")
        if is_figure and (name == "0" or not self._has_own_date(row)):
            raise LeagueError(f"It has {quoted(name)} in place of a name.")


def _is_a_written_date(name: str) -> bool:
    return kind_of(name) == "date" and not name.isdecimal()
