"""What the entry row says while a result is incomplete."""

from contextlib import suppress

from leaguemgr.gui.results.game_form import GameForm
from leaguemgr.gui.widgets.messages import Remark
from leaguemgr.model.byes import check_is_someone
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import listing


def prompt(remark: Remark, form: GameForm, missing: LeagueError) -> None:
    new, hint = [pick.name for pick in form.newcomers()], form.kind.value.hint(form.keys)
    try:
        for name in new:
            check_is_someone(name)
    except LeagueError as error:
        remark.refuse(error)
        return
    with suppress(LeagueError):
        form.sides()
        hint = hint if form.score.text() else str(missing)
    if new:
        hint = f"{listing(new)} will be added to the players. {hint}"
    remark.say(hint, "quiet")
