"""A game of several sides: names in finishing order, and perhaps their points."""

from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from leaguemgr.gui.results.finishing_order import Decider, FinishingOrder, Link, TypedSide
from leaguemgr.gui.results.side_cards import SideCards
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Choice, button, column, row, shortcut, tooltip
from leaguemgr.gui.widgets.name_field import Pick, PickedSides
from leaguemgr.gui.widgets.name_list_field import NameListField
from leaguemgr.gui.widgets.tab_order import order_tabs
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.placings import check_side_count, place_text
from leaguemgr.model.results import Result
from leaguemgr.model.wording import ordinal

_STARTS_A_FIGURE = "-0123456789"


class PlacingsFields(QWidget):
    edited = Signal()
    finished = Signal()
    refused = Signal(LeagueError)

    def __init__(self, session: Session, *, may_add: bool) -> None:
        super().__init__()
        self._order, self._link = FinishingOrder(), Link.BEHIND
        self.name = NameListField(
            session,
            "Next player",
            may_add=may_add,
            excluded=lambda: {pick.id for pick in self._order.picks(named=True) if pick.id},
            expected=lambda: self._order.picks(named=False),
        )
        self.name.marks = Link.TIED.value + Link.SAME_SIDE.value
        self.decider = Choice("Decided by", self._show, [(each, each.value) for each in Decider])
        self.decider.setToolTip(tooltip("What decides the places (Ctrl+K)"))
        self.cards = SideCards()
        self._links = {
            Link.TIED: button("= Tie", lambda: self._toggle(Link.TIED)),
            Link.SAME_SIDE: button("+ Same side", lambda: self._toggle(Link.SAME_SIDE)),
        }
        for each in self._links.values():
            each.setCheckable(True)
        self.setLayout(column(row((self.name, 1), *self._links.values(), self.decider), self.cards))
        self.setFocusProxy(self.name)
        self.name.named.connect(self._name)
        self.name.marked.connect(self._mark)
        self.name.taken_back.connect(self._take_back)
        self.name.ended.connect(self._end_names)
        self.name.refused.connect(self.refused)
        self.name.picked.connect(self.edited)
        self.cards.edited.connect(self._show_places)
        self.cards.take_out.connect(self._take_out)
        self.cards.join.connect(self._join)
        self.cards.finished.connect(self.finished)
        shortcut(self, "Ctrl+K", self._next_decider)
        self._show()

    def fill(self, sides: PickedSides, result: Result | None = None) -> None:
        """Without a result, the sides wait to be put in order."""
        sides = [side for side in sides if side]
        self._order = FinishingOrder.of(sides, result) if result else FinishingOrder(sides)
        self._link = Link.BEHIND
        self.name.set_pick(None)
        if result:
            self.decider.choose(Decider.of(result))
        self._show()

    def named(self) -> PickedSides:
        return [list(side.picks) for side in self._order.sides]

    def sides(self, *, point: bool = False) -> PickedSides:
        """Raises if a name is missing. With `point`, the cursor goes to it."""
        if point and (self.name.text() or len(self._order.sides) < 2):
            self.name.setFocus()
        self.name.check_is_empty()
        check_side_count(len(self._order.sides))
        return self.named()

    def result(self) -> Result:
        return self._order.result(self.decider.value)

    def may_get_points(self) -> bool:
        """Whether Enter would go on to the points."""
        typed = any(side.points for side in self._order.sides)
        return self._wants_points() and not typed and self.name.hasFocus()

    def is_empty(self) -> bool:
        return not (self._order.sides or self.name.text())

    def _name(self, pick: Pick) -> None:
        try:
            self._order.name(pick, self._link)
        except LeagueError as error:
            self.refused.emit(error)
            return
        self._link = Link.BEHIND
        self._show()

    def _mark(self, key: str) -> None:
        if key in _STARTS_A_FIGURE:
            self.cards.go_to(points := self.cards.shown[0].points)
            points.insert(key)
        else:
            self._toggle(Link(key))

    def _toggle(self, link: Link) -> None:
        self._link = link if self._order.previous and link is not self._link else Link.BEHIND
        self.name.setFocus()
        self._show()

    def _take_back(self) -> None:
        if self._link is Link.BEHIND:
            self._order.take_back()
        self._link = Link.BEHIND
        self._show()

    def _take_out(self, side: TypedSide, pick: Pick | None) -> None:
        self._order.take_out(side, pick)
        self._link = Link.BEHIND
        self.name.setFocus()
        self._show()

    def _join(self, side: TypedSide) -> None:
        self._order.previous, self._link = side, Link.BEHIND
        self._toggle(Link.SAME_SIDE)

    def _end_names(self) -> None:
        if self._wants_points():
            self.cards.go_to(self.cards.shown[0].points)
            self.edited.emit()
        elif self._order.sides:
            self.finished.emit()

    def _wants_points(self) -> bool:
        return self.decider.value.uses_points and len(self._order.sides) > 1

    def _next_decider(self) -> None:
        self.decider.setCurrentIndex((self.decider.currentIndex() + 1) % len(Decider))
        self.name.setFocus()

    def _show(self) -> None:
        were_shown = len(self.cards.shown)
        self.cards.show_order(self._order, self.decider.value.uses_points)
        if len(self.cards.shown) > were_shown:
            order_tabs(self)
        for link, each in self._links.items():
            each.setChecked(link is self._link)
            each.setEnabled(bool(self._order.previous))
        # Once a side is named in this game, a digit may as well begin another's name.
        awaits_points = self._wants_points() and not self._order.previous
        self.name.opening_marks = _STARTS_A_FIGURE if awaits_points else ""
        self.name.setPlaceholderText(self._question())
        self._show_places()

    def _question(self) -> str:
        previous, named = self._order.previous, sum(bool(s.turn) for s in self._order.sides)
        if previous and self._link is Link.TIED:
            return f"Who tied with {previous.name}?"
        if previous and self._link is Link.SAME_SIDE:
            return f"Who was with {previous.name}?"
        if self._order.sides and not previous and (named or self._wants_points()):
            return "Add a player"
        if self.decider.value is Decider.ORDER and named:
            return f"Who came {ordinal(named + 1)}?"
        return "Who else played?" if named else "Who won?"

    def _show_places(self) -> None:
        places = [ordinal(side.turn) if side.turn else "–" for side in self._order.sides]
        with suppress(LeagueError):
            result = self.result()
            places = [place_text(result, side) for side in range(len(places))]
        if self.decider.value is Decider.WINNER:
            places = [place if place.startswith("1st") else "–" for place in places]
        for card, place in zip(self.cards.shown, places, strict=True):
            card.place.setPlaceholderText(place)
        self.edited.emit()
