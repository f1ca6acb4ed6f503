"""How well the ratings predict the club's games, and whether other settings would do better."""

from typing import NamedTuple

from leaguemgr.league.ratings.margins import counts_as
from leaguemgr.league.ratings.tuning import ENOUGH_GAMES, TUNED, USUAL_K, Tuning
from leaguemgr.model.notation import parse_result
from leaguemgr.model.setting_definitions import setting_named
from leaguemgr.model.settings import Settings, written
from leaguemgr.model.wording import count, listing
from leaguemgr.rating.scoring import COIN_TOSS
from leaguemgr.reports import terms
from leaguemgr.reports.table import Column, For, Kind, Table

MEANT_FOR = 10, 15
"""The games per player and period for which Glicko-2 was designed."""

_ENOUGH_TO_ROUND = 20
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


def picks_in_words(tuning: Tuning) -> str:
    right, results, several_sides = tuning.picks
    if not results:
        return "No game has yet had both a favourite and a winner."
    what = "which of two sides would finish ahead" if several_sides else "the winner"
    noun = "time" if several_sides else "game"
    prefix = "" if several_sides else "in "
    if results < _ENOUGH_TO_ROUND:
        return f"The ratings picked {what} {prefix}{count(right, noun)} of {results}."
    return (
        f"The ratings picked {what} {prefix}{count(round(10 * right / results), noun)} of 10, "
        "where a coin toss would manage 5."
    )


def verdict(tuning: Tuning) -> str:
    if tuning.games < ENOUGH_GAMES:
        return (
            f"Keep the current settings. {count(tuning.games, 'game')} can't tell one setting from "
            f"another; try again at {ENOUGH_GAMES}."
        )
    if tuning.changes:
        return "Other settings would predict this club's games clearly better."
    return "Keep the current settings: no others predict clearly better."


def comparison(tuning: Tuning) -> str:
    """The settings to change, and how they fare against other methods. Empty on too few games."""
    if tuning.games < ENOUGH_GAMES:
        return ""
    loss = tuning.tried[tuning.recommended].later
    elo = min(tuning.elo[k].later for k in (USUAL_K, tuning.best_k))
    values = [f"{setting_named(key).label} at {written(v)}" for key, v in tuning.changes.items()]
    subject = f"With {listing(values)}, the" if values else "The"
    return (
        f"{subject} ratings predict {_against(loss, COIN_TOSS)} a coin toss, "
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
    return [f"{picks_in_words(tuning)} {period_verdict(tuning)}", *details(tuning)]


def details(tuning: Tuning) -> list[str]:
    return list(filter(None, (comparison(tuning), margin_advice(tuning), period_advice(tuning))))


def period_verdict(tuning: Tuning) -> str:
    current, best = tuning.current.period, tuning.best_period
    if tuning.games < ENOUGH_GAMES:
        return "There are too few games yet to tell how often it is best to rate."
    if best != current:
        return f"Separately, rating once a {best} would predict better than once a {current}."
    return f"Rating once a {current} suits this club."


def period_advice(tuning: Tuning) -> str:
    period, games, losses = tuning.current.period, tuning.games_per_period, tuning.by_period_length
    least, most = MEANT_FOR
    fit = "fewer than" if games < least else "more than" if games > most else "within"
    figures = listing([f"{loss:.4f} by the {length}" for length, loss in losses.items()])
    return (
        f"A player who turns up has {games:.1f} games a {period}, {fit} the {least} to {most} that "
        f"Glicko-2 is meant for. The log-loss is {figures}."
    )


def _against(loss: float, other: float) -> str:
    if abs(loss - other) <= _SAME:
        return "about as well as"
    return "better than" if loss < other else "worse than"
