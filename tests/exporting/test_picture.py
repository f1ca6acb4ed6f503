import pytest
from PySide6.QtGui import QColor, QImage

from leaguemgr.exporting.pdf.typesetting import Typesetter
from leaguemgr.exporting.picture import as_picture
from leaguemgr.gui import theme
from leaguemgr.league.change import together
from leaguemgr.league.changes import games
from leaguemgr.model.results import WIN
from leaguemgr.reports.competitions import bracket_table, table_report
from leaguemgr.reports.standings import standings_report
from leaguemgr.reports.table import PLAIN
from tests.spring import play, start
from tests.wall import DAY, LONG_NAME, Cup, names

A_PHONE = 1200  # pixels across


@pytest.fixture
def drawn(monkeypatch, qapp):
    """The size of each text that is set."""
    sizes, draw = {}, Typesetter.draw

    def noting(setter, painter, box, text, face, *rest):
        sizes[text] = face.size
        draw(setter, painter, box, text, face, *rest)

    monkeypatch.setattr(Typesetter, "draw", noting)
    return sizes


def picture(table):
    image, caution = as_picture(table, "Café club", PLAIN)
    assert not caution
    return image


def test_the_standings_are_light_dated_and_legible(club, drawn):
    play(club)
    theme.apply("dark")
    image = picture(standings_report(club.league, 1))
    assert (image.width(), image.pixelColor(0, 0)) == (A_PHONE, QColor("white"))
    assert {"Café club", "Singles standings · After the week of 17 Mar 2025"} <= drawn.keys()
    assert min(drawn[name] for name in ("Ann", "Bo", "Cy", "Di")) >= 11
    assert not {"Likely range", "Ranked on"} & drawn.keys()


def test_an_order_that_would_look_wrong_is_explained(club, drawn):
    start(club, Bo=(1500, 40))
    club.play("03-04", "Cy", "Bo")
    club.close()
    picture(standings_report(club.league, 1))
    assert "Ranked on" in drawn and any("points are taken off" in text for text in drawn)


def test_a_long_table_goes_on_in_panels_and_says_where_it_stops(club, drawn):
    club.add(*names(206))
    club.apply(together(*(games.record_game(((n,), (n + 1,)), WIN, DAY) for n in range(1, 210, 2))))
    club.close()
    table = standings_report(club.league, 1)
    image = picture(table)
    assert image.height() < image.width() <= 3200
    assert sum(f"{row.player} (new)" in drawn for row in table.rows) == 200
    assert "These are the first 200 of 210." in drawn


@pytest.mark.parametrize("kind", ["swiss", "round-robin", "boxes", "keizer", "knockout"])
def test_a_competitions_table_keeps_what_it_is_for(club, drawn, kind):
    cup = Cup(club.league, kind, [LONG_NAME, *names(9)]).draw().play()
    assert picture(table_report(club.league, cup.state)).width() == A_PHONE
    assert drawn[LONG_NAME] >= 11
    assert ("How far" if kind == "knockout" else "Points") in drawn
    assert any(text.startswith("Cup") and text.endswith("30 Apr 2025") for text in drawn)


@pytest.mark.parametrize(("entrants", "sections"), [(2, 0), (8, 0), (16, 2), (32, 4)])
def test_a_bracket_is_divided_to_fit_a_phone(club, drawn, entrants, sections):
    cup = Cup(club.league, "knockout", names(entrants)).draw().play()
    assert picture(bracket_table(club.league, cup.state)).width() == A_PHONE or entrants > 16
    assert sum(" to " in text for text in drawn) == sections


def test_the_command_writes_it_with_labels_for_private_players(club, shell, drawn, tmp_path):
    play(club)
    shell.ok("edit-player", "Ann", "--private")
    shell.ok("export", tmp_path / "a.PNG")
    assert QImage(str(tmp_path / "a.PNG")).width() == A_PHONE
    assert "Bo" in drawn and "Ann" not in drawn
    assert sum(text.startswith("Member ") for text in drawn) == 1


def test_what_makes_no_picture_is_refused(shell, tmp_path):
    out = tmp_path / "a.png"
    assert "nothing to make a picture of. No standings yet" in shell.refusal("export", out)
    assert "must end in .csv, .xlsx or .pdf" in shell.refusal("export", out, "--report", "games")
    assert not out.exists()
