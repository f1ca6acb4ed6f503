"""The one adapter to gacrux, which pairs by FIDE's Dutch rules and gives its tie-breaks.

It is imported only when needed, since it brings networkx. It numbers entrants by seed, from 1.
"""

from decimal import Decimal
from typing import Any

from leaguemgr.competition.facts import Away, CompetitionError, Facts, Fixture, State
from leaguemgr.competition.points import WinDrawLoss
from leaguemgr.competition.tiebreaks import Opposition


def pairs(
    facts: Facts, points: WinDrawLoss, rounds: int, white_first: bool
) -> list[tuple[int, ...]]:
    """The next round, by board. An open fixture counts as a draw."""
    from gacrux.gacruxexeptions import GacruxNoLegalPairing
    from gacrux.pairingdutch import pairing_dutch

    given = tournament(facts, points, rounds, white_first)
    engine = pairing_dutch(given, facts.next_round, {"experimental": [], "verbose": 0})
    try:
        brackets = engine.compute_pairing(False)
    except GacruxNoLegalPairing as error:
        raise CompetitionError(
            f"Round {facts.next_round} can't be paired without a rematch, a second bye or unfair "
            "colours. Pair it by hand, enter more players, or finish the competition here."
        ) from error
    boards = sorted((p for each in brackets for p in each["pairs"]), key=lambda p: p["board"])
    seeded = facts.seeded
    return [tuple(seeded[cid - 1] for cid in (p["w"], p["b"]) if cid) for p in boards]


def opposition(facts: Facts, points: WinDrawLoss) -> dict[int, Opposition]:
    """After the last round that has a result. Open fixtures count for nothing."""
    decided = [each for each in facts.fixtures if not each.is_open]
    last = max((each.round for each in decided if each.state is not State.BYE), default=0)
    if not last:
        return {}
    from gacrux.tiebreak import tiebreak

    so_far = facts._replace(fixtures=[each for each in decided if each.round <= last])
    given, seeded = tournament(so_far, points, last), facts.seeded
    asked = {"tiebreak": ["PTS", "BH/C1", "BH", "SB"], "swiss": True, "check": False}
    answer = tiebreak(given, last, asked).compute_tiebreaks(given, asked)
    return {
        seeded[each["cid"] - 1]: Opposition(*map(float, each["tiebreakScore"][1:]))
        for each in answer["competitors"]
    }


def tournament(
    facts: Facts, points: WinDrawLoss, rounds: int, white_first: bool = True
) -> dict[str, Any]:
    """Made afresh for each call, because gacrux changes its input."""
    cids = {number: cid for cid, number in enumerate(facts.seeded, 1)}
    present = set(facts.present(facts.next_round))
    worth = {"W": points.win, "D": points.draw, "L": points.loss, "Z": 0, "P": points.win}
    half_byes = [
        {"round": each.round, "played": False, "white": {"cid": cids[each.entrant], "result": "D"}}
        for each in facts.absences_so_far()
        if each.kind is Away.HALF_BYE
    ]
    return {
        "tournamentType": "Swiss",
        "teamTournament": False,
        "numRounds": rounds,
        "currentRound": facts.next_round - 1,
        "topColor": "w" if white_first else "b",
        "scoreSystem": {"game": {letter: Decimal(str(each)) for letter, each in worth.items()}},
        "competitors": [
            {"cid": cid, "rank": cid, "random": cid, "present": number in present}
            for number, cid in cids.items()
        ],
        "gameList": half_byes + [_game(fixture, cids) for fixture in facts.fixtures],
    }


def _game(fixture: Fixture, cids: dict[int, int]) -> dict[str, Any]:
    played = fixture.is_open or fixture.state in (State.PLAYED, State.BYE)
    game: dict[str, Any] = {"round": fixture.round, "played": played}
    for side, number in enumerate(fixture.entrants):
        game[("white", "black")[side]] = {"cid": cids[number], "result": _letter(fixture, side)}
    return game


def _letter(fixture: Fixture, side: int) -> str:
    if fixture.state is State.BYE:
        return "P"
    if fixture.is_open or fixture.is_drawn:
        return "D"
    if fixture.winning_side == side:
        return "W"
    return "L" if fixture.state is State.PLAYED else "Z"
