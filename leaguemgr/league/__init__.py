"""A league and everything that can be done to it.

Read through a League's attributes. To change it, build a Change with one of this package's
functions and pass that to `League.apply`, the one door.
"""

from leaguemgr.league.change import Change, Outcome
from leaguemgr.league.league import League

__all__ = ["Change", "League", "Outcome"]
