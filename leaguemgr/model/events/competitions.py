"""Competitions and their entrants. Each event has the competition's name as it was then."""

from typing import NamedTuple

from leaguemgr.model.events import Names, first_few
from leaguemgr.model.games import Sides
from leaguemgr.model.wording import count, listing

_MOST_NAMED = 5
_AWAY = {"excused": "excused", "duty": "on duty", "half-bye": "taking a half-point bye"}


def entrants_in_words(sides: Sides, names: Names) -> str:
    named = [" & ".join(map(names.player, side)) for side in sides[:_MOST_NAMED]]
    return first_few(named, len(sides))


class CompetitionCreated(NamedTuple):
    competition: str
    type: str

    def sentence(self, names: Names) -> str:
        return f"Created the {self.type} competition {self.competition}."


class CompetitionSet(NamedTuple):
    competition: str
    settings: tuple[str, ...]  # each is KEY=VALUE

    def sentence(self, names: Names) -> str:
        pairs = (each.partition("=") for each in self.settings)
        changes = [f"{key} to {value or 'its default'}" for key, _, value in pairs]
        return f"In {self.competition}, set {listing(changes)}."


class CompetitionFinished(NamedTuple):
    competition: str
    unplayed: int

    def sentence(self, names: Names) -> str:
        left = f", leaving {count(self.unplayed, 'fixture')} unplayed" if self.unplayed else ""
        return f"Finished {self.competition}{left}."


class CompetitionReopened(NamedTuple):
    competition: str

    def sentence(self, names: Names) -> str:
        return f"Reopened {self.competition}."


class CompetitionDeleted(NamedTuple):
    competition: str
    games: int

    def sentence(self, names: Names) -> str:
        kept = f", and kept its {count(self.games, 'game')}" if self.games else ""
        return f"Deleted {self.competition}{kept}."


class Entered(NamedTuple):
    competition: str
    sides: Sides
    needs_draw: bool = False

    def sentence(self, names: Names) -> str:
        entered = f"Entered {entrants_in_words(self.sides, names)} in {self.competition}."
        return f"{entered} The next draw gives them their fixtures." if self.needs_draw else entered


class Reseeded(NamedTuple):
    competition: str

    def sentence(self, names: Names) -> str:
        return f"Changed the seeding of {self.competition}."


class Withdrew(NamedTuple):
    competition: str
    sides: Sides
    forfeits: int = 0

    def sentence(self, names: Names) -> str:
        lost = f", forfeiting {count(self.forfeits, 'fixture')}" if self.forfeits else ""
        return f"Withdrew {entrants_in_words(self.sides, names)} from {self.competition}{lost}."


class AbsenceSet(NamedTuple):
    competition: str
    sides: Sides
    round: int
    kind: str | None
    round_word: str = "round"

    def sentence(self, names: Names) -> str:
        who, how = entrants_in_words(self.sides, names), _AWAY.get(self.kind or "", self.kind)
        when = f"{self.round_word} {self.round}"
        return f"Marked {who} as {how or 'present'} in {when} of {self.competition}."


class EntriesMerged(NamedTuple):
    competition: str
    both_kept: bool = False

    def sentence(self, names: Names) -> str:
        if self.both_kept:
            return (
                f"Their two entries in {self.competition} can't be made one, so both keep their "
                "results and the one with fewer games is withdrawn."
            )
        return f"They now have one entry in {self.competition}."
