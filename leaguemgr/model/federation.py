"""What a federation knows a player by. None of it is published, or kept in the log."""

import re
from typing import NamedTuple

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.names import name_key, tidy
from leaguemgr.model.spans import Span
from leaguemgr.model.wording import quoted

MAX_ID_LENGTH = 40
EARLIEST_BIRTH_YEAR = 1800
FEDERATION_RATING_SPAN = Span(0.01, 10_000)

DETAIL_TITLES = {
    "federation_id": "Federation id",
    "birth_year": "Birth year",
    "federation_rating": "Federation rating",
}


class FederationDetails(NamedTuple):
    federation_id: str | None = None
    birth_year: int | None = None
    federation_rating: float | None = None

    def __bool__(self) -> bool:
        return any(value is not None for value in self)

    def filled_from(self, other: "FederationDetails") -> "FederationDetails":
        """These, with the other's in place of any that are missing."""
        return FederationDetails(
            self.federation_id or other.federation_id,
            self.birth_year or other.birth_year,
            self.federation_rating or other.federation_rating,
        )

    def at_odds_with(self, other: "FederationDetails") -> list[str]:
        """The fields for which both have a value, and not the same one."""
        pairs = zip(self._fields, self, other, strict=True)
        return [key for key, own, their in pairs if own and their and own != their]

    def check(self, this_year: int) -> None:
        if self.federation_id is not None:
            _check_id(self.federation_id)
        if self.birth_year is not None:
            Span(EARLIEST_BIRTH_YEAR, this_year, whole=True).check(self.birth_year, "A birth year")
        if self.federation_rating is not None:
            FEDERATION_RATING_SPAN.check(self.federation_rating, "A federation rating")


NO_DETAILS = FederationDetails()


def id_key(federation_id: str) -> str:
    """Equal for ids that differ only in case, spacing, or the zeros that a spreadsheet drops."""
    return name_key(federation_id).replace(" ", "").lstrip("0")


def typed_details(**texts: str) -> FederationDetails:
    """As they are typed, by field. A blank is a missing one."""
    federation_id, year, rating = (tidy(texts.get(key, "")) for key in DETAIL_TITLES)
    if year and not re.fullmatch(r"\d{4}", year):
        raise LeagueError(f"{quoted(year)} isn't a birth year. Write it like 1987.")
    if rating and not re.fullmatch(r"\d+([.,]\d+)?", rating):
        raise LeagueError(f"{quoted(rating)} isn't a federation rating. Write it like 1850.")
    return FederationDetails(
        federation_id or None,
        int(year) if year else None,
        # Federations list an unrated player as 0.
        float(rating.replace(",", ".") or 0) or None,
    )


def _check_id(text: str) -> None:
    if len(text) > MAX_ID_LENGTH:
        raise LeagueError(
            f"The federation id {quoted(text)} is longer than {MAX_ID_LENGTH} characters."
        )
    if not any(map(str.isalnum, id_key(text))):
        raise LeagueError(
            f"{quoted(text)} isn't a federation id. Leave it blank for a player who has none."
        )
