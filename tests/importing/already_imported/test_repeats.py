import pytest

from tests.club import contents

HEADER = "Date,Player 1,Player 2,Result\n"
FIRST_NIGHT = HEADER + "2025-03-04,Ann,Bo,1-0\n" * 2 + "2025-03-04,Cy,Di,0-1\n"


def test_a_longer_version_adds_only_what_is_new(shell, file, games):
    shell.ok("import", file(FIRST_NIGHT))
    longer = file(FIRST_NIGHT + "2025-03-04,Ann,Bo,1-0\n2025-03-11,Ann,Cy,1-0\n")
    assert "Skipped 3 games already in the league" in shell.ok("import", longer).stdout
    assert len(games()) == 5
    shell.ok("import", longer, "--keep-duplicates")
    assert len(games()) == 10


def test_nothing_done_since_brings_a_row_back(shell, file, games):
    source = file(FIRST_NIGHT)
    shell.ok("import", source)
    for step in (
        ["delete-game", 1],
        ["edit-game", 2, "--result", "d", "--date", "2025-01-01"],
        ["rename", "Ann", "Anne"],
        ["anonymise", "Cy", "--yes"],
    ):
        shell.ok(*step)
    before = games(), shell.json("players")
    shell.ok("import", source)
    assert (games(), shell.json("players")) == before


def test_another_date_for_undated_games_brings_nothing_back(shell, file, games):
    for day in ("2025-03-04", "2025-03-11"):
        shell.ok("import", file("Winner,Loser\nAnn,Bo\n"), "--date", day)
    assert games() == ["2025-03-04 Ann Bo 1"]


def test_a_game_typed_in_by_hand_is_not_added_twice(shell, file, games):
    shell.add("Ann", "Bo")
    shell.ok("add-game", "Bo", "Ann", "0-1", "--date", "2025-03-04")
    shell.ok("import", file(FIRST_NIGHT))
    assert len(games()) == 3


@pytest.mark.parametrize(("answer", "total"), [("skip", 8), ("add", 9)])
def test_a_row_just_like_another_files_is_asked_about_once(shell, file, games, answer, total):
    shell.ok("import", file(FIRST_NIGHT))
    evening = HEADER + "2025-03-04,Cy,Di,0-1\n" + "2025-03-04,Bo,Cy,1-0\n" * 5
    said = shell.refusal("import", file(evening))
    assert "--matches add" in said and "row 2: Di beat Cy" in said
    shell.ok("import", file(evening), "--matches", answer)
    assert len(games()) == total
    shell.ok("import", file(evening + "2025-03-11,Ann,Cy,1-0\n"))
    assert len(games()) == total + 1


def test_a_few_rows_like_games_typed_in_are_listed_as_possible_rematches(shell, file):
    shell.add("Cy", "Di")
    shell.ok("add-game", "Cy", "Di", "0-1", "--date", "2025-03-04")
    said = shell.ok("import", file(FIRST_NIGHT + "2025-03-04,Bo,Cy,1-0\n" * 5)).stdout
    assert "--keep-duplicates" in said and "row 4: Di beat Cy" in said


def test_the_same_rows_in_another_list_are_other_games(shell, file, games):
    for _ in range(2):
        for name in ("Blitz", "Rapid"):
            shell.ok("import", file(FIRST_NIGHT), "--list", name)
        shell.ok("import", file(FIRST_NIGHT, "usual.csv"))
        assert len(games()) == 9


def test_a_list_column_tells_games_apart(shell, file):
    text = "Date,Winner,Loser,List\n2025-03-04,Ann,Bo,{}\n"
    for name in ("Blitz", "Rapid", "Blitz"):
        shell.ok("import", file(text.format(name)))
    assert [game["list"] for game in shell.json("games")] == ["Blitz", "Rapid"]


def test_a_file_adds_nothing_when_its_list_is_forgotten_or_its_games_are_moved(shell, file, games):
    shell.ok("import", file(FIRST_NIGHT), "--list", "Blitz")
    shell.ok("edit-game", 1, "--list", "Rapid")
    shell.ok("import", file(FIRST_NIGHT), "--list", "Blitz")
    shell.ok("import", file(FIRST_NIGHT))
    assert len(games()) == 3


def test_a_roster_gives_ratings_for_a_second_list(shell, file, path):
    for name, rating in (("Blitz", 1600), ("Rapid", 1800), ("Rapid", 1900)):
        shell.ok("import", file(f"Name,Rating\nAnn,{rating}\n"), "--players", "--list", name)
    assert [row[3] for row in contents(path)["starting_ratings"]] == [1600, 1800]


def test_the_records_hold_no_names(shell, file, path):
    shell.ok("import", file("Winner,Loser\nannabel,boris\n", "zelda.csv"), "--date", "2025-03-04")
    held = repr(contents(path)["imports"])
    assert not any(word in held for word in ("annabel", "boris", "zelda"))


def test_several_files_are_one_step_and_an_undone_import_can_be_made_again(
    shell, file, games, path
):
    empty, sources = (
        contents(path),
        [file(FIRST_NIGHT), file(FIRST_NIGHT + "2025-03-11,Ann,Cy,1-0\n", "more.csv")],
    )
    assert "empty" in shell.refusal("import", sources[0], file("", "empty.csv"))
    shell.ok("import", *sources, "--dry-run")
    assert contents(path) == empty
    for _ in range(2):
        shell.ok("import", *sources)
        assert len(games()) == 4
        shell.ok("undo")
        assert contents(path) == empty


def test_an_old_name_is_recognised_and_a_near_one_only_suggested(shell, file, games):
    shell.add("Ann", "Zoë Alder")
    shell.ok("rename", "Ann", "Anne")
    said = shell.ok("import", file(HEADER + '2025-03-04,ann,"Alder, Zoe",1-0\n')).stdout
    assert games() == ["2025-03-04 Anne Alder, Zoe 1"]
    assert "“Alder, Zoe” may be “Zoë Alder”" in said


@pytest.mark.parametrize(("answer", "kept"), [("once", 3), ("all", 5)])
def test_games_listed_from_each_side_with_a_rematch_and_a_guest(shell, file, games, answer, kept):
    rows = ["Ann,Bo,W", "Ann,Bo,W", "Ann,Guest,L", "Bo,Ann,L", "Bo,Ann,L"]
    source = file("Date,Player,Opponent,Result\n" + "".join(f"2025-03-04,{r}\n" for r in rows))
    assert "once from each side" in shell.refusal("import", source)
    shell.ok("import", source, "--copies", answer)
    every_row = ["Ann Bo 1", "Ann Bo 1", "Ann Guest 0", "Bo Ann 0", "Bo Ann 0"]
    assert games() == [f"2025-03-04 {game}" for game in every_row[:kept]]
