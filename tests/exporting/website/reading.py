"""Reading a published website back."""

import re
from html import unescape


def text(path):
    """Its words, with a space wherever there was a tag."""
    return " ".join(re.sub(r"<[^>]+>", " ", path.read_text("utf-8")).split())


def words(path):
    return unescape(text(path))


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
