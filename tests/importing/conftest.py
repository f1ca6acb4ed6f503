import pytest


@pytest.fixture
def file(tmp_path):
    """Writes text or bytes to a file and gives its path."""

    def write(content, name="games.csv", encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


@pytest.fixture
def games(shell):
    """The league's games, each as 'date first second score', with ! if it isn't rated."""

    def read():
        return [
            f"{g['date']} {'+'.join(g['first'])} {'+'.join(g['second'])} "
            f"{g['score']:g}{'' if g['rated'] else '!'}"
            for g in shell.json("games")
        ]

    return read
