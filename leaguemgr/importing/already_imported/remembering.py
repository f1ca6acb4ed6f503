"""Recording an import's rows, so that they are known when they come again."""

from collections.abc import Iterable, Iterator, Sequence

from leaguemgr.importing.already_imported import fingerprints
from leaguemgr.importing.game_plan import GamePlan
from leaguemgr.league.records import Records
from leaguemgr.storage.imports import UNKNOWN

_Stored = tuple[int, int, int]  # a row's index, its game and that game's list


def remember(
    league: Records, source_name: str, plan: GamePlan, games: Sequence[int], lists: Sequence[int]
) -> None:
    """`games` and `lists` are the ids for the new rows, and then for the corrections."""
    indexes = [*plan.new, *plan.corrections]
    stored: Iterable[_Stored] = zip(indexes, games, lists, strict=True)
    known = list(_known_rows(plan))
    if known or plan.corrections:
        stored = sorted([*stored, *known])
    first = min(indexes + [index for index, _, _ in known])
    origin = fingerprints.of_origin(source_name, plan.incoming.fingerprints[first])
    league.imports.add(origin, _rows(plan, stored))


def _known_rows(plan: GamePlan) -> Iterator[_Stored]:
    """A sheet without dates is remembered whole, and so is an answer that rows are the same."""
    incoming, doubtful = plan.incoming, set(plan.repeats.doubtful)
    for index, game in plan.repeats.games.items():
        record = incoming.records[index]
        if not record.date or index in doubtful:
            yield index, game, incoming.list_id(record) or UNKNOWN


def _rows(
    plan: GamePlan, stored: Iterable[_Stored]
) -> Iterator[tuple[bytes, int, int, int, int, bool]]:
    """The fields of an ImportedRow for each, and again as first written if it was mended."""
    incoming, earlier = plan.incoming, plan.repeats.earlier
    records, hashes, mended = incoming.records, incoming.fingerprints, incoming.mended
    details, by_name = incoming.details, not incoming.options.list_name
    rated: dict[int, int] = {}  # by the result's identity, which is quicker to look up than it is
    for index, game, list_id in stored:
        day, _, result, name, unrated, _, _, _, _ = records[index]
        list_key = incoming.list_hash(name) if name and by_name else list_id
        given = 0 if day else incoming.given_day
        if given and index in earlier and earlier[index].row.game == game:
            given = earlier[index].row.day
        written = mended.get(records[index].key) if mended else None
        if unrated:
            detail = details(result, unrated)
        elif not (detail := rated.get(id(result), 0)):
            detail = rated[id(result)] = details(result, unrated)
        yield hashes[index], game, list_key, detail, given, written is not None
        if written:
            yield written, game, list_key, UNKNOWN, given, True
