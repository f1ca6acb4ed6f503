"""Taking a person's names out of what may be called after a member: a cup, or a court."""

from collections.abc import Sequence
from itertools import count

from leaguemgr.competition.nights.courts import LONGEST_COURT_NAME
from leaguemgr.league.records import Records
from leaguemgr.model.games import competition_name
from leaguemgr.model.name_hiding import NameHider
from leaguemgr.model.names import MAX_NAME_LENGTH, name_key, tidy


def hide_in_titles(league: Records, hider: NameHider) -> None:
    for name in league.game_competitions.kept_names():
        if (hidden := hider.in_typed_text(name)) != name:
            league.game_competitions.replace_name(name, competition_name(hidden))
    competitions = league.competitions.all()
    names = _hidden([each.name for each in competitions], hider, MAX_NAME_LENGTH)
    for old, name in zip(competitions, names, strict=True):
        settings = dict(old.settings)
        if courts := settings.get("courts"):
            settings["courts"] = ",".join(_hidden(courts.split(","), hider, LONGEST_COURT_NAME))
        if (new := old._replace(name=name, settings=settings)) != old:
            league.competitions.save(new)


def _hidden(names: Sequence[str], hider: NameHider, longest: int) -> list[str]:
    """They stay different from each other, and no longer than they may be."""
    taken, hidden = set(map(name_key, names)), list(names)
    for at, name in enumerate(names):
        if (text := hider.in_typed_text(name)) != name:
            endings = (f" ({number})" if number > 1 else "" for number in count(1))
            choices = (tidy(text.strip()[: longest - len(ending)] + ending) for ending in endings)
            hidden[at] = next(each for each in choices if name_key(each) not in taken)
            taken.add(name_key(hidden[at]))
    return hidden
