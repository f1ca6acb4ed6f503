"""Finding somebody's names in text that has no ids, and putting a label in their place."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

from leaguemgr.model.names import search_key
from leaguemgr.model.wording import MONTHS

REMOVED = "[name]"
"""For a name that may be somebody else's too."""

_MONTH = "|".join(f"{month[:3]}(?:{month[3:]})?" for month in MONTHS)
_DATE = re.compile(
    rf"\b\d\d?(?:st|nd|rd|th)? (?:{_MONTH})\b(?: \d{{4}}\b)?|\b(?:{_MONTH}) \d{{4}}\b",
    re.IGNORECASE,
)
# What the program itself wrote in format 1, where it could be taken for a name.
_OWN_WORDS = re.compile(
    r"(?:^|(?<=[.:] ))(?:Added|Changed|Checked|Closed|Corrected|Deleted|Finished|Fixed|Imported"
    r"|Left|Made|Merged|Paired|Recorded|Released|Renamed|Reopened|Retired|Set|Started|Swapped"
    r"|Tagged|The|Undid|Redid|Newly|No)(?=:? )(?! (?:beat|drew|scored|is|now|no|&) | [+−]\d)"
    r"|\b(?:game|round|board|rating|RD) [\d.]*\d|(?<=\w) (?:beat|drew with) (?=\w)"
    r"|\d+-\d+|[+−][\d.]*\d"
    r"|\b[\d,]+ (?:new |waiting )?(?:game|result|rating|rank|player|board|row|week|more)s?\b"
)
# Without a capital letter, these are far more likely to be words than names.
_ALSO_WORDS = frozenset(
    """an art beat best bill black board bob brown can chip close club dawn day do drew else field
    game grace green he hill home hope in king late little long love low man march mark match max
    may min more new night no on or pat play read rich rob rose round said set short so the to
    week white will win won young""".split()  # noqa: SIM905
)
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR")

_Span = tuple[int, int]


class NameHider:
    """Only whole words are replaced, and never within a date or another player's longer name."""

    def __init__(self, names: Iterable[str], label: str, others: Iterable[str] = ()) -> None:
        self._names, self.label = sorted(set(names), key=len, reverse=True), label
        own = {_folded(word) for name in self._names for word in _words(name)}
        self._others = [name for name in others if own & set(map(_folded, _words(name)))]
        shared = {_folded(part) for name in self._others for part in (name, *_parts(name))}
        parts = [part for name in self._names for part in _parts(name)]
        self._sought = [
            (_pattern(each), REMOVED if _folded(each) in shared else label)
            for each in dict.fromkeys([*self._names, *parts])
        ]
        self._spared = [
            (name, list(map(_folded, words)))
            for name in self._others
            if len(words := _words(name)) > 1
        ]

    def in_typed_text(self, text: str) -> str:
        """For a reason or a file's name: in any case or accents, and each part of a name alone."""
        letters = [_folded(letter) for letter in text]
        folded = "".join(letters)
        origin = [at for at, each in enumerate(letters) for _ in each] + [len(text)]

        def spans(pattern: re.Pattern[str]) -> Iterator[_Span]:
            found = ((origin[m.start()], origin[m.end()]) for m in pattern.finditer(folded))
            return (span for span in found if _is_whole(text, span))

        found = [
            (span, label)
            for pattern, label in self._sought
            for span in spans(pattern)
            if text[slice(*span)] not in _ALSO_WORDS
        ]
        if not found:
            return text
        others = (name for name, words in self._spared if all(word in folded for word in words))
        spared = [span for name in others for span in spans(_pattern(name))]
        return _replaced(text, found, spared + [date.span() for date in _DATE.finditer(text)])

    def in_own_sentence(self, text: str) -> str:
        """For what the program wrote, where a name is whole and spelt exactly."""

        def spans(names: Iterable[str]) -> Iterator[_Span]:
            found = (m.span() for name in names for m in re.finditer(re.escape(name), text))
            return (span for span in found if _stands_alone(text, span))

        if not (found := [(span, self.label) for span in spans(self._names)]):
            return text
        own = [each.span() for pattern in (_DATE, _OWN_WORDS) for each in pattern.finditer(text)]
        return _replaced(text, found, [*spans(self._others), *own])


def _replaced(text: str, found: list[tuple[_Span, str]], spared: list[_Span]) -> str:
    """Where two overlap, the one that starts first stands, and then the longer."""
    pieces, done = [], 0
    for (start, end), label in sorted(found, key=lambda each: (each[0][0], -each[0][1])):
        if start >= done and not any(left <= start and end <= right for left, right in spared):
            # A digit that follows mustn't run into the label's number.
            pieces += [text[done:start], label, " " * text[end : end + 1].isdigit()]
            done = end
    return "".join(pieces) + text[done:]


@cache
def _folded(text: str) -> str:
    return " " if text.isspace() else search_key(text)


def _kind(letter: str) -> str:
    """L for a letter or its mark, N for a digit, and otherwise empty."""
    return {"L": "L", "M": "L", "N": "N"}.get(unicodedata.category(letter)[0], "")


def _words(name: str) -> list[str]:
    return "".join(letter if _kind(letter) else " " for letter in name).split()


def _parts(name: str) -> list[str]:
    """First names and surnames, but no initial, number, note in brackets or particle."""
    parts = re.split(r"[\s,\-_./]+", re.sub(r"\(.*?\)", " ", name))
    return [
        part
        for part in parts
        if (len(part) > 1 or (part and _is_unspaced(part)))
        and any(map(str.isalpha, part))
        and not (part.islower() and len(part) <= 3 and not name.islower())
    ]


def _pattern(name: str) -> re.Pattern[str]:
    words = map(re.escape, filter(None, map(_folded, _words(name))))
    return re.compile(r"[\W_]{0,2}".join(words) or re.escape(_folded(name) or name))


def _is_unspaced(letter: str) -> bool:
    return unicodedata.name(letter, "").startswith(_UNSPACED_SCRIPTS)


def _is_whole(text: str, span: _Span) -> bool:
    """A word also ends at a digit or a new capital, as in ZeldaWeek3."""

    def is_edge(at: int) -> bool:
        if at in (0, len(text)):
            return True
        left, right = text[at - 1], text[at]
        return (
            not _kind(left)
            or _kind(left) != _kind(right)
            or (left.islower() and right.isupper())
            or _is_unspaced(left)
            or _is_unspaced(right)
        )

    return span[0] < span[1] and all(map(is_edge, span))


def _stands_alone(text: str, span: _Span) -> bool:
    before, after = text[: span[0]][-1:], text[span[1] :][:1]
    return before in " (" and after in " .,:)\u200e"
