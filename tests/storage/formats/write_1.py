"""Writes 1-rich.league and what format 1 reported of it. Run it with the code of commit 3834f9f."""

import json
import shutil
import subprocess
import sys
import tempfile
from datetime import date, datetime
from pathlib import Path

from leaguemgr.league import League, nights
from leaguemgr.model.results import parse_result

HERE = Path(__file__).parent
COMMANDS = """
    settings sides=white-black advantage=30 --list Singles
    add-player Zoë --rating 1800 --rd 80
    add-player Борис --rating 1400 --list Doubles
    add-player Gone
    import SHEET
    rename Cyril Cy
    merge Dee Di
    delete-player Gone --reason left
    edit-player Bo --tags junior,captain --private
    edit-player Flo --retired
    edit-game 2 --result 0-1 --reason misheard
    delete-game 3
    add-game Ann Bo 11-7|9-11|11-5 --date 2025-03-18 --partners Cy Di
    add-game Zoë Борис 0.75 --date 2025-03-18 --partners Ed _
    add-game Ed Zoë +/- --date 2025-03-19
    add-game Ed Bo 2,5-1,5|(adj) --date 2025-03-19 --unrated --neutral
    season Spring --from 2025-03-01 --to 2025-05-31 --points 3-1-0 --min-games 2
    close
    add-game Zoë Di d --date 2025-03-05 --reason late
"""
REPORTS = (
    "players",
    "games",
    "seasons",
    "log",
    "settings --list Singles",
    "standings --all --list Singles",
    "standings --all --list Doubles",
    "standings --season Spring --list Singles",
    "history Zoë --list Singles",
)


def run(path, command, *arguments):
    arguments = [sys.executable, "-m", "leaguemgr", command, path, *arguments]
    return subprocess.run(arguments, check=True, capture_output=True, encoding="utf-8").stdout


def night(league, night_format, day, names, results):
    league.apply(nights.start_night(night_format, day))
    league.apply(nights.check_in([league.player_named(name).id for name in names.split()]))
    league.apply(nights.make_groups(3) if night_format == "groups" else nights.pair_next_round())
    boards = league.nights.boards(league.nights.current().id)
    for board, result in zip(boards, results, strict=False):
        league.apply(nights.record_board(board.id, parse_result(result)))
    return boards


def write(path):
    run(path, "new", "--name", "Café club")
    for line in COMMANDS.strip().splitlines():
        words = (word.replace("|", " ").strip("_") for word in line.split())
        run(path, *(HERE / "1-rich.csv" if word == "SHEET" else word for word in words))
    with League.open(path, lambda: datetime(2025, 4, 30, 20)) as league:
        night(league, "doubles", date(2025, 4, 1), "Ann Bo Cy Di Ed", ["11-3"])
        league.apply(nights.finish_night())
        night(league, "groups", date(2025, 4, 1), "Ann Bo Cy Di Ed Zoë", ["w", "l"])
        league.apply(nights.finish_night())
        boards = night(league, "singles", date(2025, 4, 29), "Ann Bo Cy Di Ed Zoë Борис", ["d"])
        league.apply(nights.fix_board(boards[1].id, fixed=True))
        league.apply(nights.check_out(boards[0].first[0]))
    run(path, "add-player", "Undone")
    run(path, "undo")


with tempfile.TemporaryDirectory() as folder:
    write(path := Path(folder, "1-rich.league"))
    reports = {each: json.loads(run(path, *each.split(), "--format", "json")) for each in REPORTS}
    (HERE / "1-rich.json").write_text(json.dumps(reports, ensure_ascii=False, indent=1), "utf-8")
    shutil.copy(path, HERE)
