"""Whether the most points win, or the fewest."""

from collections import Counter
from collections.abc import Sequence

from leaguemgr.importing.columns.layout import Layout
from leaguemgr.importing.columns.many_sides import figures, titles
from leaguemgr.importing.options import Question
from leaguemgr.importing.rows.many_sides.entries import GameDraft
from leaguemgr.importing.rows.many_sides.finishes import winning_points
from leaguemgr.model.wording import listing, quoted

_ROUND_OF_GOLF, _NINE_HOLES, _AGAINST_PAR, _PLACES_IN_A_RACE = (
    (50, 130),
    (27, 65),
    (-18, 40),
    (1, 24),
)


def won_by_the_lowest(drafts: Sequence[GameDraft], layout: Layout, answer: bool | None) -> set[str]:
    """The titles of such games. A log of several games may have some of each kind."""
    scored = [draft for draft in drafts if any(e.points is not None for e in draft.entries)]
    played = {draft.title for draft in scored}
    known_for_it = {title for title in played if titles.mentions(title, "lowest")}
    votes: Counter[str] = Counter()
    for draft in scored:
        votes[draft.title] += winning_points(draft.entries)
    if answer is None and any(votes.values()):
        usually = votes.total() < 0
        return {
            title
            for title in played
            if (votes[title] < 0 if abs(votes[title]) > 1 or title in known_for_it else usually)
        }
    undecided = not any(e.place or e.outcome for draft in scored for e in draft.entries)
    if answer is None and scored and undecided:
        _check_highest_wins(scored, layout, known_for_it)
    return (known_for_it or played) if answer else set()


def _check_highest_wins(
    scored: Sequence[GameDraft], layout: Layout, known_for_it: set[str]
) -> None:
    if known_for_it:
        games = listing([quoted(title) for title in sorted(known_for_it)], most=4)
        raise Question("lowest_wins", f"It isn't clear whether the lowest score wins in {games}.")
    cells = [cell for column in layout.roles["points"] for cell in column.cells]
    points = [e.points for draft in scored for e in draft.entries if e.points is not None]
    if (
        titled_for_the_lowest(layout)
        or any(map(figures.is_a_time, cells))
        or _look_low(scored, points)
    ):
        raise ask_who_wins()


def titled_for_the_lowest(layout: Layout) -> bool:
    """As by "Strokes", or by "Par" beside the scores."""
    scores = [c for role in ("points", "first_score") for c in layout.roles.get(role, ())]
    return any(titles.says(c, "lowest") for c in scores) or any(
        titles.is_only(column, "golf") and titles.says(column, "golf")
        for column in layout.grid.columns
    )


def ask_who_wins() -> Question:
    return Question("lowest_wins", "It isn't clear whether the highest score wins, or the lowest.")


def _look_low(scored: Sequence[GameDraft], points: Sequence[float]) -> bool:
    """Like strokes at golf, strokes against par, or places in a larger field."""

    def within(limits: tuple[int, int]) -> bool:
        return limits[0] <= min(points) and max(points) <= limits[1]

    if any(figure % 1 for figure in points):
        return False
    cancel_out = all(sum(e.points or 0 for e in draft.entries) == 0 for draft in scored)
    against_par = within(_AGAINST_PAR) and min(points) < 0 and not cancel_out
    like_places = within(_PLACES_IN_A_RACE) and 10 * points.count(1) > len(scored)
    return within(_ROUND_OF_GOLF) or within(_NINE_HOLES) or against_par or like_places
