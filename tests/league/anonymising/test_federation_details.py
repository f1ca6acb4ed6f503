"""Federation ids and birth years are never published, and anonymising erases them."""

import re
import sqlite3
from contextlib import closing

import pytest

from leaguemgr.league.privacy import as_published
from leaguemgr.reports.players.roster import players_report
from leaguemgr.storage.backup_folders import backups_of
from tests.outputs import everything_in, pdf_pages


def years_in(path):
    """In force, or kept for undo."""
    query = " UNION ".join(
        f"SELECT birth_year FROM {t}federation_details" for t in ("", "journal_")
    )
    with closing(sqlite3.connect(path)) as db:
        return {year for (year,) in db.execute(query) if year}


@pytest.mark.parametrize(
    "fate", [None, ["delete-player", "Zelda"], ["merge", "Zelda", "Di"], ["undo"]]
)
def test_anonymising_leaves_none_anywhere(played, shell, path, traces, fate):
    shell.ok("edit-player", "Ann", "--federation-id", "ANN55501", "--birth-year", "1961")
    shell.ok("add-player", "Zelda", "--federation-id", "OLD77701", "--birth-year", "1937")
    shell.ok("backup")
    new = "--federation-id", "NEW77702", "--birth-year", "1938", "--reason", "now NEW77702"
    shell.ok("edit-player", "Zelda", *new)
    shell.ok("edit-players", "Ann", "Zelda", "--add-tags", "octogenarian")
    shell.ok("edit-players", "Ann", "Zelda", "--remove-tags", "octogenarian")
    if fate:
        shell.ok(*fate)
    shell.ok("backup")
    shell.ok("anonymise", "Zelda", "--yes")
    assert traces("OLD77701", "NEW77702", "ANN55501") == ["ANN55501"]
    assert "octogenarian" not in shell.ok("log").stdout
    files = [path, *(each.path for each in backups_of(path))]
    assert set().union(*map(years_in, files)) == {1961}
    shell.ok("check")


def test_an_anonymised_player_cannot_be_given_any(club, shell):
    shell.ok("anonymise", "Ann", "--yes")
    label = club.league.player(1).name
    assert "anonymised" in shell.refusal("edit-player", label, "--birth-year", "1987")


def test_nothing_published_has_them(played, shell, tmp_path, qapp):
    shell.ok("edit-player", "Ann", "--federation-id", "ZQ55501", "--birth-year", "1937")
    for view in (as_published(played.league), as_published(played.league, but=played.id("Ann"))):
        assert view.players.federation_details() == {}
        assert not any(row.details for row in players_report(view).rows)
    (out := tmp_path / "out").mkdir()
    shell.ok("publish", out / "site")
    shell.ok("export", out / "bulletin.pdf", "--report", "bulletin")
    shell.ok("export", out / "card.pdf", "--report", "card", "--player", "Ann")
    texts = [shell.ok("summary").stdout, *(" ".join(pdf_pages(pdf)) for pdf in out.glob("*.pdf"))]
    texts.append(" ".join(page.read_text("utf-8") for page in out.rglob("*.html")))
    assert all("Ann" in text and not re.search(r"\b1937\b", text) for text in texts)
    assert "zq55501" not in everything_in(out) + texts[0].lower()
