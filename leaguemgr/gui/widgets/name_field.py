"""Naming a player in a few letters."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QListWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Field
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.model.byes import means_no_opponent
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import name_key, search_key, tidy
from leaguemgr.model.newcomers import read_columns
from leaguemgr.model.players import off_scale_doubt
from leaguemgr.model.wording import listing, quoted

_MOST_SUGGESTIONS = 7


class Pick(NamedTuple):
    name: str
    id: int | None  # None for someone who is to be added
    rating: float | None = None  # for them to start at

    def is_among(self, picks: Iterable["Pick"]) -> bool:
        return any(name_key(self.name) == name_key(each.name) for each in picks)

    def named_twice(self) -> LeagueError:
        return LeagueError(f"{self.name} is already in this game. Name each player once.")


PickedSides = Sequence[Sequence[Pick]]


class NameField(Field):
    """Enter or Tab takes the highlighted suggestion. The list is an overlay that never has the
    focus, so no keystroke is lost to it."""

    picked = Signal()
    settled = Signal()  # a suggestion was taken
    guessed = Signal(object, str)  # the Pick being taken, and who else the letters fit, in words
    entered = Signal()  # Enter was pressed, and the field is settled or empty

    def __init__(
        self,
        session: Session,
        name: str,
        *,
        may_add: bool = False,
        excluded: Callable[[], Collection[int]] = tuple,
        expected: Callable[[], Sequence[Pick]] = tuple,
    ) -> None:
        super().__init__(name, name)
        self._session, self._may_add, self._excluded = session, may_add, excluded
        self._expected = expected
        self.pick: Pick | None = None
        self._offered: list[Pick] = []
        self.suggestions = QListWidget(self)
        self.suggestions.setObjectName("suggestions")
        self.suggestions.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.suggestions.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.suggestions.hide()
        self.suggestions.clicked.connect(lambda: self.enter())
        self.textEdited.connect(self._suggest)

    def set_pick(self, pick: Pick | None) -> None:
        self.pick = pick
        self.setText(pick.name if pick else "")
        self.setCursorPosition(0)
        self._offer([], [], -1)
        self.picked.emit()

    def set_player(self, player: int | None) -> None:
        known = self._session.overview.name_search.players.get(player or 0)
        self.set_pick(Pick(known.name, known.id) if known else None)

    @called_by_qt
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            key, at = event.key(), self.suggestions.currentRow()
            if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self.enter()
                return True
            if key == Qt.Key.Key_Tab and not self.settle():
                return True
            if self._offered and key in (Qt.Key.Key_Down, Qt.Key.Key_Up):
                step = 1 if key == Qt.Key.Key_Down else -1
                self.suggestions.setCurrentRow(
                    (at + step if at >= 0 else min(step, 0)) % len(self._offered)
                )
                return True
            if self._offered and key == Qt.Key.Key_Escape:
                self._offer([], [], -1)
                return True
        return super().event(event)

    @called_by_qt
    def focusOutEvent(self, event: QFocusEvent) -> None:
        # Leaving by the mouse takes a match, but never adds a player.
        at = self.suggestions.currentRow()
        if (
            self._offered
            and at >= 0
            and self._offered[at].id
            and event.reason() == Qt.FocusReason.MouseFocusReason
        ):
            self._take(at)
        self._offer([], [], -1)
        super().focusOutEvent(event)

    @called_by_qt
    def hideEvent(self, event: QHideEvent) -> None:
        self._offer([], [], -1)

    def enter(self) -> None:
        if self.settle():
            self.entered.emit()

    def settle(self) -> bool:
        """Takes the highlighted suggestion. False if the user has yet to choose one."""
        if self.pick or not tidy(self.text()):
            return True
        if not self._offered:
            self._suggest()
        if self._offered and (at := self.suggestions.currentRow()) >= 0:
            self._take(at)
            return True
        self.suggestions.setCurrentRow(0)
        return False

    def unsettled(self) -> LeagueError:
        return LeagueError(f"Choose who {quoted(tidy(self.text()))} is from the list.")

    def _take(self, at: int) -> None:
        pick, text = self._offered[at], tidy(self.text())
        others = listing(self._as_likely(text), most=3, last="or") if at == 0 else ""
        self.guessed.emit(
            pick, others and f"{quoted(text)} was taken as {pick.name}, not {others}."
        )
        self.set_pick(pick)
        self.settled.emit()

    def _as_likely(self, text: str) -> list[str]:
        """The other players on offer whom the text fits as well as it does the first."""
        expected = self._expected()

        def fit(pick: Pick) -> tuple[bool, ...]:
            exact = name_key(text) == name_key(pick.name)
            return bool(pick.id), exact, _starts_a_word(text, pick.name), pick.is_among(expected)

        first, *others = self._offered
        return [pick.name for pick in others if fit(pick) == fit(first)]

    def _suggest(self) -> None:
        self.pick = None
        self.picked.emit()
        text, name_search = tidy(self.text()), self._session.overview.name_search
        if not text:
            self._offer([], [], -1)
            return
        text, rating = (text, None) if name_search.exactly(text) else read_columns(text)
        exact = name_search.exactly(text)
        picks, texts, near = self._known(text)
        if not exact and means_no_opponent(text):
            # First, so that Enter leads to the refusal and not to a game against Tom Byers.
            self._offer([Pick(text, None), *picks], [f"{quoted(text)} isn't a player", *texts], 0)
            return
        if self._may_add and not (exact or Pick(text, None).is_among(picks)):
            pick, offer = self._newcomer(text, rating)
            picks.append(pick)
            texts.append(offer)
        # A mere likeness is never taken without a second look.
        self._offer(picks, texts, -1 if near else 0)

    def _known(self, text: str) -> tuple[list[Pick], list[str], bool]:
        """Whom the text may mean, how to offer each, and whether they are mere likenesses."""
        name_search, typed = self._session.overview.name_search, Pick(text, None)
        exact, expected = name_search.exactly(text), self._expected()
        matches = name_search.matching(text, set(self._excluded()) - {exact and exact.id})
        if not expected:
            del matches[_MOST_SUGGESTIONS:]
        offers = {
            Pick(p.name, p.id): f"{p.name} (retired)" if p.retired else p.name for p in matches
        }
        for pick in expected:
            # A newcomer is expected before the game that adds them has been saved.
            if not name_search.exactly(pick.name) and search_key(text) in search_key(pick.name):
                offers[pick] = pick.name
        if not offers:
            near = [Pick(player.name, player.id) for player in name_search.near(text)]
            return near, [f"Did you mean {pick.name}?" for pick in near], bool(near)
        picks = list(offers)
        if starting := {p.name for p in expected if _starts_a_word(text, p.name)}:
            picks.sort(key=lambda pick: (not typed.is_among([pick]), pick.name not in starting))
        del picks[_MOST_SUGGESTIONS:]
        return picks, [offers[pick] for pick in picks], False

    def _newcomer(self, name: str, rating: float | None) -> tuple[Pick, str]:
        offer = f"Add {quoted(name)} as a new player"
        if rating is None:
            return Pick(name, None), offer
        if off_scale_doubt(rating, self._session.overview.main_settings):
            return Pick(name, None), f"{offer}, without {rating:g}, which is off the scale"
        return Pick(name, None, rating), f"{offer}, starting at {rating:g}"

    def _offer(self, picks: list[Pick], texts: list[str], highlighted: int) -> None:
        self._offered, box = picks, self.suggestions
        if not picks:
            box.hide()
            return
        window = self.window()
        if box.parent() is not window:
            box.setParent(window)
            self.destroyed.connect(box.deleteLater)
        box.clear()
        box.addItems(texts)
        box.setCurrentRow(highlighted)
        box.show()
        width = min(max(self.width(), box.sizeHintForColumn(0) + 16), window.width())
        height = box.sizeHintForRow(0) * len(picks) + 10
        corner = self.mapTo(window, QPoint(0, self.height() + 2))
        height = min(height, window.height() - corner.y())
        box.setGeometry(min(corner.x(), window.width() - width), corner.y(), width, height)
        box.raise_()


def _starts_a_word(text: str, name: str) -> bool:
    return f" {search_key(text)}" in f" {search_key(name)}"
