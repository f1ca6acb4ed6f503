"""Reading the preferences of version 0.1, which a new store begins with."""

import configparser
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any


def earlier_preferences(folder: Path) -> dict[str, Any]:
    found = {}
    for key, text in (*_of_the_window(folder / "window.ini"), *_on_close(folder / "on-close")):
        with suppress(ValueError):
            found[key] = json.loads(text)
    return found


def _of_the_window(path: Path) -> Iterator[tuple[str, str]]:
    """Qt wrote each value's JSON with backslash escapes, and some in quotes."""
    ini = configparser.ConfigParser(interpolation=None, strict=False)
    with suppress(configparser.Error, UnicodeDecodeError):
        ini.read(path, "utf-8")
        for section in ini.sections():
            prefix = "" if section == "General" else f"{section}/"
            for key, value in ini.items(section):
                yield prefix + key, re.sub(r'\\(.)|"', r"\1", value)


def _on_close(folder: Path) -> Iterator[tuple[str, str]]:
    with suppress(OSError):
        for path in folder.glob("*.json"):
            yield f"outputs/{path.stem}", path.read_text("utf-8", errors="replace")
