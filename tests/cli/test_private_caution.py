"""A competition's export names private players, and says so. A picture gives their labels."""

import pytest

from leaguemgr.league.changes.players import set_private
from tests.wall import Cup


@pytest.mark.parametrize(("kind", "cautioned"), [("csv", True), ("pdf", True), ("PNG", False)])
def test_an_export_that_names_a_private_entrant_says_so(
    qapp, club, shell, tmp_path, kind, cautioned
):
    name = Cup(club.league, "round-robin", ["Yan", "Zed"]).draw().state.name
    export = "export", tmp_path / f"table.{kind}", "--competition", name
    assert shell.ok(*export).stderr == ""
    club.apply(set_private(club.id("Zed"), True))
    assert ("Zed is private" in shell.ok(*export).stderr) == cautioned
