"""The command line: it gathers input, calls the league, and prints what comes back."""

from leaguemgr.cli.group import Commands

leaguemgr = Commands(
    "leaguemgr",
    help="A league manager for small clubs.\n\n`leaguemgr [FILE]` opens the window, on FILE or "
    "else the last league. The commands do the same work without one.",
)
leaguemgr.add_section(
    "The weekly loop",
    entering="new demo settings add-player",
    games="add-game add-placings",
    seasons="season",
    closing="close",
)
leaguemgr.add_section(
    "Competitions",
    competitions="competition competitions enter withdraw absent draw challenge",
    competition_reports="fixtures table bracket",
    fixtures="result postpone attach detach change-pairing swap add-fixture",
)
leaguemgr.add_section("Members' phones", phones="serve inbox")
leaguemgr.add_section("Reports", reports="standings players games history awards seasons log")
leaguemgr.add_section(
    "Corrections",
    game_corrections="edit-game delete-game",
    editing_players="edit-player edit-players",
    corrections="rename duplicates merge delete-player reopen undo redo",
    anonymising="anonymise",
)
leaguemgr.add_section(
    "Importing, exporting and publishing",
    importing="import",
    publishing="export publish summary on-close",
)
leaguemgr.add_section(
    "Understanding the ratings, and pairing",
    insight="explain forecast calc tune",
    pairing="pair teams",
)
leaguemgr.add_section("Looking after the file", upkeep="check backup backups restore")
