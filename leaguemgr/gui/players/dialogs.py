"""Editing a player."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QGridLayout, QWidget

from leaguemgr.gui.players.edit_many import NAMED_ON_PHONES
from leaguemgr.gui.players.federation_fields import FederationFields
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Field, check, label, tooltip
from leaguemgr.gui.widgets.dialog import LeagueDialog, ask, form
from leaguemgr.league import Change
from leaguemgr.league.change import together
from leaguemgr.league.changes import players
from leaguemgr.league.changes.federation import amend_federation_details
from leaguemgr.league.changes.settings import for_list
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.federation import NO_DETAILS, FederationDetails
from leaguemgr.model.newcomers import Newcomer
from leaguemgr.model.players import Player, Start, off_scale_doubt
from leaguemgr.model.settings import Settings
from leaguemgr.model.wording import listing, quoted
from leaguemgr.reports import terms

Details = tuple[Player, list[str], list[str], dict[int | None, Start], FederationDetails]


class StartFields:
    """A starting rating, RD and volatility, any of which may be blank."""

    def __init__(self, start: Start) -> None:
        self.was = start
        values = {
            "Rating": start.rating,
            "Uncertainty (RD)": start.rd,
            "Volatility": start.volatility,
        }
        self.fields = [
            Field(
                name,
                name,
                "" if value is None else f"{value:.10g}".replace(".", QLocale().decimalPoint()),
            )
            for name, value in values.items()
        ]
        tips = "A rating from elsewhere. Blank for a newcomer's.", terms.RD, terms.VOLATILITY
        for field, tip in zip(self.fields, tips, strict=True):
            field.setToolTip(tooltip(tip))

    def start(self) -> Start:
        values = []
        for field in self.fields:
            try:
                values.append(
                    float(text.replace(QLocale().decimalPoint(), "."))
                    if (text := field.text().strip())
                    else None
                )
            except ValueError:
                raise LeagueError(f"{quoted(field.text())} isn't a number.") from None
        return Start(*values)


def save_if_sure(
    dialog: LeagueDialog, change: Change, starts: Sequence[tuple[Newcomer, Settings]]
) -> None:
    """Asks first about starting ratings that are off the scale."""
    doubts = [
        (each.name, doubt)
        for each, settings in starts
        if (doubt := off_scale_doubt(each.rating, settings))
    ]
    if not doubts:
        dialog.save(change)
        return
    names = listing(list(dict.fromkeys(name for name, _ in doubts)), most=5)
    question = f"{doubts[0][1]} Is the rating right for {names}?"
    dialog.ok.setEnabled(True)
    ask(dialog, question, "Use it anyway", lambda: dialog.save(change))


def edit_player(parent: QWidget, session: Session, player: int) -> None:
    def load(league: Records) -> Details:
        tags, aliases = (
            league.players.tags().get(player, []),
            league.players.aliases().get(player, []),
        )
        federation = league.players.federation_details().get(player, NO_DETAILS)
        return league.player(player), tags, aliases, league.players.starts_of(player), federation

    session.read(parent, load, lambda details: EditPlayer(parent, session, details).open())


class EditPlayer(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, details: Details) -> None:
        super().__init__(parent, session, "Edit player", "Save")
        self._player, tags, aliases, starts, federation = details
        self.federation = FederationFields(federation)
        self.name = Field("Name", text=self._player.name)
        self.aliases = Field("Also known as", "Separated by semicolons", "; ".join(aliases))
        self.aliases.setToolTip(tooltip("Other names that entry and import recognise."))
        self.tags = Field("Tags", "Such as junior, veteran", ", ".join(tags))
        self.private = check("Private: not named in the website, bulletin or summary")
        self.private.setChecked(self._player.private)
        self.retired = check("Retired: keeps their games, but has no rank")
        self.retired.setChecked(self._player.retired)
        overview, grid = session.overview, QGridLayout()
        lists = [
            each for each in overview.lists if each in overview.shown_lists or each.id in starts
        ]
        self.starts: dict[int | None, StartFields] = {}
        for line, (list_id, name) in enumerate([(None, None), *lists]):
            self.starts[list_id] = fields = StartFields(starts.get(list_id, Start()))
            for place, widget in enumerate(
                [label(f"In {name}" if name else "In every list"), *fields.fields]
            ):
                grid.addWidget(widget, line, place)
        fields_form = form(
            ("Name", self.name), ("Also known as", self.aliases), ("Tags", self.tags)
        )
        self.lay_out(
            fields_form,
            self.private,
            label(NAMED_ON_PHONES, "quiet", wrap=True),
            self.retired,
            label("Starting rating", "heading"),
            grid,
            self.federation,
            width=520,
        )

    def submit(self) -> None:
        player = self._player.id
        # Only if touched, since a name may itself hold the separator.
        labels = []
        if self.aliases.isModified():
            labels.append(players.set_aliases(player, self.aliases.text().split(";")))
        if self.tags.isModified():
            labels.append(players.set_tags(player, self.tags.text().split(",")))
        starts = {key: fields.start() for key, fields in self.starts.items()}
        change = together(
            *labels,
            players.rename_player(player, self.name.text()),
            amend_federation_details(player, self.federation.changed()),
            players.set_private(player, self.private.isChecked()),
            players.set_retired(player, self.retired.isChecked()),
            *(
                for_list(list_id, partial(players.set_start, player, start))
                for list_id, start in starts.items()
                if start != self.starts[list_id].was
            ),
        )
        overview = self.session.overview
        scales = overview.settings | {None: overview.main_settings}
        new_ratings = [
            (Newcomer(self._player.name, start.rating), scales[list_id])
            for list_id, start in starts.items()
            if start.rating != self.starts[list_id].was.rating and list_id in scales
        ]
        save_if_sure(self, change, new_ratings)
