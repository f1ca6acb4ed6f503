"""The results that wait for the organiser, with a row for each version of each game."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from leaguemgr.league.phones.claims import Claim, Doubt, Version
from leaguemgr.league.phones.inbox import Inbox
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game, Side, Sides, result_in_words
from leaguemgr.model.results import Result
from leaguemgr.model.settings import SIDE_LABELS
from leaguemgr.model.wording import listing, long_date
from leaguemgr.reports.phrases import Run
from leaguemgr.reports.table import Column, For, Kind, Table, phrase_column

_GONE = "somebody"


class InboxRow(NamedTuple):
    id: int
    sent: datetime
    result: str
    competition: str
    senders: str
    state: str
    note: str
    claim: Claim
    repeats: str  # what a like game says, if one has been recorded

    @property
    def reports(self) -> list[int]:
        """The id of any of them stands for the row."""
        version = next(each for each in self.claim.versions if each.id == self.id)
        return [report.id for report in version.reports]


def side_in_words(side: Side, names: Mapping[int, str]) -> str:
    """A report can outlast its players."""
    return " & ".join(names.get(player, _GONE) for player in side)


def in_words(sides: Sides, result: Result, names: Mapping[int, str]) -> str:
    return result_in_words([side_in_words(side, names) for side in sides], result)


def inbox_table(league: Records) -> Table:
    names, today = league.players.names(), league.today
    roles, inbox = league.club.settings().sides, Inbox(league)
    rows = [
        InboxRow(
            version.id,
            min(report.at for report in version.reports),
            in_words(version.sides, version.ending.result, names),
            claim.competition,
            listing([names.get(sender, _GONE) for sender in version.senders]),
            *_state(claim, version, names, roles),
            claim,
            "" if claim.is_plain else _says(inbox.game_like(claim, version), names),
        )
        for claim in inbox.to_decide()
        for version in claim.versions
    ]

    def when(row: InboxRow) -> str:
        return f"{row.sent:%H:%M}" if row.sent.date() == today else long_date(row.sent)

    columns = [
        Column("id", "No.", Kind.NUMBER),
        Column("sent", "Sent", Kind.MOMENT, audience=For.DATA),
        Column(
            "sent", "Sent", audience=For.PEOPLE, read=when, order=lambda r: r.sent, centred=True
        ),
        Column("result", "Result", audience=For.DATA),
        phrase_column("result", "Result", lambda row: [Run(row.result, strong=True, breaks=True)]),
        Column("competition", "Competition"),
        Column("senders", "From"),
        Column("state", "State"),
        Column("note", "Note"),
    ]
    return Table("Results sent by phone", columns, rows, empty="The inbox is empty.")


def _says(game: Game | None, names: Mapping[int, str]) -> str:
    return f"Game {game.id} says that {game.in_words(names)}." if game else ""


def _state(claim: Claim, version: Version, names: Mapping[int, str], roles: str) -> tuple[str, str]:
    """A few words, and a sentence that explains them."""
    if game := claim.game:
        says = _says(game, names)
        if version.agrees_with(game):
            return (
                "⚠ Typed in?",
                f"{says} If this is that game, accept it. It will count only once.",
            )
        return "⚠ Recorded differently", f"{says} A phone can't change it."
    if claim.doubt is Doubt.PLAYER_GONE:
        return "⚠ Player gone", "One of its players has been deleted or merged with another."
    if claim.doubt:
        return "⚠ Fixture gone", "Its fixture has been redrawn or called off."
    if len(claim.versions) > 1:
        first = side_in_words(version.sides[0], names)
        role = "" if claim.fixture or roles == "none" else f" {SIDE_LABELS[roles][0]}: {first}."
        return "⚠ Conflict", f"The reports differ. Accepting one settles the game.{role}"
    if claim.oddity:
        return "⚠ Unusual", claim.oddity
    if claim.held:
        return "⚠ Undone", "It was decided before, and that was undone."
    return ("Agreed", "") if version.from_both_sides else ("One side", "")
