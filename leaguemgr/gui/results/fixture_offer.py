"""The entry row's line that says which fixture the game will count for."""

from contextlib import suppress

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Choice, check, label, menu_text, row, shortcut
from leaguemgr.gui.widgets.messages import OneLine
from leaguemgr.league.competitions.fixture_offers import FixtureOffers, Meeting, Offer, usual_offer
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.results import Result

FRIENDLY = ""

_KEYS = "Ctrl+U"


class FixtureOffer(QWidget):
    """It only shows what saving will do, so a result typed before it appears is saved alike."""

    decided = Signal()
    found = Signal()  # the fixtures have been read

    def __init__(self, owner: QWidget, session: Session) -> None:
        super().__init__(visible=False)
        self._session = session
        self._game: Meeting | None = None
        self._fixtures: FixtureOffers | None = None
        self._offers: list[Offer] = []
        self._chosen: str | None = None
        self.one = check("", self._next)
        self.several = Choice("Counts for", lambda: self.choose(self.several.value))
        self.several.setMaximumWidth(520)
        self.doubt = OneLine("quiet")
        keys = label(f"{_KEYS} changes this", "quiet")
        self.setLayout(row(self.one, self.several, (self.doubt, 1), keys, gap=12))
        shortcut(owner, _KEYS, self._next)

    @property
    def chosen(self) -> str | None:
        """A competition's name, or FRIENDLY. None leaves it to the usual rule."""
        on_offer = (FRIENDLY, *(offer.competition for offer in self._offers))
        return self._chosen if self._fixtures is None or self._chosen in on_offer else None

    def choose(self, competition: str | None) -> None:
        self._chosen = competition
        self._show()
        self.decided.emit()

    def follow(self, game: Meeting | None) -> None:
        """None until the sides are known."""
        players = _players(game)
        if players != _players(self._game):
            self._chosen = self._fixtures = None
            self._game = game
            self.reload()
        elif game == self._game:
            return
        self._game = game
        self._show()

    def reload(self) -> None:
        if players := _players(self._game):
            self._session.read(
                self, lambda league: (players, FixtureOffers(league, min(players))), self._take
            )

    def check(self, result: Result) -> None:
        """Raise if the game can't be saved as the line stands."""
        try:
            offer = self._offer()
        except LeagueError as error:
            raise LeagueError(f"{error} {_KEYS} goes through them.") from None
        if offer and (obstacle := offer.obstacle(result)):
            raise LeagueError(f"{obstacle} If it was a friendly, press {_KEYS}.")

    def _take(self, answer: tuple[set[int], FixtureOffers]) -> None:
        if answer[0] == _players(self._game):
            self._fixtures = answer[1]
            self._show()
            if self._offers:
                self.found.emit()

    def _offer(self) -> Offer | None:
        if self.chosen is None:
            return usual_offer(self._offers)
        return next((each for each in self._offers if each.competition == self.chosen), None)

    def _standing(self) -> str | None:
        """None while the organiser has still to choose."""
        with suppress(LeagueError):
            offer = self._offer()
            return offer.competition if offer else FRIENDLY
        return None

    def _next(self) -> None:
        if self._offers:
            ring, now = [*(offer.competition for offer in self._offers), FRIENDLY], self._standing()
            self.choose(ring[0 if now is None else (ring.index(now) + 1) % len(ring)])

    def _show(self) -> None:
        game, fixtures = self._game, self._fixtures
        self._offers = offers = fixtures.for_game(game) if game and fixtures else []
        if not offers and self.isHidden():
            return
        now = self._standing()
        options = [(offer.competition, f"Counts for {offer.in_words()}") for offer in offers]
        undecided = [(None, "Choose a competition…")] * (now is None)
        with QSignalBlocker(self.one), QSignalBlocker(self.several):
            self.one.setText(menu_text(options[0][1], 90) if offers else "")
            self.one.setChecked(bool(now))
            self.several.offer([*undecided, *options, (FRIENDLY, "A friendly, in no competition")])
            self.several.choose(now)
        self.one.setVisible(len(offers) == 1)
        self.several.setVisible(len(offers) > 1)
        self.doubt.say(_doubts([each for each in offers if each.competition == now] or offers))
        self.setVisible(bool(offers))


def _players(game: Meeting | None) -> set[int]:
    return {p for side in game.sides for p in side if isinstance(p, int)} if game else set()


def _doubts(offers: list[Offer]) -> str:
    if len(offers) == 1:
        return offers[0].doubt
    return " ".join(f"{offer.competition}: {offer.doubt}" for offer in offers if offer.doubt)
