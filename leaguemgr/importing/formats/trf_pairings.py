"""What a TRF file holds besides its games: seeding, rounds, byes and absences."""

import re
from typing import NamedTuple

from leaguemgr.competition.facts import Absence, Away, Fixture, State, check_size
from leaguemgr.importing.formats.sources import Source, decoded
from leaguemgr.importing.formats.trf import TrfPlayer, game_row, is_trf, read_players
from leaguemgr.model.competitions import refusals
from leaguemgr.model.errors import LeagueError

_ROUNDS = re.compile(r"^(?:XXR|142) +([1-9]\d*)", re.MULTILINE)
_BLACK_FIRST = re.compile(r"^(XXC .*black1|152 B)", re.MULTILINE)
_MOST_ROUNDS = 99
_WON_BYES, _HALF_BYES = "UF+1W", "H=D"
_WITHOUT_A_GAME = {"-": State.BOTH_FORFEITED, " ": State.TO_PLAY}


class Tournament(NamedTuple):
    """Entrants are numbered from 1, in the order of their starting numbers."""

    names: list[str]
    settings: dict[str, str]
    fixtures: list[Fixture]  # by round; any that has a game, even a forfeit, is PLAYED
    absences: list[Absence]


def read_tournament(source: Source, encoding: str | None) -> Tournament:
    if b"001 " not in source.content or not is_trf(text := decoded(source.content, encoding)[0]):
        raise LeagueError(f"{source.name} isn't a TRF file. Import it without --competition.")
    players = sorted(read_players(text.split("\n")).values(), key=lambda p: (len(p.id), p.id))
    with refusals():
        check_size(len(players))
    if (rounds := max(len(player.rounds) for player in players)) > _MOST_ROUNDS:
        raise LeagueError(f"A Swiss can have {_MOST_ROUNDS} rounds, and {source.name} has more.")
    fixtures = [each for turn in range(rounds) for each in _round(players, turn)]
    settings = {"rounds": found[1]} if (found := _ROUNDS.search(text)) else {}
    if _BLACK_FIRST.search(text):
        settings["first_colour"] = "black"
    absences = [
        Absence(number, round, Away.HALF_BYE if entry.code in _HALF_BYES else Away.ABSENT)
        for number, player in enumerate(players, 1)
        for round, entry in enumerate(player.rounds, 1)
        if not entry.opponent and entry.code not in _WON_BYES
    ]
    return Tournament([player.name for player in players], settings, fixtures, absences)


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
