"""Measure leaguemgr against its speed goals: python -m tests.benchmarks [PART]... [--seed N]"""

import argparse
import compileall
import gc
import importlib
import os
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.benchmarks.bench import Bench

PARTS = ("engine", "competitions", "nights", "league", "files", "publishing", "window", "phones")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--keep", type=Path, help="a folder in which to keep the generated leagues")
parser.add_argument("--league", type=Path, help="tour a copy of this league in the window too")
arguments = parser.parse_args()

# As in an installed copy, which is compiled, and which keeps the collector out of long work.
compileall.compile_dir(Path(__file__).parents[2] / "leaguemgr", quiet=1)
gc.disable()

if arguments.keep:
    arguments.keep.mkdir(parents=True, exist_ok=True)

with tempfile.TemporaryDirectory() as scratch:
    os.environ["XDG_CONFIG_HOME"] = scratch
    bench = Bench(arguments.seed, Path(scratch), arguments.keep or Path(scratch), arguments.league)
    parts = arguments.parts or PARTS
    if {"window", "phones"} & set(parts):  # before a PDF starts one that has no widgets
        application = QApplication([])
    print("| What | Measured | Goal | |\n| --- | --- | --- | --- |")
    for part in parts:
        importlib.import_module(f"tests.benchmarks.{part}").run(bench)
