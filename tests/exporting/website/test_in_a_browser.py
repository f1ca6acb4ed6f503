"""The website in headless Chromium. CI must run it; elsewhere it is skipped without a browser."""

import os
import shutil
from urllib.parse import urldefrag

import pytest

from tests import games_night
from tests.outputs import player_pages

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
