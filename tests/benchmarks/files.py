"""Importing, exporting, tuning and publishing, from the command line."""

import csv
import sqlite3
from contextlib import closing
from datetime import date
from statistics import median

from leaguemgr.importing import apply, reading
from leaguemgr.importing.formats.sources import Source
from leaguemgr.importing.options import Options
from leaguemgr.league import League
from tests.benchmarks.bench import process, report, report_ratio, seconds, written
from tests.benchmarks.histories import SIZES


def run(bench):
    importing(bench)
    long = SIZES["county"]
    short = long._replace(weeks=long.weeks // 10)
    for what, arguments in {
        "Import": lambda size: ["import", empty(bench), bench.results_file(size)],
        "Export games as CSV": lambda size: export(bench, size, ".csv"),
        "Export games as XLSX": lambda size: export(bench, size, ".xlsx"),
        "Tune": lambda size: ["tune", bench.league(size)],
        "Publish": lambda size: ["publish", bench.league(size), bench.new_path()],
    }.items():
        (time, memory), (short_time, short_memory) = (
            command(*arguments(size)) for size in (long, short)
        )
        report_ratio(f"{what}, county, against a tenth of it", time, short_time, 12)
        report_ratio(f"{what}: memory", memory, short_memory, 12, "{:.0f} MB".format)
    for name, size in SIZES.items():
        path = bench.league(size)
        report(
            f"The `standings` command, {name}",
            written(median(command("standings", path)[0] for _ in range(3))),
        )


def importing(bench):
    source = bench.results_file(SIZES["county"])

    def bare():
        with (
            source.open(newline="") as file,
            closing(sqlite3.connect(bench.new_path(".db"))) as db,
            db,
        ):
            db.execute("CREATE TABLE games (date, first, second, first_score, second_score)")
            db.executemany("INSERT INTO games VALUES (?, ?, ?, ?, ?)", csv.reader(file))

    def ours():
        with League.open(empty(bench)) as league:
            read = reading.read(Source.at(source), Options(), date.today())
            league.apply(apply.import_files([read], []), backup="import")

    what = "Import 208,000 games, against a bare `csv.reader` and `executemany`"
    report_ratio(what, seconds(ours, 3), seconds(bare, 3), 8)


def command(*arguments):
    time, output = process("-m", "tests.benchmarks.probe", "command", *arguments)
    return time, float(output.split()[-1])


def empty(bench):
    with League.create(bench.new_path(".league"), "Empty") as league:
        return league.file.path


def export(bench, size, suffix):
    return ["export", bench.league(size), bench.new_path(suffix), "--report", "games"]
