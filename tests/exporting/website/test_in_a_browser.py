"""The website in headless Chromium. CI must run it; elsewhere it is skipped without a browser."""

import os
import shutil
from urllib.parse import urldefrag

import pytest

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
