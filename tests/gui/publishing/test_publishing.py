import shutil

import pytest
from PySide6.QtGui import QGuiApplication

from leaguemgr.bundled import MANUAL
from leaguemgr.league.changes import players
from leaguemgr.service.outputs import on_close
from leaguemgr.service.outputs.register import ChosenOutputs
from tests.gui.driving import choose, click, dialog, open_page, settle
from tests.outputs import everything_in, pdf_pages


@pytest.fixture
def out(qapp, played, tmp_path):
    played.apply(players.rename_player(played.id("Cy"), "Cyrano"))
    on_close.choose(played.league, ChosenOutputs(tmp_path / "out", on_close.USUAL))
    on_close.write_outputs(played.league)
    return tmp_path / "out"


def test_a_late_result_shows_that_the_outputs_are_due(out, played, window, qtbot):
    due = window.workspace.outputs
    assert not due.isVisible()
    played.play("03-13", "Di", "Ann")
    qtbot.waitUntil(due.isVisible)
    assert due.heading.text() == f"The bulletin, website and summary in {out} are out of date."
    click(due, "Update now")
    settle(window)
    assert not due.isVisible() and window.banner.heading.text().startswith("Wrote the bulletin")
    assert "Di" in (out / "summary-2025-03-10.txt").read_text("utf-8")
    choose(window, "Undo")
    assert due.isVisible()
    choose(window, "Close week")
    assert not due.isVisible()


def test_they_are_still_due_if_they_could_not_be_written(out, window):
    shutil.rmtree(out)
    choose(window, "Close week")
    assert "is missing" in window.banner.heading.text() and window.workspace.outputs.isVisible()


def test_publishing_says_what_goes_online_and_where_to_read_how(out, window, choose_file):
    choose_file(out / "by hand").mkdir()
    choose(window, "Publish the website")
    banner = window.banner
    assert banner.heading.text() == f"Wrote {out / 'by hand' / 'index.html'}."
    assert banner.detail.isVisible() and banner.offered == ["Open"]
    assert banner.detail.text().startswith("The whole folder is what goes online")
    heading = banner.detail.text().partition("“")[2].partition("”")[0]
    assert f"\n## {heading}\n" in (MANUAL / "publishing.md").read_text("utf-8")


def test_anonymising_rewrites_a_website_published_from_the_menu(out, window, choose_file):
    choose_file(out / "by hand").mkdir()
    choose(window, "Publish the website")
    table = choose_file(out.parent / "table.csv")
    choose(window, "Export this page")
    assert "cyrano" in everything_in(out / "by hand")
    open_page(window, "players").show_player(3, 1)
    settle(window)
    choose(window, "Anonymise")
    click(dialog(), "Anonymise")
    settle(window)
    assert "cyrano" not in everything_in(out)
    assert "Upload it again" in window.banner.heading.text()
    assert str(table) in window.banner.detail.text()
    assert not window.workspace.outputs.isVisible()


def test_quitting_straight_after_marking_private_still_rewrites(out, window, qtbot):
    window.workspace.session.apply(players.set_private(3, True))
    window.close()
    qtbot.waitUntil(lambda: not window.isVisible())
    assert "cyrano" not in everything_in(out)


def test_a_name_hidden_elsewhere_goes_when_the_league_is_opened(out, played, launch, path):
    played.apply(players.set_private(3, True))
    launch(path)
    assert "cyrano" not in everything_in(out)


def test_an_earlier_weeks_bulletin_and_summary(played, window, choose_file, tmp_path):
    choose_file(tmp_path / "a.pdf")
    for action in ("Save", "Copy summary"):
        choose(window, "Earlier bulletins")
        dialog().period.setCurrentIndex(1)
        click(dialog(), action)
        settle(window)
    assert "Bulletin · Week of 3 Mar 2025" in pdf_pages(tmp_path / "a.pdf")[0]
    assert "the week of 3 Mar 2025" in QGuiApplication.clipboard().text()
