"""The words that the importer knows, and what a column's header says."""

import re
import tomllib
from functools import cache, lru_cache
from typing import NamedTuple

from leaguemgr.bundled import RESOURCES
from leaguemgr.model.names import search_key

FIRST_SIDES, SECOND_SIDES = (
    frozenset({"white", "home", "one"}),
    frozenset({"black", "away", "other"}),
)
SIDES = FIRST_SIDES | SECOND_SIDES
_LONGEST_HEADER = 60


class Header(NamedTuple):
    text: str = ""
    meanings: frozenset[str] = frozenset()
    markers: tuple[str, ...] = ()  # the 1s, 2s, As and Bs in it
    team_marker: str = ""  # the one that follows a word for "team"
    understood: bool = False  # whether it holds only words that we know

    def means(self, *meanings: str) -> bool:
        return self.understood and not self.is_decoy and not self.meanings.isdisjoint(meanings)

    @property
    def is_decoy(self) -> bool:
        return not self.meanings.isdisjoint(("decoy", "rating", "rd", "given_name", "surname"))

    @property
    def side(self) -> int:
        """1 or 2 if a word such as "home" or "loser" says which, else 0."""
        if self.meanings & {*FIRST_SIDES, "winner"}:
            return 1
        return 2 if self.meanings & {*SECOND_SIDES, "loser"} else 0


@cache
def vocabulary(section: str) -> dict[str, frozenset[str]]:
    """Each meaning's words."""
    lists = tomllib.loads((RESOURCES / "import-words.toml").read_text("utf-8"))[section]
    return {key: frozenset(map(search_key, re.split(r",\s+", text))) for key, text in lists.items()}


def cell_is(meaning: str, cell: str) -> bool:
    return search_key(cell) in vocabulary("cell")[meaning]


def marker_number(marker: str) -> int:
    return int(marker) if marker.isdecimal() else "abcd".index(marker) + 1


@lru_cache(maxsize=4096)
def read_header(text: str) -> Header:
    text = text.strip()
    if len(text) > _LONGEST_HEADER:
        return Header(text)
    words = _words(text) if _all_known(_words(text)) else _words(_split_capitals(text))
    meanings: set[str] = set()
    markers, team_marker, after_team = [], "", False
    for word in words:
        if marker := _marker(word):
            markers.append(marker)
            team_marker = marker if after_team else team_marker
        own = _meanings().get(word, set())
        after_team = "team" in own
        meanings |= own - {"filler"}
    understood = bool(meanings or markers) and _all_known(words)
    return Header(text, frozenset(meanings), tuple(markers), team_marker, understood)


@cache
def _meanings() -> dict[str, set[str]]:
    by_word: dict[str, set[str]] = {}
    for meaning, words in vocabulary("header").items():
        for word in words:
            by_word.setdefault(word, set()).add(meaning)
    return by_word


def _marker(word: str) -> str:
    if re.fullmatch("[1-9a-d]", word):
        return word
    return next((number for number, words in vocabulary("markers").items() if word in words), "")


def _all_known(words: list[str]) -> bool:
    return all(word in _meanings() or _marker(word) for word in words)


def _split_capitals(text: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", text)


def _words(text: str) -> list[str]:
    """Known phrases stay whole, and run-together words such as "hometeam" come apart."""
    loose = re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=\d)(st|nd|rd|th|er)\b", "", search_key(text)))
    words = []
    while loose:
        length = next((n for n in (3, 2) if " ".join(loose[:n]) in _meanings()), 1)
        word, loose = " ".join(loose[:length]), loose[length:]
        cuts = ([word[:at], word[at:]] for at in range(1, len(word)) if len(word) > 4)
        words += next((parts for parts in ([word], *cuts) if _all_known(parts)), [word])
    return words
