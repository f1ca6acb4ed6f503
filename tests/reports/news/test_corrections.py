from leaguemgr.reports.news.bulletin import bulletin
from tests.reports.showing import titled


def published(club):
    return titled(bulletin(club.league))["Corrections since the last bulletin"].paragraphs


def test_each_kind_of_correction(spring, shell):
    shell.ok("edit-game", 1, "--result", "2-3")
    shell.ok("delete-game", 2)
    spring.play("03-12", "Ann", "Di", "3-0")
    spring.set(tau=0.7)
    assert published(spring) == [
        "Corrected: Bo beat Ann 3-2 on 4 Mar 2025, in place of Ann beat Bo 3-1 on 4 Mar 2025.",
        "Removed: Cy drew with Di 2-2 on 4 Mar 2025.",
        "Late result: Ann beat Di 3-0 on 12 Mar 2025.",
        "The rating settings were changed.",
    ]


def test_a_waiting_game_or_an_undone_change_is_no_correction(spring, shell):
    shell.ok("edit-game", 9, "--result", "2-3")
    shell.ok("delete-game", 1)
    shell.ok("undo")
    assert published(spring) == []
