"""Names of players, lists and tags: how they are tidied, matched and searched."""

import re
import unicodedata

from leaguemgr.model.errors import LeagueError
from leaguemgr.model.wording import quoted

MAX_NAME_LENGTH = 200

# Controls, and the invisible marks that copying from a web page leaves behind.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_BLANK = " \u115f\u1160\u200c\u200d\u2800\u3164\ufe0f\uffa0"  # these show only beside others
# Letters whose stroke or ligature Unicode doesn't treat as an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def checked_name(text: str, of: str = "player") -> str:
    name = tidy(text)
    if not name.strip(_BLANK):
        raise LeagueError(f"The name is empty. Give the {of} a name.")
    if len(name) > MAX_NAME_LENGTH:
        raise LeagueError(f"The name {quoted(name)} is longer than {MAX_NAME_LENGTH} letters.")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", tidy(name)).casefold())


def search_key(name: str) -> str:
    """Also without accents: for finding and sorting, never for identity."""
    if name.isascii():
        return " ".join(name.lower().split())
    letters = unicodedata.normalize("NFKD", name_key(name))
    return "".join(c for c in letters if not unicodedata.combining(c)).translate(_PLAIN_LETTERS)
