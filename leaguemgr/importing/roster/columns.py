"""Which of a roster's columns holds what."""

import re
from collections.abc import Callable

from leaguemgr.importing.columns.cells import is_flag
from leaguemgr.importing.columns.chosen import in_reading_order
from leaguemgr.importing.columns.layout import Layout, as_given, given_roles
from leaguemgr.importing.columns.survey import Grid, SheetColumn
from leaguemgr.importing.columns.vocabulary import loose_words, vocabulary
from leaguemgr.importing.options import Answer, Options, Question
from leaguemgr.importing.roster.tags import holds_ticks, lists_tags, ticks_a_group
from leaguemgr.model.wording import quoted

_RATING = re.compile(r"\d{3,4}([.,]\d+)?")
_ID = re.compile(r"\D*\d{5,}.*")

_Columns = list[SheetColumn]


def guess_layout(grid: Grid, options: Options) -> Layout:
    given, guessed = Layout(grid, given_roles(grid, options)), _guessed(grid)
    if options.only_these_columns:
        return in_reading_order(given, guessed)
    taken = given.role_at
    left = {
        role: [column for column in columns if column.position not in taken]
        for role, columns in guessed.roles.items()
    }
    if "tags" in given.roles:
        given.roles["tags"] += left.get("tags", [])
    layout = given.with_roles(left)
    return layout.with_roles({"name": _names(layout.free)})


def _guessed(grid: Grid) -> Layout:
    layout = Layout(grid, {})
    finders: dict[str, Callable[[_Columns], _Columns]] = {
        "birth_year": lambda free: [column for column in free if _is_of_births(column)][:1],
        "federation_id": _federation_ids,
        "rd": lambda free: _titled("rd", free),
        "volatility": lambda free: _titled("volatility", free),
        "federation_rating": _federation_ratings,
        "rating": _starting_ratings,
        "tags": lambda free: [c for c in free if lists_tags(c) or ticks_a_group(c)],
        "name": _names,
    }
    for role, find in finders.items():
        layout = layout.with_roles({role: find(layout.free)})
    return layout


def check(layout: Layout, options: Options) -> None:
    if "name" not in layout.roles:
        doubt = "It isn't clear which column holds the players' names."
        raise Question("columns", doubt, ("name",))
    for column in layout.roles.get("tags", ()):
        if column.filled and not column.header.text and all(map(is_flag, column.values)):
            doubt = f"The ticks in {column.label} need a heading, which will be their tag."
            raise Question("given_columns", doubt)


def whose_ratings(layout: Layout, options: Options) -> Question | None:
    """A plain "Rating" beside federation ids. It is the club's own until the user says not."""
    roles, ratings = dict(layout.roles), {"rating", "federation_rating"}
    if roles.keys() & ratings != {"rating"} or options.chosen_roles & ratings:
        return None
    (column,) = roles.pop("rating")
    if "federation_id" not in roles or not column.filled or _says(column, "ours"):
        return None
    doubt = (
        f"{quoted(column.label)} is taken as the club's own rating, which a report for a "
        "federation leaves out."
    )
    labels = {"federation_rating": "It is the federation's", "rating": "It is the club's own"}
    answers = [
        Answer(label, "columns", as_given(roles | {role: [column]}))
        for role, label in labels.items()
    ]
    return Question("columns", doubt, (column.label,), answers=answers)


def is_personal(column: SheetColumn) -> bool:
    """Whether it marks a sheet with no games in it as a roster."""
    return _is_of_births(column) or ticks_a_group(column) or bool(_federation_ids([column]))


def has_decimals(ratings: SheetColumn) -> bool:
    """Whether 3.750 in it is a rating under 4, as in pickleball, and not one of four digits."""
    return _says(ratings, "small_rating")


def _is_of_births(column: SheetColumn) -> bool:
    return _says(column, "birth") and not _says(column, "other_detail")


def _says(column: SheetColumn, *meanings: str) -> bool:
    """Whether its title has a word or phrase for any of these."""
    text = column.header.text  # a capital may begin a word, as in FideID, or not, as in SRtng
    title = f" {' '.join(loose_words(text))} | {' '.join(loose_words(text.lower()))} "
    return any(f" {word} " in title for each in meanings for word in vocabulary("roster")[each])


def _only_says(column: SheetColumn, meaning: str) -> bool:
    return " ".join(loose_words(column.header.text)) in vocabulary("roster")[meaning]


def _federation_ids(columns: _Columns) -> _Columns:
    """A bare "ID" may be the club's own, unless a column beside it names the federations."""
    of_a_federation = any(_only_says(column, "federation_column") for column in columns)

    def fits(column: SheetColumn) -> bool:
        if _says(column, "other_detail", "ours"):
            return False
        if column.header.mentions("rating") and not _says(column, "id"):
            return False
        if _says(column, "licence") or (_says(column, "federation") and _says(column, "id")):
            return any(letter.isdecimal() for cell in column.cells for letter in cell)
        vague = _only_says(column, "federation") or (of_a_federation and _only_says(column, "id"))
        return vague and _mostly(_ID, column)

    return _likeliest([column for column in columns if fits(column)])


def _federation_ratings(columns: _Columns) -> _Columns:
    return _likeliest([column for column in columns if _is_federation_rating(column)])


def _is_federation_rating(column: SheetColumn) -> bool:
    header = column.header
    if header.mentions("decoy", "id") or _says(column, "ours", "other_detail", "id"):
        return False
    if _says(column, "federation_rating"):
        return True
    vague = _says(column, "federation") and _mostly(_RATING, column)
    return vague or (header.mentions("rating") and _says(column, "federation", "official"))


def _likeliest(columns: _Columns) -> _Columns:
    """FIDE's, which is what a tournament report holds, and for slow games rather than fast."""
    return sorted(columns, key=lambda each: (_says(each, "fast"), not _says(each, "fide")))[:1]


def _starting_ratings(columns: _Columns) -> _Columns:
    columns = [column for column in columns if not _is_federation_rating(column)]
    ours = [column for column in columns if _only_says(column, "our_rating")]
    return ours[:1] or _titled("rating", columns) or _untitled_ratings(columns)


def _names(columns: _Columns) -> _Columns:
    given, surname = _titled("given_name", columns), _titled("surname", columns)
    names = [column for column in columns if column.header.means("player")]
    if given or surname:
        # Beside a first name or a surname, "Name" is the other half.
        return (given or names[:1]) + (surname or names[:1])
    members = [column for column in columns if _only_says(column, "member")]
    texts = [column for column in columns if column.holds("text") and not holds_ticks(column)]
    named = [column for column in members if column in texts]
    return next((found for found in (names, named, texts) if len(found) == 1), [])


def _titled(meaning: str, columns: _Columns) -> _Columns:
    """The best such column: "Rating" rather than "Rating last year"."""
    found = [column for column in columns if column.header.mentions(meaning)]
    found = [column for column in found if not column.header.mentions("decoy", "id")]
    return sorted(found, key=lambda column: not column.header.understood)[:1]


def _untitled_ratings(columns: _Columns) -> _Columns:
    numbers = [column for column in columns if column.holds("number") and not column.header.text]
    return numbers if len(numbers) == 1 and all(map(_RATING.fullmatch, numbers[0].values)) else []


def _mostly(pattern: re.Pattern[str], column: SheetColumn) -> bool:
    values = column.values - {"0"}
    return 2 * sum(bool(pattern.fullmatch(value)) for value in values) > len(values)
