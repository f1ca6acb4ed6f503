"""The files in shapes.txt, and long ones."""

import re
import time
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leaguemgr.importing.formats.sources import Source
from leaguemgr.importing.options import Options
from leaguemgr.importing.reading import read

SHAPE = re.compile(r"^# (.*?)\n(.*?)^(?:\$ ([^\n]*)\n)?> (.*?)$", re.DOTALL | re.MULTILINE)
SHAPES = SHAPE.findall((Path(__file__).parent / "shapes.txt").read_text("utf-8"))


@pytest.mark.parametrize(
    ("text", "options", "expected"), [pytest.param(*rest, id=title) for title, *rest in SHAPES]
)
def test_each_shape(shell, file, games, text, options, expected):
    command = ["import", file(text), *options.split()]
    if expected.startswith("refused: "):
        assert expected.removeprefix("refused: ") in shell.refusal(*command)
    elif expected.startswith("note: "):
        assert expected.removeprefix("note: ") in shell.ok(*command).stdout
    else:
        left_out = len(shell.ok(*command).stderr.splitlines())
        found = [game.removeprefix("2025-") for game in games()]
        assert ", ".join(found + [f"{left_out} left out"] * bool(left_out)) == expected


@given(st.sampled_from(SHAPES), st.randoms(use_true_random=False), st.booleans())
def test_any_shuffle_of_a_shapes_cells_is_read_or_refused_cleanly(shape, random, roster):
    pieces = re.split(r"([,;\n])", shape[1])
    for _ in range(random.randint(1, 6)):
        pieces[random.randrange(len(pieces))] = random.choice([*pieces, ""])
    source = Source("shuffled", "".join(pieces).encode())
    reading = read(source, Options(roster=roster), date(2026, 1, 1))
    assert all(0 <= record.result.score <= 1 for record in reading.rows_read.records)


@pytest.mark.parametrize(
    "header", ["Date,Winner 1,Winner 2,Loser 1,Loser 2", "Date,Winners,,Losers,"]
)
def test_one_game_of_doubles_in_a_long_file_of_singles(shell, file, games, header):
    singles = "2025-03-04,Ann,,Bo,\n2025-03-04,Cy,,Di,\n" * 501
    shell.ok("import", file(f"{header}\n{singles}2025-03-04,Ann,Cy,Bo,Di\n{singles}"))
    assert games().count("2025-03-04 Ann+Cy Bo+Di 1") == 1


@pytest.mark.parametrize("piece", ["1", "1-", "a ", " wins", "(", '"', ",", ",Ann", "1 mar ", "-"])
@pytest.mark.parametrize(
    "around",
    [
        "{}",
        "Date,White,Black,Result\n2025-03-04,Ann,Bo,{}",
        "Date,White,Black,Winner\n2025-03-04,Ann,Bo,Ann\n2025-03-04,Ann,Bo,Ann{}",
        "Date,Winner,Loser\n{},Ann,Bo",
        "Date,Winner,Loser{}\n" + "2025-03-04,Ann,\n" * 500,
    ],
    ids=["alone", "result", "winner", "date", "header"],
)
def test_a_long_line_is_read_or_refused_promptly(around, piece):
    source = Source("long", around.format(piece * 20_000).encode())
    start = time.process_time()
    read(source, Options(), date(2026, 1, 1))
    assert time.process_time() - start < 5  # quadratic work would take minutes
