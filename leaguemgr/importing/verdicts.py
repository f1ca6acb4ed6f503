"""A row's result, from its score and from any column that names the winner."""

import re
from collections.abc import Sequence
from contextlib import suppress

from leaguemgr.importing import dates
from leaguemgr.importing.layout import Layout
from leaguemgr.importing.words import cell_is, marker_number, read_header
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import name_key, search_key, tidy
from leaguemgr.model.results import (
    FORFEIT_LOSS,
    FORFEIT_WIN,
    MAX_RESULT_LENGTH,
    Result,
    UnreadableResult,
    flipped,
    parse_result,
    share,
)
from leaguemgr.model.wording import quoted

_SET = re.compile(r"(\d+)[-:–](\d+)")
_TIME_CELL = re.compile(r"\d+:\d\d:00( [AP]M)?")


def score_text(written: Sequence[str], first: Sequence[str], second: Sequence[str]) -> str:
    """The score columns as one text. Empty if the game hasn't been played."""

    def given(cell: str) -> bool:
        return bool(cell) and not cell_is("unplayed", cell)

    pairs = [(tidy(a), tidy(b)) for a, b in zip(first, second, strict=True)]
    parts = [text for cell in written if given(text := tidy(cell).removeprefix("'"))]
    parts = parts or [f"{a}-{b}" for a, b in pairs if given(a) or given(b)]
    # Sets that weren't needed are often filled with noughts.
    return " ".join([part for part in parts if len(parts) == 1 or part not in ("0-0", "0:0")])


def named_winner(
    cell: str, first: Sequence[str], second: Sequence[str], layout: Layout
) -> float | None:
    """The first side's score according to a winner column, or None if the cell is blank."""
    key = name_key(cell)
    for score, side in ((1.0, first), (0.0, second)):
        keys = [name_key(name) for name in side]
        if key in keys or sorted(re.split(r" ?[&/+,] ?| and ", key)) == sorted(keys):
            return score
    if not key or cell_is("unplayed", cell):
        return None
    if cell_is("draw", cell) or key == "0":
        return 0.5
    if cell_is("win", cell) or cell_is("loss", cell):
        return float(cell_is("win", cell))
    if (shorter := re.sub(r" (wins?|won)$", "", key)) != key:
        return named_winner(shorter, first, second, layout)
    if number := _side_called(key, layout):
        return float(number == 1)
    raise LeagueError(f"The winner {quoted(tidy(cell))} is neither side.")


def written_share(cell: str) -> float | None:
    return parse_result(cell).score if cell.strip() else None


def decide(text: str, verdict: float | None, *, winner_leads: bool) -> Result | None:
    """None for a game not yet played. `winner_leads` is for scores given from the winner's side."""
    if verdict is None:
        return _on_its_own(text) if text else None
    try:
        result = parse_result(text)
    except UnreadableResult as error:
        if error.forfeit and verdict in (0, 1):
            return FORFEIT_WIN if verdict else FORFEIT_LOSS
        unfinished = _SET.match(text) and len(text) <= MAX_RESULT_LENGTH and not _was_a_date(text)
        result = Result(verdict, text) if unfinished else share(verdict)
        return (
            flipped(result)._replace(score=0.0)
            if unfinished and winner_leads and not verdict
            else result
        )
    if result.score == verdict:
        return result
    if result.score == 0.5 or _unfinished(text):
        return result if result == share(0.5) and winner_leads else Result(verdict, result.text)
    if winner_leads and verdict != 0.5:
        return flipped(result) if result.score in (0, 1) else share(verdict)
    raise LeagueError(f"The score {quoted(text)} contradicts the winner.")


def winner_always_leads(rows: Sequence[tuple[str, float | None]]) -> bool:
    """Whether (score, verdict) rows give the winner's figures first, whichever side won."""
    second_won = []
    for text, verdict in rows:
        with suppress(UnreadableResult):
            if (score := parse_result(text).score) != 0.5 and verdict == 0:
                second_won.append(score)
    return bool(second_won) and sum(second_won) >= 0.9 * len(second_won)


def _on_its_own(text: str) -> Result:
    if _was_a_date(text):
        raise LeagueError(
            f"The spreadsheet turned the score into a date or time ({text}), and which way round "
            "it was can't be told. Format the column as text and type the score again."
        )
    return share(0.5) if cell_is("draw", text) else parse_result(text)


def _was_a_date(text: str) -> bool:
    in_words = any(map(str.isalpha, text)) and dates.is_partial(text) and "?" not in text
    return bool(
        in_words
        or _TIME_CELL.fullmatch(text)
        or (" " not in text and "," not in text and dates.written(text))
    )


def _unfinished(text: str) -> bool:
    """Whether the last set stopped short of the others."""
    highest = [max(int(a), int(b)) for a, b in _SET.findall(re.sub(r"\(.*?\)", "", text))]
    return len(highest) > 1 and highest[-1] < min(highest[:-1]) - 1


def _side_called(word: str, layout: Layout) -> int:
    """1 or 2 if a word such as "home", "B" or "Player 2" names that side, else 0."""
    headers = [side[0].header for side in layout.sides]
    word = {"home-away": {"a": "away"}, "white-black": {"b": "black"}}.get(
        layout.sides_mean, {}
    ).get(word, word)
    said = read_header(word)
    for number, header in enumerate(headers, start=1):
        if search_key(word) == search_key(header.text) or (
            said.side and said.meanings <= header.meanings
        ):
            return number
    if (
        said.understood
        and len(said.markers) == 1
        and (number := marker_number(said.markers[0])) < 3
    ):
        turned = headers[0].markers[:1] in (("2",), ("b",)) and not headers[0].side
        return 3 - number if turned else number
    return 0
