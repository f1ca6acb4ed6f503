"""The top of a player's page: rating, rank, change and form, and the latest news."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from leaguemgr.gui.widgets.basics import column, label, row, tooltip, with_role
from leaguemgr.reports.players.facts import LEADING_FACTS, Fact


class FactCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.value = label(role="quiet"), label(role="title")
        self.detail = label(role="quiet", wrap=True)
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(column(self.title, self.value, (self.detail, 1), gap=0, margin=8))
        with_role(self, "panel")

    def show_fact(self, fact: Fact) -> None:
        self.title.setText(fact.label)
        self.value.setText(fact.value)
        with_role(self.value, {1: "rise", -1: "fall"}.get(fact.direction, "title"))
        self.detail.setText(fact.detail)
        self.setToolTip(tooltip(fact.help))
        self.setAccessibleName(f"{fact.label}: {fact.value}, {fact.detail}".removesuffix(", "))


class Headline(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards = [FactCard() for _ in range(LEADING_FACTS)]
        self.setLayout(row(*((card, 1) for card in self.cards)))

    def show_facts(self, facts: Sequence[Fact]) -> None:
        for card, fact in zip(self.cards, facts[:LEADING_FACTS], strict=True):
            card.show_fact(fact)


def other_facts(facts: Sequence[Fact]) -> str:
    """Those that have no card, in a line."""
    return " · ".join(f"{f.label}: {f.value} ({f.detail})" for f in facts[LEADING_FACTS:])
