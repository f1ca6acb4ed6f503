"""Words that are written where an opponent's name would be, and mean that there was none."""

import re

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import search_key, tidy
from leaguemgr.model.wording import quoted

_NO_OPPONENT = re.compile(
    r"((a|half|full|zero|pairing)( point)? |(pt|point) )?byes?|(no|without) opponent|not paired"
    r"|unpaired|no ?body|no one|no show|sits? out|sat out|sitting out|absent|walk ?over|w/o"
    r"|forfeit(ed)?|default|tb[acd]|spielfrei|freilos|kampflos|nicht ausgelost|exempt|forfait"
    r"|descansa|ripos[oa]|vrij|folga|isento"
)


def means_no_opponent(name: str) -> bool:
    """Also as "(bye)", "BYE 2" or "half-point bye", but not as "Tom Bye"."""
    words = re.findall(r"w/o|[^\W\d_]+", search_key(tidy(name)))
    return bool(_NO_OPPONENT.fullmatch(" ".join(words)))


def check_is_someone(name: str) -> None:
    if means_no_opponent(name):
        raise LeagueError(
            f"{quoted(name)} isn't a player. A bye isn't a game, so leave it out: Club night gives "
            "byes by itself. For a forfeit, name the absent player and give the result +/- or -/+. "
            "If someone is really called this, give their full name."
        )
