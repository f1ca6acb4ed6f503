"""How well the ratings predict the club's games, and whether other settings would do better."""

from typing import NamedTuple

from leaguemgr.league.ratings.margins import counts_as
from leaguemgr.league.ratings.tuning import ENOUGH_GAMES, TUNED, USUAL_K, Tuning
from leaguemgr.model.notation import parse_result
from leaguemgr.model.settings import Settings, setting_named, written
from leaguemgr.model.wording import count, listing
from leaguemgr.rating.scoring import COIN_TOSS
from leaguemgr.reports import terms
from leaguemgr.reports.table import Column, For, Kind, Table

MEANT_FOR = 10, 15
"""The games per player and period for which Glicko-2 was designed."""

_SAME = 0.002  # a difference in log-loss that no club would notice


class Trial(NamedTuple):
    label: str
    method: str
    log_loss: float
    current: bool = False
    recommended: bool = False
    tau: float | None = None
    initial_rd: float | None = None
    initial_volatility: float | None = None
    advantage: float | None = None
    margin: float | None = None
    k: float | None = None


def tuning_table(tuning: Tuning, *, everything: bool = False) -> Table:
    """The contenders side by side; with `everything`, each setting that was tried."""

    def glicko(label: str, settings: Settings) -> Trial:
        flags = settings == tuning.current, settings == tuning.recommended
        values = (getattr(settings, key) for key in TUNED)
        return Trial(label, "glicko-2", tuning.tried[settings].later, *flags, *values)

    labels = {tuning.best: "Best on the earlier half", tuning.recommended: "Recommended"}
    labels[tuning.current] = "Current" if tuning.changes else "Current (recommended)"
    ks = {tuning.best_k: "Elo, with K tuned", USUAL_K: "Elo"}
    rows = [glicko(labels.get(s, "Tried"), s) for s in tuning.tried if everything or s in labels]
    rows += [Trial(ks[k], "elo", tuning.elo[k].later, k=k) for k in sorted(ks, key=ks.__getitem__)]
    rows.append(Trial("Coin toss", "coin", COIN_TOSS))
    columns = [
        Column("label", "Settings", audience=For.PEOPLE),
        Column("method", "Method", audience=For.DATA),
        Column("log_loss", "Log-loss", Kind.NUMBER, terms.LOG_LOSS, digits=4, strong=True),
        Column("current", "Current", Kind.FLAG, audience=For.DATA),
        Column("recommended", "Recommended", Kind.FLAG, audience=For.DATA),
        *(
            Column(key, title, Kind.NUMBER, setting_named(key).meaning, digits=None)
            for key, title in zip(
                TUNED, ("τ", "RD", "Volatility", "Advantage", "Margin"), strict=True
            )
        ),
        Column("k", "K", Kind.NUMBER, "How far one game can move an Elo rating.", digits=None),
    ]
    note = (
        "Lower is better. Settings are chosen on the earlier half of the games and scored on the "
        "later half, each game by the forecast from before its period."
    )
    subtitle = f"{tuning.list_name} · {count(tuning.games, 'rated game')}"
    return Table("How well the ratings predict", columns, rows, subtitle, note)


def verdict(tuning: Tuning) -> str:
    if tuning.games < ENOUGH_GAMES:
        return (
            f"Keep the current settings. {count(tuning.games, 'game')} can't tell one setting from "
            f"another; try again at {ENOUGH_GAMES}."
        )
    loss = tuning.tried[tuning.recommended].later
    elo = min(tuning.elo[k].later for k in (USUAL_K, tuning.best_k))
    advice = "Keep the current settings: no others predict clearly better."
    if tuning.changes:
        values = listing(
            [
                f"{setting_named(key).label} at {written(value)}"
                for key, value in tuning.changes.items()
            ]
        )
        advice = f"Other settings would predict this club's games clearly better: {values}."
    then = "With them the" if tuning.changes else "The"
    return (
        f"{advice} {then} ratings predict {_against(loss, COIN_TOSS)} a coin toss, "
        f"and {_against(loss, elo)} Elo at its best."
    )


def margin_advice(tuning: Tuning) -> str:
    """What counting the margin of a win would gain. Empty if no game has a score."""
    if not (pair := tuning.best_by_margin) or tuning.games < ENOUGH_GAMES:
        return ""
    without, with_one = (tuning.tried[settings].later for settings in pair)
    margin = pair[1].margin
    close_win = counts_as(parse_result("11-9"), margin)
    return (
        f"With a margin of {written(margin)}, so that 11-9 counts as {close_win:.0%} of a win, the "
        f"ratings predict {_against(with_one, without)} when only the winner counts: log-loss "
        f"{with_one:.4f} against {without:.4f}."
    )


def advice(tuning: Tuning) -> list[str]:
    """The paragraphs that follow the verdict."""
    return list(filter(None, (margin_advice(tuning), period_advice(tuning))))


def period_advice(tuning: Tuning) -> str:
    period, games, losses = tuning.current.period, tuning.games_per_period, tuning.by_period_length
    least, most = MEANT_FOR
    fit = "fewer than" if games < least else "more than" if games > most else "within"
    best = tuning.best_period
    advice = f"Replaying the games shows no real gain from another length, so the {period} is fine."
    if tuning.games < ENOUGH_GAMES:
        advice = "There are too few games yet to tell whether another length would be better."
    elif best != period:
        advice = f"Replaying the games shows that rating by the {best} would predict better."
    figures = ", ".join(f"{length} {loss:.4f}" for length, loss in losses.items())
    return (
        f"A player who turns up has {games:.1f} games a {period}, {fit} the {least} to {most} that "
        f"Glicko-2 is meant for. {advice} Log-loss by {figures}."
    )


def _against(loss: float, other: float) -> str:
    if abs(loss - other) <= _SAME:
        return "about as well as"
    return "better than" if loss < other else "worse than"
