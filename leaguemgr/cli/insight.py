"""Understanding the ratings."""

from datetime import date
from pathlib import Path

import click

from leaguemgr.cli import common
from leaguemgr.cli.common import as_of_option, format_option, league_file, list_option
from leaguemgr.cli.sides import sides_of
from leaguemgr.league.changes import settings
from leaguemgr.league.nights import pairings
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.games import DOUBLES, usual_list
from leaguemgr.model.notation import parse_result
from leaguemgr.model.players import Start
from leaguemgr.model.settings import TAU_SPAN
from leaguemgr.model.wording import quoted
from leaguemgr.rating import DEFAULT_TAU, Glicko2, Rating

steps_option = click.option("--steps", is_flag=True, help="Add the paper's intermediate values.")


@click.command()
@league_file
@click.argument("player")
@as_of_option
@list_option
@steps_option
@format_option
def explain(
    file: Path, player: str, as_of: date | None, list_name: str | None, steps: bool, form: str
) -> None:
    """Why a player's rating changed in a period."""
    from leaguemgr.exporting.text import explanation_as_text
    from leaguemgr.reports.players import explanation

    with common.reading(file) as league:
        found = explanation.explain(
            league, league.list_named(list_name).id, league.player_named(player).id, as_of
        )
    if form == "table":
        click.echo(explanation_as_text(found, steps=steps))
    else:
        common.show(found.steps if steps and found.steps else found.games, form)


@click.command()
@league_file
@click.argument("first")
@click.argument("second")
@click.option("--partners", nargs=2, metavar="P1 P2", help="Of FIRST and SECOND; '' for none.")
@list_option
@format_option
def forecast(
    file: Path,
    first: str,
    second: str,
    partners: tuple[str, str] | None,
    list_name: str | None,
    form: str,
) -> None:
    """The expected score, and what a game would do.

    FIRST and SECOND are players, or teams such as "Ann + Bo + Cy".
    """
    from leaguemgr.reports.insights.comparison import compare

    with common.reading(file) as league:
        sides = sides_of(league, (first, second), partners)
        doubles = usual_list(sides) == DOUBLES.id
        list_id = pairings.list_to_play_in(league, list_name, doubles=doubles)
        found = compare(league, list_id, sides)
    if form == "table":
        click.echo(f"{found.words}\n")
    common.show(found.stakes, form)


@click.command()
@click.option("--player", required=True, metavar="R,RD[,V]", help="Rating, RD and volatility.")
@click.option(
    "--game",
    "games",
    required=True,
    multiple=True,
    metavar="R,RD,SCORE",
    help="An opponent and the score. Repeat for more.",
)
@click.argument("more_games", nargs=-1, metavar="")
@click.option("--tau", type=float, default=DEFAULT_TAU, show_default=True)
@click.option("--fixed-volatility", is_flag=True, help="Leave the volatility as it is.")
@click.option("--no-limits", is_flag=True, help="The paper's formula alone.")
@steps_option
@format_option
def calc(
    player: str,
    games: tuple[str, ...],
    more_games: tuple[str, ...],
    tau: float,
    fixed_volatility: bool,
    no_limits: bool,
    steps: bool,
    form: str,
) -> None:
    """Work out one period's rating. It needs no league."""
    from leaguemgr.reports.insights import calculator
    from leaguemgr.reports.insights.steps import steps_table

    TAU_SPAN.check(tau, "tau")
    played = []
    for game in games + more_games:
        opponent, _, score = game.rpartition(",")
        played.append((_rating(opponent, game, "1400,30,1", (2,)), parse_result(score).score))
    engine = Glicko2(tau, limits=not no_limits, fixed_volatility=fixed_volatility)
    answer = calculator.calculate(
        calculator.Inputs(engine, _rating(player, player, "1500,200", (2, 3)), played)
    )
    common.show(calculator.answer_table(answer), form)
    if steps and form == "table":
        click.echo()
        common.show(steps_table(answer.working))


@click.command()
@league_file
@click.option("--apply", "adopt", is_flag=True, help="Adopt the recommended settings.")
@list_option
@format_option
def tune(file: Path, adopt: bool, list_name: str | None, form: str) -> None:
    """Compare settings on the league's own history.

    CSV and JSON list every setting that was tried.
    """
    from leaguemgr.league.ratings import tuning
    from leaguemgr.league.ratings.trials import Evidence
    from leaguemgr.reports.insights.tuning import advice, tuning_table, verdict

    with common.opened(file) as league:
        with league.file.reading():
            evidence = Evidence.of(league, league.list_named(list_name).id)
        found = tuning.tune(evidence, league.progress)
        words = [verdict(found), *advice(found)]
        if adopt and found.changes:
            outcome = league.apply(
                settings.change_settings(found.changes, found.list_name), "Tuning"
            )
            words.append(f"{outcome.summary} {outcome.effect}")
    common.show(tuning_table(found, everything=form != "table"), form)
    click.echo("".join(f"\n{paragraph}\n" for paragraph in words), nl=False, err=form != "table")


def _rating(figures: str, typed: str, example: str, lengths: tuple[int, ...]) -> Rating:
    try:
        values = [float(figure) for figure in figures.split(",")]
    except ValueError:
        values = []
    if len(values) not in lengths:
        raise LeagueError(f"{quoted(typed)} can't be read. Write it like {example}.")
    Start(*values)  # which checks their ranges
    return Rating(*values)
