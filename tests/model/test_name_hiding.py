import pytest

from leaguemgr.model.name_hiding import NameHider


@pytest.mark.parametrize(
    ("name", "text", "hidden"),
    [
        ("Zelda Quist", "zelda rang; QUIST too", "X rang; X too"),
        ("Zelda Quist", "zeldaquist-week3.csv, MrsQuist.xlsx", "X-week3.csv, MrsX.xlsx"),
        ("Zelda Quist", "an inquisitive Lindquist", "an inquisitive Lindquist"),
        ("Jürgen Groß", "Jurgen's and GROSS", "X's and X"),
        ("Mary-Jo O'Brien", "O’Brien, Jo and OBrien", "X, X and X"),
        ("Beat Meier", "Beat said Ann beat Bo", "X said Ann beat Bo"),
        ("May Lee", "May paid on 5 May, for May 2025", "X paid on 5 May, for May 2025"),
        ("Ян", "Ян: январь, Яна, баян", "X: январь, Яна, баян"),
        ("王小明", "王小明是新会员", "X是新会员"),
        ("김민수", "김민수가 전화함", "X가 전화함"),
        ("राम", "राम और रामू", "X और रामू"),
        ("Ann Lee", "Ann Park and Ann and Ann Lee", "Ann Park and [name] and X"),
        ("J. Smith (junior)", "J saw Smith in the junior hall", "J saw X in the junior hall"),
        ("a.*", "a.* and abc", "X.* and abc"),
        ("🙂", "ask 🙂", "ask X"),
    ],
)
def test_typed_text(name, text, hidden):
    assert NameHider([name], "X", ["Ann Park", "Bo"]).in_typed_text(text) == hidden


@pytest.mark.parametrize(
    ("name", "text", "hidden"),
    [
        ("beat", "beat beat Bo on 4 Mar 2025.", "X beat Bo on 4 Mar 2025."),
        ("Ann", "Added Ann Park, Mary-Ann and Ann.", "Added Ann Park, Mary-Ann and X."),
        (
            "3",
            "Recorded game 3: 3 beat Bo 3-1 on 3 Mar 2025.",
            "Recorded game 3: X beat Bo 3-1 on 3 Mar 2025.",
        ),
        ("Set", "Recorded game 1: Set beat Bo.", "Recorded game 1: X beat Bo."),
        ("Set", "Set tau to 0.7.", "Set tau to 0.7."),
    ],
)
def test_the_programs_own_sentences(name, text, hidden):
    assert NameHider([name], "X", ["Ann Park", "Bo"]).in_own_sentence(text) == hidden
