"""Defining a season."""

from datetime import date, timedelta

from PySide6.QtWidgets import QWidget

from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import STRETCH, Field, button, label, number_box, row
from leaguemgr.gui.widgets.date_field import DateField
from leaguemgr.gui.widgets.dialog import LeagueDialog, form
from leaguemgr.league.changes import seasons
from leaguemgr.model.results import written
from leaguemgr.model.seasons import Season, parse_place_points

_BARELY = timedelta(days=31)
_BY_PLACE = (
    "For games of three or more sides. Those who tie share their places' points. A game of two "
    "sides always earns the points for a win, a draw or a loss."
)


class EditSeason(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, season: Season | None) -> None:
        super().__init__(parent, session, "Edit season" if season else "New season", "Save")
        if season:
            name = season.name
            self.footer.insertWidget(
                0, button("Delete", lambda: self.save(seasons.delete_season(name)))
            )
        overview = session.overview
        self._season = season = season or _following(
            overview.seasons, _first_year(overview.span, overview.today)
        )
        self.name = Field("Name", text=season.name)
        self.first_day, self.last_day = (
            DateField("From", season.first_day, overview.clock, ahead=182),
            DateField("To", season.last_day, overview.clock, ahead=365),
        )
        values = {"Win": season.win_points, "Draw": season.draw_points, "Loss": season.loss_points}
        self.points = [
            number_box(name, seasons.POINTS_SPAN, value) for name, value in values.items()
        ]
        self.places = Field(
            "Points by place",
            "Optional, such as 10, 6, 4, 3, 2, 1",
            ", ".join(map(written, season.place_points)),
        )
        self.min_games = number_box(
            "Games to qualify", seasons.MIN_GAMES_SPAN, season.min_games, "For a rank or an award."
        )
        points = (
            part
            for box in self.points
            for part in (label(box.accessibleName().lower(), "quiet"), (box, 1))
        )
        by_place = ("Points by place", self.places), ("", label(_BY_PLACE, "quiet", wrap=True))
        has_places = overview.main_settings.plays not in ("singles", "doubles")
        self.lay_out(
            form(
                ("Name", self.name),
                ("From", row(self.first_day, label("to"), self.last_day, STRETCH)),
                ("Points", row(*points)),
                *(by_place if has_places or season.place_points else ()),
                ("Games to qualify", self.min_games),
            )
        )
        self.name.selectAll()

    def submit(self) -> None:
        win, draw, loss = (box.value() for box in self.points)
        dates, least = (self.first_day.day, self.last_day.day), int(self.min_games.value())
        places = parse_place_points(self.places.text())
        season = Season(self.name.text(), *dates, win, draw, loss, least, self._season.id, places)
        self.save(seasons.save_season(season))


def _first_year(span: tuple[date, date] | None, today: date) -> int:
    """This one, unless the games of last year have barely run on into it."""
    if span and span[0].year < today.year and (span[1] - _BARELY).year == today.year - 1:
        return today.year - 1
    return today.year


def _following(existing: list[Season], year: int) -> Season:
    """A year from the end of the latest season, on the same terms; or else that calendar year."""
    start = existing[0].last_day + timedelta(days=1) if existing else date(year, 1, 1)
    end = date(start.year + 1, start.month, 1) + timedelta(days=start.day - 2)
    name = str(start.year) if start.year == end.year else f"{start.year}–{end.year % 100:02}"
    if existing:
        return existing[0]._replace(name=name, first_day=start, last_day=end, id=0)
    return Season(name, start, end)
