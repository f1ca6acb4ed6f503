"""The top-level command: opens the window unless a command is named, and prints refusals."""

from collections.abc import Callable
from functools import wraps
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from leaguemgr.cli.paths import typed_path
from leaguemgr.model.errors import LeagueError
from leaguemgr.storage.faults import SURPRISES, FileRepairable
from leaguemgr.storage.file import is_database


@click.command("open", hidden=True)
@click.argument("file", type=typed_path, required=False)
def open_window(file: Path | None) -> None:
    """Open the window."""
    # PySide6 reads the source of each module that is imported after it, so these go first.
    import_module("leaguemgr.service.league_service")
    from leaguemgr.gui.shell.application import run

    run(file)


def _suspecting_the_file(callback: Callable[..., Any]) -> Callable[..., Any]:
    """A table's cells are worked out as they are printed, after the league has been closed."""

    @wraps(callback)
    def run(**values: Any) -> Any:
        try:
            return callback(**values)
        except SURPRISES:
            if (file := values.get("file")) and is_database(file):
                from leaguemgr.cli.common import opened

                with opened(file):
                    raise  # for the league to diagnose as it closes
            raise

    return run


class Commands(click.Group):
    def __init__(self, name: str, help: str) -> None:
        super().__init__(
            name, [open_window], help=help, context_settings={"help_option_names": ["-h", "--help"]}
        )
        click.version_option(package_name="leaguemgr")(self)
        self._sections: dict[str, list[str]] = {}
        self._modules: dict[str, str] = {}

    def add_section(self, title: str, **modules: str) -> None:
        """The names of each module's commands, which the help lists under this title.

        A module is imported only when one of its commands is wanted, so that each starts quickly.
        """
        own = {name: module for module, names in modules.items() for name in names.split()}
        self._sections[title] = list(own)
        self._modules |= own

    @property
    def sections(self) -> dict[str, list[click.Command]]:
        return {title: list(map(self._load, names)) for title, names in self._sections.items()}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._modules and cmd_name not in self.commands:
            for name in self._modules:  # click suggests a near one from those that are loaded
                self._load(name)
        return self._load(cmd_name) if cmd_name in self._modules else self.commands.get(cmd_name)

    def _load(self, name: str) -> click.Command:
        if name not in self.commands:
            members = vars(import_module(f"{__package__}.{self._modules[name]}")).values()
            command = next(m for m in members if isinstance(m, click.Command) and m.name == name)
            command.callback = command.callback and _suspecting_the_file(command.callback)
            self.add_command(command)
        return self.commands[name]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A bare word is more likely a mistyped command than a file.
        names_a_file = len(args) == 1 and (Path(args[0]).suffix or Path(args[0]).is_file())
        if not args or (
            names_a_file and args[0] not in self._modules and not args[0].startswith("-")
        ):
            args = ["open", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (LeagueError, OSError) as error:
            click.echo(str(error), err=True)
            if any(isinstance(each, FileRepairable) for each in (error, error.__cause__)):
                click.echo("To repair it, run `leaguemgr check` on it with --repair.", err=True)
            ctx.exit(1)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in self.sections.items():
            with formatter.section(title):
                formatter.write_dl([(c.name or "", c.get_short_help_str(62)) for c in commands])
