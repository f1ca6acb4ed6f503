"""Sorting a file's games into the new, the known, the corrected and those left out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from leaguemgr.importing import questions
from leaguemgr.importing.already_imported import fingerprints
from leaguemgr.importing.already_imported.changed_rows import find_corrections
from leaguemgr.importing.already_imported.incoming import Incoming
from leaguemgr.importing.already_imported.matching import Repeats, find_repeats
from leaguemgr.importing.already_imported.undated_sheets import Likeness
from leaguemgr.importing.fixture_rows import OfferedRow, match_fixtures
from leaguemgr.importing.names.identities import Identities
from leaguemgr.importing.options import Question, RowKey
from leaguemgr.importing.questions import ChangedRow
from leaguemgr.importing.rows.mending import Fault, Rows
from leaguemgr.importing.rows.records import GameRecord
from leaguemgr.league.changes.games import describe_each
from leaguemgr.league.records import Records
from leaguemgr.model.games import Game


@dataclass
class GamePlan:
    """Rows are indexes into the incoming records."""

    incoming: Incoming
    repeats: Repeats
    left_out: list[Fault]
    new: list[int]
    corrections: dict[int, Game] = field(default_factory=dict)  # the game as it stands
    changed_rows: list[ChangedRow] = field(default_factory=list)  # whichever way they are taken
    fixture_rows: list[OfferedRow] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)

    def records(self, rows: Sequence[int]) -> list[GameRecord]:
        return list(map(self.incoming.records.__getitem__, rows))

    def known(self) -> list[GameRecord]:
        """Those that the league has. One without a date is given its game's."""
        rows = sorted(self.repeats.games)
        return [
            record if record.date else record._replace(date=self.day_in_league(index))
            for index, record in zip(rows, self.records(rows), strict=True)
        ]

    def day_in_league(self, index: int) -> date:
        record, earlier = self.incoming.records[index], self.repeats.earlier.get(index)
        given = not record.date and earlier and earlier.row.day
        return date.fromordinal(given) if given else self.incoming.day(record)


def plan_games(league: Records, written: Rows, mended: Rows, who: Identities) -> GamePlan:
    reading = written.reading
    suspects = _suspects(league, written)
    incoming = Incoming(league, reading.options, who, mended, suspects)
    repeats = find_repeats(league, incoming, reading.source.name)
    left_out = [fault for fault in mended.faults if fault.key not in repeats.mended_before]
    new = [index for index in range(len(mended.records)) if index not in repeats.games]
    plan = GamePlan(incoming, repeats, left_out, new)
    own_export = all(layout.own_export for _, layout in reading.layouts)
    early = _settle_early_dates(league, plan, own_export=own_export)
    changed = find_corrections(league, incoming, repeats)
    _settle_corrections(league, plan, {i: game for i, game in changed.items() if i not in early})
    _settle_matches(plan)
    _settle_fixtures(league, plan)
    return plan


def _suspects(league: Records, written: Rows) -> dict[RowKey, bytes]:
    """The rows that may be mended, now or in an earlier import, by how they are written."""
    days = {record.date for record in written.records}
    resumes = questions.end_of_early_gap(league, filter(None, days))
    early = [r for r in written.records if r.date and r.date < resumes] if resumes else []
    faults = [*written.faults, *(Fault.of(record, "") for record in early)]
    return fingerprints.of_faults(faults, written.records)


def _settle_early_dates(league: Records, plan: GamePlan, *, own_export: bool) -> set[int]:
    """The rows that are left out for it, as they are until the question is answered."""
    incoming, answer = plan.incoming, plan.incoming.options.early_dates
    days = sorted(set(map(incoming.day, plan.records(plan.new))))
    # A gap within our own export was agreed to in the league that it came from.
    resumes = questions.end_of_early_gap(league, days[-1:] if own_export else days)
    if not resumes or answer == "keep":
        return set()
    rows = [index for index in plan.new if incoming.day(incoming.records[index]) < resumes]
    early = [(record, incoming.day(record)) for record in plan.records(rows)]
    plan.left_out += [Fault.of(record, questions.too_early(day, resumes)) for record, day in early]
    plan.new = sorted(set(plan.new).difference(rows))
    if not answer:
        plan.questions.append(questions.about_early_dates(early, resumes))
    return set(rows)


def _settle_corrections(league: Records, plan: GamePlan, changed: dict[int, Game]) -> None:
    if not changed:
        return
    options = plan.incoming.options
    described = describe_each(league, changed.values())
    for (index, game), was in zip(changed.items(), described, strict=True):
        record = plan.incoming.records[index]
        now = questions.in_words(record, record.date or game.date)
        plan.changed_rows.append(ChangedRow(record.key, record.place, was, now))
        plan.repeats.games.pop(index, None)
        if options.changed_rows != "add" and record.key not in options.not_corrections:
            plan.corrections[index] = game
    plan.new = sorted({*plan.new, *changed} - plan.corrections.keys())
    if not (options.changed_rows or options.not_corrections):
        plan.questions.append(questions.about_changed_rows(plan.changed_rows))


def _settle_fixtures(league: Records, plan: GamePlan) -> None:
    options = plan.incoming.options
    plan.fixture_rows = match_fixtures(league, plan.incoming, plan.new)
    is_answered = options.fixtures or options.counts_for
    if not is_answered and (question := questions.about_fixtures(plan.fixture_rows)):
        plan.questions.append(question)


def _settle_matches(plan: GamePlan) -> None:
    incoming, repeats = plan.incoming, plan.repeats
    rows = [index for index in repeats.doubtful if index in repeats.games]
    if plan.corrections and repeats.version.likeness != Likeness.DOUBTFUL:
        # A file that corrects an import is a new version of it.
        corrected = {game.id for game in plan.corrections.values()}
        same = {e.id for e in repeats.imports if any(row.game in corrected for row in e.rows)}
        rows = [index for index in rows if repeats.earlier[index].source.id not in same]
    if rows and not incoming.options.matches:
        matches = list(zip(plan.records(rows), map(plan.day_in_league, rows), strict=True))
        plan.questions.insert(0, questions.about_matches(matches))
