"""What the recent corrections did to one player's rating, in plain words."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from leaguemgr.league.ratings.uncorrected import RatingBasis, without_and_with
from leaguemgr.league.records import Records
from leaguemgr.league.tables.moves import NOTICEABLE
from leaguemgr.model.games import Game
from leaguemgr.model.wording import long_date

MOST_GAMES = 3


def corrections_in_words(league: Records, list_id: int, player: int) -> list[str]:
    """For the last closed period. Nothing unless the corrections moved the rating."""
    if not (versions := without_and_with(league, list_id, player)):
        return []
    was, now = versions
    period = league.calendar.period
    if abs(was.before - now.before) >= NOTICEABLE:
        moved = f"the rating before this {period} from {was.before:.1f} to {now.before:.1f}"
    elif abs(was.after - now.after) >= NOTICEABLE:
        moved = f"the rating after this {period} from {was.after:.1f} to {now.after:.1f}"
    else:
        return []
    names = defaultdict(lambda: "a former player", league.players.names())
    causes = list(_games_in_words(was, now, names))
    if len(causes) > MOST_GAMES:
        causes[MOST_GAMES:] = ["More of their games were corrected too."]
    if was.rules != now.rules:
        causes.append("The rating settings were changed.")
    elif was.start != now.start:
        causes.append("Their starting rating was changed.")
    others = "Their own results stand, but the rating of someone they played with or against moved."
    return [f"A correction moved {moved}.", *(causes or [others])]


def _games_in_words(was: RatingBasis, now: RatingBasis, names: Mapping[int, str]) -> Iterator[str]:
    def words(game: Game) -> str:
        return f"{game.in_words(names)} on {long_date(game.date)}"

    for number in sorted(was.games.keys() | now.games.keys()):
        old, new = was.games.get(number), now.games.get(number)
        if old and new and words(old) != words(new):
            yield f"{words(new)}, which had been entered as {words(old)}."
        elif old and new and old != new:
            yield f"This game was corrected: {words(new)}."
        elif new and not old:
            yield f"This game now counts: {words(new)}."
        elif old and not new:
            yield f"This game no longer counts: {words(old)}."
