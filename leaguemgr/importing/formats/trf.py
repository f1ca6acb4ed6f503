"""FIDE's tournament report file: a line for each player, in fixed columns."""

import re
from itertools import pairwise
from typing import NamedTuple

from leaguemgr.importing.formats.sheet import LeftOut, Sheet
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.federation import FederationDetails
from leaguemgr.model.names import name_key
from leaguemgr.model.wording import quoted

_HEADER = ["Date", "White", "Black", "Result", "Unrated"]
_PLAYER_LINE = re.compile(r"^001 [ \d]{3}\d ", re.MULTILINE)
_NUMBER, _NAME, _FIRST_ROUND, _ROUND_WIDTH = slice(4, 8), slice(14, 47), 91, 10
_RATING, _FIDE_NUMBER, _BIRTH = slice(48, 52), slice(57, 68), slice(69, 79)
_SHORT_DATE = re.compile(r"\d\d\D\d\d\D\d\d")
_EARLIEST_YEAR = 1970  # for a year in two digits, where there is no start date
_NO_DATE = "????.??.??"
_WHITE_FIRST = {"w": 0, "b": 2}  # a forfeit may have neither colour
# By the codes of White and Black. W, D and L are games that were played but not rated.
_RESULTS = {
    "10": "1-0", "01": "0-1", "==": "½-½", "+-": "+/-", "-+": "-/+",
    "WL": "1-0", "LW": "0-1", "DD": "½-½", "--": "*", "  ": "*",
}  # fmt: skip


class _Entry(NamedTuple):
    opponent: str
    colour: str
    code: str


class TrfPlayer(NamedTuple):
    id: str
    line: int
    name: str
    rounds: list[_Entry]
    details: FederationDetails


def is_trf(text: str) -> bool:
    return "001 " in text and bool(_PLAYER_LINE.search(text))  # the first test is far faster


def read(text: str) -> Sheet:
    lines = text.split("\n")
    players, (start, round_dates) = read_players(lines), read_dates(lines)
    games, left_out = [], []
    for player in players.values():
        for turn, entry in enumerate(player.rounds):
            try:
                if game := game_row(player, turn, players.get(entry.opponent)):
                    day = round_dates[turn] if turn < len(round_dates) else ""
                    games.append((turn, player.line, [day or start or _NO_DATE, *game]))
            except LeagueError as error:
                left_out.append(LeftOut(f"line {player.line}, round {turn + 1}", str(error)))
    games.sort()
    places = [1, *(line for _, line, _ in games)]
    listed = [(each.name, each.details) for each in players.values()]
    return Sheet(
        [_HEADER, *(row for _, _, row in games)], lines=places, left_out=left_out, players=listed
    )


def read_players(lines: list[str]) -> dict[str, TrfPlayer]:
    players: dict[str, TrfPlayer] = {}
    for number, line in enumerate(lines, start=1):
        if line.startswith("001"):
            if (own_id := _id(line[_NUMBER])) in players:
                raise LeagueError(f"Line {number} repeats an earlier player's starting number.")
            rounds = [_Entry(_id(b[:4]), b[5].lower(), b[7].upper()) for b in _rounds(line)]
            players[own_id] = TrfPlayer(own_id, number, line[_NAME].strip(), rounds, _details(line))
    _check_names(list(players.values()))
    return players


def game_row(player: TrfPlayer, turn: int, opponent: TrfPlayer | None) -> list[str] | None:
    """Each game is on two lines, and is taken from White's. None for Black's, or a bye."""
    entry = player.rounds[turn]
    if not entry.opponent:
        return None
    reply = opponent.rounds[turn] if opponent and turn < len(opponent.rounds) else None
    if not (opponent and reply and reply.opponent == player.id and opponent is not player):
        raise LeagueError("The opponent's line doesn't have this game.")
    if (_WHITE_FIRST.get(entry.colour, 1), player.id) > (
        _WHITE_FIRST.get(reply.colour, 1),
        opponent.id,
    ):
        return None
    if not (result := _RESULTS.get(entry.code + reply.code)):
        raise LeagueError("The two players' lines disagree on the result.")
    return [player.name, opponent.name, result, "yes" if entry.code in "WDL" else "no"]


def _details(line: str) -> FederationDetails:
    """Programs write 0 for what they don't know. None of it is worth refusing the games for."""
    number, rating = line[_FIDE_NUMBER].strip(), line[_RATING].strip()
    born = re.search(r"(19|20)\d\d", line[_BIRTH])
    return FederationDetails(
        number if re.search("[1-9]", number) else None,
        int(born[0]) if born else None,
        (float(rating) or None) if rating.isdecimal() else None,
    )


def read_dates(lines: list[str]) -> tuple[str, list[str]]:
    """The start, and each round's date."""
    start = next((line[3:].strip() for line in lines if line.startswith("042")), "")
    rounds = [block.strip() for line in lines if line.startswith("132") for block in _rounds(line)]
    return start, _with_centuries(rounds, start)


def _rounds(line: str) -> list[str]:
    starts = range(_FIRST_ROUND, len(line.rstrip()), _ROUND_WIDTH)
    return [line[at : at + _ROUND_WIDTH].ljust(_ROUND_WIDTH) for at in starts]


def _id(text: str) -> str:
    return text.strip().lstrip("0")


def _with_centuries(round_dates: list[str], start: str) -> list[str]:
    """Round dates are YY/MM/DD, unless the file shows that its program wrote the year last."""
    short = [day for day in round_dates if _SHORT_DATE.fullmatch(day)]
    found = re.search(r"\d{4}", start)
    start_year = int(found[0]) if found else None
    if _have_the_year_last([(int(d[:2]), int(d[3:5]), int(d[6:])) for d in short], start_year):
        return round_dates
    earliest = start_year - 50 if start_year else _EARLIEST_YEAR
    return [
        f"{earliest + (int(day[:2]) - earliest) % 100}{day[2:]}"
        if _SHORT_DATE.fullmatch(day)
        else day
        for day in round_dates
    ]


def _have_the_year_last(days: list[tuple[int, int, int]], start_year: int | None) -> bool:
    a_year_between_rounds = any(abs(b[0] - a[0]) > (a[1] != b[1]) for a, b in pairwise(days))
    if start_year is None:
        return a_year_between_rounds and days == sorted(days, key=lambda day: day[::-1])
    years = {start_year % 100, (start_year + 1) % 100}
    first_fit, last_fit = (all(day[at] in years for day in days) for at in (0, 2))
    return last_fit and (a_year_between_rounds or not first_fit)


def _check_names(players: list[TrfPlayer]) -> None:
    seen: dict[str, TrfPlayer] = {}
    for player in players:
        if (first := seen.setdefault(name_key(player.name), player)) is not player:
            raise LeagueError(
                f"Lines {first.line} and {player.line} are both {quoted(player.name)}. "
                "Tell them apart with an initial."
            )
