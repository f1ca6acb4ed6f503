"""What a roster would change about each player. A blank cell changes nothing."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from leaguemgr.importing.names.identities import Identities, Identity
from leaguemgr.importing.options import Options
from leaguemgr.importing.roster.members import Member
from leaguemgr.importing.roster.tags import Tags
from leaguemgr.importing.rows.mending import Fault
from leaguemgr.league.changes.federation import holders_of_ids
from leaguemgr.league.privacy import is_anonymous
from leaguemgr.league.records import Records
from leaguemgr.model.federation import NO_DETAILS, FederationDetails, id_key
from leaguemgr.model.names import MAX_NAME_LENGTH, name_key
from leaguemgr.model.players import Start, off_scale_doubt
from leaguemgr.model.wording import count, quoted


class MemberUpdate(NamedTuple):
    """Only what is to change is filled in."""

    name: str
    is_new: bool
    start: Start
    details: FederationDetails
    tags: tuple[str, ...] | None  # all that they will have
    alias: str  # their name with the surname first

    @property
    def changes_anything(self) -> bool:
        return any((self.is_new, self.start, self.details, self.alias, self.tags is not None))


class RosterPlan(NamedTuple):
    updates: list[MemberUpdate]
    left_out: list[Fault]
    notes: list[str]


def plan_roster(
    league: Records, members: Sequence[Member], options: Options, who: Identities
) -> RosterPlan:
    held = league.players.federation_details()
    people, left_out = _one_row_each(members, who)
    left_out += _drop_taken_ids(league, people, held)
    starts, tags = _Starts(league, options), league.players.tags()
    in_the_file = {name_key(tag) for member in members for tag in member.tags.written}
    names, forgotten, updates = league.players.names(), league.players.forgotten(), []
    for player, member in people.items():
        known = player if isinstance(player, int) else 0
        if is_anonymous(names[known]) if known else member.name in forgotten:
            member = member._replace(details=NO_DETAILS, tags=Tags(), surname_first="")
        update = MemberUpdate(
            member.name,
            not known,
            starts.for_member(member, known),
            _new_details(member.details, held.get(known, NO_DETAILS)),
            _new_tags(member.tags, tags.get(known, []), in_the_file),
            _new_alias(member, names.get(known, member.name), who),
        )
        if update.changes_anything:
            updates.append(update)
    skipped = len(members) - len(updates) - len(left_out)
    return RosterPlan(updates, left_out, _notes(updates, skipped, starts.already_rated))


def _one_row_each(
    members: Sequence[Member], who: Identities
) -> tuple[dict[Identity, Member], list[Fault]]:
    """A later row for the same person only fills in what the first lacks."""
    people: dict[Identity, Member] = {}
    left_out = []
    for member in members:
        if (first := people.setdefault(who.of(member.name), member)) is member:
            continue
        ids = {id_key(each) for each, *_ in (first.details, member.details) if each}
        if len(ids) > 1:
            reason = (
                f"{first.name} has another federation id in {first.sheet.place(first.row)}. "
                "If these are two people, tell them apart with an initial."
            )
            left_out.append(_fault(member, reason))
        else:
            people[who.of(member.name)] = first._replace(
                start=first.start or member.start,
                details=first.details.filled_from(member.details),
                tags=first.tags._replace(
                    written=first.tags.written + member.tags.written,
                    ticked=first.tags.ticked + member.tags.ticked,
                ),
            )
    return people, left_out


def _drop_taken_ids(
    league: Records, people: dict[Identity, Member], held: dict[int, FederationDetails]
) -> list[Fault]:
    """Take out whoever is given another's id. They keep their own, so a row more may have to go."""
    left_out: list[Fault] = []
    while clash := _taken_ids(people, held):
        for player, holder in clash.items():
            name = league.player(holder).name if isinstance(holder, int) else people[holder].name
            member = people.pop(player)
            reason = (
                f"The federation id {quoted(member.details.federation_id or '')} belongs to "
                f"{name}. Correct it, or if these are one person, use one name."
            )
            left_out.append(_fault(member, reason))
    return left_out


def _taken_ids(
    people: dict[Identity, Member], held: dict[int, FederationDetails]
) -> dict[Identity, Identity]:
    """Each one who is given an id that somebody else keeps or is given first, and who that is."""
    given = {
        who: id_key(m.details.federation_id) for who, m in people.items() if m.details.federation_id
    }
    holders: dict[str, Identity] = {
        key: who for key, who in holders_of_ids(held).items() if given.get(who, key) == key
    }
    return {who: holders[key] for who, key in given.items() if holders.setdefault(key, who) != who}


class _Starts:
    """A starting rating is given only to those who have none."""

    def __init__(self, league: Records, options: Options) -> None:
        self._players, self._options = league.players, options
        self._list = league.club.find_list(options.list_name) if options.list_name else None
        self._settings = league.club.settings(self._list.id if self._list else None)
        lists = filter(None, [self._list]) if options.list_name else league.club.lists()
        latest = (league.ratings.latest(each.id, date.max) for each in lists)
        self._rated = {player for rows in latest for player in rows["player"].tolist()}
        self.already_rated = 0  # how many weren't started from their federation rating

    def for_member(self, member: Member, player: int) -> Start:
        start, answer = member.start, self._options.off_scale
        if not start or (player and self._has_one(player)):
            return Start()
        unwanted = answer == "ignore" or (member.starts_by_federation and not answer)
        if unwanted and off_scale_doubt(start.rating, self._settings):
            return Start()
        # A federation's monthly list mustn't rewrite the club's own history.
        if member.starts_by_federation and player in self._rated:
            self.already_rated += 1
            return Start()
        return start

    def _has_one(self, player: int) -> bool:
        starts = self._players.starts_of(player)
        if self._options.list_name:
            return bool(self._list and self._list.id in starts)
        return None in starts


def _new_details(given: FederationDetails, held: FederationDetails) -> FederationDetails:
    new_id, year, rating = given
    # An id keeps the zeros that a spreadsheet has since dropped.
    shortened = new_id and (held.federation_id or "").endswith(new_id)
    same_id = shortened and id_key(new_id or "") == id_key(held.federation_id or "")
    return FederationDetails(
        None if same_id else new_id,
        None if year == held.birth_year else year,
        None if rating == held.federation_rating else rating,
    )


def _new_tags(said: Tags, held: Sequence[str], in_the_file: set[str]) -> tuple[str, ...] | None:
    """The file settles who has the tags that it writes out, and leaves the others alone."""
    lost = {*map(name_key, said.denied), *(in_the_file if said.written else ())}
    kept = [tag for tag in held if name_key(tag) not in lost]
    tags = {name_key(tag): tag for tag in (*kept, *said.written, *said.ticked)}
    return None if tags.keys() == set(map(name_key, held)) else tuple(tags.values())


def _new_alias(member: Member, name: str, who: Identities) -> str:
    """Chess files write a name that way, and only a roster shows where the surname begins."""
    alias = member.surname_first
    is_free = alias and isinstance(who.of(alias), str) and len(alias) <= MAX_NAME_LENGTH
    return alias if is_free and name_key(name) == name_key(member.name) else ""


def _notes(updates: list[MemberUpdate], skipped: int, already_rated: int) -> list[str]:
    started = sum(bool(each.start) for each in updates if not each.is_new)
    aliased = sum(bool(each.alias) for each in updates if not each.is_new)
    notes = {
        f"Noted the surname of {count(aliased, 'player')} already in the league.": aliased,
        f"Gave a starting rating to {count(started, 'player')} already in the league.": started,
        f"The club's own rating stands for {count(already_rated, 'player')} already rated. To "
        "start them from this file's, give its column the role of rating.": already_rated,
        f"Skipped {count(skipped, 'name')} already in the league or repeated.": skipped,
    }
    return [note for note, applies in notes.items() if applies]


def _fault(member: Member, reason: str) -> Fault:
    sheet, row = member.sheet, member.row
    return Fault(sheet.place(row), reason, (sheet.name, row), tuple(sheet.rows[row]))
