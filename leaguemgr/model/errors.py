"""Refusals. Each message is a plain sentence for the organiser: the cause, then the remedy."""


class LeagueError(Exception):
    """Something can't be done, and nothing has changed."""


class FileLocked(LeagueError):
    """Another program held the league for longer than we wait."""


class FileDamaged(LeagueError):
    """The file isn't a whole league, so a backup is worth offering if it has any."""


class FileMoved(LeagueError):
    """The open file is no longer the one at its path."""


class Cancelled(LeagueError):
    def __init__(self) -> None:
        super().__init__("Cancelled. Nothing was changed.")
