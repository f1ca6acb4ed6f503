"""The key and the organiser's choices. They stay with this user, as leagues get passed round."""

import secrets
from typing import cast

from leaguemgr.league.phones.deciding import Automatic
from leaguemgr.service.preferences import Preferences

_KEY_BYTES = 16


class PhoneChoices:
    def __init__(self, preferences: Preferences, league_uid: str) -> None:
        self._preferences, self._prefix = preferences, f"phones/{league_uid}/"

    def key(self, *, replace: bool = False) -> str:
        """It is refused if it can't be saved, or a replaced key would come back another day."""
        with self._preferences.transaction() as values:
            if replace or not values.get(f"{self._prefix}key"):
                values.set(f"{self._prefix}key", secrets.token_hex(_KEY_BYTES))
            return str(values.get(f"{self._prefix}key"))

    @property
    def address(self) -> str:
        """The last one that was used."""
        return str(self._preferences.get(f"{self._prefix}address", ""))

    @address.setter
    def address(self, ip: str) -> None:
        self._preferences.set(f"{self._prefix}address", ip)

    @property
    def automatic(self) -> Automatic:
        return cast(Automatic, self._preferences.get(f"{self._prefix}automatic", "none"))

    @automatic.setter
    def automatic(self, which: Automatic) -> None:
        self._preferences.set(f"{self._prefix}automatic", which)
