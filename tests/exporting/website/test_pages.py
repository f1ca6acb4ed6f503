import re
import shutil

import pytest

from tests.outputs import Page, everything_in, pdf_pages, player_pages

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def week(shell):
    shell.add("Ann", "Bo", "Cyrano")
    shell.ok("add-game", "Ann", "Bo", "w", "--date", "2025-03-04")
    shell.ok("add-game", "Cyrano", "Ann", "w", "--date", "2025-03-11")
    shell.ok("season", "Spring", "--from", "2025-03-01", "--to", "2025-05-31")
    shell.ok("close")
    return shell


def test_links_survive_a_rename_and_a_players_page_says_why(week, tmp_path):
    site = tmp_path / "site"
    week.ok("publish", site)
    address = player_pages(site)["Bo"]
    week.ok("rename", "Bo", "Boris")
    week.ok("publish", site)
    page = Page(address)
    assert (
        "Boris" in page.text
        and "Lost the only rated game, where the expected score was 50%. The rating fell by 162.3"
        in page.text
    )
    assert "polyline" in page.tags


def test_publishing_again_removes_our_old_pages_and_nothing_else(week, tmp_path):
    site = tmp_path / "site"
    week.ok("publish", site)
    cyrano = player_pages(site)["Cyrano"]
    theirs = [site / "players/notes.html", site / "CNAME", cyrano.with_stem(f"{cyrano.stem} copy")]
    for path in theirs:
        shutil.copy(cyrano, path)
    week.ok("delete-game", 2)
    week.ok("season", "Spring", "--delete")
    week.ok("publish", site)
    assert not any(
        (site / name).exists()
        for name in (cyrano, "results/2025-03-10.html", "seasons", "seasons.html")
    )
    assert all(path.exists() for path in theirs)


def test_a_file_that_is_not_ours_is_never_replaced(week, tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    (site / "index.html").write_text("Our own home page")
    assert "index.html wasn't written for this league" in week.refusal("publish", site)
    assert [(path.name, path.read_text()) for path in site.iterdir()] == [
        ("index.html", "Our own home page")
    ]


def test_closing_writes_the_chosen_outputs_and_they_keep_private_things_private(week, tmp_path):
    out = tmp_path / "out"
    week.ok(
        "on-close",
        out,
        *(f"--write={name}" for name in ("bulletin", "website", "summary", "standings")),
    )
    week.ok("edit-game", 2, "--result", "3-2", "--date", "2025-03-04", "--reason", "secretreason")
    week.ok("rename", "Cyrano", "Christian")
    week.ok("edit-player", "Christian", "--private", "--tags", "secrettag", "--rating", 1200)
    week.ok("add-game", "Christian", "Bo", "w", "--date", "2025-03-18")
    assert "Wrote the bulletin, website, summary and standings" in week.ok("close").stdout
    week.ok("export", out / "season.pdf", "--report", "season", "--season", "Spring")
    week.ok("export", out / "card.pdf", "--report", "card", "--player", "Bo")
    published = everything_in(out)
    (label,) = set(re.findall(r"member (\d+)", published))
    assert [word for word in ("cyrano", "christian", "secret") if word in published] == []
    assert f"Corrected: Member {label} beat Ann 3-2 on 4 Mar 2025" in " ".join(
        pdf_pages(out / "bulletin-2025-03-17.pdf")
    )


def test_a_correction_is_in_one_bulletin_only(week, tmp_path):
    week.ok("delete-game", 1)
    for day, expected in (("2025-03-18", True), ("2025-03-25", False)):
        week.ok("add-game", "Ann", "Bo", "w", "--date", day)
        for command in ("close", "reopen", "close"):
            week.ok(command)
        week.ok("export", tmp_path / "a.pdf", "--report", "bulletin")
        assert (
            "Removed: Ann beat Bo on 4 Mar 2025." in " ".join(pdf_pages(tmp_path / "a.pdf"))
        ) == expected


def test_if_the_outputs_fail_the_week_stays_closed(week, tmp_path):
    week.ok("on-close", tmp_path / "out")
    (tmp_path / "out" / "summary-2025-03-17.txt").mkdir()
    week.ok("add-game", "Ann", "Bo", "w", "--date", "2025-03-18")
    result = week.run("close")
    assert result.exit_code == 3
    assert (
        "Wrote the bulletin and website" in result.stderr
        and "the summary wasn't written" in result.stderr
    )
    assert week.json("history", "Bo")[-1]["period"] == "2025-03-17"


def test_a_league_from_someone_else_writes_nowhere(week, tmp_path, monkeypatch):
    week.ok("on-close", tmp_path / "out")
    week.ok("add-game", "Ann", "Bo", "w")
    monkeypatch.setattr("click.get_app_dir", lambda name: str(tmp_path / "another user"))
    week.ok("close")
    assert list((tmp_path / "out").iterdir()) == []


def test_a_deleted_player_is_not_named_in_a_correction(week, tmp_path):
    for step in (
        ["edit-player", "Cyrano", "--private"],
        ["delete-game", 2],
        ["delete-player", "Cyrano"],
    ):
        week.ok(*step)
    week.ok("export", tmp_path / "a.pdf", "--report", "bulletin")
    text = " ".join(pdf_pages(tmp_path / "a.pdf"))
    assert "Removed: a former player beat Ann" in text and "Cyrano" not in text
