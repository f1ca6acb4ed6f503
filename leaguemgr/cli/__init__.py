"""The command line: it gathers input, calls the league, and prints what comes back."""

from leaguemgr.cli import corrections, entering, files, insight, reports, upkeep
from leaguemgr.cli.group import Commands

leaguemgr = Commands(
    "leaguemgr",
    help="A league manager for small clubs.\n\n`leaguemgr [FILE]` opens the window, on FILE or "
    "else the last league. The commands do the same work without one.",
)
for module in (entering, reports, corrections, files, insight, upkeep):
    leaguemgr.add_section(module)
