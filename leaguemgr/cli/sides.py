"""A game as it is typed in a command: its sides, and their places and points."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

import click

from leaguemgr.league import League
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import Side, Sides
from leaguemgr.model.names import tidy
from leaguemgr.model.placings import MAX_SIDE_SIZE, check_side_count
from leaguemgr.model.wording import quoted

N = TypeVar("N")

_PLUS = re.compile(r"(?:^| )\+(?: |$)")
_MOST_PARTS_IN_A_NAME = 4
_LIKE_AN_OPTION = re.compile(r"-/\+|-\+|-:\+|-/-|-\d.*")


class ResultCommand(click.Command):
    """Takes the forfeit -/+ and points below zero as results, though they begin like options."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(
            ctx, [f" {a}" if _LIKE_AN_OPTION.fullmatch(a) else a for a in args]
        )


class OneEach(click.ParamType, Generic[N]):  # type: ignore[type-arg,unused-ignore]
    """A figure for each side, with commas between."""

    def __init__(self, read: Callable[[str], N], example: str) -> None:
        self._read, self.name = read, example

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[N, ...]:
        text = tidy(value)
        try:
            return tuple(map(self._read, text.split(","))) if text else ()
        except ValueError:
            raise LeagueError(
                f"{quoted(text)} can't be read. Give a number for each side, like {self.name}."
            ) from None


places_option = click.option(
    "--places", type=OneEach(int, "1,2,2,4"), help="Each side's place. Sides may share one."
)
points_option = click.option(
    "--points", type=OneEach(float, "10,7,7,5"), help="Each side's points."
)


def side_of(league: League, text: str) -> Side:
    """A name, or several joined by " + ". A name that itself has a plus in it comes first."""
    if not tidy(text):
        return ()
    if whole := league.players.find(text):
        return (whole.id,)
    parts, side = _PLUS.split(tidy(text)), []
    if len(parts) > MAX_SIDE_SIZE:
        raise LeagueError(
            f"A side can have up to {MAX_SIDE_SIZE} players, and {quoted(text)} has {len(parts):,}."
        )
    while parts:
        lengths = range(min(len(parts), _MOST_PARTS_IN_A_NAME), 1, -1)
        length = next((n for n in lengths if league.players.find(" + ".join(parts[:n]))), 1)
        side.append(league.player_named(" + ".join(parts[:length])).id)
        del parts[:length]
    return tuple(side)


def sides_of(league: League, texts: Sequence[str], partners: Sequence[str] | None = None) -> Sides:
    """An empty name is no partner."""
    check_side_count(len(texts))
    return tuple(
        side_of(league, text) + side_of(league, partner)
        for text, partner in zip(texts, partners or [""] * len(texts), strict=True)
    )
