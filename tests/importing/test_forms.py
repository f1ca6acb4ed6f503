"""Files in the shapes that clubs' own have, and the same files saved in other ways."""

import csv
import io
import json
import re
from datetime import date
from pathlib import Path

import pytest

from tests.club import contents

FORMS = Path(__file__).parent / "forms"
EXPECTED = json.loads((FORMS / "expected.json").read_text("utf-8"))


def essentials(games):
    return sorted(
        [game[key] for key in ("date", "first", "second", "score", "rated")] for game in games
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_each_form(shell, path, name):
    expected, source = EXPECTED[name], FORMS / name
    if name == "no-header.csv":  # it can be read from its contents alone
        assert "Imported 2 games" in shell.ok("import", source, "--dry-run").stdout
    elif "refusal_names" in expected:
        assert expected["refusal_names"] in shell.refusal("import", source)
    result = shell.ok("import", source, *expected.get("options", []))
    assert essentials(shell.json("games")) == essentials(expected.get("games", []))
    assert [int(row) for row in re.findall(r"row (\d+):", result.stderr)] == expected.get(
        "left_out_rows", []
    )
    if "players" in expected:
        held = contents(path)
        ratings = {row[1]: row[3] for row in held["starting_ratings"]}
        found = {row[1]: ratings.get(row[0]) for row in held["players"]}
        assert found == {each["player"]: each["rating"] for each in expected["players"]}


def saved(rows, separator=",", ending="\n", encoding="utf-8", quoting=csv.QUOTE_MINIMAL):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=ending, quoting=quoting).writerows(rows)
    return out.getvalue().encode(encoding)


def redated(rows, pattern):
    def write(match):
        return f"{date.fromisoformat(match[0]):{pattern}}"

    return saved([[re.sub(r"^\d{4}-\d\d-\d\d", write, cell) for cell in row] for row in rows])


WAYS = {
    "semicolons from Excel": lambda rows: saved(rows, ";", "\r\n", "cp1252"),
    "Unicode text from Excel": lambda rows: saved(rows, "\t", "\r\n", "utf-16"),
    "old Mac line ends": lambda rows: saved(rows, ending="\r", encoding="utf-8-sig"),
    "bars, all quoted": lambda rows: saved(rows, "|", quoting=csv.QUOTE_ALL),
    "a separator line": lambda rows: b"sep=;\n" + saved(rows, ";"),
    "shouted headers": lambda rows: saved([[cell.upper() for cell in rows[0]], *rows[1:]]),
    "titles and a footer": lambda rows: saved(
        [["Our club, 2025"], ["Kept by the secretary"], [], *rows, [], ["Total", len(rows)]]
    ),
    "a margin": lambda rows: saved([["", *(f" {cell} " for cell in row), ""] for row in rows]),
    "columns reversed": lambda rows: saved([row[::-1] for row in rows]),
    **{
        f"dates like {pattern}": lambda rows, pattern=pattern: redated(rows, pattern)
        for pattern in (
            "%d.%m.%Y",
            "%m/%d/%y",
            "%d-%b-%y",
            "%a %b %d %Y",
            "%A, %d %B %Y",
            "%Y%m%d",
            "%Y/%m/%d",
        )
    },
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    "name", ["chess.csv", "winner-named.csv", "winner-loser.csv", "doubles.csv"]
)
def test_the_same_games_however_the_file_was_saved(shell, file, name, way):
    rows = list(csv.reader((FORMS / name).read_text("utf-8").splitlines()))
    shell.ok("import", file(WAYS[way](rows)))
    assert essentials(shell.json("games")) == essentials(EXPECTED[name]["games"])
