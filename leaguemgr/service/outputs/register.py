"""What this user has chosen to write from a league, and what has been written.

It is kept with their own preferences and never in the league, so a file that came from someone
else writes nowhere. It holds no player's name.
"""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, Self

import click

from leaguemgr.exporting.files import write_whole
from leaguemgr.league.records import Records
from leaguemgr.model.errors import LeagueError
from leaguemgr.service.outputs.writing import Named, Output, found_in

_UNREADABLE = (OSError, ValueError, LookupError, TypeError, AttributeError)


class ChosenOutputs(NamedTuple):
    folder: Path
    outputs: tuple[str, ...]


@dataclass
class Register:
    choice: ChosenOutputs | None = None
    written: dict[Path, Output] = field(default_factory=dict)

    @classmethod
    def of(cls, league: Records) -> Self:
        try:
            file = _file(league)
            if not (file.exists() or _follow_move(league)):
                return cls()
            saved = json.loads(file.read_text("utf-8"))
            register = cls()
            register.note(map(_output, saved.get("written", ())))
            if saved["folder"]:
                register.choice = ChosenOutputs(Path(saved["folder"]), tuple(saved["outputs"]))
            if "written" not in saved:  # the first release kept only the choice
                register.note_earlier_files(league)
            return register
        except _UNREADABLE as error:
            raise LeagueError(
                f"The folder for outputs can't be recalled ({error}). Choose it again."
            ) from None

    def note(self, outputs: Iterable[Output]) -> None:
        self.written.update((output.path, output) for output in outputs)

    def note_earlier_files(self, league: Records) -> None:
        """Those already in the chosen folder, which may name anybody."""
        everybody = Named(league.players.ids_issued(), {})
        found = found_in(self.choice.folder) if self.choice else ()
        self.note(each._replace(named=everybody) for each in found if each.path not in self.written)

    def save(self, league: Records) -> None:
        folder, outputs = self.choice or (None, ())
        saved = {
            "league": _digest(league.club.uid),
            "path": league.file.path.resolve(),
            "changes": league.log.next_id(),
            "folder": folder,
            "outputs": outputs,
            "written": [each._asdict() for each in self.written.values() if not each.deleted],
        }
        file = _file(league)
        make_folder(file.parent)
        write_whole(file, json.dumps(saved, default=str).encode())


def remember(league: Records, *outputs: Output) -> None:
    register = Register.of(league)
    register.note(outputs)
    register.save(league)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise LeagueError(f"{error.filename} can't be used: {error.strerror}.") from None


def _follow_move(league: Records) -> bool:
    """Take over from the league's old path. A copy, or an older backup, doesn't."""
    file, uid = _file(league), _digest(league.club.uid)
    for other in file.parent.glob("*.json"):
        with suppress(*_UNREADABLE):
            saved = json.loads(other.read_text("utf-8"))
            same = saved["league"] == uid and saved["changes"] <= league.log.next_id()
            if same and not Path(saved["path"]).exists():
                saved["path"] = str(league.file.path.resolve())
                write_whole(file, json.dumps(saved).encode())
                other.unlink()
                return True
    return False


def _output(saved: dict[str, Any]) -> Output:
    day = saved["day"] and date.fromisoformat(saved["day"])
    named, warned = _named(saved["named"]), saved["warned"] and _named(saved["warned"])
    return Output(**saved)._replace(path=Path(saved["path"]), day=day, named=named, warned=warned)


def _named(saved: list[Any]) -> Named:
    last_player, hidden = saved
    return Named(int(last_player), {int(player): int(level) for player, level in hidden.items()})


def _file(league: Records) -> Path:
    name = _digest(f"{league.club.uid} {league.file.path.resolve()}")
    return Path(click.get_app_dir("leaguemgr")) / "on-close" / f"{name}.json"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
