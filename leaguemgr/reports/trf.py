"""A competition as FIDE's tournament report file, for federations and other pairing programs."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import date

from leaguemgr.competition.facts import Away, Fixture, State
from leaguemgr.competition.points import WinDrawLoss
from leaguemgr.competition.swiss import Swiss
from leaguemgr.league.records import Records
from leaguemgr.league.tables.seeded_ratings import seeded_ratings
from leaguemgr.model.competitions import CompetitionState
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.federation import NO_DETAILS, FederationDetails
from leaguemgr.model.names import name_key
from leaguemgr.model.wording import count, listing

_NAME_WIDTH, _ID_WIDTH, _BEFORE_THE_ROUNDS = 33, 11, 89
_MOST_NAMED = 5
_RATINGS = range(100, 10_000)
_WORTH = {**dict.fromkeys("1W+U", 1.0), **dict.fromkeys("=DH", 0.5)}
_NOT_PAIRED = "0000 - Z"


def trf_text(league: Records, state: CompetitionState) -> str:
    """For the organiser to send, since it has private names, federation ids and birth years."""
    _check_fits(state)
    days: dict[int, list[date]] = defaultdict(list)
    for fixture in state.facts.fixtures:
        days[fixture.round] += [fixture.date] if fixture.date else []
    starts = [min(days[round], default=None) for round in range(1, state.facts.next_round)]
    known = [day for day in starts if day] or [state.competition.first_day]
    dates = "".join(f"  {day:%y/%m/%d}" if day else " " * 10 for day in starts)
    lines = [
        f"012 {state.name}",
        f"042 {min(known):%Y/%m/%d}",
        f"062 {len(state.players)}",
        "132".ljust(_BEFORE_THE_ROUNDS) + dates,
        *_player_lines(league, state),
        f"XXR {_rounds(state)}",
    ]
    if isinstance(state.rules, Swiss):
        lines.append(f"XXC {state.rules.first_colour}1")
    return "".join(f"{line}\r\n" for line in [*lines, *_comments(league, state)])


def trf_caution(league: Records, state: CompetitionState) -> str:
    """What the file lacks. A long id is left out, since one cut short might be somebody else's."""
    names, held = league.players.names(), league.players.federation_details()
    entered, in_file = [p for (p,) in state.sides(state.facts.seeded)], _names(league)
    people = [(names[p], held.get(p, NO_DETAILS)) for p in entered]
    lacks = (
        (
            [name for name, details in people if not _rating(details)],
            "It has no rating for {}, because a TRF file takes federation ratings, and has the "
            "club's own only as comments. Give federation ratings on the Players page, or import a "
            "list with a column headed “Federation rating”.",
        ),
        (
            [name for name, details in people if len(details.federation_id or "") > _ID_WIDTH],
            f"A TRF file has room for an id of {_ID_WIDTH} characters, so it has none for {{}}.",
        ),
        (
            [names[p] for p in entered if len(in_file[p]) > _NAME_WIDTH],
            f"It has room for a name of {_NAME_WIDTH} characters, so it cuts short {{}}.",
        ),
    )
    told = [text.format(listing(who, _MOST_NAMED)) for who, text in lacks if who]
    return " ".join([*_unplayed(state, names), *told])


def _names(league: Records) -> dict[int, str]:
    """With the surname first, if another name of the player's shows which it is. No rule can."""
    names = dict(league.players.names())
    for player, aliases in league.players.aliases().items():
        forms = (alias for alias in aliases if _is_surname_first(alias, names[player]))
        names[player] = next(forms, names[player])
    return names


def _is_surname_first(alias: str, name: str) -> bool:
    surname, _, given = alias.partition(",")
    orders = f"{given} {surname}", f"{surname} {given}"
    return bool(surname and given) and name_key(name) in map(name_key, orders)


def _unplayed(state: CompetitionState, names: Mapping[int, str]) -> list[str]:
    games = [
        f"{state.in_words(each, names)} (round {each.round}"
        f"{', postponed' * (each.state is State.POSTPONED)})"
        for each in state.facts.fixtures
        if each.is_open
    ]
    which = f"{count(len(games), 'game')} still to be played: {listing(games, _MOST_NAMED)}"
    return [f"It has no result for {which}."] if games else []


def _check_fits(state: CompetitionState) -> None:
    seats = Counter((each.round, n) for each in state.facts.fixtures for n in each.entrants)
    if not seats:
        raise LeagueError(f"{state.name} has no fixtures to report. Draw it first.")
    if max(seats.values()) > 1 or any(len(side) > 1 for side in state.players.values()):
        raise LeagueError(
            "A TRF file holds single players, each with one game in a round, which "
            f"{state.name} doesn't fit. Export its fixtures as CSV instead."
        )
    if state.rules.points != WinDrawLoss():
        raise LeagueError(
            f"A TRF file counts 1, ½ and 0, and {state.name} has other points. "
            "Export its fixtures as CSV instead."
        )


def _rounds(state: CompetitionState) -> int:
    planned = state.rules.last_round(state.facts) if isinstance(state.rules, Swiss) else 0
    return max(planned, state.latest_round)


def _player_lines(league: Records, state: CompetitionState) -> list[str]:
    facts, names = state.facts, _names(league)
    starting = {number: place for place, number in enumerate(facts.seeded, 1)}
    ranks = {row.entrant: row.rank for row in state.table}
    cells = {(a.entrant, a.round): "0000 - H" for a in facts.absences if a.kind is Away.HALF_BYE}
    for fixture in facts.fixtures:
        for side, number in enumerate(fixture.entrants):
            other = starting[fixture.entrants[side - 1]]
            pairing = "0000 -" if fixture.state is State.BYE else f"{other:4} {'wb'[side]}"
            cells[number, fixture.round] = f"{pairing} {_code(league, state, fixture, side)}"
    # Cells for rounds to come are how other programs are told whom to leave out of them.
    coming, last = facts.next_round, _rounds(state)
    ends = dict.fromkeys(starting.keys() - facts.present(coming), min(coming, last))
    ends |= dict.fromkeys(facts.withdrawn, last)
    details, lines = league.players.federation_details(), []
    for number, place in starting.items():
        own = [
            cells.get((number, r), _NOT_PAIRED) for r in range(1, ends.get(number, coming - 1) + 1)
        ]
        (player,) = state.players[number]
        points = sum(_WORTH.get(cell[-1], 0) for cell in own)
        start = f"001 {place:4}      {_person(names[player], details.get(player, NO_DETAILS))} "
        lines.append(f"{start}{points:4.1f} {ranks.get(number, ''):>4}  {'  '.join(own)}")
    return lines


def _comments(league: Records, state: CompetitionState) -> list[str]:
    """What the format has no field for. Both of its fields for ratings are read as official."""
    names, details = _names(league), league.players.federation_details()
    ratings, rated, withdrawn = seeded_ratings(league, state), [], []
    for place, number in enumerate(state.facts.seeded, 1):
        (player,), (rating, assumed) = state.players[number], ratings[number]
        if not assumed and rating != details.get(player, NO_DETAILS).federation_rating:
            rated.append(f"### {place:4}      {names[player]:{_NAME_WIDTH}} {rating:4.0f}")
        if number in state.facts.withdrawn:
            withdrawn.append(str(place))
    lines = ["### Club ratings at the start. They are not FIDE or national ratings.", *rated]
    return lines * bool(rated) + [f"### Withdrawn: {' '.join(withdrawn)}"] * bool(withdrawn)


def _person(name: str, details: FederationDetails) -> str:
    """Columns 15 to 79. The rating is the federation's, and never the club's own."""
    number, year, shown = details.federation_id, details.birth_year, _rating(details) or ""
    number = number if number and len(number) <= _ID_WIDTH else ""
    born = f"{year}/00/00" if year else ""
    return f"{name:{_NAME_WIDTH}.{_NAME_WIDTH}} {shown:>4} {'':3} {number:>{_ID_WIDTH}} {born:10}"


def _rating(details: FederationDetails) -> int | None:
    rating = round(details.federation_rating or 0)
    return rating if rating in _RATINGS else None


def _code(league: Records, state: CompetitionState, fixture: Fixture, side: int) -> str:
    if fixture.state is State.BYE:
        return "U" if isinstance(state.rules, Swiss) else "Z"
    if fixture.is_open:
        return " "
    if fixture.state is not State.PLAYED:
        return "+" if fixture.winning_side == side else "-"
    win, draw, loss = "WDL" if league.game(state.played[fixture.id].game).unrated else "1=0"
    return draw if fixture.is_drawn else win if fixture.winning_side == side else loss
