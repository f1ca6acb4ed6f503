"""Making fixtures by hand. Each says beforehand what it would do, and what rule that breaks."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QWidget

from leaguemgr.competition.ladder import Ladder, positions
from leaguemgr.gui.competitions.shown import Shown
from leaguemgr.gui.fixtures.lines import FixtureLine
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import STRETCH, Choice, button, label, row
from leaguemgr.gui.widgets.date_field import DateField
from leaguemgr.gui.widgets.dialog import LeagueDialog, form
from leaguemgr.league import Change, Outcome
from leaguemgr.league.changes import by_hand
from leaguemgr.league.changes.agreement import agreed_to
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.events import Event, Names
from leaguemgr.model.events.fixtures import FixtureSet, LeftUnpaired, RuleBroken
from leaguemgr.model.games import Sides, side_name
from leaguemgr.model.wording import ordinal

_NAME_LETTERS, _WIDTH = 30, 600


def _name_choice(name: str) -> Choice:
    choice = Choice(name)
    choice.limit_width(_NAME_LETTERS)
    choice.setMaximumWidth(_WIDTH)
    return choice


class _PairByHand(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, shown: Shown, title: str) -> None:
        super().__init__(parent, session, title, "Save")
        self.shown, people = shown, shown.by_name(shown.state.facts.remaining())
        self.left, self.right = map(_name_choice, shown.words.roles or ("Left side", "Right side"))
        self.left.offer(people)
        self.right.offer([*people, (None, "Nobody: it is a bye")])
        self.effect = label(wrap=True)

    def change(self, sides: Sides) -> Change:
        raise NotImplementedError

    def submit(self) -> None:
        self.save(self._chosen())

    def start(self, pair: Sequence[int | None], *other_rows: tuple[str, Choice]) -> None:
        self._choose(pair)
        rows = [*((each.accessibleName(), each) for each in (self.left, self.right)), *other_rows]
        swap = button("Change sides", self._swap, "link")
        self.lay_out(
            form(*rows), row(swap, STRETCH), self.effect, STRETCH, width=_WIDTH, height=360
        )
        for _, choice in rows:
            choice.currentIndexChanged.connect(self._preview)
        self._preview()

    def _choose(self, pair: Sequence[int | None]) -> None:
        for choice, number in zip((self.left, self.right), (*pair, None), strict=False):
            choice.choose(number)

    def _swap(self) -> None:
        if self.right.value is not None:
            self._choose((self.right.value, self.left.value))

    def _chosen(self) -> Change:
        pair = [each.value for each in (self.left, self.right) if each.value is not None]
        return self.change(self.shown.state.sides(pair))

    def _preview(self) -> None:
        """Saving asks about any later games, so the preview can look past them."""
        self.session.preview(self, agreed_to(self._chosen()), self._show_effect, self._show_refusal)

    def _show_effect(self, outcome: Outcome) -> None:
        told = (_in_words(event, self.shown.names) for event in outcome.events)
        self.effect.setText("\n".join(filter(None, told)))
        self.remark.say("")
        broken = any(isinstance(event, RuleBroken) for event in outcome.events)
        self.ok.setText("Save anyway" if broken else "Save")

    def _show_refusal(self, error: LeagueError) -> None:
        self.effect.clear()
        self.remark.refuse(error)


class ChangePairing(_PairByHand):
    def __init__(self, parent: QWidget, session: Session, shown: Shown, line: FixtureLine) -> None:
        super().__init__(parent, session, shown, "Change a pairing")
        self._fixture = line.id
        self.start(line.fixture.entrants)

    def change(self, sides: Sides) -> Change:
        return by_hand.change_pairing(self._fixture, sides)


class ExtraFixture(_PairByHand):
    """It begins with those who have no fixture in the latest round."""

    def __init__(self, parent: QWidget, session: Session, shown: Shown) -> None:
        super().__init__(parent, session, shown, "Add a fixture")
        facts = shown.state.facts
        busy = {
            n
            for each in facts.fixtures
            if each.round == shown.state.latest_round
            for n in each.entrants
        }
        free = [number for number in facts.remaining() if number not in busy]
        rounds = ((each, f"Round {each}") for each in range(1, facts.next_round + 1))
        self.round = Choice("Round", options=rounds)
        self.round.choose(shown.state.latest_round if free else facts.next_round)
        self.start((free or facts.remaining())[:2], ("Round", self.round))

    def change(self, sides: Sides) -> Change:
        return by_hand.add_fixture(self.shown.state.id, sides, self.round.value)


class Challenge(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, shown: Shown) -> None:
        super().__init__(parent, session, "New challenge", "Make the challenge")
        self._shown, overview = shown, session.overview
        order = enumerate(positions(shown.state.facts), 1)
        self._places = {number: f"{shown.name_of(number)} ({ordinal(at)})" for at, number in order}
        self.challenger, self.defender = _name_choice("Challenger"), _name_choice("Defender")
        below_the_top = shown.by_name(list(self._places)[1:])
        self.challenger.offer((number, self._places[number]) for number, _ in below_the_top)
        self.challenger.currentIndexChanged.connect(self._offer_defenders)
        self.date = DateField("Made on", overview.today, overview.clock)
        rows = (
            ("Challenger", self.challenger),
            ("Challenges", self.defender),
            ("Made on", self.date),
        )
        self.lay_out(form(*rows), width=_WIDTH)
        self._offer_defenders()

    def submit(self) -> None:
        state = self._shown.state
        one, other = state.sides([self.challenger.value, self.defender.value])
        self.save(by_hand.challenge(state.id, one, other, self.date.day))

    def _offer_defenders(self) -> None:
        """Those in reach, the nearest first, unless the two already have a challenge."""
        state, challenger = self._shown.state, self.challenger.value
        assert isinstance(state.rules, Ladder)
        taken = {n for each in state.fixtures_of(challenger) if each.is_open for n in each.entrants}
        free = [n for n in state.rules.defenders(state.facts, challenger)[::-1] if n not in taken]
        self.defender.offer((number, self._places[number]) for number in free)
        self.ok.setEnabled(bool(free))
        self.remark.say("" if free else "They already have a challenge with everybody in reach.")


def _in_words(event: Event, names: Mapping[int, str]) -> str:
    """Without fixtures' numbers, which the window doesn't show."""
    if isinstance(event, FixtureSet):
        pairing = " v ".join(side_name(side, names) for side in event.sides)
        stage = f"{event.round_word.title()} {event.round}"
        return f"{stage}: {pairing}{'' if len(event.sides) > 1 else ' has a bye'}."
    if isinstance(event, RuleBroken | LeftUnpaired):
        return f"⚠ {event.sentence(Names(names.__getitem__, str, str))}"
    return ""
