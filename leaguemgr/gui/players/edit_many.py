"""Editing several players in one step."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import GAP, Choice, Field, boxed, column, label
from leaguemgr.gui.widgets.dialog import LeagueDialog, form
from leaguemgr.gui.widgets.lists import TickList
from leaguemgr.league.changes.many_players import PlayerEdits, edit_players
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import first_few
from leaguemgr.model.names import search_key
from leaguemgr.model.wording import count
from leaguemgr.reports.players.roster import RosterRow

_MOST_NAMED, _TAGS_IN_VIEW = 8, 5
_ROW_PADDING = 12  # room for what the style sheet adds
NAMED_ON_PHONES = "Members' phones name a private player while they are checked in."

_AS_THEY_ARE = None, "Leave as they are"


def some_names(players: Sequence[RosterRow]) -> str:
    return first_few([each.player for each in players[:_MOST_NAMED]], len(players))


class EditPlayers(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, players: Sequence[RosterRow]) -> None:
        super().__init__(parent, session, f"Edit {count(len(players), 'player')}", "Save")
        self._players = [each.player_id for each in players]
        held = Counter(tag for each in players for tag in each.tags)
        self.add_tags = Field("Add tags", "Such as junior, veteran")
        self.remove_tags = _tags_to_tick(held)
        self.retired = Choice(
            "Retirement", options=[_AS_THEY_ARE, (True, "Retire them"), (False, "Bring them back")]
        )
        self.private = Choice(
            "Privacy",
            options=[
                _AS_THEY_ARE,
                (True, "Private: not named in what is published"),
                (False, "Public: named as usual"),
            ],
        )
        self.lay_out(
            label(f"{some_names(players)}.", wrap=True),
            form(
                ("Add tags", self.add_tags),
                *([("Remove tags", boxed(column(self.remove_tags)))] if held else []),
                ("Retirement", self.retired),
                ("Privacy", self.private),
            ),
            label(NAMED_ON_PHONES, "quiet", wrap=True),
            width=520,
        )
        self.add_tags.setFocus()

    def submit(self) -> None:
        ticked = self.remove_tags.ticked
        added = [tag for tag in self.add_tags.text().split(",") if tag.strip()]
        edits = PlayerEdits(tuple(added), tuple(ticked), self.retired.value, self.private.value)
        if edits == PlayerEdits():
            raise LeagueError("Choose something to change.")
        self.save(edit_players(self._players, edits))


def _tags_to_tick(held: Counter[str]) -> TickList:
    made = TickList("Remove tags")
    made.offer((tag, f"{tag} ({held[tag]:,})") for tag in sorted(held, key=search_key))
    made.tick(())
    row_height = made.fontMetrics().height() + _ROW_PADDING
    made.setFixedHeight(row_height * min(len(held), _TAGS_IN_VIEW) + GAP)
    return made
