"""Players' names as links. Every piece of text is escaped on its way in."""

import re
from collections.abc import Mapping
from functools import cache
from html import escape

from leaguemgr.model.games import Side
from leaguemgr.reports.phrases import Phrase, Run

_MARK = re.compile(r"\0(\d+)\0")


def marks(names: Mapping[int, str]) -> dict[int, str]:
    """To word a sentence with in place of the names, which are given in order. They sort alike."""
    return {player: f"\0{position:07}\0" for position, player in enumerate(names)}


class Links:
    """From one folder of the website, to one rating list's part of each player's page."""

    def __init__(
        self, root: str, list_id: int | None, paths: Mapping[int, str], names: Mapping[int, str]
    ) -> None:
        self._root, self._paths, self._names, self._in_order = root, paths, names, list(names)
        self._part = f"#list-{list_id}" if list_id else ""
        self.player, self.side, self._run = cache(self._link), cache(self._side), cache(self._set)

    def phrase(self, phrase: Phrase) -> str:
        return "".join(map(self._run, phrase))

    def sentence(self, marked: str) -> str:
        """One that was worded with `marks`."""
        return _MARK.sub(lambda mark: self.player(self._in_order[int(mark[1])]), escape(marked))

    def _link(self, player: int) -> str:
        address, name = f"{self._root}{self._paths[player]}{self._part}", self._names[player]
        direction = "" if name.isascii() else ' dir="auto"'
        return f'<a{direction} href="{address}">{escape(name)}</a>'

    def _side(self, players: Side) -> str:
        return " &amp; ".join(map(self.player, players))

    def _set(self, run: Run) -> str:
        text = self.player(run.player) if run.player else escape(run.unbroken)
        return f"<b>{text}</b>" if run.strong else text
