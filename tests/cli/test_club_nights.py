import pytest

from tests.cli.organiser import NAMES, Organiser


@pytest.fixture
def night(shell):
    shell.add(*NAMES)
    return Organiser(shell)


def test_an_americano_by_command(night, shell):
    night.start("americano", 9, "courts=2", "rounds=3")
    first_round = night.fixtures("--round", 1)
    assert sorted((f["court"] or 0, len(f["first"]), len(f["second"])) for f in first_round) == [
        (0, 1, 0),
        (1, 2, 2),
        (2, 2, 2),
    ]
    for fixture in (each for each in first_round if each["second"]):
        shell.ok("result", fixture["id"], "15-9")
    assert sorted(row[1:] for row in night.table("points", "conceded")) == (
        [(0, 0)] + [(9, 15)] * 4 + [(15, 9)] * 4
    )
    night.do("withdraw", "Ann")
    night.do("draw", "--date", "2025-01-07")
    last_round = night.fixtures("--round", 3)
    assert sorted(n for f in last_round for n in f["first"] + f["second"]) == NAMES[1:]
    shell.ok("competition", "Cup", "--finish")
    (listed,) = shell.json("competitions")
    assert (listed["type"], listed["list"], listed["state"]) == ("americano", "Doubles", "finished")


def test_social_rounds_by_command(night, shell):
    night.start("social", 5, "courts=1", draw=False)
    night.do("absent", "Ann", "Bo", "Cy")
    night.do("draw")
    assert set(night.between("Di", "Ed")["first"]) < {"Di", "Ed"}
    night.do("enter", "Flo", "Gus")
    assert "nowhere free" in shell.refusal("draw", "Cup")
    assert "Swap two" in shell.refusal("change-pairing", 1, "Ann", "Di")
    night.do("swap", "Ed", "Ann")
    night.beat("Ann", "Di")
    assert night.table("rank", "won")[0] == ("Ann", 1, 1)
    assert "no setting called “size”" in shell.refusal("competition", "Cup", "size=4")
