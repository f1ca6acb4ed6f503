"""Pointing out a name that was taken from letters which fitted several players."""

from leaguemgr.gui.results.game_form import GameForm
from leaguemgr.gui.widgets.messages import Remark
from leaguemgr.gui.widgets.name_field import NameField, Pick


class Guesses(Remark):
    """Each is shown for as long as its player is in the form."""

    def __init__(self, form: GameForm) -> None:
        super().__init__()
        self.hide()
        self._form = form
        self._words: dict[Pick, str] = {}
        for field in form.findChildren(NameField):
            field.guessed.connect(self._note)
        form.edited.connect(self._show)

    def forget(self) -> None:
        self._words.clear()
        self._show()

    def _note(self, pick: Pick, words: str) -> None:
        self._words[pick] = words

    def _show(self) -> None:
        told = " ".join(filter(None, map(self._words.get, self._form.picks())))
        self.say(told and f"⚠ {told}")
        self.setVisible(bool(told))
