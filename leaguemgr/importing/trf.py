"""FIDE's tournament report file: a line for each player, in fixed columns."""

import re
from typing import NamedTuple

from leaguemgr.importing.sheet import LeftOut, Sheet
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import name_key
from leaguemgr.model.wording import quoted

_HEADER = ["Date", "White", "Black", "Result", "Unrated"]
_PLAYER_LINE = re.compile(r"^001 [ \d]{3}\d ", re.MULTILINE)
_NUMBER, _NAME, _FIRST_ROUND, _ROUND_WIDTH = slice(4, 8), slice(14, 47), 91, 10
# By the codes of White and Black. W, D and L are games that were played but not rated.
_RESULTS = {
    "10": "1-0", "01": "0-1", "==": "½-½", "+-": "+/-", "-+": "-/+",
    "WL": "1-0", "LW": "0-1", "DD": "½-½", "--": "*", "  ": "*",
}  # fmt: skip


class _Entry(NamedTuple):
    opponent: str
    colour: str
    code: str


class _Player(NamedTuple):
    line: int
    name: str
    rounds: list[_Entry]


def is_trf(text: str) -> bool:
    return bool(_PLAYER_LINE.search(text))


def read(text: str) -> Sheet:
    players: dict[str, _Player] = {}
    start, round_dates = "", []
    for number, line in enumerate(text.split("\n"), start=1):
        if line.startswith("042"):
            start = line[3:].strip()
        elif line.startswith("132"):
            round_dates = [block.strip() for block in _rounds(line)]
        elif line.startswith("001"):
            rounds = [_Entry(_id(b[:4]), b[5].lower(), b[7].upper()) for b in _rounds(line)]
            if _id(line[_NUMBER]) in players:
                raise LeagueError(f"Line {number} repeats an earlier player's starting number.")
            players[_id(line[_NUMBER])] = _Player(number, line[_NAME].strip(), rounds)
    _check_names(list(players.values()))

    games, left_out = [], []
    for own_id, player in players.items():
        for turn, (opponent_id, colour, code) in enumerate(player.rounds):
            if not opponent_id:
                continue
            opponent = players.get(opponent_id)
            reply = opponent.rounds[turn] if opponent and turn < len(opponent.rounds) else None
            place = f"line {player.line}, round {turn + 1}"
            if not (opponent and reply and reply.opponent == own_id and opponent is not player):
                left_out.append(LeftOut(place, "The opponent's line doesn't have this game."))
            # Each game is on two lines, and is taken from White's.
            elif (colour != "w", colour == "b", own_id) < (
                reply.colour != "w",
                reply.colour == "b",
                opponent_id,
            ):
                if result := _RESULTS.get(code + reply.code):
                    day = _date(round_dates[turn] if turn < len(round_dates) else "", start)
                    unrated = "yes" if code in "WDL" else "no"
                    games.append(
                        (turn, player.line, [day, player.name, opponent.name, result, unrated])
                    )
                else:
                    left_out.append(
                        LeftOut(place, "The two players' lines disagree on the result.")
                    )
    games.sort()
    lines = [1, *(line for _, line, _ in games)]
    return Sheet([_HEADER, *(row for _, _, row in games)], lines=lines, left_out=left_out)


def _rounds(line: str) -> list[str]:
    starts = range(_FIRST_ROUND, len(line.rstrip()), _ROUND_WIDTH)
    return [line[at : at + _ROUND_WIDTH].ljust(_ROUND_WIDTH) for at in starts]


def _id(text: str) -> str:
    return text.strip().lstrip("0")


def _date(round_date: str, start: str) -> str:
    """Round dates should be YY/MM/DD. One that the start's year contradicts stays as it is."""
    years = [int(year) for year in re.findall(r"\d{4}", start)]
    if re.fullmatch(r"\d\d\D\d\d\D\d\d", round_date):
        for year in [years[0], years[0] + 1] if years else [2000 + int(round_date[:2])]:
            if year % 100 == int(round_date[:2]):
                return f"{year}{round_date[2:]}"
    return round_date or start or "????.??.??"


def _check_names(players: list[_Player]) -> None:
    seen: dict[str, _Player] = {}
    for player in players:
        if (first := seen.setdefault(name_key(player.name), player)) is not player:
            raise LeagueError(
                f"Lines {first.line} and {player.line} are both {quoted(player.name)}. "
                "Tell them apart with an initial."
            )
