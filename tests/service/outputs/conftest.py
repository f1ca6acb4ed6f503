import pytest


@pytest.fixture
def out(qapp, shell, tmp_path):
    """The folder that closing writes everything to, after two weeks closed one at a time."""
    folder = tmp_path / "out"
    kinds = "bulletin", "website", "summary", "standings"
    shell.add("Ann", "Bo", "Cyrano")
    shell.ok("on-close", folder, *(f"--write={kind}" for kind in kinds))
    for first, second, day in (("Cyrano", "Ann", "2025-03-04"), ("Ann", "Bo", "2025-03-11")):
        shell.ok("add-game", first, second, "w", "--date", day)
        shell.ok("close")
    return folder
