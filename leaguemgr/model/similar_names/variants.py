"""Other ways of writing one person's name: by ear, by a nickname, or in part.

These are weaker signs than a near spelling, so they serve where each pair is looked at in turn.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from leaguemgr.model.names import search_key
from leaguemgr.model.similar_names.nicknames import full_names

Words = tuple[str, ...]
Pair = tuple[int, int]

_MOST_CANDIDATES = 3  # a name that fits more people than this points to none of them
_SHORTEST_PREFIX = 3
_SAME_SOUNDS = (
    (r"(ie|ey|ee|y)$", "i"),
    (r"y", "i"),
    (r"ph", "f"),
    (r"ck|c(?![eih])", "k"),
    (r"z", "s"),
    (r"(?<=[aeiou])h(?![aeiou])", ""),
    (r"(?<=...)e$", ""),
    (r"(.)\1", r"\1"),
)


def variant_pairs(names: Sequence[str]) -> list[Pair]:
    """Indexes, the lower first. A name with a number or brackets was made distinct on purpose."""
    plain = {at: _words(name) for at, name in enumerate(names) if not re.search(r"[\d(\[]", name)}
    plain = {at: words for at, words in plain.items() if words}
    pairs = (*_sounding_alike(plain), *_familiar(plain), *_partial(plain))
    return list(dict.fromkeys((min(pair), max(pair)) for pair in pairs))


def _sounding_alike(names: dict[int, Words]) -> Iterator[Pair]:
    """Sam Newby and Sam Newbie."""
    by_sound = defaultdict(list)
    for at, words in names.items():
        by_sound[tuple(sorted(map(_sound, words)))].append(at)
    for group in by_sound.values():
        if len(group) <= _MOST_CANDIDATES + 1:
            yield from combinations(group, 2)


def _familiar(names: dict[int, Words]) -> Iterator[Pair]:
    """Bob, Rob and Robert, with one surname."""
    short_for, by_surname = full_names(), defaultdict(list)
    for at, words in names.items():
        if len(words) > 1 and len(words[-1]) > 1:
            by_surname[words[1:]].append(at)
    for family in by_surname.values():
        forms = {at: {names[at][0], *short_for.get(names[at][0], ())} for at in family}
        for one, other in combinations(family, 2):
            short, long = sorted((names[one][0], names[other][0]), key=len)
            begins_it = len(short) >= _SHORTEST_PREFIX and long.startswith(short)
            if begins_it or forms[one] & forms[other]:
                yield one, other


def _partial(names: dict[int, Words]) -> Iterator[Pair]:
    """Viktor or Hazel for Viktor Hazel, and Mary Smith for Mary Jane Smith."""
    by_part = defaultdict(list)
    for at, words in names.items():
        for part in {words[:1], words[-1:], words[:2], (words[0], words[-1])}:
            if len(part) < len(words):
                by_part[part].append(at)
    for at, words in names.items():
        if len(fuller := by_part.get(words, [])) <= _MOST_CANDIDATES and len(words[-1]) > 1:
            yield from ((at, other) for other in fuller if len(names[other][-1]) > 1)


def _words(name: str) -> Words:
    """The given name first, also for "Hughes, Tom"."""
    surname, _, given = search_key(name).partition(",")
    return tuple(re.findall(r"\w+", f"{given} {surname}"))


def _sound(word: str) -> str:
    for spelling, sound in _SAME_SOUNDS:
        word = re.sub(spelling, sound, word)
    return word
