"""What the readers of such games share. They draft every game before they settle any."""

from collections import Counter

from leaguemgr.importing.columns.many_sides.figures import DREW
from leaguemgr.importing.columns.vocabulary import cell_is
from leaguemgr.importing.formats.sheet import picker
from leaguemgr.importing.rows.many_sides import finishes, teams
from leaguemgr.importing.rows.many_sides.entries import GameDraft, SideEntry
from leaguemgr.importing.rows.many_sides.lowest_wins import won_by_the_lowest
from leaguemgr.importing.rows.non_games import NotAGame
from leaguemgr.importing.rows.reader import RowReader
from leaguemgr.importing.rows.records import GameRecord, Names, check_sizes
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import tidy
from leaguemgr.model.progress import Progress
from leaguemgr.model.wording import listing, quoted

_GAMES_BETWEEN_REPORTS = 2000


class ManySidesReader(RowReader):
    def _prepare(self) -> None:
        self._drafts: list[GameDraft] = []
        self._game_cells = picker(self._layout.positions("game"))
        self._known: dict[str, Names] = {}

    def read(self, progress: Progress) -> None:
        super().read(progress)
        drafts = self._drafted()
        own_points = teams.score_one_by_one(drafts)
        drafts = self._with_teams(drafts, own_points=own_points)
        lowest = won_by_the_lowest(drafts, self._layout, self._options.lowest_wins)
        self._note_who_wins(drafts, lowest)
        for done, draft in enumerate(drafts):
            if not done % _GAMES_BETWEEN_REPORTS:
                progress("Reading", done / len(drafts))
            try:
                self._rows_read.records.append(self._record(draft, draft.title in lowest))
            except (NotAGame, LeagueError) as reason:
                self._set_aside(draft.row, reason)

    def _drafted(self) -> list[GameDraft]:
        return self._drafts

    def _names(self, cell: str) -> Names:
        """Empty for an empty seat."""
        if cell not in self._known:
            if unknown := [name for name in self._parted((cell,)) if cell_is("unknown", name)]:
                raise LeagueError(f"A name is missing: {quoted(tidy(unknown[0]))} is in its place.")
            self._known[cell] = self._spelled_as_before(self._written_names((cell,)))
        return self._known[cell]

    def _title(self, row: list[str]) -> str:
        return " ".join(tidy(cell) for cell in self._game_cells(row) if any(map(str.isalpha, cell)))

    def _with_teams(self, drafts: list[GameDraft], *, own_points: bool) -> list[GameDraft]:
        joined, rare = [], teams.named_once(drafts)
        if not ("team" in self._layout.roles or self._options.level):
            teams.check_not_teams(drafts)
        for draft in drafts:
            try:
                _check_each_plays_once(draft.entries)
                teams.check_spelling(draft.entries, rare)
                sides = teams.by_team(draft.entries, own_points=own_points)
                if self._options.level == "teams" and not all(side.is_blank for side in sides):
                    sides = teams.by_finish(sides)
                joined.append(draft._replace(entries=sides))
            except LeagueError as reason:
                self._set_aside(draft.row, reason)
        return joined

    def _record(self, draft: GameDraft, lowest_wins: bool) -> GameRecord:
        flags, entries = draft.flags, draft.entries
        if flags.drawn:
            entries = [entry._replace(outcome=DREW) for entry in entries]
        if flags.called_off or all(entry.is_blank for entry in entries):
            raise NotAGame("unplayed fixture")
        sides = tuple(entry.names for entry in entries)
        if len(sides) == 1:
            raise LeagueError(f"There is nobody for {entries[0].label} to have played against.")
        check_sizes(sides)
        result = finishes.result_of(entries, lowest_wins=lowest_wins)
        # The order in which two sides are written doesn't say who was at home.
        marks = flags.list_name, flags.unrated or flags.forfeit, len(sides) == 2
        return GameRecord(
            draft.day, sides, result, *marks, self._sheet, draft.row, flags.competition
        )

    def _note_who_wins(self, drafts: list[GameDraft], lowest: set[str]) -> None:
        scored = [e for draft in drafts for e in draft.entries if e.points is not None]
        if lowest and not lowest.issuperset(draft.title for draft in drafts):
            games = listing([quoted(title) for title in sorted(lowest)], most=4)
            self._rows_read.notes.append(f"The lowest score wins in {games}.")
        elif lowest:
            self._rows_read.notes.append("The lowest score wins.")
        elif not all(entry.place or entry.outcome for entry in scored):
            self._rows_read.notes.append("The highest score wins.")


def _check_each_plays_once(entries: list[SideEntry]) -> None:
    times = Counter(name for entry in entries for name in entry.names)
    if twice := [name for name, count in times.items() if count > 1]:
        raise LeagueError(f"{twice[0]} is in this game twice.")
