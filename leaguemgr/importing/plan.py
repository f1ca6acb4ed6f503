"""What a file would do to a league, and what must be asked first."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from leaguemgr.importing import questions
from leaguemgr.importing.already_imported.undated_sheets import MANY_ROWS, Likeness
from leaguemgr.importing.fixture_rows import OfferedRow
from leaguemgr.importing.game_plan import GamePlan, plan_games
from leaguemgr.importing.names import suggestions
from leaguemgr.importing.names.federation_ids import (
    identities_for,
    same_by_id,
    without_other_people,
)
from leaguemgr.importing.names.identities import Identities
from leaguemgr.importing.names.suggestions import Suggestion
from leaguemgr.importing.options import Question, Unanswered
from leaguemgr.importing.reading import Reading
from leaguemgr.importing.roster.columns import whose_ratings
from leaguemgr.importing.roster.updates import MemberUpdate, plan_roster
from leaguemgr.importing.rows import mending
from leaguemgr.importing.rows.mending import Fault, Rows
from leaguemgr.importing.rows.records import GameRecord, every_side
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import name_key
from leaguemgr.model.players import off_scale_doubt
from leaguemgr.model.settings import Settings
from leaguemgr.model.wording import count


@dataclass
class Plan:
    reading: Reading  # of the file as it is written
    mended: Reading
    left_out: list[Fault]
    same_as: dict[str, str] = field(default_factory=dict)  # the names to be joined
    games: GamePlan | None = None  # None for a roster
    new: list[GameRecord] = field(default_factory=list)
    known: list[GameRecord] = field(default_factory=list)  # already in the league
    members: list[MemberUpdate] = field(default_factory=list)  # those whom a roster adds or changes
    new_players: list[str] = field(default_factory=list)
    suggestions: list[Suggestion] = field(default_factory=list)  # not accepted
    questions: list[Question] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Once it is carried out: the rows that still match an open fixture, with their games' ids.
    not_counted: list[tuple[OfferedRow, int]] = field(default_factory=list)

    @property
    def corrected(self) -> int:
        return len(self.games.corrections) if self.games else 0

    @property
    def may_be_rematches(self) -> bool:
        """Whether the skipped rows are few enough to be chance, though not worth stopping for."""
        if not (self.games and self.known) or self.games.repeats.doubtful:
            return False
        repeats = self.games.repeats
        if repeats.version.likeness == Likeness.SAME:
            return not self.new and len(self.known) < MANY_ROWS
        typed_in = len(repeats.earlier) < len(self.known)
        return typed_in and 4 * len(self.known) <= len(self.known) + len(self.new)

    @property
    def whose_ratings(self) -> Question | None:
        """It holds nothing up, since the usual answer passes nothing off as official."""
        options = self.reading.options
        return whose_ratings(self.reading.layouts[0][1], options) if options.roster else None

    @property
    def refusal(self) -> LeagueError | None:
        """Why it can't be carried out as it stands."""
        name, games = self.reading.source.name, self.games
        if self.questions:
            return Unanswered(name, self.questions)
        if games and not (games.incoming.records or games.repeats.mended_before):
            first_fault = "".join(f" In {f.place}: {f.reason}" for f in self.left_out[:1])
            why = first_fault or f" {self.mended.rows_read.passed_over_in_words()}".rstrip()
            return LeagueError(f"{name}: it has no game that can be read.{why}")
        if self.reading.options.strict and self.left_out:
            rows = "".join(f"\n  {fault.place}: {fault.reason}" for fault in self.left_out[:20])
            return LeagueError(
                f"{name}: nothing was imported, because of --strict and "
                f"{count(len(self.left_out), 'row')} that can't be read:{rows}"
            )
        return None


def plan_import(league: Records, reading: Reading) -> Plan:
    """Of a reading that wasn't refused."""
    options = reading.options
    same_as = same_by_id(league, reading) | dict(options.same_as)
    plan = _plan(league, reading, same_as)
    # The rows that one answer lets in may bring more names.
    while options.suggestions == "accept" and (
        accepted := {each.name: each.like for each in _undecided(plan) if each.name not in same_as}
    ):
        same_as |= accepted
        plan = _plan(league, reading, same_as)
    winners = [each for each in _undecided(plan) if each.rows_left_out]
    # A lone slip is left out as any other faulty row is, with the suggestion beside it.
    if not options.suggestions and any(each.rows_left_out > 1 for each in winners):
        plan.questions.insert(0, questions.about_winners(winners))
    plan.questions[:0] = questions.about_whole_names(league, reading)
    return plan


def _undecided(plan: Plan) -> list[Suggestion]:
    different = set(map(name_key, plan.reading.options.different))
    return [each for each in plan.suggestions if name_key(each.name) not in different]


def _plan(league: Records, reading: Reading, same_as: Mapping[str, str]) -> Plan:
    who = identities_for(league, reading, same_as)
    written = mending.sorted_rows(reading, who)
    rows = mending.mended_rows(league, written, who)
    plan = Plan(reading, rows.reading, rows.faults)
    spellings = _spellings(rows.reading)
    used = spellings.keys() | {name_key(each.name) for each in mending.strangers(written)}
    plan.same_as = {name: other for name, other in same_as.items() if name_key(name) in used}
    for name, other in plan.same_as.items():
        who.check_same(name, other, spellings)
    if reading.options.roster:
        _plan_roster(league, plan, who)
    else:
        _take_games(plan, plan_games(league, written, rows, who))
    plan.new_players = sorted((spellings[key] for key in _newcomers(plan, rows, who)), key=name_key)
    _suggest(league, plan, rows._replace(faults=plan.left_out), who)
    plan.left_out = mending.with_further_rows(plan.left_out, plan.mended)
    return plan


def _spellings(reading: Reading) -> dict[str, str]:
    members = {name_key(member.name): member.name for member in reversed(reading.members)}
    return reading.rows_read.spellings | members


def _take_games(plan: Plan, games: GamePlan) -> None:
    plan.games, plan.left_out, plan.questions = games, games.left_out, games.questions
    plan.new, plan.known = games.records(games.new), games.known()
    if mended := len(games.repeats.mended_before):
        plan.notes.append(f"Skipped {count(mended, 'row')} mended in an earlier import.")


def _newcomers(plan: Plan, rows: Rows, who: Identities) -> set[str]:
    records = plan.new + (plan.games.records(list(plan.games.corrections)) if plan.games else [])
    sides = rows.sides.keys() if len(records) == len(rows.records) else set(every_side(records))
    names = [member.name for member in plan.members] + [name for side in sides for name in side]
    return {key for key in map(who.of, names) if isinstance(key, str)}


def _plan_roster(league: Records, plan: Plan, who: Identities) -> None:
    options = plan.reading.options
    plan.members, left_out, plan.notes = plan_roster(league, plan.mended.members, options, who)
    plan.left_out = [*plan.left_out, *left_out]
    rating_list = league.club.find_list(options.list_name) if options.list_name else None
    _settle_off_scale(league.club.settings(rating_list.id if rating_list else None), plan)


def _settle_off_scale(settings: Settings, plan: Plan) -> None:
    doubts = {m.name: d for m in plan.members if (d := off_scale_doubt(m.start.rating, settings))}
    if doubts and not plan.reading.options.off_scale:
        plan.questions.append(questions.about_off_scale(doubts))


def _suggest(league: Records, plan: Plan, rows: Rows, who: Identities) -> None:
    strangers, old = list(mending.strangers(rows)), list(league.players.names().values())
    found = suggestions.for_winners(strangers, who)
    found += suggestions.for_new_players(plan.new_players, old, rows.sides)
    found = without_other_people(league, plan.mended, found)
    plan.suggestions = suggestions.consistent(found, rows, who)
    likes = {who.of(each.name): each.like for each in plan.suggestions if each.rows_left_out}
    asked = {each.key: like for each in strangers if (like := likes.get(who.of(each.name)))}
    plan.left_out = [
        fault._replace(reason=f"{fault.reason} Is this {asked[fault.key]}?")
        if fault.key in asked
        else fault
        for fault in plan.left_out
    ]
