"""A row's result, from its score and from any column that names the winner.

`who_won` is the first side's score according to such a column.
"""

import re
from contextlib import suppress
from functools import cache

from leaguemgr.importing.columns.layout import Layout
from leaguemgr.importing.columns.vocabulary import SIDE_WORDS, cell_is
from leaguemgr.importing.formats.sheet import Cells, picker
from leaguemgr.importing.rows import date_formats
from leaguemgr.importing.rows.flags import Flags
from leaguemgr.importing.rows.records import Names
from leaguemgr.importing.rows.winners import first_sides_score
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import tidy
from leaguemgr.model.notation import (
    MAX_RESULT_LENGTH,
    UnreadableResult,
    as_written,
    flipped,
    parse_result,
    read_result,
)
from leaguemgr.model.placings import LOWEST_WINS
from leaguemgr.model.results import DRAW, Result, by_forfeit, share
from leaguemgr.model.wording import quoted

_SET = re.compile(r"(\d{1,4})[-:–](\d{1,4})")
_TIME_CELL = re.compile(r"\d+:\d\d:00( [AP]M)?")
_GO_RESULT = re.compile(r"(b|w|black|white) ?\+ ?(.*)", re.IGNORECASE)
_WHOLE_WITH_DECIMALS = re.compile(r"^(\d+)\.0+$")
_SIGNED = re.compile(r"[-−+]?\d+([.,]\d+)?")
_NO_SCORE = ("0-0", "0:0")


class ResultReader:
    def __init__(self, layout: Layout, *, lowest_wins: bool) -> None:
        self._layout, self._lowest_wins = layout, lowest_wins
        self._score_cells = picker(layout.positions("result", "first_score", "second_score"))
        roles = ("score",) if layout.winner_first else ("score", "winner", "loser")
        self._who_won_role = next((role for role in roles if role in layout.roles), "")
        self._who_won_at = next(iter(layout.positions(self._who_won_role)), None)
        self._usual_who_won = 1.0 if layout.winner_first else None
        scores = [*layout.roles.get("result", ()), *layout.roles.get("first_score", ())]
        # A formula that counts sets gives 0-0 until the match is played.
        self._counts_sets = any(column.header.means("sets", "games") for column in scores)
        # Where a draw is written ½-½, as in chess, 0-0 is a game that both sides forfeited.
        self._halves_draws = any(
            read_result(cell) == DRAW for column in scores for cell in column.cells if "-" in cell
        )
        self._halves_draws |= layout.sides_mean == "white-black" and "result" in layout.roles
        # Where nothing else is below zero, -1 stands for a missing score.
        numbers = (
            c for role in ("first_score", "second_score") for c in layout.roles.get(role, ())
        )
        self._has_negatives = any(_is_negative(cell) for c in numbers for cell in c.values)
        self._decided, self._named = cache(self._decide), cache(self._who_won)
        self._winner_leads = layout.winner_first or self._scores_are_the_winners()

    def result(self, row: list[str], first: Names, second: Names, flags: Flags) -> Result | None:
        """None for a game not yet played."""
        who_won = self._usual_who_won
        if flags.drawn:
            who_won = 0.5
        elif self._who_won_at is not None:
            who_won = self._named(row[self._who_won_at], first, second)
        try:
            return self._decided(self._score_cells(row), who_won, flags)
        except UnreadableResult:
            if in_words := self._in_words(self.score_text(row), first, second):
                return in_words
            raise

    def score_text(self, row: list[str]) -> str:
        """The score columns as one text. Empty if the game hasn't been played."""
        return self._joined(self._score_cells(row))

    def has_outcome(self, row: list[str]) -> bool:
        names_a_winner = self._who_won_at is not None and row[self._who_won_at].strip()
        return bool(self._layout.winner_first or names_a_winner or self.score_text(row))

    def shows_play(self, row: list[str], first: Names, second: Names, player: str) -> bool:
        """Whether that player won, or at least both sides scored."""
        with suppress(LeagueError):
            if (result := self.result(row, first, second, Flags())) and not result.forfeit:
                both_scored = any(int(a) and int(b) for a, b in _SET.findall(result.text))
                lone_point = self.score_text(row) == "0"  # for a round sat out
                return both_scored or (result.score == (player in first) and not lone_point)
        return False

    def _who_won(self, cell: str, first: Names, second: Names) -> float | None:
        if self._who_won_role == "score":
            return parse_result(cell).score if cell.strip() else None
        is_a_player = cell in first or cell in second
        score = (
            cell in first if is_a_player else first_sides_score(cell, first, second, self._layout)
        )
        if score is not None:
            return 1.0 - score if self._who_won_role == "loser" else float(score)
        if not tidy(cell) or cell_is("unplayed", cell):
            return None
        raise LeagueError(f"The {self._who_won_role} {quoted(tidy(cell))} is neither side.")

    def _decide(self, cells: Cells, who_won: float | None, flags: Flags) -> Result | None:
        text = self._joined(cells)
        if text in _NO_SCORE and (flags.called_off or self._counts_sets):
            text = ""
        if text in _NO_SCORE and who_won is None and self._halves_draws:
            raise LeagueError("0-0 is no draw here, but a game that both sides forfeited.")
        if flags.called_off and not text and who_won == 0.5:
            return None
        if flags.retired and text:
            text += " ret."
        elif self._lowest_wins and read_result(f"{text} {LOWEST_WINS}"):
            text += f" {LOWEST_WINS}"
        if who_won is not None:
            result = _reconciled(text, who_won, winner_leads=self._winner_leads)
        elif text:
            result = _on_its_own(text)
        else:
            return None
        return by_forfeit(result.score) if flags.forfeit and result.score in (0, 1) else result

    def _in_words(self, text: str, first: Names, second: Names) -> Result | None:
        """A result such as "White wins", a name, or go's "B+R"."""
        go = _GO_RESULT.fullmatch(text) if self._layout.sides_mean == "white-black" else None
        said = go[1] if go else text
        if not any(map(str.isalpha, said)):
            return None
        if (score := first_sides_score(said, first, second, self._layout)) is None:
            return None
        return by_forfeit(score) if go and go[2].lower() in ("f", "forfeit") else share(score)

    def _joined(self, cells: Cells) -> str:
        texts = [_WHOLE_WITH_DECIMALS.sub(r"\1", tidy(cell).removeprefix("'")) for cell in cells]
        written, sets = (len(self._layout.positions(role)) for role in ("result", "first_score"))
        pairs = zip(texts[written : written + sets], texts[written + sets :], strict=True)
        parts = list(filter(_is_given, texts[:written]))
        parts = parts or [self._pair(a, b) for a, b in pairs if _is_given(a) or _is_given(b)]
        # Sets that weren't needed are often filled with noughts.
        return " ".join(part for part in parts if len(parts) == 1 or part not in _NO_SCORE)

    def _pair(self, first: str, second: str) -> str:
        """Points below zero, or very many, can't be written with a dash between them."""
        both = first, second
        if not all(map(_SIGNED.fullmatch, both)):
            return f"{first}-{second}"
        below_zero = any(map(_is_negative, both)) or (self._has_negatives and "-1" in both)
        is_plain = not below_zero and all(len(re.split("[.,]", each)[0]) < 5 for each in both)
        return ("-" if is_plain else " : ").join(each.removeprefix("+") for each in both)

    def _scores_are_the_winners(self) -> bool:
        """Whether the winner's figures come first, even when the second side won."""
        if self._who_won_role != "winner" or self._who_won_at is None or self._scores_say_whose():
            return False
        first, second = (picker([c.position for c in side]) for side in self._layout.sides)
        when_second_won = []
        for row in map(list, zip(*(c.cells for c in self._layout.grid.columns), strict=True)):
            who_won = first_sides_score(
                row[self._who_won_at], first(row), second(row), self._layout
            )
            result = read_result(self.score_text(row))
            if who_won == 0 and result and result.score != 0.5 and not result.forfeit:
                when_second_won.append(result.score)
        return sum(when_second_won) >= 0.9 * len(when_second_won) > 0

    def _scores_say_whose(self) -> bool:
        headers = [column.header for column in self._layout.roles.get("first_score", ())]
        return any(h.owner in SIDE_WORDS or (h.markers and not h.owner) for h in headers)


def _is_negative(cell: str) -> bool:
    return bool(_SIGNED.fullmatch(cell)) and cell[0] in "-−" and cell != "-1"


def _is_given(cell: str) -> bool:
    return bool(cell) and not cell_is("unplayed", cell)


def _reconciled(text: str, who_won: float, *, winner_leads: bool) -> Result:
    """`winner_leads` is for scores given from the winner's side."""
    try:
        result = DRAW if len(text) > 1 and cell_is("draw", text) else parse_result(text)
    except UnreadableResult as error:
        if error.forfeit and who_won in (0, 1):
            return by_forfeit(who_won)
        return _despite_the_score(text, who_won, turn=winner_leads and who_won == 0)
    if result.score == who_won or (result == DRAW and winner_leads):
        return result
    if result.score == 0.5 or _is_unfinished(text):
        return as_written(who_won, result.text)._replace(lowest_wins=result.lowest_wins)
    if winner_leads and who_won != 0.5:
        return flipped(result) if result.score in (0, 1) else share(who_won)
    raise LeagueError(f"The score {quoted(text)} contradicts the winner.")


def _despite_the_score(text: str, who_won: float, *, turn: bool) -> Result:
    """A retirement keeps its figures. Anything else that can't be read is dropped."""
    if len(text) > MAX_RESULT_LENGTH or not _SET.match(text) or _was_a_date(text):
        return share(who_won)
    return as_written(who_won, flipped(Result(1.0, text)).text if turn else text)


def _on_its_own(text: str) -> Result:
    if _was_a_date(text):
        raise LeagueError(
            f"The spreadsheet turned the score into a date or time ({text}), and which way round "
            "it was can't be told. Format the column as text and type the score again."
        )
    return DRAW if cell_is("draw", text) else parse_result(text)


def _was_a_date(text: str) -> bool:
    has_letters, has_digits = any(map(str.isalpha, text)), any(map(str.isdecimal, text))
    like_1_mar = has_letters and has_digits and "?" not in text and date_formats.is_partial(text)
    in_figures = " " not in text and "," not in text and date_formats.written(text)
    return bool(like_1_mar or in_figures or _TIME_CELL.fullmatch(text))


def _is_unfinished(text: str) -> bool:
    """Whether the last set stopped short of the others."""
    highest = [max(int(a), int(b)) for a, b in _SET.findall(re.sub(r"\(.*?\)", "", text))]
    return len(highest) > 1 and highest[-1] < min(highest[:-1]) - 1
