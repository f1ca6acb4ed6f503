"""Names that may be the same person. They are only ever suggested: John and Joan Smith score 90."""

import re
from collections.abc import Sequence

import numpy as np
from rapidfuzz import fuzz, process

from leaguemgr.model.names import search_key

LIKELY = 85
_ROWS_AT_ONCE = 500


def near_matches(name: str, known: Sequence[str], most: int = 3) -> list[str]:
    """Known names that the user may have meant by a misspelt or partial one, best first."""
    found = process.extract(
        name, known, scorer=fuzz.WRatio, processor=_comparable, score_cutoff=75, limit=most
    )
    return [match for match, _, _ in found]


def likely_pairs(names: Sequence[str], others: Sequence[str]) -> list[tuple[int, int, int]]:
    """(index in names, index in others, likeness from 0 to 100), most alike first."""
    left, right = ([_comparable(name) for name in side] for side in (names, others))
    likeness: dict[tuple[int, int], int] = {}
    for start in range(0, len(left), _ROWS_AT_ONCE):
        rows = left[start : start + _ROWS_AT_ONCE]
        scores = process.cdist(rows, right, scorer=fuzz.ratio, score_cutoff=LIKELY, dtype=np.uint8)
        for row, column in np.argwhere(scores).tolist():
            likeness[start + row, column] = int(scores[row, column])
    for pair in (*_initials(names, others), *((i, j) for j, i in _initials(others, names))):
        likeness.setdefault(pair, LIKELY)
    # "Team 1" and "Team 2" were numbered to tell them apart.
    pairs = [
        (i, j, score)
        for (i, j), score in likeness.items()
        if re.findall(r"\d+", left[i]) == re.findall(r"\d+", right[j])
    ]
    return sorted(pairs, key=lambda pair: (-pair[2], pair[:2]))


def _initials(short: Sequence[str], full: Sequence[str]) -> list[tuple[int, int]]:
    """Where a name such as "J. Smith" or "John S" abbreviates another."""
    by_abbreviation: dict[frozenset[str], list[int]] = {}
    for index, words in enumerate(map(_words, full)):
        if len(words) > 1 and all(len(word) > 1 for word in words):
            for abbreviation in ({words[0][0], words[-1]}, {words[0], words[-1][0]}):
                by_abbreviation.setdefault(frozenset(abbreviation), []).append(index)
    return [
        (index, match)
        for index, name in enumerate(short)
        for match in by_abbreviation.get(frozenset(_words(name)), ())
    ]


def _words(name: str) -> list[str]:
    return re.findall(r"\w+", search_key(name))


def _comparable(name: str) -> str:
    """Without accents, punctuation or word order, so that "Alder, Zoe" is "Zoë Alder"."""
    return " ".join(sorted(_words(name))) or name
