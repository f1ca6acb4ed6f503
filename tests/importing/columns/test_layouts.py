import pytest

DAY = "2025-03-04"


@pytest.mark.parametrize(
    ("header", "row", "game"),
    [
        ("date,home_team,away_team,home_score,away_score,city", "Ann,Bo,0,2,Leeds", "Ann Bo 0"),
        (
            "date,team1,team2,elo1,elo2,score1,score2,result1",
            "Ann,Bo,1500,1600,7,7,0.5",
            "Ann Bo 0.5",
        ),
        (
            "Date,HomeTeam,AwayTeam,HTHG,HTAG,FTHG,FTAG,FTR,Referee",
            "Ann,Bo,1,0,1,2,A,Cy",
            "Ann Bo 0",
        ),
        ("Date,Team 1,HT,FT,Team 2", "Ann,1-0,1-2,Bo", "Ann Bo 0"),
        ("Date,Away,Away score,Home,Home score", "Bo,2,Ann,1", "Ann Bo 0"),
        ("Date,Team 1,Team 2,Home,Away", "Ann,Bo,1,2", "Ann Bo 0"),
        ("Date,Name,Score,Name,Score", "Ann,1,Bo,2", "Ann Bo 0"),
        ("Date,Player,Opponent,Result", "Ann,Bo,L", "Ann Bo 0"),
        ("Date,Player 1,Player 2,Winner", "Ann,Bo,2", "Ann Bo 0"),
        ("Date,White,Black,Winner", "Ann,Bo,Black", "Ann Bo 0"),
        ("Date,White,White team,Black,Black team,Result", "Ann,Rooks,Bo,Pawns,0-1", "Ann Bo 0"),
        ("Date,Player 1,Player 2,Winner,Score", "Ann,Bo,Bo,6-3 6-4", "Ann Bo 0"),
        ("Date,Player 1,Player 2,Winner,Score", "Ann,Bo,Bo,6-3 2-1 ret.", "Ann Bo 0"),
        ("Date,Player 1,Player 2,Winner,Score", "Ann,Bo,Bo,W/O", "Ann Bo 0!"),
        ("Date,Player A,Player B,Sets A,Sets B,Points A,Points B", "Ann,Bo,1,2,29,25", "Ann Bo 0"),
        (
            "Date,P1,P2,Set 1 P1,Set 1 P2,Set 2 P1,Set 2 P2,Set 3 P1,Set 3 P2",
            "Ann,Bo,11,0,9,11,9,11",
            "Ann Bo 0",
        ),
        (
            "Date,Winner,Loser,WRank,LRank,W1,L1,W2,L2,Comment",
            "Ann,Bo,9,1,,,,,Walkover",
            "Ann Bo 1!",
        ),
        ("Date,Winner,Loser,Draw", "Ann,Bo,TRUE", "Ann Bo 0.5"),
        (
            "Date,red_1,red_2,blue_1,blue_2,red_score,blue_score",
            "Ann,Bo,Cy,Di,10,8",
            "Ann+Bo Cy+Di 1",
        ),
        ("Date,T1P1,T1P2,T2P1,T2P2,Score", "Ann,Bo,Cy,Di,2-1", "Ann+Bo Cy+Di 1"),
        (
            "Date,Player 1 Team A,Player 2 Team A,Player 1 Team B,Player 2 Team B,Result",
            "Ann,Bo,Cy,Di,2-1",
            "Ann+Bo Cy+Di 1",
        ),
        ("Date,Player,Partner,Opponent 1,Opponent 2,Result", "Ann,Bo,Cy,Di,2-1", "Ann+Bo Cy+Di 1"),
        ("Date,Blancs,Noirs,Résultat", 'Ann,Bo,"0,5-0,5"', "Ann Bo 0.5"),
        ("Datum,Heim,Gast,Ergebnis,Halbzeit", "Ann,Bo,1:3,1:0", "Ann Bo 0"),
        ("Data,Giocatore 1,Giocatore 2,Risultato", "Ann,Bo,0-1", "Ann Bo 0"),
        ("Datum,Thuis,Uit,Uitslag", "Ann,Bo,0-1", "Ann Bo 0"),
        ("Data,Vencedor,Perdedor", "Ann,Bo", "Ann Bo 1"),
        ("Päivä,Valkea,Musta,Tulos", "Ann,Bo,0-1", "Ann Bo 0"),
        (
            "Date,Winner 1,Winner 2,Loser 1,Loser 2",
            "Ann F.,Näfö,Jo Wo,Di",
            "Ann F.+Näfö Jo Wo+Di 1",
        ),
        ("Date,Player 1,Player 2,Result", "NA,007,1-0", "NA 007 1"),
    ],
)
def test_layouts(shell, file, games, header, row, game):
    assert shell.ok("import", file(f"{header}\n{DAY},{row}\n")).stderr == ""
    assert games() == [f"{DAY} {game}"]


@pytest.mark.parametrize(
    "written",
    [
        "4 März 2025",
        "mar. 4 mars 2025",
        "4 de marzo de 2025",
        '"March 4th, 2025 7:30 PM"',
        "2025-03-04T23:30:00-04:00",
        "04.03.25",
        "45720",
    ],
)
def test_dates(shell, file, games, written):
    shell.ok("import", file(f"Date,Winner,Loser\n{written},Ann,Bo\n"))
    assert games() == [f"{DAY} Ann Bo 1"]


def test_a_heading_with_a_date_dates_the_games_below(shell, file, games):
    shell.ok(
        "import", file("Winner,Loser\nClub night 4 March 2025\nAnn,Bo\n\n18 March 2025,\nBo,Ann\n")
    )
    assert games() == [f"{DAY} Ann Bo 1", "2025-03-18 Bo Ann 1"]


def test_only_games_without_a_full_date_take_the_one_given(shell, file, games):
    source = file("Date,Winner,Loser\n2025-03-04,Ann,Bo\n18 March,Bo,Ann\n")
    assert "1 game, from row 3" in shell.refusal("import", source)
    shell.ok("import", source, "--date", "2025-03-18")
    assert games() == [f"{DAY} Ann Bo 1", "2025-03-18 Bo Ann 1"]


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("Date,Winner,Loser\n13/03/2025,Ann,Bo\n03/14/2025,Ann,Bo", [], "dates are mixed"),
        ("Date,Winner,Loser\n25-03-04,Ann,Bo\n25-03-18,Ann,Bo", [], "--dates ymd"),
        ("Date,Winner,Loser\n3/4/2025,Ann,Bo\n3/18/2025,Ann,Bo", ["--dates", "dmy"], "--dates mdy"),
        ("Date,Away,Home,Score\n2025-03-04,Ann,Bo,3-1", [], "whose score"),
        ("Date,Player 1,Player 2\n2025-03-04,Ann,Bo", [], "--column"),
        ("Date,Player 1,Player 2,Winner\n2025-03-04,Ann,Bo,0\n2025-03-04,Ann,Bo,1", [], "--column"),
        ("Date,Player 1,Player 2,Points\n2025-03-04,Ann,Bo,3\n2025-03-04,Ann,Bo,1", [], "--column"),
        (
            "Winner,Loser\nAnn,Bo\nLoser,Winner\nAnn,Bo",
            ["--date", DAY],
            "change their order at row 3",
        ),
        (
            'Date,Winner,Loser\n2025-03-04,"Ann,Bo\n2025-03-04,Cy,Di\n',
            [],
            "quotation mark in row 2",
        ),
        (",Ann,Bo,Cy\nAnn,x,1,0\nBo,0,x,1\nCy,1,0,x", [], "crosstable"),
        (
            "Date,Winner,Loser\n2025-03-04,Ann,Bo",
            ["--column", "first=Nobody"],
            "no column “Nobody”",
        ),
        ("Date,Winner,Loser\n2025-03-04,Ann,Bo", ["--column", "umpire=2"], "no role"),
    ],
)
def test_what_is_ambiguous_is_never_guessed(shell, file, text, options, cause):
    assert cause in shell.refusal("import", file(text), *options)


def test_columns_that_describe_a_whole_game_shut_out_the_others(shell, file, games):
    source = file(f"Date,Player 1,Player 2,Winner,X,Y,Sc\n{DAY},Ann,Bo,Ann,Cy,Di,0-1\n")
    shell.ok(
        "import", source, "--column", "first=x", "--column", "second=6", "--column", "result=Sc"
    )
    assert games() == [f"{DAY} Cy Di 0"]


def test_rows_that_cannot_be_read_are_listed_and_strict_refuses_them(shell, file, games):
    rows = [
        "31/02/2025,Ann,Bo,1-0",
        "2999-01-01,Ann,Bo,1-0",
        f"{DAY},Ann,,1-0",
        f"{DAY},Ann,ANN,1-0",
        f"{DAY},Ann,Bo,6-3 2-1 RET",
    ]
    rows += [f"{DAY},Lee, Ann,Bo,1-0", f"{DAY},{'x' * 201},Bo,1-0", f"{DAY},Ann,Bo,01-Mar"]
    source = file(
        "\n".join(
            ["Date,White,Black,Result", *[f"{DAY},Ann,Bo,1-0"] * 9, f"{DAY},Cy,bye,1-0", *rows]
        )
    )
    assert "--strict" in shell.refusal("import", source, "--strict")
    lines = sorted(shell.ok("import", source).stderr.splitlines())
    causes = [
        "can't be read",
        "future",
        "missing",
        "both sides",
        "unfinished",
        "more cells",
        "longer than 200",
        "into a date",
    ]
    for number, (line, cause) in enumerate(zip(lines, causes, strict=True), start=12):
        assert f"row {number}: " in line and cause in line
    assert (len(games()), len(shell.json("players"))) == (9, 2)


@pytest.mark.parametrize(
    ("text", "sides", "neutral"),
    [
        (f"Date,White,Black,Result\n{DAY},Ann,Bo,1-0", "white-black", False),
        (f"date,team1,team2,result,neutral\n{DAY},Ann,Bo,1-0,1", "home-away", True),
        (f"Date,Player 1,Player 2,Result\n{DAY},Ann,Bo,1-0", "none", False),
        (f"Date,Winner,Loser\n{DAY},Ann,Bo", "none", True),
    ],
)
def test_sides_are_set_only_when_the_file_shows_that_they_mean_something(
    shell, file, text, sides, neutral
):
    said = shell.ok("import", file(text)).stdout
    assert (f"Set sides to {sides}" in said) == (sides != "none")
    assert shell.json("games")[0]["neutral"] == neutral
    shell.ok("import", file("Date,Home,Away,Result\n2025-03-05,Ann,Bo,1-0"))
    assert {row["key"]: row["value"] for row in shell.json("settings")}["sides"] == sides


@pytest.mark.parametrize(("draw", "count"), [("½-½", 1), ("1-1", 2)])
def test_nil_nil_is_a_double_forfeit_where_draws_are_halves(shell, file, games, draw, count):
    source = file(f"Date,Player 1,Player 2,Result\n{DAY},Ann,Bo,{draw}\n{DAY},Cy,Di,0-0\n")
    assert ("both sides forfeited" in shell.ok("import", source).stderr) == (count == 1)
    assert len(games()) == count
