"""The words that the importer knows, and what a column's header says."""

import re
import tomllib
from functools import cache, lru_cache
from typing import NamedTuple

from leaguemgr.bundled import RESOURCES
from leaguemgr.model.names import search_key

COLOURS = ("red", "blue", "yellow", "green")
# "other" comes before "one", so that "My opponent" is the opponent.
SIDE_WORDS = ("white", "black", "home", "away", *COLOURS, "other", "one")

_USUAL_SIDE = {
    **dict.fromkeys(("white", "home", "one", "winner"), 1),
    **dict.fromkeys(("black", "away", "other", "loser"), 2),
}
_DECOYS = ("decoy", "id", "rating", "rd", "given_name", "surname")
_LONGEST_HEADER, _LONGEST_PHRASE, _SHORTEST_COMPOUND = 80, 3, 5
_HINT = re.compile(r"\(.*\)|\[.*\]")
_WORD_ENDING = re.compile(r"(?<=\d)(st|nd|rd|th|er)\b|'s\b")
_CAPITAL_WITHIN = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


class Header(NamedTuple):
    text: str = ""
    meanings: frozenset[str] = frozenset()
    markers: tuple[str, ...] = ()  # the 1s, 2s, As and Bs in it
    team_marker: str = ""  # the one that follows a word for "team"
    understood: bool = False  # whether it holds only words that we know

    def means(self, *meanings: str) -> bool:
        return self.understood and not self.is_decoy and self.mentions(*meanings)

    def mentions(self, *meanings: str) -> bool:
        return not self.meanings.isdisjoint(meanings)

    @property
    def is_decoy(self) -> bool:
        return self.mentions(*_DECOYS)

    @property
    def owner(self) -> str:
        """The word, such as "home" or "loser", that says whose column this is."""
        return next((word for word in (*SIDE_WORDS, "winner", "loser") if self.mentions(word)), "")

    @property
    def side(self) -> int:
        """1 or 2 if custom puts its owner first or second, else 0."""
        return _USUAL_SIDE.get(self.owner, 0)


@cache
def vocabulary(section: str) -> dict[str, frozenset[str]]:
    """Each meaning's words."""
    lists = tomllib.loads((RESOURCES / "import-words.toml").read_text("utf-8"))[section]
    return {key: frozenset(map(search_key, re.split(r",\s+", text))) for key, text in lists.items()}


def cell_is(meaning: str, cell: str) -> bool:
    return search_key(cell) in vocabulary("cell")[meaning]


def titles_a_competition(header: Header) -> bool:
    """Such as "Tournament" or "event_name", but not "Event date"."""
    words, known = set(loose_words(_HINT.sub("", header.text))), vocabulary("competition")
    return bool(words & known["titles"]) and words <= known["titles"] | known["extras"]


def titles_a_pair(header: Header) -> bool:
    """Such as "Pair 1" or "Winning pair", but not "Team 1", which may have a name of its own."""
    return not vocabulary("pairs")["titles"].isdisjoint(
        _words(_CAPITAL_WITHIN.sub(" ", header.text[:_LONGEST_HEADER]))
    )


def marker_number(marker: str) -> int:
    """0 for no marker."""
    return int(marker) if marker.isdecimal() else ["", *"abcd"].index(marker)


@lru_cache(maxsize=4096)
def read_header(text: str) -> Header:
    text = text.strip()
    if len(text) > _LONGEST_HEADER:
        return Header(text)
    whole = _header(text)
    if whole.understood or whole.is_decoy:
        return whole
    without_hint = _header(_HINT.sub("", text))
    return without_hint._replace(text=text) if without_hint.understood else whole


@lru_cache(maxsize=4096)
def loose_words(text: str) -> tuple[str, ...]:
    """Of a title, known or not: "2ndPlace" has "2" and "place"."""
    plain = search_key(_CAPITAL_WITHIN.sub(" ", text[:_LONGEST_HEADER]))
    return tuple(re.findall(r"[^\W\d_]+|\d+|#", _WORD_ENDING.sub("", plain)))


def _header(text: str) -> Header:
    words = _words(text)
    if not _all_known(words):
        words = _words(_CAPITAL_WITHIN.sub(" ", text))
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


def _words(text: str) -> list[str]:
    """Known phrases, such as "half time", stay whole."""
    loose = re.findall(r"[^\W\d_]+|\d+", _WORD_ENDING.sub("", search_key(text)))
    words = []
    while loose:
        lengths = range(_LONGEST_PHRASE, 1, -1)
        length = next((n for n in lengths if " ".join(loose[:n]) in _meanings()), 1)
        words += _taken_apart(" ".join(loose[:length]))
        del loose[:length]
    return words


def _taken_apart(word: str) -> list[str]:
    """The halves of a compound such as "hometeam", or else the word itself."""
    if _all_known([word]) or len(word) < _SHORTEST_COMPOUND:
        return [word]
    halves = ([word[:at], word[at:]] for at in range(1, len(word)))
    return next(filter(_all_known, halves), [word])


def _all_known(words: list[str]) -> bool:
    return all(word in _meanings() or _marker(word) for word in words)


def _marker(word: str) -> str:
    if re.fullmatch("[1-9a-d]|1[0-9]", word):
        return word
    return next((number for number, words in vocabulary("markers").items() if word in words), "")


@cache
def _meanings() -> dict[str, set[str]]:
    by_word: dict[str, set[str]] = {}
    for meaning, words in vocabulary("header").items():
        for word in words:
            by_word.setdefault(word, set()).add(meaning)
    return by_word
