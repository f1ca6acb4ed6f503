"""The league as members see it, with labels in place of private players' names."""

import copy
from collections.abc import Mapping

from leaguemgr.league.records import Records
from leaguemgr.storage.players import Players


class LabelledPlayers(Players):
    labels: Mapping[int, str]

    def names(self) -> dict[int, str]:
        return {**super().names(), **self.labels}


def as_published(league: Records, but: int | None = None) -> Records:
    """`but` keeps their own name. What is published takes names from `players.names()` alone,
    and never quotes the log."""
    public = copy.copy(league)
    public.players = players = LabelledPlayers(league.file.db)
    players.labels = {p.id: f"Member {p.id}" for p in players.all() if p.private and p.id != but}
    return public
