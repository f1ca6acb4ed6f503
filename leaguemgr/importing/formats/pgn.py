"""Chess games in PGN. Only the tags are read."""

import re

from leaguemgr.importing.formats.sheet import Sheet
from leaguemgr.model.errors import LeagueError

_HEADER = ["Date", "White", "Black", "Result", "Termination"]
_TOKEN = re.compile(
    r"""\[[ \t]{0,9}(?P<tag>\w{1,40})[ \t]{0,9}"(?P<value>.{0,500}?)"[ \t]{0,9}\]
      | (?P<comment>\{[^}]*\}?)
      | ;.* | ^%.*
      | (?P<moves>[^\s\[{;][^\[{;\n]*)""",
    re.VERBOSE | re.MULTILINE,
)
_WHITE_TAG = re.compile(r'\[[ \t]{0,9}White[ \t]{0,9}"', re.IGNORECASE)
_WHITE_TAG_LINE = re.compile(r'\n\[White "[^"]')  # within a CSV cell, the quotes would be doubled
_NEW_GAME_IN_A_COMMENT = re.compile(r'\n\n\[(Event|Date|White) "[^\n]*\n\[')
# What chess sites and programs write for a game that was in no competition.
_NO_EVENT = re.compile(
    r"""[?\-\s]* | unknown | none | import | game | (live|online|daily)\ chess(\ -\ .*|\ ?960)?
      | (fics\ )?(rated|unrated|casual)(\ [\w/-]+){0,4}\ (game|match|tournament\ https?:.*)
      | (computer|chess|computer\ chess|edited|friendly)\ game | let\\?'s\ play!? | play\ vs\ \w+
      | vs\.?\ computer | icc(\ \w)?\ \d+\ \d+(\ u)? | chess\.com | lichess(\.org)?""",
    re.VERBOSE | re.IGNORECASE,
)


def is_pgn(text: str) -> bool:
    if text.lstrip()[:1] in "[%;{":
        return bool(_WHITE_TAG.search(text))
    return bool(_WHITE_TAG_LINE.search(text))


def read(text: str) -> Sheet:
    games: list[dict[str, str]] = []
    lines, counted_to, in_moves = [1], 0, True
    for token in _TOKEN.finditer(text):
        tag, comment = (token["tag"] or "").lower(), token["comment"]
        if comment and (not comment.endswith("}") or _NEW_GAME_IN_A_COMMENT.search(comment)):
            line = text.count("\n", 0, token.start()) + 1
            raise LeagueError(f"The comment that begins on line {line} is never closed with }}.")
        if tag:
            if in_moves or tag in games[-1]:
                games.append({})
                lines.append(lines[-1] + text.count("\n", counted_to, token.start()))
                counted_to = token.start()
            games[-1][tag] = re.sub(r'\\(["\\])', r"\1", token["value"])
        in_moves = not tag and (in_moves or bool(token["moves"]))
    rows, events = [_HEADER, *map(_row, games)], list(map(_event, games))
    if any(events):
        rows = [[*row, event] for row, event in zip(rows, ["Event", *events], strict=True)]
    return Sheet(rows, lines=lines)


def _event(tags: dict[str, str]) -> str:
    event = tags.get("event", "").strip()
    return "" if _NO_EVENT.fullmatch(event) else event


def _row(tags: dict[str, str]) -> list[str]:
    dates = (tags.get(tag, "") for tag in ("date", "utcdate"))
    day = next((text for text in dates if text and "?" not in text), "????.??.??")
    white, black = (tags.get(side, "").strip("? ") for side in ("white", "black"))
    return [day, white, black, tags.get("result", ""), tags.get("termination", "")]
