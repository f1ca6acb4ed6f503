"""A Competition column is kept with its games."""

import pytest

from tests.club import contents, tamper

ROWS = "2025-03-04,Ann,Bo,1-0,Spring Open\n2025-03-04,Cy,Di,0-1,\n2025-03-11,Ann,Cy,1-0,=Cup & co\n"
NAMES = ["Spring Open", None, "=Cup & co"]


def sheet(title="Competition", rows=ROWS):
    return f"Date,White,Black,Result,{title}\n{rows}"


def names(shell):
    return [game["competition"] for game in shell.json("games")]


@pytest.mark.parametrize(
    "title", ["Competition", "TOURNAMENT", "Event", "Cup", "tourney_name", "Turnier", "Épreuve"]
)
def test_the_name_is_kept_and_starts_no_list(shell, file, title):
    shell.ok("import", file(sheet(title)))
    assert names(shell) == NAMES
    assert {game["list"] for game in shell.json("games")} == {"Singles"}


@pytest.mark.parametrize(
    ("title", "cell"),
    [("Event", "3"), ("Cup", "yes"), ("Event host", "Oak Hall"), ("Cup", "-"), ("Cup", "n/a")],
)
def test_what_names_no_competition_is_not_kept(shell, file, title, cell):
    shell.ok("import", file(sheet(title, f"2025-03-04,Ann,Bo,1-0,{cell}\n")))
    assert names(shell) == [None]
    assert "competition" not in shell.ok("games", "--format", "csv").stdout


def test_any_column_can_be_given_the_role(shell, file):
    shell.ok("import", file(sheet("What")), "--column", "competition=What")
    assert names(shell) == NAMES


def test_a_game_of_several_sides_keeps_it_too(shell, file):
    shell.ok("import", file("Date,Winner,Second,Third,Tournament\n2025-03-04,Ann,Bo,Cy,Gala\n"))
    assert names(shell) == ["Gala"]


def test_a_very_long_name_does_not_cost_the_game(shell, file):
    shell.ok("import", file(sheet(rows=f"2025-03-04,Ann,Bo,1-0,{'Cup ' * 90}\n")), "--strict")
    assert names(shell) == [("Cup " * 50)[:199] + "…"]
    shell.ok("check")


def test_a_pgn_gives_its_events_but_not_a_sites_boilerplate(shell, file):
    events = ["Club Blitz", "?", "Rated Blitz game", "Live Chess", "Casual Three-check game", ""]
    events += [
        "Let's Play!",
        "Rated Bullet tournament https://lichess.org/tournament/x",
        "Rated Cup",
    ]
    games = (
        f'[Event "{event}"]\n[Date "2025.03.{day}"]\n[White "Ann"]\n[Black "Bo"]\n[Result "1-0"]\n'
        for day, event in enumerate(events, 13)
    )
    shell.ok("import", file("\n1-0\n\n".join(games), "games.pgn"))
    assert names(shell) == ["Club Blitz", *[None] * 7, "Rated Cup"]


def test_the_name_has_no_say_in_what_is_already_imported(shell, file):
    shell.ok("import", file(sheet()))
    before = contents(shell.path)
    for text in (sheet(), sheet("Venue"), sheet().replace("Spring", "Autumn")):
        shell.ok("import", file(text))
        assert contents(shell.path) == before


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_it_survives_export_and_import(shell, file, tmp_path, suffix):
    shell.ok("import", file(sheet()))
    shell.ok("add-placings", "Ann", "Bo", "Cy", "--date", "2025-03-12")
    shell.ok("edit-game", 4, "--competition-name", "2025")
    shell.ok("export", out := tmp_path / f"out.{suffix}", "--report", "games")
    shell.path = tmp_path / "other.league"
    shell.ok("new")
    shell.ok("import", out)
    assert names(shell) == [*NAMES, "2025"]


def test_it_is_changed_removed_and_brought_back(shell, file):
    shell.ok("import", file(sheet()))
    shell.ok("edit-game", 1, "--result", "0-1")
    said = shell.ok("edit-game", 2, 3, "--competition-name", " Winter  Cup").stdout
    assert said == "Changed the competition name of 2 games.\n"
    shell.ok("edit-game", 3, "--competition-name", "")
    assert names(shell) == ["Spring Open", "Winter Cup", None]
    shell.ok("delete-game", 1)
    for _ in range(3):
        shell.ok("undo")
    assert names(shell) == NAMES
    assert "longer than 200" in shell.refusal("edit-game", 1, "--competition-name", "x" * 201)


def test_a_fixtures_game_takes_its_competitions_name(shell, file):
    shell.ok("import", file(sheet()))
    shell.ok("competition", "Shield", "--type", "knockout")
    shell.ok("enter", "Shield", "Ann", "Bo")
    shell.ok("draw", "Shield")
    shell.ok("attach", 1, 1)
    assert names(shell)[0] == "Shield"
    assert "Detach it first" in shell.refusal("edit-game", 1, "--competition-name", "Plate")
    shell.ok("detach", 1)
    assert names(shell) == NAMES


def test_anonymising_takes_a_player_out_of_it_for_good(shell, file):
    row = "2025-03-0{},Zelda Quill,Bo,1-0,Quill Trophy\n"
    shell.ok("import", file(sheet(rows=row.format(4))))
    shell.ok("anonymise", "Zelda Quill", "--yes")
    shell.ok("import", file(sheet(rows=row.format(4) + row.format(5))))
    assert [name.split()[-1] for name in names(shell)] == ["Trophy", "Trophy"]
    assert b"Quill" not in shell.path.read_bytes()


def test_it_is_never_published(shell, file, tmp_path):
    shell.ok("import", file(sheet()))
    shell.ok("close")
    shell.ok("publish", site := tmp_path / "site")
    pages = [page.read_text("utf-8") for page in site.rglob("*.html")]
    assert pages
    assert not any("Spring Open" in page for page in pages)


def test_check_finds_and_mends_a_name_that_another_program_spoilt(shell, file):
    shell.ok("import", file(sheet()))
    tamper(shell.path, "UPDATE games SET competition_name = ' Cup' || char(7) WHERE id = 2")
    found = shell.run("check")
    assert (found.exit_code, "competition_name" in found.output) == (1, True)
    shell.ok("check", "--repair")
    assert names(shell)[1] == "Cup"
