"""Keeping names out of what others will read."""

import copy
import re
from collections.abc import Callable, Mapping

from leaguemgr.league.records import Records
from leaguemgr.model.names import name_key
from leaguemgr.storage.players import Players


class LabelledPlayers(Players):
    labels: Mapping[int, str]

    def names(self) -> dict[int, str]:
        return {**super().names(), **self.labels}


def as_published(league: Records, but: int | None = None) -> Records:
    """The league as members see it, or as `but` does. Reports get names from `players.names()`."""
    public = copy.copy(league)
    public.players = players = LabelledPlayers(league.file.db)
    players.labels = {p: label for p, label in private_labels(players).items() if p != but}
    return public


def private_labels(players: Players) -> dict[int, str]:
    return {player.id: f"Member {player.id}" for player in players.all() if player.private}


def name_hider(league: Records, labels: Mapping[int, str]) -> Callable[[str], str]:
    """A function that puts these labels in place of any name that their players have had."""
    if not labels:
        return str
    aliases = league.players.aliases()
    names = {
        player.id: {player.name, *aliases.get(player.id, ())} for player in league.players.all()
    }
    hidden = {
        name: label
        for player, label in labels.items()
        for name in names[player] | league.journal.former_names(player)
    }
    by_key = {name_key(name): label for name, label in hidden.items()}
    # Matching other people's names too keeps "Al" from being taken out of "Al Green".
    everybody = sorted(set(hidden).union(*names.values()), key=len, reverse=True)
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, everybody))})(?!\w)", re.IGNORECASE)
    return lambda text: pattern.sub(lambda match: by_key.get(name_key(match[0]), match[0]), text)
