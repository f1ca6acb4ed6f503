"""Corrections in words fit to publish. They come from the journal, since the log's own sentences
may name private players and their tags."""

from collections import defaultdict

from leaguemgr.league.records import Records
from leaguemgr.model.games import Game
from leaguemgr.model.wording import long_date

MOST_GAMES = 20

# By a table that only that kind of correction touches.
_OTHER_KINDS = {
    "imports": "Earlier results were imported.",
    "settings": "The rating settings were changed.",
    "starting_ratings": "A starting rating was changed.",
}


def corrections(league: Records) -> list[str]:
    """What was changed in closed periods since the period before the last was closed."""
    were: dict[int, Game | None] = {}
    others: list[str] = []
    for entry in league.log.corrections_since_close(before=league.club.closed_through):
        tables = league.journal.tables_touched(entry.id)
        others += [words for table, words in _OTHER_KINDS.items() if table in tables]
        if not tables:  # anonymising has wiped its journal
            others.append("Earlier results were corrected.")
        elif tables >= {"aliases", "games"}:
            others.append("Two entries for one player were joined.")
        elif "imports" not in tables:
            were = league.games.as_they_were(entry.id, MOST_GAMES + 1) | were
    names = defaultdict(lambda: "a former player", league.players.names())

    def words(game: Game) -> str:
        unrated = "" if game.rated else " (not rated)"
        return f"{game.in_words(names)} on {long_date(game.date)}{unrated}"

    told = []
    for game_id, was in sorted(were.items()):
        now = league.games.get(game_id)
        if was and now and was != now:
            same = words(was) == words(now)
            told.append(f"Corrected: {words(now)}{'' if same else f', in place of {words(was)}'}.")
        elif was and not now:
            told.append(f"Removed: {words(was)}.")
        elif now and not was:
            told.append(f"Late result: {words(now)}.")
    if len(told) > MOST_GAMES:
        told[MOST_GAMES:] = ["Other games were corrected too."]
    return [*told, *dict.fromkeys(others)]
