"""The website in headless Chromium. CI must run it; elsewhere it is skipped without a browser."""

import os
import shutil
from urllib.parse import urldefrag

import pytest

from tests import games_night
from tests.outputs import player_pages
from tests.running import Running

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]


@pytest.fixture
def browser():
    if not os.environ.get("CI"):
        pytest.importorskip("playwright", reason="needs Playwright: uv sync --group browser")
        if not CHROMIUM:
            pytest.skip("needs Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.mark.browser
@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1280, "light")])
def test_no_broken_link_console_error_or_sideways_scroll(
    demo, shell, browser, tmp_path, width, scheme
):
    shell.ok("rename", "Ben Hartley", "Wolfeschlegelsteinhausenbergerdorffsenior")
    shell.ok("rename", "Wen Zhao", "<script>alert(1)</script>")
    site = tmp_path / "site"
    shell.ok("publish", site)
    page = browser.new_page(viewport={"width": width, "height": 800}, color_scheme=scheme)
    faults, loaded = [], set()
    for event in ("console", "pageerror", "requestfailed", "dialog"):
        page.on(event, lambda fault: faults.append(fault))
    page.on("request", lambda request: loaded.add(request.url))

    to_visit, visited = {(site / "index.html").as_uri()}, set()
    while to_visit:
        visited.add(address := to_visit.pop())
        page.goto(address)
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, address
        links = page.evaluate("[...document.links].map(link => link.href)")
        to_visit |= {urldefrag(link).url for link in links} - visited
    assert faults == []
    assert visited == {path.as_uri() for path in site.rglob("*.html")}
    assert loaded - visited == {(site / "style.css").as_uri()}


@pytest.mark.browser
def test_large_games_need_no_sideways_swipe_on_a_phone(club, shell, browser, tmp_path):
    club.set(margin=0.4)
    games_night.run_a_race(games_night.play(club))
    club.close()
    shell.ok("publish", site := tmp_path / "site")
    page = browser.new_page(viewport={"width": 360, "height": 800})
    players = player_pages(site)
    for path in (site / "results" / "2025-03-03.html", players["Ann"], players["Runner Number150"]):
        page.goto(path.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        spare = "[...document.querySelectorAll('.table')].map(t => t.scrollWidth - t.clientWidth)"
        assert set(page.evaluate(spare)) == {0}, path


@pytest.fixture
def crowded(club, shell, tmp_path):
    """A website with each type of competition, for long names, for pairs and for 45."""
    names = ["Wolfeschlegelsteinhausenbergerdorffsenior", *(f"Player Number{n}" for n in range(44))]
    pairs = [f"{one}+{other}" for one, other in zip(names[:5], names[5:10], strict=True)]
    every_tiebreak = "head-to-head,wins,buchholz-cut1,buchholz,sonneborn-berger,point-difference"
    for kind, sides, settings in (
        ("swiss", names, {"tiebreaks": every_tiebreak}),
        ("round-robin", names[:16], {}),
        ("round-robin", pairs, {"groups": 2, "qualify": 2, "tiebreaks": "ittf"}),
        ("knockout", names, {"third_place": "yes"}),
        ("boxes", pairs, {"size": 3, "tiebreaks": "set-ratio,point-ratio,point-difference"}),
        ("keizer", names[:5], {}),
    ):
        name = f"{'W' * 40} {kind} {len(sides)}"
        Running(club, name, kind, *sides, **settings).draw().seeds_win(8)
    Running(club, "Ladder", "ladder", *pairs).challenge(pairs[1], pairs[0])
    shell.ok("publish", site := tmp_path / "site")
    return site


@pytest.mark.browser
def test_only_crosstables_and_brackets_scroll_on_a_phone_and_names_stay_in_view(crowded, browser):
    page = browser.new_page(viewport={"width": 360, "height": 800}, java_script_enabled=False)
    players, scrolled = player_pages(crowded), set()
    paths = crowded / "competitions.html", *crowded.glob("competitions/*"), [*players.values()][-1]
    for path in paths:
        page.goto(path.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        scrolled.update(
            page.evaluate("""[...document.querySelectorAll('main *')].filter(each => {
                each.scrollLeft = 5000; return each.scrollLeft }).map(each => each.className)""")
        )
        lefts = page.evaluate("""[...document.querySelectorAll('.grid td.player')]
            .map(each => each.getBoundingClientRect().left)""")
        assert all(0 <= left < 100 for left in lefts), path
    assert scrolled == {"table grid", "bracket"}


@pytest.mark.browser
def test_a_table_starts_in_the_first_screen_and_keeps_its_header(demo, shell, browser, tmp_path):
    shell.ok("publish", site := tmp_path / "site")
    page = browser.new_page(viewport={"width": 360, "height": 640})
    page.goto((site / "index.html").as_uri())
    assert len({link.bounding_box()["y"] for link in page.locator("header nav a").all()}) == 1
    page.get_by_role("link", name="Competitions").click()
    page.get_by_role("link", name="Club Championship").click()
    assert page.locator("[aria-current]").all_inner_texts() == ["Competitions"]
    header = page.locator(".places th.points")
    top = header.bounding_box()["y"]
    assert top < 400
    page.evaluate(f"scrollTo(0, {top + 200})")
    assert header.bounding_box()["y"] == pytest.approx(0, abs=1)
