"""The options for a player's federation details."""

from collections.abc import Callable
from typing import Any

import click

from leaguemgr.model.federation import DETAIL_TITLES


def federation_options(command: Callable[..., None]) -> Callable[..., None]:
    for name, value, meaning in (
        ("--federation-rating", "RATING", "Seeds them until they are rated; '' for none."),
        ("--birth-year", "YEAR", "Never published; '' for none."),
        ("--federation-id", "ID", "Such as a FIDE id. Never published; '' for none."),
    ):
        command = click.option(name, metavar=value, help=meaning)(command)
    return command


def take_details(options: dict[str, Any]) -> dict[str, str]:
    """Those that were given. They are all taken out of `options`."""
    return {key: text for key in DETAIL_TITLES if (text := options.pop(key)) is not None}
