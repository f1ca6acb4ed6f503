"""What the recent corrections did to one player's rating, in plain words."""

from collections.abc import Iterator, Mapping
from datetime import date

from leaguemgr.league.ratings import history
from leaguemgr.league.ratings.corrections import Corrections, recent_corrections
from leaguemgr.league.records import Records
from leaguemgr.league.tables.moves import NOTICEABLE
from leaguemgr.model.events.players import StartSet, StartsImported
from leaguemgr.model.events.settings import SettingsChanged
from leaguemgr.model.events.upkeep import FileUpgraded
from leaguemgr.model.game_differences import differences, which_game
from leaguemgr.model.games import Game
from leaguemgr.model.wording import long_date
from leaguemgr.reports.news import corrections as news

MOST_GAMES = 3


def corrections_in_words(league: Records, list_id: int, player: int) -> list[str]:
    """For the last closed period. Nothing unless they moved a rating that had been official."""
    found = recent_corrections(league)
    if not (moved := list(_moves_in_words(league, found, list_id, player))):
        return []
    causes = list(_games_in_words(found, list_id, player, news.names_or_former(league)))
    if len(causes) > MOST_GAMES:
        causes[MOST_GAMES:] = ["More of their games were corrected too."]
    causes += dict.fromkeys(_other_causes(found, player))
    if not causes and found.in_bulk:
        causes = [news.RESULTS_CORRECTED]
    others = "Their own results stand, but the rating of someone they played with or against moved."
    return [*moved, *(causes or [others])]


def _moves_in_words(
    league: Records, found: Corrections, list_id: int, player: int
) -> Iterator[str]:
    if not (were := found.ratings_that_were(list_id, player)):
        return
    calendar, closed = league.calendar, league.club.closed_through or date.min
    this = long_date(closed) if calendar.period == "day" else f"this {calendar.period}"
    career, start = history.career(league, list_id, player), calendar.start_of(closed)
    ratings = [career.start.rating, *career.rows["rating"].tolist()]
    played_before = int((career.rows["period"] < start).sum())
    for through, was in sorted(were.items()):
        played = int((career.rows["period"] <= through).sum())
        if through > closed or abs(was - ratings[played]) < NOTICEABLE:
            continue
        figures = f"from {was:.1f} to {ratings[played]:.1f}"
        if through >= start:
            yield f"A correction moved the rating after {this} {figures}."
        elif played == played_before:
            yield f"A correction moved the rating before {this} {figures}."
        else:
            yield f"A correction moved the rating of {long_date(through)} {figures}."


def _games_in_words(
    found: Corrections, list_id: int, player: int, names: Mapping[int, str]
) -> Iterator[str]:
    def words(game: Game | None) -> str:
        """Empty unless it counts for this rating."""
        if game and game.rated and game.list_id == list_id and player in game.players:
            return f"{game.in_words(names)} on {long_date(game.date)}"
        return ""

    for corrected in found.games:
        was, now = words(corrected.was), words(corrected.now)
        old, new = corrected.was, corrected.now
        if was and now and old and new and (changed := differences(old, new, names)):
            yield f"In {which_game(new, names)}, {changed}."
        elif was and now and was != now:
            yield f"{now}, which had been entered as {was}."
        elif was and now:
            yield f"This game was corrected: {now}."
        elif now:
            yield f"This game now counts: {now}."
        elif was:
            yield f"This game no longer counts: {was}."


def _other_causes(found: Corrections, player: int) -> Iterator[str]:
    for event in found.rerating:
        match event:
            case SettingsChanged():
                yield news.SETTINGS_CHANGED
            case StartSet(player=whose) if whose == player:
                yield "Their starting rating was changed."
            case StartsImported(players=whose_all) if player in whose_all:
                yield "Their starting rating was changed."
            case FileUpgraded():
                yield news.RATED_AGAIN
