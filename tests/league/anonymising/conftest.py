import re

import pytest


@pytest.fixture
def traces(path):
    """Which of these words are in the bytes of the league, or of any backup."""

    def find(*words):
        files = [path, *path.parent.glob("*.backups/**/*.league")]
        raw = " ".join(file.read_bytes().decode(errors="ignore") for file in files).casefold()
        return [word for word in words if word.casefold() in raw]

    return find


@pytest.fixture
def log(shell):
    """One column of the log, oldest first, with X for each label."""

    def read(key="summary"):
        entries = reversed(shell.json("log"))
        return [re.sub(r"Anonymous \d+", "X", each[key]) for each in entries if each[key]]

    return read
