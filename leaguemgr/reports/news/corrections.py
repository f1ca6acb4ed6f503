"""Corrections in words fit to publish. The log's own sentences may name private players."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from leaguemgr.league.ratings.corrections import CorrectedGame, Corrections, recent_corrections
from leaguemgr.league.records import Records
from leaguemgr.model.events.imports import GamesImported
from leaguemgr.model.events.players import PlayersMerged, StartSet, StartsImported
from leaguemgr.model.events.settings import SettingsChanged
from leaguemgr.model.events.upkeep import FileUpgraded
from leaguemgr.model.game_differences import differences, which_game
from leaguemgr.model.games import Game
from leaguemgr.model.wording import long_date
from leaguemgr.storage.names_used import FORMER_PLAYER

MOST_GAMES = 20

SETTINGS_CHANGED = "The rating settings were changed."
RATED_AGAIN = "Every game was rated again, under the rules of a newer leaguemgr."
RESULTS_CORRECTED = "Earlier results were corrected."


def corrections(league: Records) -> list[str]:
    """What was changed in closed periods since the period before the last was closed."""
    found, names = recent_corrections(league), names_or_former(league)
    told = [
        _game_in_words(each, names)
        for each in found.games
        if not isinstance(each.by, PlayersMerged) and each.by not in found.in_bulk
    ]
    if len(told) > MOST_GAMES:
        told[MOST_GAMES:] = ["Other games were corrected too."]
    return [*told, *dict.fromkeys(_others_in_words(found))]


def names_or_former(league: Records) -> Mapping[int, str]:
    return defaultdict(lambda: FORMER_PLAYER, league.players.names())


def _game_in_words(corrected: CorrectedGame, names: Mapping[int, str]) -> str:
    def words(game: Game | None) -> str:
        if not game:
            return ""
        dated = f"{game.in_words(names)} on {long_date(game.date)}"
        return dated if game.rated else f"{dated} (not rated)"

    old, new = corrected.was, corrected.now
    if old and new and (changed := differences(old, new, names)):
        return f"Corrected: in {which_game(new, names)}, {changed}."
    was, now = words(old), words(new)
    if not now:
        return f"Removed: {was}."
    if not was:
        return f"Late result: {now}."
    return f"Corrected: {now}." if was == now else f"Corrected: {now}, in place of {was}."


def _others_in_words(found: Corrections) -> Iterator[str]:
    if any(isinstance(each.by, PlayersMerged) for each in found.games):
        yield "Two entries for one player were joined."
    for event in found.in_bulk:
        if isinstance(event, GamesImported):
            yield "Earlier results were imported."
        elif not isinstance(event, PlayersMerged):
            yield RESULTS_CORRECTED
    if found.untold:
        yield RESULTS_CORRECTED
    for event in found.rerating:
        match event:
            case SettingsChanged():
                yield SETTINGS_CHANGED
            case StartSet() | StartsImported():
                yield "A starting rating was changed."
            case FileUpgraded():
                yield RATED_AGAIN
