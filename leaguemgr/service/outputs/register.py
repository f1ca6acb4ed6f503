"""What this user has chosen to write from a league, and what has been written.

It is kept with their own preferences and never in the league, so a file that came from someone
else writes nowhere. It holds no player's name.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, Self

from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.service.outputs.register_key import RegisterKey
from leaguemgr.service.outputs.writing import Named, Output, found_in
from leaguemgr.service.preferences import Preferences
from leaguemgr.storage.key_values import StoreDamaged


class ChosenOutputs(NamedTuple):
    folder: Path
    outputs: tuple[str, ...]


@dataclass
class Register:
    choice: ChosenOutputs | None = None
    decided: bool = False  # whether the user has chosen for this file, even if to write nothing
    written: dict[Path, Output] = field(default_factory=dict)
    chosen_for: Path | None = None  # while undecided: another copy of the league that has a choice

    @classmethod
    def of(cls, league: Records) -> Self:
        with cls.editing(league) as register:
            return register

    @classmethod
    @contextmanager
    def editing(cls, league: Records) -> Iterator[Self]:
        """Saved at the end. Other windows and commands wait meanwhile, so be quick."""
        key, everybody = RegisterKey.of(league), Named(league.players.ids_issued(), {})
        try:
            with Preferences().transaction() as values:
                register = cls()
                for saved in (entries := key.take_entries(values)):
                    register._add(saved, everybody)
                if not register.decided:
                    register.chosen_for = key.copy_with_a_choice(values)
                yield register
                if entries or register.decided or register.written:
                    key.save(values, register._as_saved())
        except StoreDamaged as error:
            raise LeagueError(
                f"The folder for outputs can't be recalled. {error} Choose the folder again."
            ) from None

    def note(self, outputs: Iterable[Output]) -> None:
        self.written.update((output.path, output) for output in outputs)

    def _add(self, saved: dict[str, Any], everybody: Named) -> None:
        self.note(map(_output, saved.get("written", ())))
        self.decided |= saved.get("decided", True)
        if saved["folder"]:
            self.choice = ChosenOutputs(Path(saved["folder"]), tuple(saved["outputs"]))
            if "written" not in saved:  # the first release kept only the choice
                self.note(each._replace(named=everybody) for each in found_in(self.choice.folder))

    def _as_saved(self) -> dict[str, Any]:
        folder, outputs = self.choice or (None, ())
        written = [each._asdict() for each in self.written.values()]
        return {"folder": folder, "outputs": outputs, "decided": self.decided, "written": written}


def remember(league: Records, *outputs: Output) -> None:
    """It also forgets the outputs that have been deleted."""
    deleted = [each.path for each in Register.of(league).written.values() if each.deleted]
    with Register.editing(league) as register:
        for path in deleted:
            register.written.pop(path, None)
        register.note(outputs)


def _output(saved: dict[str, Any]) -> Output:
    day = saved["day"] and date.fromisoformat(saved["day"])
    named, warned = _named(saved["named"]), saved["warned"] and _named(saved["warned"])
    return Output(**saved)._replace(path=Path(saved["path"]), day=day, named=named, warned=warned)


def _named(saved: list[Any]) -> Named:
    last_player, hidden = saved
    return Named(int(last_player), {int(player): int(level) for player, level in hidden.items()})
