from datetime import date

import pytest

from leaguemgr.model.errors import LeagueError
from leaguemgr.reports.catalogue import Request, report
from tests.reports.showing import shown


@pytest.mark.parametrize(
    ("name", "options", "key", "texts"),
    [
        ("standings", {}, "player", ["Cy", "Ann", "Bo", "Di"]),
        ("standings", {"live": True}, "player", ["Cy", "Bo", "Ann", "Di"]),
        ("standings", {"list_name": "Doubles"}, "record", ["1–0", "1–0", "0–1", "0–1"]),
        ("standings", {"season": "Spring"}, "points", ["7", "6", "6", "4"]),
        ("crosstable", {"season": "Spring", "tag": "junior"}, "total", ["1", "1"]),
        ("games", {"as_of": date(2025, 3, 4)}, "result", ["3-1", "2-2"]),
        ("games", {"player": "Cy"}, "id", ["2", "3", "6", "8"]),
        ("history", {"tag": "junior"}, "player", ["Bo"] * 3 + ["Di"] * 3),
        ("players", {"tag": "junior"}, "player", ["Bo", "Di"]),
        ("seasons", {}, "name", ["Spring"]),
    ],
)
def test_a_report_by_name_follows_its_options(spring, name, options, key, texts):
    assert shown(report(spring.league, name, Request(**options)), key) == texts


@pytest.mark.parametrize(("name", "needed"), [("awards", "--season"), ("card", "--player")])
def test_a_missing_option_is_named(spring, name, needed):
    with pytest.raises(LeagueError, match=needed):
        report(spring.league, name, Request())
