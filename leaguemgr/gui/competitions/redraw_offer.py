"""Saying that a corrected result had been used in a later draw, and offering to draw again."""

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.messages import Banner, Offer
from leaguemgr.league import Outcome
from leaguemgr.league.changes.draws import redraw_round
from leaguemgr.model.events import Names
from leaguemgr.model.events.fixtures import DrawnFromOldResult


class RedrawOffer(Banner):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._upset: DrawnFromOldResult | None = None
        session.applied.connect(self._note)
        session.write_ended.connect(self._follow)

    def _note(self, outcome: Outcome) -> None:
        self._upset = next((e for e in outcome.events if isinstance(e, DrawnFromOldResult)), None)

    def _follow(self) -> None:
        """It lasts until the next change, which may be a result in that round."""
        upset, self._upset = self._upset, None
        self.hide()
        if upset:
            self._offer(upset)

    def _offer(self, event: DrawnFromOldResult) -> None:
        apply, redraw = self._session.apply, redraw_round(event.competition, event.last_round)
        offer: Offer = f"Draw {event.round_word} {event.last_round} again", lambda: apply(redraw)
        self.tell(event.sentence(Names(str, str, str)), offers=[offer] * event.can_redraw)
