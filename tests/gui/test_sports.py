import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit

from leaguemgr.model.sports import SPORTS
from tests.gui.driving import choose, click, dialog, open_page, press, settle, type_keys
from tests.gui.night.running import Organiser


def offered(parent):
    """All the words on its controls."""
    shown = [
        *(each.text() for kind in (QLabel, QAbstractButton) for each in visible(parent, kind)),
        *(each.placeholderText() for each in visible(parent, QLineEdit)),
        *(each.itemText(at) for each in visible(parent, QComboBox) for at in range(each.count())),
    ]
    return " ".join(shown).lower()


def visible(parent, kind):
    return [each for each in parent.findChildren(kind) if each.isVisible()]


def test_a_new_league_is_given_its_sport(launch, tmp_path):
    window = launch()
    click(window, "New league")
    dialog().name.setText("Padel")
    dialog().folder.setText(str(tmp_path))
    dialog().sport.setCurrentText("Padel")
    click(dialog(), "Create")
    settle(window)
    settings = window.workspace.session.overview.main_settings
    assert (settings.sport, settings.margin, settings.draws) == ("padel", 0.4, "no")
    assert open_page(window, "results").entry.form.kind.currentText() == "Doubles"
    page = open_page(window, "night")
    settle(window)
    assert page.starter.form.format.currentText().startswith("Doubles")


def test_a_chess_club_sees_no_partner_neutral_or_court(club, launch, path):
    club.set(sport="chess")
    club.play("04-29", "Ann", "Bo")
    window = launch(path)
    results = open_page(window, "results")
    settle(window)
    seen = offered(results)
    results.table.selectRow(0)
    click(results, "Edit")
    seen += offered(dialog())
    dialog().reject()
    organiser = Organiser(window)
    seen += offered(organiser.page)
    organiser.start(2).press("Ctrl+R")
    seen += offered(organiser.page)
    assert all(word in seen for word in ("white", "boards", "draw"))
    assert [word for word in ("partner", "neutral", "court", "teams") if word in seen] == []


def test_an_unusual_score_is_queried_wherever_it_is_typed(club, launch, path):
    club.set(sport="table-tennis")
    window = launch(path)
    open_page(window, "results").setFocus()
    type_keys("ann\nbo\n111-9\n")
    assert dialog().text().startswith("111-9 is an unusually high score.")
    click(dialog(), "Cancel")
    settle(window)
    type_keys("11-9 14-12\n")
    organiser = Organiser(window).start(2)
    organiser.press("Ctrl+R", "=")
    assert "draw" in dialog().text()
    organiser.click("Save it", dialog())
    assert [game.result.text for game in club.league.games.each()] == ["11-9 14-12", "½-½"]


def test_choosing_a_sport_later_shows_what_it_sets_and_can_be_overruled(club, window):
    choose(window, "Settings")
    fields = dialog().fields
    fields["sport"].setCurrentText("Squash")
    assert (fields["margin"].value(), fields["draws"].currentText()) == (0.4, "No")
    fields["margin"].setValue(0)
    press("Return")
    settle(window)
    settings = club.league.club.settings(1)
    assert (settings.sport, settings.margin, settings.usual_score) == ("squash", 0, 15)


@pytest.mark.parametrize("sport", SPORTS)
def test_a_sport_chosen_later_is_the_same_as_one_chosen_at_first(shell, tmp_path, sport):
    shell.ok("settings", "sport=chess")
    shell.ok("settings", f"sport={sport}")
    fresh = tmp_path / "fresh.league"
    assert shell.bare("new", fresh, "--sport", sport).exit_code == 0
    later = shell.ok("settings", "--format", "csv").stdout
    first = shell.bare("settings", fresh, "--format", "csv").stdout
    assert first.splitlines()[2:] == later.splitlines()[2:]


def test_commands_query_an_unusual_score_and_name_the_sports(shell, tmp_path):
    assert (
        "must be chess, table-tennis" in shell.bare("new", tmp_path / "a", "--sport", "go").stderr
    )
    assert not (tmp_path / "a").exists()
    shell.add("Ann", "Bo")
    shell.ok("settings", "sport=badminton", "usual_score=15")
    assert "--yes" in shell.refusal("add-game", "Ann", "Bo", "21-9")
    shell.ok("add-game", "Ann", "Bo", "21-9", "--yes")
    assert "211-9 is an unusually" in shell.refusal("edit-game", 1, "--result", "211-9")
