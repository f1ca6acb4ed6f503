"""What is written when a period closes, and whether it is still up to date."""

from contextlib import nullcontext

from leaguemgr.exporting.website.folder import apart_from_leagues
from leaguemgr.league.backups import back_up_new_work
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import listing
from leaguemgr.reports.table import PLAIN, Style
from leaguemgr.service.outputs import writing
from leaguemgr.service.outputs.fingerprints import Fingerprints
from leaguemgr.service.outputs.register import ChosenOutputs, Register, remember
from leaguemgr.service.outputs.safeguards import publishing, sole_writer
from leaguemgr.service.outputs.writing import Named, Output, OutputKind, Written
from leaguemgr.service.preferences import Preferences

OUTPUTS: dict[OutputKind, str] = {
    "bulletin": "The bulletin (PDF)",
    "website": "The website",
    "summary": "The summary (text)",
    "standings": "The standings (CSV)",
}
USUAL = ("bulletin", "website", "summary")


def chosen(league: Records) -> ChosenOutputs | None:
    return Register.of(league).choice


def choose(league: Records, choice: ChosenOutputs | None) -> None:
    if choice := choice if choice and choice.outputs else None:
        choice = choice._replace(folder=choice.folder.resolve())
        try:
            choice.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise LeagueError(f"{error.filename} can't be used: {error.strerror}.") from None
    Preferences().replace_if_damaged()
    with Register.editing(league) as register:
        register.choice, register.decided = choice, True


def in_words(league: Records) -> str:
    choice = chosen(league)
    what = f"the {listing(choice.outputs)} to {choice.folder}" if choice else "no files"
    return f"Closing a {league.calendar.period} writes {what}."


def due(league: Records) -> str:
    """A sentence on the chosen outputs that no longer match the league, if there are any."""
    with league.file.reading():
        if not chosen(league):
            return ""
    with league.snapshot() as copy:
        return _due(copy)


def _due(league: Records) -> str:
    register = Register.of(league)
    if not register.choice or not (wanted := _wanted(league, register)):
        return ""
    states = Fingerprints(league)
    stale = {
        each.kind
        for each in wanted
        if not writing.is_there(each.path)
        or register.written.get(each.path, each).state != states.of(each.kind)
    } | {each.kind for each in _reopened(league, register)}
    names = [kind for kind in OUTPUTS if kind in stale]
    verb = "are" if len(names) > 1 or "standings" in names else "is"
    return f"The {listing(names)} in {register.choice.folder} {verb} out of date." if names else ""


def after_closing(league: Records, style: Style = PLAIN) -> Written:
    """Back up, and then write the outputs."""
    trouble = back_up_new_work(league)
    written = write_outputs(league, style)
    return (
        written._replace(message=f"{trouble} {written.message}".strip(), failed=True)
        if trouble
        else written
    )


def write_outputs(league: Records, style: Style = PLAIN) -> Written:
    """Bring the chosen outputs up to date. Any close stands, whatever happens here."""
    try:
        with league.file.reading():
            register = Register.of(league)
        if register.chosen_for:
            return Written(
                f"No files were written, because the outputs on closing were chosen for "
                f"{register.chosen_for}. If this file has taken its place, choose them again."
            )
        if not register.choice:
            return Written()
        # A folder that has gone may be an unplugged drive, so it isn't made again.
        if not register.choice.folder.is_dir():
            raise LeagueError(f"The folder {register.choice.folder} is missing.")
        with sole_writer(league) as copy:
            register.written = Register.of(copy).written  # another writer may have gone first
            return _write(copy, register, register.choice, style)
    except LeagueError as error:
        return Written(f"The league is saved, but its outputs weren't all written. {error}", True)


def _write(league: Records, register: Register, choice: ChosenOutputs, style: Style) -> Written:
    named, states = Named.of(league), Fingerprints(league)
    done, notes, failed = [], [], False
    for wanted in _wanted(league, register):
        old, state = register.written.get(wanted.path, wanted), states.of(wanted.kind)
        if old.state == state and old.edited and not old.deleted:
            continue  # the organiser's own additions stay for as long as it is right
        output = wanted._replace(decimal_mark=style.decimal_mark, named=named, state=state)
        try:
            with publishing(league, output.path) if output.kind == "website" else nullcontext():
                output, caution = writing.write(league, output, style)
            remember(league, output)
            done.append(output)
            notes.append(caution)
        except LeagueError as error:
            notes.append(f"The league is saved, but the {output.kind} wasn't written. {error}")
            failed = True
    for output in _reopened(league, register):
        writing.remove(output)
        notes.append(f"Removed {output.path.name}, as its {league.calendar.period} is open again.")
    kinds = list(dict.fromkeys(output.kind for output in done))
    wrote = f"Wrote the {listing(kinds)} to {choice.folder}." if done else ""
    return Written(" ".join(filter(None, [wrote, *notes])), failed)


def _wanted(league: Records, register: Register) -> list[Output]:
    """With nothing closed there is no news, but a website from before must say so."""
    assert register.choice
    (folder, kinds), closed = register.choice, league.last_closed
    wanted = []
    for kind in (kind for kind in OUTPUTS if kind in kinds):
        if kind == "website":
            site = apart_from_leagues(league.file.path, folder / "website")
            if closed is not None or site in register.written:
                wanted.append(Output(kind, site))
        elif closed is not None:
            day = league.calendar.start(closed)
            lists = [each.id for each in league.shown_lists()] if kind == "standings" else [0]
            wanted += [writing.dated(kind, folder, day, list_id) for list_id in lists]
    return wanted


def _reopened(league: Records, register: Register) -> list[Output]:
    """Files that closing wrote, and nobody has changed, for periods that are no longer closed."""
    return [
        each
        for each in register.written.values()
        if each.state and each.is_reopened(league) and not each.edited
    ]
