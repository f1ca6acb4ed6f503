"""What a TRF file holds besides its games: seeding, rounds, byes, absences and withdrawals."""

import re
from collections import Counter
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from leaguemgr.competition.facts import Absence, Away, Fixture, State, check_size
from leaguemgr.importing.formats.sources import Source, decoded
from leaguemgr.importing.formats.trf import TrfPlayer, game_row, is_trf, read_dates, read_players
from leaguemgr.model.competitions import refusals
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.periods import check_year

_ROUNDS = re.compile(r"^(?:XXR|142) +([1-9]\d*)", re.MULTILINE)
_BLACK_FIRST = re.compile(r"^(XXC .*black1|152 B)", re.MULTILINE)
_NOT_TO_PAIR = re.compile(r"^XXZ ([ \d]+)", re.MULTILINE)
_WITHDRAWN = re.compile(r"^### Withdrawn: ([ \d]+)", re.MULTILINE)  # our own comment
_MOST_ROUNDS = 99
_ROUNDS_MISSED_BY_A_LEAVER = 2  # someone who misses only the last is absent
_WON_BYES, _HALF_BYES = "UF+1W", "H=D"
_WITHOUT_A_GAME = {"-": State.BOTH_FORFEITED, " ": State.TO_PLAY}


class Tournament(NamedTuple):
    """Entrants are numbered from 1, in the order of their starting numbers."""

    names: list[str]
    settings: dict[str, str]
    fixtures: list[Fixture]  # by round; any that has a game, even a forfeit, is PLAYED
    absences: list[Absence]
    withdrawn: set[int]


def read_tournament(source: Source, encoding: str | None) -> Tournament:
    if b"001 " not in source.content or not is_trf(text := decoded(source.content, encoding)[0]):
        raise LeagueError(f"{source.name} isn't a TRF file. Import it without --competition.")
    players = sorted(read_players(text.split("\n")).values(), key=lambda p: (len(p.id), p.id))
    with refusals():
        check_size(len(players))
    if (rounds := max(len(player.rounds) for player in players)) > _MOST_ROUNDS:
        raise LeagueError(f"A Swiss can have {_MOST_ROUNDS} rounds, and {source.name} has more.")
    days = dict(enumerate(map(_day, read_dates(text.split("\n"))[1])))
    fixtures = [
        each._replace(date=days.get(turn))
        for turn in range(rounds)
        for each in _round(players, turn)
    ]
    settings = {"rounds": found[1]} if (found := _ROUNDS.search(text)) else {}
    if _BLACK_FIRST.search(text):
        settings["first_colour"] = "black"
    coming = fixtures[-1].round + 1 if fixtures else 1
    absences = _absences(players, coming, text)
    last = int(settings.get("rounds", 0))
    withdrawn = _withdrawn(absences, coming, last)
    # Another program may have paired them again, and left the comment in.
    away = {each.entrant for each in absences if each.round == coming}
    withdrawn |= {n for n in _listed(_WITHDRAWN, players, text) if n in away or coming > last}
    absences = [each for each in absences if each.round < coming or each.entrant not in withdrawn]
    return Tournament([player.name for player in players], settings, fixtures, absences, withdrawn)


def _day(text: str) -> date | None:
    """For a fixture that has no game to take its date from."""
    with suppress(ValueError, LeagueError):
        check_year(day := date.fromisoformat(re.sub(r"\D", "-", text)))
        return day
    return None


def _absences(players: list[TrfPlayer], coming: int, text: str) -> list[Absence]:
    """`coming` is the first round that has yet to be paired."""
    kinds = {
        (number, round): Away.HALF_BYE if entry.code in _HALF_BYES else Away.ABSENT
        for number, player in enumerate(players, 1)
        for round, entry in enumerate(player.rounds, 1)
        if not entry.opponent and entry.code not in _WON_BYES + " " * (round >= coming)
    }
    # Some programs fill every line up to the last round, which doesn't mean that nobody will come.
    if all((number, coming) in kinds for number in range(1, len(players) + 1)):
        kinds = {at: kind for at, kind in kinds.items() if at[1] < coming or kind is Away.HALF_BYE}
    for number in _listed(_NOT_TO_PAIR, players, text):
        kinds.setdefault((number, coming), Away.ABSENT)
    return [Absence(*at, kind) for at, kind in kinds.items()]


def _listed(lines: re.Pattern[str], players: list[TrfPlayer], text: str) -> list[int]:
    """The entrants whose starting numbers are on such lines."""
    ids = {each.lstrip("0") for line in lines.findall(text) for each in line.split()}
    return [number for number, player in enumerate(players, 1) if player.id in ids]


def _withdrawn(absences: list[Absence], coming: int, last: int) -> set[int]:
    """The format has no word for it but a zero-point bye in every round to the last."""
    if last < _ROUNDS_MISSED_BY_A_LEAVER:
        return set()
    since = min(coming, last + 1 - _ROUNDS_MISSED_BY_A_LEAVER)
    missed = Counter(
        a.entrant for a in absences if a.kind is Away.ABSENT and since <= a.round <= last
    )
    return {entrant for entrant, rounds in missed.items() if rounds == last + 1 - since}


def _round(players: list[TrfPlayer], turn: int) -> list[Fixture]:
    numbers = {player.id: number for number, player in enumerate(players, 1)}
    games, byes = [], []
    for number, player in enumerate(players, 1):
        if turn >= len(player.rounds):
            continue
        entry = player.rounds[turn]
        other = numbers.get(entry.opponent, 0)
        try:
            game = game_row(player, turn, players[other - 1] if other else None)
        except LeagueError as error:
            raise LeagueError(
                f"Line {player.line}, round {turn + 1}: {error} Correct the file."
            ) from None
        if game:
            state = _WITHOUT_A_GAME[entry.code] if "*" in game[2] else State.PLAYED
            games.append(Fixture(turn + 1, ((number,), (other,)), state))
        elif not entry.opponent and entry.code in _WON_BYES:
            byes.append(Fixture(turn + 1, ((number,),), State.BYE))
    if byes and not games:
        raise LeagueError(
            f"Round {turn + 1} has a full-point bye but no pairings. Take the bye out of the file."
        )
    games.sort(key=lambda each: min(each.entrants))
    return [each._replace(order=order) for order, each in enumerate(games + byes, 1)]
