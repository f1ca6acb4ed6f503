"""What a player's games in a period did to their rating, in plain words."""

from collections.abc import Sequence

from leaguemgr.league.ratings.share_lines import GameShare, PlayerPeriod
from leaguemgr.model.results import tally
from leaguemgr.model.settings import Settings
from leaguemgr.model.wording import count, listing
from leaguemgr.rating.values import INTERVAL_RDS
from leaguemgr.rating.working import Working
from leaguemgr.reports.insights.steps import limit_in_words

_UNSURE_RD = 150


def period_in_words(played: PlayerPeriod, settings: Settings) -> list[str]:
    working, lines = played.working, played.lines
    scores = [each.score for line in lines for each in line.meetings]
    counted = sum([part.score for part in working.parts])
    expected = sum([part.expected for part in working.parts])
    races = any(line.comparisons for line in lines)
    change = round(working.change, 1)

    if not races and set(scores) <= {0, 1}:
        record = _wins_in_words(scores, counted, expected, forecast_name(settings))
    else:
        record = _score_in_words(lines, scores, counted, expected)
    sentences = [record, _change_in_words(working)]
    if change * (counted - expected) < 0:
        sentences.append(_why_weights_differ(lines))
    elif change * (sum(scores) - expected) < 0:
        sentences.append("A close result counts as part of a win for each side.")
    elif change * (sum(scores) - len(scores) / 2) < 0:
        sentences.append(_against_the_record(rose=change > 0, races=races))
    if working.before.rd >= _UNSURE_RD:
        sentences.append("The rating was still uncertain, so it moved more than a settled one.")
    return list(filter(None, (*sentences, limit_in_words(working))))


def forecast_name(settings: Settings) -> str:
    """An expected score is a chance of winning only where a game is simply won or lost."""
    return "win chance" if settings.draws == "no" and not settings.margin else "expected score"


def _wins_in_words(scores: Sequence[float], counted: float, expected: float, forecast: str) -> str:
    """In percentages, since nobody can win 0.4 of a game."""
    wins, games = sum(scores), len(scores)
    made, likely = counted / games, expected / games
    digits = int(round(made, 2) == round(likely, 2) and round(made, 3) != round(likely, 3))
    record, share = f"Won {wins:g} of {games} games", f", or {made:.{digits}%}"
    if games == 1:
        record, share = f"{'Won' if wins else 'Lost'} the only rated game", ""
    if round(counted - wins, 2):
        share = f", which counts as {made:.{digits}%} going by how close the scores were"
    average = "average " * (games > 1)
    return f"{record}{share}, where the {average}{forecast} was {likely:.{digits}%}."


def _score_in_words(
    lines: Sequence[GameShare], scores: Sequence[float], counted: float, expected: float
) -> str:
    total, by_margin = sum(scores), any(line.counted_as != line.score for line in lines)
    scored = f"Scored {total:g} from {count(len(lines), 'game')}"
    if any(line.comparisons for line in lines):
        scored = f"{_places_in_words(lines, scores)} That scores {total:g} from {len(scores)}"
    if by_margin and round(counted - total, 2):
        scored += f", or {counted:.2f} going by how close the scores were"
    looks_level = round(expected, 1) == counted != round(expected, 2)  # yet the rating moved
    digits = 2 if by_margin or looks_level else 1
    return f"{scored}, where the ratings expected {expected:.{digits}f}."


def _change_in_words(working: Working) -> str:
    """The ends are the ratings themselves, so that one period ends where the next begins."""
    change, before, after = (
        round(x, 1) for x in (working.change, working.before.rating, working.rating)
    )
    if before == after:
        return f"The rating stayed at {after:.1f}."
    by = f" by {abs(change):.1f}," if round(after - before, 1) == change else ""  # if it adds up
    way = "rose" if after > before else "fell"
    return f"The rating {way}{by} from {before:.1f} to {after:.1f}."


def _places_in_words(lines: Sequence[GameShare], scores: Sequence[float]) -> str:
    wins, shared, _ = tally([line.outcome for line in lines])
    drew = f" and drew or shared first place in {shared}" if shared else ""
    ways = zip(("ahead of", "level with", "behind"), tally(scores), strict=True)
    finished = listing([f"{way} {number:,}" for way, number in ways if number])
    return (
        f"Won {wins} of {count(len(lines), 'game')}{drew}. "
        f"Taking the other sides one by one, finished {finished}."
    )


def _why_weights_differ(lines: Sequence[GameShare]) -> str:
    if len({len(line.game.sides) for line in lines}) > 1:
        return (
            "Each opponent counts for less in a game of more sides, and for more if their rating "
            "is well known."
        )
    if len({len(line.partner) for line in lines}) > 1:
        return "Games in smaller teams, or against well-known ratings, count for more than others."
    return "Games against well-known ratings count for more than the others."


def _against_the_record(*, rose: bool, races: bool) -> str:
    if races and rose:
        return "It rose despite finishing behind more often, as the opponents were strong."
    if races:
        return "It fell despite finishing ahead more often, as even more was expected."
    if rose:
        return "It rose despite more losses than wins, as the opponents were strong."
    return "It fell despite more wins than losses, as a favourite gains little from a win."


def low_end_in_words(working: Working) -> str:
    """Empty unless the low end of the range, which ranks go by, went against the rating."""
    was, now = (round(x.rating - INTERVAL_RDS * x.rd, 1) for x in (working.before, working))
    went = f"from {was:.1f} to {now:.1f}"
    change = round(working.change, 1)
    if now < was and change >= 0:
        return (
            f"The figure that ranks go by still fell, {went}: the games showed too little to "
            "make up for the uncertainty that time adds."
        )
    if now > was and change < 0:
        return f"The figure that ranks go by still rose, {went}, as the rating is more certain."
    return ""
