"""Adding players, and editing one."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QGridLayout, QPlainTextEdit, QWidget

from leaguemgr.gui.dialogs.base import LeagueDialog, form
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets.basics import Field, check, label, shortcut, tooltip
from leaguemgr.league import players
from leaguemgr.league.change import together
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import tidy
from leaguemgr.model.players import Player, Start
from leaguemgr.model.wording import quoted
from leaguemgr.reports import terms

Details = tuple[Player, list[str], list[str], dict[int | None, Start]]


class StartFields:
    """A starting rating, RD and volatility, any of which may be blank."""

    def __init__(self, start: Start) -> None:
        values = {"Rating": start.rating, "RD": start.rd, "Volatility": start.volatility}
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


class AddPlayers(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, "Add players", "Add")
        self.names = QPlainTextEdit(tabChangesFocus=True)
        self.names.setAccessibleName("Names")
        self.start = StartFields(Start())
        self.start.fields[0].setPlaceholderText("Optional")
        hint = label("Type or paste the names, one on each line.")
        self.lay_out(
            hint, (self.names, 1), form(("Starting rating", self.start.fields[0])), height=380
        )
        shortcut(self, "Ctrl+Return", self.ok.click)

    def submit(self) -> None:
        names, start = list(filter(tidy, self.names.toPlainText().splitlines())), self.start.start()
        one_by_one = together(*(players.add_player(name, start) for name in names))
        self.save(
            one_by_one if len(names) == 1 or (names and start) else players.add_players(names)
        )


def edit_player(parent: QWidget, session: Session, player: int) -> None:
    def load(league: Records) -> Details:
        tags, aliases = (
            league.players.tags().get(player, []),
            league.players.aliases().get(player, []),
        )
        return league.player(player), tags, aliases, league.players.starts_of(player)

    session.read(parent, load, lambda details: EditPlayer(parent, session, details).open())


class EditPlayer(LeagueDialog):
    def __init__(self, parent: QWidget, session: Session, details: Details) -> None:
        super().__init__(parent, session, "Edit player", "Save")
        self._player, tags, aliases, starts = details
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
        self.starts: dict[str | None, StartFields] = {}
        for line, (list_id, name) in enumerate([(None, None), *lists]):
            self.starts[name] = fields = StartFields(starts.get(list_id, Start()))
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
            self.retired,
            label("Starting rating", "heading"),
            grid,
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
        self.save(
            together(
                *labels,
                players.rename_player(player, self.name.text()),
                players.set_private(player, self.private.isChecked()),
                players.set_retired(player, self.retired.isChecked()),
                *(
                    players.set_start(player, fields.start(), name)
                    for name, fields in self.starts.items()
                ),
            )
        )
