"""The files in logs.txt. Each is read rightly, or asked about."""

import re
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leaguemgr.importing.formats.sources import Source
from leaguemgr.importing.options import Options
from leaguemgr.importing.reading import read
from leaguemgr.league import League

LOG = re.compile(r"^# (.*?)\n(.*?)^(?:\$ ([^\n]*)\n)?> (.*?)$", re.DOTALL | re.MULTILINE)
LOGS = LOG.findall((Path(__file__).parent / "logs.txt").read_text("utf-8"))


def stored(path):
    with League.open(path) as league, league.file.reading():
        names = league.players.names()
        return [written(game, names) for game in league.games.each()]


def written(game, names):
    places, points, text, above = game.result.places, game.result.points, "", None
    for side in sorted(range(len(places)), key=places.__getitem__):
        text += "" if above is None else " = " if places[side] == above else " > "
        text += "+".join(names[player] for player in game.sides[side])
        text += f" {points[side]:g}" if points else ""
        above = places[side]
    return f"{game.date:%m-%d} {text}"


@pytest.mark.parametrize(
    ("text", "options", "expected"), [pytest.param(*rest, id=title) for title, *rest in LOGS]
)
def test_each_log(shell, path, file, text, options, expected):
    command = ["import", file(text), *options.split()]
    if expected.startswith("refused: "):
        assert expected.removeprefix("refused: ") in shell.refusal(*command)
        return
    left_out = re.sub(r"games.csv, |: It belongs to .*", "", shell.ok(*command).stderr).splitlines()
    assert "; ".join(stored(path) + left_out) == expected
    assert len({game["list"] for game in shell.json("games")}) == 1
    assert "Imported 0 games" in shell.ok(*command).stdout


@settings(max_examples=400)
@given(st.sampled_from(LOGS), st.randoms(use_true_random=False), st.booleans())
def test_any_shuffle_of_a_logs_cells_is_read_or_refused_cleanly(log, random, answered):
    pieces = re.split(r"([,;\n])", log[1])
    for _ in range(random.randint(1, 6)):
        pieces[random.randrange(len(pieces))] = random.choice([*pieces, ""])
    options = Options(line_ups="split", level="teams", lowest_wins=True) if answered else Options()
    reading = read(Source("shuffled", "".join(pieces).encode()), options, date(2026, 1, 1))
    for record in reading.rows_read.records:
        assert all(record.sides) and len(record.result.places) == len(record.sides)
