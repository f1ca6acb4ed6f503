from leaguemgr.cli import main

main()
