"""The news of a close: the bulletin, and a few lines for the group chat."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from itertools import islice
from typing import NamedTuple

from leaguemgr.league.bulletin_periods import NewsSpan, news_span
from leaguemgr.league.privacy import as_published
from leaguemgr.league.ratings.game_shares import GameShares
from leaguemgr.league.ratings.replay import starting_ratings
from leaguemgr.league.records import Records
from leaguemgr.league.tables.standings import Standing, Standings, standings
from leaguemgr.model.games import Game, RatingList
from leaguemgr.model.wording import count, followed, listing, long_date, signed
from leaguemgr.reports import terms
from leaguemgr.reports.document import Block, Document, Section
from leaguemgr.reports.games import games_table
from leaguemgr.reports.graph import rating_graph
from leaguemgr.reports.rank_order import looks_unsorted
from leaguemgr.reports.standings import standings_table
from leaguemgr.storage.selection import Selection

HIGHLIGHTS = 3
LEADERS = 5
GRAPH_PERIODS = 26
UPSET_BELOW = 0.35

KEY = (
    "A rating is the best estimate of a player's strength; someone 100 points ahead scores about "
    "64%. The bar is the range in which their true strength very likely lies. It narrows with "
    "games and widens with absence. ▲ and ▼ show places and rating points gained and lost. "
    "Form is the latest games, with the last on the right: a full disc is a win, a half is a draw "
    "and an empty one is a loss."
)


class News(NamedTuple):
    """One list's part."""

    rating_list: RatingList
    standings: Standings
    games: list[Game]
    highlights: list[str]


def news(league: Records, first: int, last: int, tag: str | None = None) -> list[News]:
    """For each list that had games in these periods, or else for the main list."""
    calendar, names = league.calendar, league.players.names()
    among = league.tagged(tag) if tag else None
    since, until = calendar.start(first), calendar.end(last)
    found = []
    for rating_list in league.shown_lists():
        games = list(league.games.each(Selection(rating_list.id, since, until, among)))
        table = standings(league, rating_list.id, until, among=among)
        if first < last:
            table = _changes_since(league, rating_list.id, table, first, among)
        shares = GameShares(league, rating_list.id, games)
        found.append(News(rating_list, table, games, _highlights(table, shares, names)))
    return [each for each in found if each.games] or found[:1]


def bulletin(league: Records, as_of: date | None = None, tag: str | None = None) -> Document:
    # Imported here, so that the window needn't wait for every competition's code to open.
    from leaguemgr.reports.news.competitions import competition_news
    from leaguemgr.reports.news.corrections import corrections

    league, span = as_published(league), news_span(league, as_of)
    calendar, (first, last, _) = league.calendar, span
    one = "on the day" if calendar.period == "day" else f"this {calendar.period}"
    when = one if first == last else f"in these {calendar.period}s"
    blocks: list[Block] = [Section("", _history(league, span))]
    blocks += [Section(*each) for each in competition_news(league, first, last, tag)]
    for (list_id, name), found, games, highlights in news(league, first, last, tag):
        table = standings_table(league, list_id, found, tag=tag)
        leaders = rating_graph(
            league,
            list_id,
            [row.player_id for row in table.rows[:LEADERS]],
            last,
            since=calendar.start(last - GRAPH_PERIODS),
            title=f"{name}: the leaders",
        )
        results = games_table(league, games, f"{name} results", list_id).without("id", "list")
        blocks += [Section(f"{name} {when}", highlights), replace(table, subtitle="")]
        blocks += [leaders, results] if games else [leaders]
    if last == league.last_closed:
        blocks.append(Section("Corrections since the last bulletin", corrections(league)))
    blocks.append(Section("Key", [KEY]))
    title = calendar.title(last) if first == last else _phrase(league, first, last)
    return Document(league.club.name, f"Bulletin · {title}", blocks)


def summary(league: Records, as_of: date | None = None, tag: str | None = None) -> str:
    from leaguemgr.reports.news.competitions import IN_A_CHAT, competition_news  # slow to import

    league, span = as_published(league), news_span(league, as_of)
    first, last, _ = span
    lines = [f"{league.club.name}: {_phrase(league, first, last)}", *_history(league, span)]
    competitions = competition_news(league, first, last, tag, IN_A_CHAT)
    for rating_list, table, games, highlights in news(league, first, last, tag):
        if competitions and not games:
            continue  # the ratings are as they were, and there is something else to tell
        lines += ["", f"{rating_list.name}, {count(len(games), 'game')}"]
        lines += _leaders(table) + highlights
    for name, told in competitions:
        lines += ["", name, *told]
    return "\n".join(lines)


def _leaders(table: Standings) -> list[str]:
    """With what the order goes by, if the ratings alone would look wrongly sorted."""
    rows = [row for row in table.rows[:LEADERS] if row.rank]
    explained, lines = looks_unsorted(rows), []
    for row in rows:
        change = f" ({signed(row.change)})" if round(row.change) else ""
        ranked_on = f", ranked on {row.low:.0f}" * explained
        figures = f"{row.rating:.0f}{'?' * row.provisional}{change}{ranked_on}"
        lines.append(f"{row.rank}. {followed(row.player, figures)}")
    return lines + [terms.ORDER] * explained


def _phrase(league: Records, first: int, last: int) -> str:
    calendar = league.calendar
    if first == last:
        return calendar.phrase(last)
    since, until = long_date(calendar.start(first)), long_date(calendar.end(last))
    return f"{count(last - first + 1, calendar.period)}, from {since} to {until}"


def _history(league: Records, span: NewsSpan) -> list[str]:
    if span.history_from is None:
        return []
    since, until = league.calendar.start(span.history_from), league.calendar.end(span.first - 1)
    results = count(league.games.count(Selection(since=since, until=until)), "result")
    earlier = _phrase(league, span.history_from, span.first - 1)
    return [f"Also closed, and counted in the ratings: {earlier}, with {results}."]


def _changes_since(
    league: Records, list_id: int, table: Standings, first: int, among: set[int] | None
) -> Standings:
    """The table with its rises, falls and newcomers reckoned from the start of a period."""
    earlier = standings(league, list_id, league.calendar.start(first - 1), among=among)
    before = {row.player_id: row for row in earlier.rows}
    starts = starting_ratings(league, list_id).rating

    def since(row: Standing) -> Standing:
        if old := before.get(row.player_id):
            places = old.rank - row.rank if old.rank and row.rank else None
            return row._replace(change=row.rating - old.rating, rank_change=places)
        change = row.rating - float(starts[row.player_id])
        return row._replace(change=change, rank_change=None, status=row.status or "new")

    return table._replace(rows=[since(row) for row in table.rows])


def _highlights(table: Standings, shares: GameShares, names: Mapping[int, str]) -> list[str]:
    regulars = sorted((row for row in table.rows if row.status != "new"), key=lambda r: -r.change)
    risers = [row for row in regulars[:HIGHLIGHTS] if row.change >= 0.5]
    fallers = [row for row in regulars[::-1][:HIGHLIGHTS] if row.change <= -0.5]
    upsets = [upset for upset in islice(shares.upsets(), HIGHLIGHTS) if upset.chance < UPSET_BELOW]
    lines = {
        "Up most": listing([followed(row.player, signed(row.change)) for row in risers]),
        "Down most": listing([followed(row.player, signed(row.change)) for row in fallers]),
        "Upsets": "; ".join(
            f"{u.in_words(names)} (given a chance of {u.chance:.0%})" for u in upsets
        ),
        "Newcomers": listing([row.player for row in table.rows if row.status == "new"], most=10),
    }
    return [f"{label}: {text}." for label, text in lines.items() if text]
