"""The command line: it gathers input, calls the league, and prints what comes back."""

from leaguemgr.cli import (
    anonymising,
    closing,
    corrections,
    entering,
    game_corrections,
    games,
    importing,
    insight,
    pairing,
    publishing,
    reports,
    seasons,
    upkeep,
)
from leaguemgr.cli.group import Commands

leaguemgr = Commands(
    "leaguemgr",
    help="A league manager for small clubs.\n\n`leaguemgr [FILE]` opens the window, on FILE or "
    "else the last league. The commands do the same work without one.",
)
leaguemgr.add_section("The weekly loop", entering, games, seasons, closing)
leaguemgr.add_section("Reports", reports)
leaguemgr.add_section("Corrections", game_corrections, corrections, anonymising)
leaguemgr.add_section("Importing, exporting and publishing", importing, publishing)
leaguemgr.add_section("Understanding the ratings, and pairing", insight, pairing)
leaguemgr.add_section("Looking after the file", upkeep)
