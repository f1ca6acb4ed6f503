"""The rules that a pairing made by hand can break."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from leaguemgr.competition.facts import Facts, Fixture, State


class Rule(Enum):
    SELF = "Nobody can play themselves."
    WITHDRAWN = "Those who have withdrawn are not paired."
    ABSENT = "Those who are absent from a round are not paired in it."
    TWICE_IN_ROUND = "Nobody has two fixtures in one round."
    REMATCH = "These two should not meet again."
    RECENT_REMATCH = "These two have met too recently to meet again."
    SECOND_BYE = "Nobody gets the bye who has already had a win without playing."
    COLOUR_RUN = "Nobody has the same colour three times running."
    COLOUR_BALANCE = "Nobody has one colour three times more than the other."
    OTHER_GROUP = "Entrants play only within their own group."
    NOT_THROUGH = "Only those who won through to a place in the bracket play there."
    OUT_OF_REACH = "A challenger must be below the defender, and within reach."


class Breach(NamedTuple):
    rule: Rule
    entrants: tuple[int, ...]


def broken(rule: Rule, entrants: Iterable[int]) -> Iterator[Breach]:
    """A breach, if anybody is concerned."""
    if concerned := tuple(entrants):
        yield Breach(rule, concerned)


def of_any_type(others: Facts, fixture: Fixture) -> Iterator[Breach]:
    seats, gone = Counter(fixture.entrants), others.withdrawn
    away = {absence.entrant for absence in others.absences if absence.round == fixture.round}
    yield from broken(Rule.SELF, (number for number in seats if seats[number] > 1))
    yield from broken(Rule.WITHDRAWN, (number for number in seats if number in gone))
    yield from broken(Rule.ABSENT, (number for number in seats if number in away))


def twice_in_round(others: Iterable[Fixture], fixture: Fixture) -> Iterator[Breach]:
    busy = {number for each in others if each.round == fixture.round for number in each.entrants}
    return broken(Rule.TWICE_IN_ROUND, (number for number in fixture.entrants if number in busy))


def rematch(
    others: Iterable[Fixture], fixture: Fixture, rule: Rule = Rule.REMATCH, allowed: int = 1
) -> Iterator[Breach]:
    pair = set(fixture.entrants)
    if len(pair) == 2 and sum(set(each.entrants) == pair for each in others) >= allowed:
        yield Breach(rule, fixture.entrants)


def other_group(others: Iterable[Fixture], fixture: Fixture) -> Iterator[Breach]:
    elsewhere = {n for each in others if each.group != fixture.group for n in each.entrants}
    return broken(Rule.OTHER_GROUP, (number for number in fixture.entrants if number in elsewhere))


def contested(fixtures: Iterable[Fixture]) -> list[Fixture]:
    """Those played or still to be, by round. A forfeit is no meeting, and gives no colour."""
    games = (each for each in fixtures if each.is_open or each.state is State.PLAYED)
    return sorted(games, key=lambda each: each.round)
