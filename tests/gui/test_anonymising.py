from leaguemgr.league.backups import back_up
from leaguemgr.league.changes import players
from leaguemgr.storage.backup_folders import backups_of
from tests.gui.driving import cells, choose, click, dialog, open_page, settle


def test_a_deleted_player_is_reached_from_the_log(played, window, path):
    played.add("<b>Zelda</b>")
    played.apply(players.delete_player(played.id("<b>Zelda</b>")))
    page = open_page(window, "log")
    settle(window)
    click(page, "Anonymise a former player")
    settle(window)
    click(dialog(), "Anonymise for good")
    assert "Choose whose name" in dialog().remark.text()
    dialog().former.setCurrentText("<b>Zelda</b>")
    dialog().backups.choose("delete")
    click(dialog(), "Anonymise for good")
    settle(window)
    assert dialog() is None
    assert cells(page.table, "summary")[1].startswith("Deleted Anonymous ")
    (backup,) = backups_of(path)
    assert b"Zelda" not in backup.path.read_bytes() + path.read_bytes()

    click(page, "Anonymise a former player")
    settle(window)
    assert "names nobody" in dialog().remark.text()
    assert not dialog().ok.isEnabled()
    click(dialog(), "Cancel")


def test_a_backup_that_keeps_the_name_is_pointed_out(played, window, path):
    locked = back_up(played.league)
    locked.chmod(0o444)
    open_page(window, "players")
    settle(window)
    choose(window, "Anonymise…")
    click(dialog(), "Anonymise for good")
    settle(window)
    assert f"so delete them: {locked}." in dialog().text()
    dialog().accept()
