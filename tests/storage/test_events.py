"""Every event can be stored and told, with nothing but its class written for it."""

import pkgutil
from dataclasses import is_dataclass
from datetime import date
from importlib import import_module
from types import NoneType
from typing import get_args, get_origin, get_type_hints

import pytest

from leaguemgr.model import events as package
from leaguemgr.model.events import Names
from leaguemgr.model.games import Game
from leaguemgr.model.notation import parse_result
from leaguemgr.model.placings import placings
from leaguemgr.model.results import Result
from leaguemgr.storage import events
from tests.club import tamper

DAY = date(2025, 3, 4)
EXAMPLES = {
    int: 1,
    float: 0.123456789012345678,
    bool: True,
    str: "week",
    date: DAY,
    Result: parse_result("11-7 9-11 11-5"),
    Game: Game(DAY, 2, ((1, 2), (3,), (4,)), placings(3, points=[1, 2.5, 3]), True, id=7),
}


def example(kind):
    if kind in EXAMPLES:
        return EXAMPLES[kind]
    if hasattr(kind, "_fields") or is_dataclass(kind):
        hints = get_type_hints(kind).items()
        return kind(**{key: 1 if is_dataclass(kind) else example(each) for key, each in hints})
    first = example(next(each for each in get_args(kind) if each is not NoneType))
    return (first, first) if get_origin(kind) is tuple else first


@pytest.mark.parametrize("name", events.kinds())
def test_an_event_reads_back_as_it_was_and_is_a_sentence(name):
    event = example(events.kinds()[name])
    (read,) = events.read(events.written([event]))
    assert repr(read) == repr(event)
    assert read.sentence(Names(str, str, "Entry {}.".format)).endswith((".", "–"))


def test_no_two_events_share_a_name():
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        for name, member in vars(import_module(module.name)).items():
            assert (
                not hasattr(member, "sentence") or name == "Event" or events.kinds()[name] is member
            )


@pytest.mark.parametrize(
    "damage", ['events = \'[{"event":"Gone"}]\'', "names = '7'", "moves = x'01'"]
)
def test_a_damaged_entry_is_repaired_and_keeps_its_text(played, shell, path, damage):
    before = shell.json("log")
    tamper(path, f"UPDATE log SET {damage} WHERE id = 2")
    assert "Row 2 of log" in shell.run("check").output
    shell.ok("check", "--repair")
    assert shell.json("log")[1:] == before
    shell.ok("anonymise", "Ann", "--yes")
    assert "Ann" not in repr(shell.json("log"))
