"""Result notation: the one parser behind the window, the commands and the importer."""

import re

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import tidy
from leaguemgr.model.placings import placings, points_text
from leaguemgr.model.results import (
    DRAW,
    FORFEIT_LOSS,
    FORFEIT_WIN,
    LOSS,
    NIL_ONE,
    ONE_NIL,
    WIN,
    Figures,
    Result,
    by_forfeit,
    decided,
    exact,
    share,
    written,
)
from leaguemgr.model.wording import quoted

MAX_RESULT_LENGTH = 200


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
    "1-0exactly": ONE_NIL,
    "0-1exactly": NIL_ONE,
}
_DOUBLE_FORFEITS = ("-/-", "-:-", "0f-0f")
_SHARE_OR_SCORE = {"0,1": "0.1 or 0-1", "1/4": "0.25 or 1-4", "3/4": "0.75 or 3-4"}
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_WALKOVER = re.compile(
    r"(?<![^\W\d])(w[./]?o|walk[ -]?over|ff?|forfeit(ed)?|forfait|kampflos|kl)(?![^\W\d])\.?"
)
_RETIREMENT = re.compile(
    r"(?<![^\W\d])(ret(ired|'?d)?|def(ault(ed)?)?|ab(d|n|andon(ed)?)?|aufg\w*)\b"
)
_EXTRA_TIME = re.compile(r"(?<![^\W\d])(a\.?e\.?t|ot|n\.?v|a\.?p|d\.?t\.?s)\.?$")
_ASIDE = re.compile(r"\([^()]*\)")
_NUMBER = r"\d{1,4}(?:[.,]\d+)?|\.\d+"
_SHARE = re.compile(rf"({_NUMBER}) ?(%?)")
_PAIR = re.compile(rf"({_NUMBER}) ?[-:x] ?({_NUMBER})")
_SIGNED = r"-?\d{1,9}(?:[.,]\d+)?"
_POINTS = re.compile(
    rf"(?P<first>{_SIGNED}) ?(?::|(?P<dash>-)) ?(?P<second>{_SIGNED})"
    r"(?P<lowest>,? \(?lowest wins\)?)?"
)
_SET = re.compile(r"(\d{1,3})[-:/](\d{1,3})")
_HALF = re.compile(r"(?<!\d)1[/⁄]2(?!\d)|½")
_WORD_AND_SCORE = re.compile(r"(w|win|won|l|loss|lost|d|draw),? \(?(\d[^()]*\d)\)?")
_LOSERS_POINTS = re.compile(r"[-+]?\d\d?(?: ?[,;] ?[-+]?\d\d?){2,6}")
_LAST_ASIDE = re.compile(r"(?:(\d+)[-:/](\d+)|\)),? ?\((\d+)[-:/](\d+)\)$")
_DATE = re.compile(r"\d+([-/])\d+\1\d+")
# Two figures, each perhaps with a number of its own in brackets; or else an aside.
_SCORE_OR_ASIDE = (
    r"(?P<first>{0})(?P<first_note> ?\(\d+\))?(?P<between>(?: |{1})*[-:/xX](?: |{1})*)"
    r"(?P<second>{0})(?P<second_note> ?\(\d+\))?|(?P<aside>{1})"
)
# A comma is a decimal mark in a lone score, and comes between sets otherwise.
_IN_A_SCORE = re.compile(_SCORE_OR_ASIDE.format(r"[\d½.]+(?:,\d+)?", _ASIDE.pattern))
_IN_SETS = re.compile(_SCORE_OR_ASIDE.format(r"[\d½.]+", _ASIDE.pattern))
_MATCH_TIE_BREAK, _TABLE_TENNIS_GAME = 10, 11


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
    if result := _read_points(plain):
        return result
    if compact in _DOUBLE_FORFEITS:
        raise UnreadableResult("Both sides forfeited, so there is no game to record.")
    if compact in _SHARE_OR_SCORE:
        raise UnreadableResult(
            f"{quoted(shown)} could be a share or a score. Write {_SHARE_OR_SCORE[compact]}."
        )
    if _RETIREMENT.search(plain):
        raise UnreadableResult(
            f"{quoted(shown)} is unfinished and doesn't say who won. Give 1-0 or 0-1."
        )
    plain, walkover = _WALKOVER.subn(" ", plain)
    result = _read(plain.strip(), shown)
    if walkover and result and result.score in (0, 1):
        return by_forfeit(result.score)
    if walkover and (result or not plain.strip()):
        raise UnreadableResult(
            f"{quoted(shown)} doesn't say who won by forfeit. Give +/- or -/+.", forfeit=True
        )
    if result is None:
        raise UnreadableResult(
            f"{quoted(shown)} can't be read as a result. Write it like 1-0, ½-½, 3-1, "
            "6-4 3-6 7-5, 11-7 9-11 11-5, 0.75, or +/- for a forfeit."
        )
    return result


def read_result(text: str) -> Result | None:
    """As `parse_result`, but None for what can't be read."""
    try:
        return parse_result(text)
    except UnreadableResult:
        return None


def as_written(score: float, text: str) -> Result:
    """For a text that doesn't settle who won, such as a retirement's."""
    return Result(score, text, figures=figures_in(text))


def figures_in(text: str) -> Figures:
    """Also those of a match that was never finished."""
    if result := read_result(text):
        return result.figures
    return tuple(
        (int(a), int(b)) for a, b in _SET.findall(_ASIDE.sub(" ", text.translate(_DASHES)))
    )


def sets_of(result: Result) -> Figures:
    """A match tie-break in brackets is left out of the figures, but is a set won by one game."""
    sets = result.figures
    is_level = len(sets) > 1 and not sum(decided(*each) - 0.5 for each in sets)
    if is_level and result.score in (0, 1) and _LAST_ASIDE.search(result.text.translate(_DASHES)):
        return (*sets, (1, 0) if result.score else (0, 1))
    return sets


def sets_won(result: Result, side: int) -> int:
    return sum(each[side] > each[1 - side] for each in sets_of(result))


def flipped(result: Result) -> Result:
    """The same result from the second side's point of view."""
    score = round(1.0 - result.score, 15)  # or 0.1 would come back as 0.09999999999999998
    if result.forfeit:
        return by_forfeit(score)
    if result in (WIN, DRAW, LOSS) or _SHARE.fullmatch(result.text):
        return share(score)
    figures = tuple(pair[::-1] for pair in result.figures)
    only_points = figures and result.text == points_text(result.figures[0], result.lowest_wins)
    text = points_text(figures[0], result.lowest_wins) if only_points else _turned(result.text)
    return result._replace(score=score, text=text, figures=figures)


def _turned(text: str) -> str:
    lone_score = _PAIR.fullmatch(_without_detail(text.lower().replace("½", ".5")))
    return (_IN_A_SCORE if lone_score else _IN_SETS).sub(_turned_part, text)


def _turned_part(match: re.Match[str]) -> str:
    """A tie-break noted once stays where it is: 7-6(5) becomes 6-7(5)."""
    first, first_note, between, second, second_note, aside = match.groups("")
    if aside:
        return aside if _DATE.fullmatch(aside[1:-1]) else f"({_turned(aside[1:-1])})"
    if first_note and second_note:
        first_note, second_note = second_note, first_note
    return f"{second}{first_note}{between}{first}{second_note}"


def _without_detail(plain: str) -> str:
    """What stands in brackets after a score is detail: a tie-break, half time or the sets."""
    # A space takes an aside's place, so that the figures on each side of it don't run together.
    main = " ".join(_ASIDE.sub(" ", plain).split()).replace(" /", "/") or plain.strip("()")
    return _EXTRA_TIME.sub("", main).strip()


def _read_points(plain: str) -> Result | None:
    """Points that an ordinary score can't hold: below zero, very large, or where fewer win."""
    match = _POINTS.fullmatch(plain)
    if not match or (_PAIR.fullmatch(plain) or (match["dash"] and not match["lowest"])):
        return None
    points = _number(match["first"]), _number(match["second"])
    return placings(2, points=points, lowest_wins=bool(match["lowest"]))


def _read(plain: str, shown: str) -> Result | None:
    if match := _WORD_AND_SCORE.fullmatch(plain):
        return _as_the_word_says(_WORDS[match[1]], _read(match[2], match[2]))
    if _LOSERS_POINTS.fullmatch(plain):
        return _read_losers_points(re.findall(r"-?\d+", plain))
    main, figures = _without_detail(plain), _without_detail(_HALF.sub(".5", plain))
    if match := _SHARE.fullmatch(figures):
        score = _number(match[1]) / (100 if match[2] else 1)
        return share(score) if score <= 1 else None
    if match := _PAIR.fullmatch(figures):
        first, second = _number(match[1]), _number(match[2])
        if abs(first + second - 1) < 1e-9:
            return share(first)
        bare = main == shown.lower()
        text = f"{written(first)}-{written(second)}" if bare else _HALF.sub("½", shown)
        first, second = exact(first), exact(second)
        return Result(decided(first, second), text, figures=((first, second),))
    result = _read_sets(main, shown)
    return _after_a_tie_break(result, plain) if result and result.score == 0.5 else result


def _as_the_word_says(word: Result, figures: Result | None) -> Result | None:
    """Both "L 1-3" and "L 3-1" are a loss by 1 to 3."""
    if figures is None or figures.score == word.score:
        return figures
    if word == DRAW:
        return None
    return flipped(figures) if figures.score == 1 - word.score else word


def _read_losers_points(games: list[str]) -> Result | None:
    """In table tennis, "9,-7,12" is short for 11-9 7-11 14-12."""
    lost = [game.startswith("-") for game in games]
    if not any(lost) and len(games) != 3:
        return None  # "6,3,4,6" may as well be two sets
    points = [abs(int(game)) for game in games]
    pairs = [(max(_TABLE_TENNIS_GAME, low + 2), low) for low in points]
    text = " ".join(
        f"{b}-{a}" if turn else f"{a}-{b}" for (a, b), turn in zip(pairs, lost, strict=True)
    )
    return _read_sets(text, text)


def _read_sets(main: str, shown: str) -> Result | None:
    words = re.split(r"[ ,;|\[\]]+", re.sub(r" ?([-:]) ?", r"\1", main).strip("[] ,;"))
    if len(words) == 1 and words[0].count("-") > 1:
        words = words[0].split("/")
    sets = [(int(match[1]), int(match[2])) for word in words if (match := _SET.fullmatch(word))]
    # A level set was never finished.
    if len(sets) < len(words) or any(first == second for first, second in sets):
        return None
    if len(sets) == 1:  # turned round, 2/1 would read as a half
        shown = re.sub(rf"({_ASIDE.pattern})|/", lambda found: found[1] or "-", shown)
    won = sum(first > second for first, second in sets)
    return Result(decided(won, len(sets) - won), shown, figures=tuple(sets))


def _after_a_tie_break(level: Result, plain: str) -> Result:
    """At one set all, a last score in brackets decides: 6-3 4-6 (10-8)."""
    if not (match := _LAST_ASIDE.search(plain)):
        return level
    *last_set, first, second = map(int, filter(None, match.groups()))
    # Straight after 7-6 it may be that set's own tie-break.
    if sorted(last_set) != [6, 7]:
        return level._replace(score=decided(first, second))
    if max(first, second) < _MATCH_TIE_BREAK or " " not in match[0]:
        return level
    raise UnreadableResult(
        f"In {quoted(level.text)}, the score in brackets could be the last set's tie-break or the "
        "one that decided the match. If it decided the match, leave out the brackets."
    )


def _number(text: str) -> float:
    return float(text.replace(",", "."))
