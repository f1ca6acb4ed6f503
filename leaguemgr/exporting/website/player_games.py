"""A player's games, period by period, with why their rating changed."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import lru_cache
from html import escape
from itertools import islice

from markupsafe import Markup

from leaguemgr.exporting.website.figures import change, chip, rounded_change
from leaguemgr.exporting.website.html import Tables
from leaguemgr.exporting.website.period_games import GamesOfPeriods
from leaguemgr.exporting.website.site import Site
from leaguemgr.league.ratings.period_lines import PeriodLines
from leaguemgr.league.ratings.share_lines import GameShare
from leaguemgr.model.games import Game
from leaguemgr.model.notation import flipped, sets_won
from leaguemgr.model.placings import only_winner_known, place_text
from leaguemgr.model.results import DRAW, LOSS, WIN, Result, written
from leaguemgr.model.wording import MONTHS
from leaguemgr.reports.games import remarks_on
from leaguemgr.reports.players.game_lines import other_sides, shares_table
from leaguemgr.reports.players.next_fixtures import ROLES
from leaguemgr.reports.players.period_words import forecast_name, period_in_words

_LONGEST_SCORE = 7
_UNCOUNTED = "Forfeits and unrated games don't count for the rating."
_NO_CHANGE = "<span>0.0</span>"


class PlayerGames:
    """Built by hand: a club's ten years come to sixty thousand lines."""

    def __init__(self, site: Site, games: GamesOfPeriods) -> None:
        self._site, self._games, self.list_id = site, games, games.list_id
        self._links = site.links("../", self.list_id)
        self._settings = settings = site.settings[self.list_id]
        self._roles = [role and f" · {role}" for role in ROLES.get(settings.sides, ("", ""))]
        self._forecast = forecast_name(settings)

    def latest(self, player: int, most: int) -> Markup:
        """Each period opens into why the rating changed, and the last is open."""
        played = self._games.shares.played_periods(player)[-most:]
        words = {each.period: " ".join(period_in_words(each, self._settings)) for each in played}
        text, periods = "", self._periods(player, map(PeriodLines.of, played), self._explained)
        for number, heading, lines in islice(periods, most):
            why = escape(words.get(number, _UNCOUNTED))
            opening = "<details>" if text else "<details open>"
            text += f"\n{opening}<summary>{heading}</summary><p>{why}</details>{lines}"
        return Markup(text)

    def all(self, player: int) -> list[str]:
        periods = self._periods(player, self._games.shares.period_lines(player), self._rated)
        return [f'\n<h3 class="period">{heading}</h3>{lines}' for _, heading, lines in periods]

    def _periods(
        self, player: int, rated: Iterable[PeriodLines], write: Callable[[GameShare], str]
    ) -> Iterator[tuple[int, str, str]]:
        """The latest first: each one's number, heading and games."""
        played, uncounted = {each.period: each for each in rated}, self._uncounted(player)
        for number in sorted(played.keys() | uncounted.keys(), reverse=True):
            heading, own = self._games.periods[number].title, played.get(number)
            if own:
                heading += f" <b>{own.rating:.0f} {change(own.change, 1)}</b>"
            shares = own.lines if own else []
            lines = list(map(write, shares))
            if number in uncounted:
                dated = zip((share.game for share in shares), lines, strict=True)
                lines = [text for _, text in sorted([*dated, *uncounted[number]], key=_when)]
            yield number, heading, f'<ul class="lines">{"".join(reversed(lines))}</ul>'

    def _uncounted(self, player: int) -> dict[int, list[tuple[Game, str]]]:
        """By period, each with its line."""
        found = defaultdict(list)
        for game in self._site.history.uncounted.get(player, ()):
            number = self._site.calendar.number(game.date)
            if game.list_id == self.list_id and number in self._games.periods:
                remarks = " · ".join(remarks_on(game))
                found[number].append(
                    (game, self._line(game, player, game.side_of(player), remarks))
                )
        return found

    def _rated(self, line: GameShare) -> str:
        game, player, side, rating, expected, score, counted_as, _, shown, several = line
        forecast = "expected score" if several else self._forecast
        whose = "opponents" if several or len(game.sides[1 - side]) > 1 else "opponent"
        detail = f"{whose} rated {round(rating)} · {forecast} {round(100 * expected)}%"
        if counted_as != score:
            detail += f" · this margin counts as {counted_as:.0%}"
        return self._line(game, player, side, detail, rounded_change(shown, 1) or _NO_CHANGE)

    def _line(self, game: Game, player: int, side: int, detail: str, points: str = "") -> str:
        day, _, sides, result, _, neutral, _ = game
        named, (outcome, score) = self._links.side, _result(result, side)
        if result.placings:
            against, role = self._links.phrase(other_sides(game, side, self._site.names)), ""
        else:
            against, role = named(sides[1 - side]), "" if neutral else self._roles[side]
        if len(sides[side]) > 1:
            role += f" · with {named(tuple(each for each in sides[side] if each != player))}"
        return (
            f"\n<li>{outcome}<p>{against}</p>{points}"
            f"<small>{_day(day)}{role}{score} · {detail}</small>"
        )

    def _explained(self, line: GameShare) -> str:
        """A game of several sides opens into its result against each."""
        details = (
            shares_table("", [line], self._site.names, self._settings.sides).details
            if line.comparisons
            else None
        )
        if not (table := details and details(line)):
            return self._rated(line)
        opened = Tables(self._links).table(table, "comparisons")
        return f"{self._rated(line)}<details><summary>Against each side</summary>{opened}</details>"


def _when(line: tuple[Game, str]) -> tuple[date, int]:
    return line[0].date, line[0].id


@lru_cache(maxsize=512)
def _day(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1][:3]}"


@lru_cache(maxsize=4096)
def _result(result: Result, side: int) -> tuple[str, str]:
    """From one side: the outcome with a short score, and any long one to go in the small print."""
    outcome = chip(result.outcome(side))
    if result.placings:
        place, sides = result.placings[side], len(result.placings)
        if place > 1 and only_winner_known(result):
            return outcome, f" · {sides} sides"
        points = f" · scored {written(result.figures[0][side])}" if result.figures else ""
        # Second of ten is no win, but nor should it look like a defeat.
        mark = outcome if place == 1 else '<abbr title="Placed">·</abbr>'
        return f"{mark}<b>{place_text(result, side)}</b>", f" · {sides} sides{points}"
    if result.forfeit or result in (WIN, DRAW, LOSS):
        return outcome, ""
    text = (flipped(result) if side else result).text
    if len(result.figures) > 1:
        sets = f"{sets_won(result, side)}-{sets_won(result, 1 - side)}"
        whole = " ".join(f"<span>{escape(each)}</span>" for each in text.split())
        return f"{outcome}<b>{sets}</b>", f" · {whole}"
    if len(text) > _LONGEST_SCORE:
        return outcome, f" · {escape(text)}"
    return f"{outcome}<b>{escape(text)}</b>", ""
