"""Result notation: the one parser behind the window, the commands and the importer."""

import re
from typing import NamedTuple

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import tidy
from leaguemgr.model.wording import quoted

MAX_RESULT_LENGTH = 200


class Result(NamedTuple):
    score: float  # the first side's, from 0 to 1
    text: str
    forfeit: bool = False


WIN, DRAW, LOSS = Result(1.0, "1-0"), Result(0.5, "½-½"), Result(0.0, "0-1")
FORFEIT_WIN, FORFEIT_LOSS = Result(1.0, "+/-", True), Result(0.0, "-/+", True)


class UnreadableResult(LeagueError):
    """The text doesn't say who won. `forfeit` is whether it does say that nobody played."""

    def __init__(self, message: str, forfeit: bool = False) -> None:
        super().__init__(message)
        self.forfeit = forfeit


_WORDS = {
    **dict.fromkeys(("w", "win", "won", "w-l"), WIN),
    **dict.fromkeys(("d", "=", "=-=", "d-d", "draw", "drawn", "tie"), DRAW),
    **dict.fromkeys(("l", "loss", "lost", "l-w"), LOSS),
    **dict.fromkeys(("+/-", "+-", "+:-", "+--", "1f-0f", "1f-0"), FORFEIT_WIN),
    **dict.fromkeys(("-/+", "-+", "-:+", "--+", "0f-1f", "0f-1"), FORFEIT_LOSS),
}
_DOUBLE_FORFEITS = ("-/-", "-:-", "0f-0f")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_WALKOVER = re.compile(
    r"(?<![^\W\d])(w[./]?o|walk[ -]?over|ff?|forfeit(ed)?|forfait|kampflos)(?![^\W\d])\.?"
)
_RETIREMENT = re.compile(
    r"(?<![^\W\d])(ret(ired|'?d)?|def(ault(ed)?)?|ab(d|n|andon(ed)?)?|aufg\w*)\b"
)
_EXTRA_TIME = re.compile(r"(?<![^\W\d])(a\.?e\.?t|ot|n\.?v)\.?$")
_ASIDE = re.compile(r"\([^()]*\)")
_NUMBER = r"\d{1,4}(?:[.,]\d+)?|\.\d+"
_SHARE = re.compile(rf"({_NUMBER}) ?(%?)")
_PAIR = re.compile(rf"({_NUMBER}) ?[-:x] ?({_NUMBER})")
_FIGURE = r"[\d½.]+(?:\(\d+\))?"
_SET = re.compile(r"(\d{1,3})[-:/](\d{1,3})")


def parse_result(text: str) -> Result:
    """Read a result from the first side's point of view.

    >>> parse_result("11-9 2-11 11-9").score, parse_result("0,5 : 0,5").text
    (1.0, '½-½')
    """
    if len(text) > MAX_RESULT_LENGTH:
        raise UnreadableResult(f"A result can't be longer than {MAX_RESULT_LENGTH} characters.")
    shown = tidy(text).translate(_DASHES)
    plain = shown.lower()
    if (compact := plain.replace(" ", "")) in _WORDS:
        return _WORDS[compact]
    if compact in _DOUBLE_FORFEITS:
        raise UnreadableResult("Both sides forfeited, so there is no game to record.")
    if _RETIREMENT.search(plain):
        raise UnreadableResult(
            f"{quoted(shown)} is unfinished and doesn't say who won. Give 1-0 or 0-1."
        )
    plain, walkover = _WALKOVER.subn(" ", plain)
    result = _read(_EXTRA_TIME.sub("", plain.strip()), shown)
    if walkover and (result or not plain.strip()):
        if result is None or result.score not in (0, 1):
            raise UnreadableResult(
                f"{quoted(shown)} doesn't say who won by forfeit. Give +/- or -/+.", forfeit=True
            )
        return FORFEIT_WIN if result.score else FORFEIT_LOSS
    if result is None:
        raise UnreadableResult(
            f"{quoted(shown)} can't be read as a result. Write it like 1-0, ½-½, 3-1, "
            "11-7 9-11 11-5, 0.75, or +/- for a forfeit."
        )
    return result


def share(score: float) -> Result:
    """A result that is only a score."""
    return {1: WIN, 0.5: DRAW, 0: LOSS}.get(score) or Result(score, f"{score:.10g}")


def flipped(result: Result) -> Result:
    """The same result from the second side's point of view."""
    if result.forfeit:
        return FORFEIT_LOSS if result.score else FORFEIT_WIN
    if result == share(result.score):
        return share(1 - result.score)
    text = re.sub(rf"({_FIGURE})( ?[-:/x] ?)({_FIGURE})", _turned, result.text)
    return Result(1 - result.score, text)


def _turned(pair: re.Match[str]) -> str:
    """A tie-break noted once stays at the end: 7-6(5) becomes 6-7(5)."""
    first, between, second = pair.groups()
    figure, bracket, aside = ("", "", "") if "(" in first else second.partition("(")
    return f"{figure or second}{between}{first}{bracket}{aside}"


def _read(plain: str, shown: str) -> Result | None:
    # What stands in brackets after a score is detail: a tie-break, half time or the sets.
    main = _ASIDE.sub("", plain).strip() or plain.strip("()")
    figures = re.sub(r"(?<!\d)1[/⁄]2(?!\d)|½", ".5", main)
    if match := _SHARE.fullmatch(figures):
        score = _number(match[1]) / (100 if match[2] else 1)
        return share(score) if score <= 1 else None
    if match := _PAIR.fullmatch(figures):
        first, second = _number(match[1]), _number(match[2])
        if abs(first + second - 1) < 1e-9:
            return share(first)
        text = f"{first:g}-{second:g}" if main == shown.lower() else shown
        return Result(_decided(first, second), text)
    words = re.split(r"[ ,;|\[\]]+", re.sub(r" ?([-:]) ?", r"\1", main).strip("[] ,;"))
    if len(words) == 1 and words[0].count("-") > 1:
        words = words[0].split("/")
    matches = [match for word in words if (match := _SET.fullmatch(word))]
    sets = [(int(match[1]), int(match[2])) for match in matches]
    # A level set was never finished.
    if len(sets) < len(words) or any(first == second for first, second in sets):
        return None
    won = sum(first > second for first, second in sets)
    return Result(_decided(won, len(sets) - won), shown)


def _number(text: str) -> float:
    return float(text.replace(",", "."))


def _decided(first: float, second: float) -> float:
    return 1.0 if first > second else 0.0 if first < second else 0.5
