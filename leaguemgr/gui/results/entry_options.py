"""The entry row's choices of how a game counts: its list, and whether it is unrated or neutral."""

from collections.abc import Callable

from leaguemgr.gui.results.typed_result import TypedResult
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Choice, check
from leaguemgr.model.games import DOUBLES, SINGLES
from leaguemgr.model.settings import Settings


class EntryOptions:
    """The row lays out its `controls`."""

    def __init__(self, session: Session, list_changed: Callable[[], object]) -> None:
        self._session = session
        self.list = Choice("Rating list", list_changed)
        self.unrated = check("Unrated", tip="Record the game without rating it.")
        self.neutral = check("Neutral", tip="Neither side had the advantage.")
        self.controls = self.list, self.unrated, self.neutral
        self.signals = self.unrated.toggled, self.neutral.toggled, self.list.currentIndexChanged

    @property
    def list_name(self) -> str | None:
        return self.list.value.name if self.list.value else None

    @property
    def flags(self) -> tuple[bool, bool]:
        """Unrated, and neutral."""
        return self.unrated.isChecked(), self.neutral.isChecked() and not self.neutral.isHidden()

    def list_id(self, usual: int) -> int:
        chosen = self.list.value
        return chosen.id if chosen else self._session.overview.list_for_any_game or usual

    def settings(self, usual: int) -> Settings:
        settings = self._session.overview.settings
        return settings.get(self.list_id(usual), settings[None])

    def offer_lists(self) -> None:
        own = [
            each for each in self._session.overview.lists if each.id not in (SINGLES.id, DOUBLES.id)
        ]
        self.list.offer([(None, "Usual list"), *((each, each.name) for each in own)])
        self.list.setVisible(bool(own))

    def put_back(self, typed: TypedResult) -> None:
        lists = self._session.overview.lists
        self.list.choose(next((each for each in lists if each.name == typed.list_name), None))
        self.unrated.setChecked(typed.unrated)
        self.neutral.setChecked(typed.neutral)
