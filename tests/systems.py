"""Marks for tests of what can't happen on every system."""

import os

import pytest

moves_an_open_file = pytest.mark.skipif(
    os.name == "nt", reason="Windows doesn't let an open file be moved, deleted or replaced"
)
