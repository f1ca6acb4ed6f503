"""Writing the log's text again, once a person's names have been replaced."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from leaguemgr.league.anonymising.people import Person
from leaguemgr.league.narrator import Narrator
from leaguemgr.league.records import Records
from leaguemgr.model.events import Event
from leaguemgr.model.events.competitions import CompetitionSet
from leaguemgr.model.events.games import games_changed_by
from leaguemgr.model.events.imports import GamesImported, RosterImported
from leaguemgr.model.events.players import FederationDetailsSet, PlayerTagged, TagsChanged
from leaguemgr.model.name_hiding import NameHider
from leaguemgr.storage.log import Account, LogEntry

_FILES = re.compile(r"(Imported [\w, ]+? new players? from )(.+)")
_TITLES, _TITLE_SETTINGS = ("competition", "court"), ("name", "courts")


def reword_log(league: Records, person: Person, hider: NameHider) -> None:
    """The reason given for an entry about them goes whole, since it may describe them."""
    entries, hide = league.log.latest(), cache(hider.in_typed_text)
    # Oldest first, since an undo quotes the entry that it undid.
    for done, entry in enumerate(reversed(entries)):
        league.progress("Anonymising", done / len(entries))
        if account := league.log.account(entry.id):
            events = [_without_them(event, person, hider) for event in account.events]
            events = [_retitled(event, hide) for event in events]
            account = account._replace(events=events)
            new = _from_events(league, entry, account, person)
        else:
            new = _from_text(entry, hider)
        new = new._replace(reason=hider.in_typed_text(new.reason))
        # An import of many files keeps more of their names than its summary shows.
        if new != entry or (account and account != league.log.account(entry.id)):
            league.log.rewrite(new, account)


def _without_them(event: Event, person: Person, hider: NameHider) -> Event:
    if isinstance(event, GamesImported | RosterImported):
        return event._replace(files=tuple(map(hider.in_typed_text, event.files)))
    if isinstance(event, PlayerTagged | TagsChanged):
        tagged = event.players if isinstance(event, TagsChanged) else [event.player]
        tags = event.tags if person.ids.isdisjoint(tagged) else ()
        return event._replace(tags=tuple(map(hider.in_typed_text, tags)))
    return event


def _retitled(event: Any, hide: Callable[[str], str]) -> Any:
    """Without them in the name of any competition or court that it holds."""
    titles = {key: hide(getattr(event, key)) for key in _TITLES if key in event._fields}
    if isinstance(event, CompetitionSet):
        pairs = (each.partition("=") for each in event.settings)
        settings = (f"{k}={hide(text) if k in _TITLE_SETTINGS else text}" for k, _, text in pairs)
        event = event._replace(settings=tuple(settings))
    return event._replace(**titles)


def _from_events(league: Records, entry: LogEntry, account: Account, person: Person) -> LogEntry:
    narrator = Narrator(league.log, account.names)
    summary = narrator.tell(account.events)
    changes = (change for event in account.events for change in games_changed_by(event).kept)
    played = {player for change in changes for game in change.games for player in game.players}
    # A sentence names only the first few of those whose details or tags were set.
    edits = (
        each for each in account.events if isinstance(each, FederationDetailsSet | TagsChanged)
    )
    edited = {player for event in edits for player in event.players}
    about_them = narrator.mentioned & person.used or (played | edited) & person.ids
    reason = "" if about_them else entry.reason
    return entry._replace(summary=summary, reason=reason, effect=narrator.tell(account.effects))


def _from_text(entry: LogEntry, hider: NameHider) -> LogEntry:
    """An entry of format 1, which kept no events."""
    reason, effect = entry.reason, hider.in_own_sentence(entry.effect)
    if imported := _FILES.search(entry.summary):
        summary = entry.summary[: imported.start(2)] + hider.in_typed_text(imported[2])
    elif (summary := hider.in_own_sentence(entry.summary)) != entry.summary:
        reason, summary = "", re.sub(rf"(Tagged {re.escape(hider.label)}) [^.]+", r"\1", summary)
    return entry._replace(summary=summary, reason=reason, effect=effect)
