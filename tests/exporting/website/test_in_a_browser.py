"""The website in headless Chromium. CI must run it; elsewhere it is skipped without a browser."""

import os
import shutil
from itertools import islice

import pytest

from leaguemgr.exporting.website.pages import publish
from leaguemgr.league.changes.duplicates import merge_players
from tests.exporting.website import clubs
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


pytestmark = pytest.mark.browser

PHONES = (320, 360, 412)
# For each kind of table or list, what it is read for.
KEY_PARTS = {
    ".standings": (
        "td.rank",
        "td.player a",
        "td.rating",
        "td.change > *",
        "td.moved span",
        "td abbr",
    ),
    ".standings:has(.sum)": (".sum b", ".why-below"),
    ".standings:has(.bar)": (".bar small",),
    ".why": ("th", "td + td"),
    ".places": ("td.rank", "td.player a", "td.played"),
    ".places:has(.points)": ("td.points",),
    ".places:has(.move)": ("td.move",),
    ".places:has(.qualifies)": ("td.qualifies",),
    ".night": ("h2", "p > a", "td.points"),
    ".next": ("p > a", "p > span"),
    ".records": ("td a", "td + td"),
    ".comparisons": ("td.opponents a", "td.expected", "td.share"),
    ".lines": ("li > abbr", "li > p", "li > small"),
    ".lines:has(> li > span)": ("li > span",),
    ".boards": ("a", "b"),
    ".fixtures": ("a", "li > :nth-child(2)"),
    ".rows": ("a",),
    ".leading": ("dd:has(+ dd)",),
}
FAULTS = """parts => {
    document.querySelectorAll('details').forEach(each => each.open = true);
    const faults = [], seen = [], width = innerWidth;
    if (document.documentElement.scrollWidth > width) faults.push('the page scrolls');
    for (const each of document.querySelectorAll('.grid, .bracket')) each.scrollLeft = 5000;
    const fits = each => {
        const box = each.getBoundingClientRect();
        return box.width > 0 && box.left >= 0 && box.right <= width + 0.5;
    };
    const shown = kind => [...document.querySelectorAll(kind)].filter(e => e.checkVisibility());
    for (const [kind, wanted] of Object.entries(parts)) for (const table of shown(kind)) {
        seen.push(kind);
        for (const part of wanted)
            if (![...table.querySelectorAll(part)].every(fits)) faults.push(`${kind} ${part}`);
    }
    for (const name of shown('.grid td.player')) if (!fits(name)) faults.push('names scroll away');
    for (const name of shown('td.player, td.opponents, .boards p > span, .lines > li > p'))
        if (name.offsetWidth < 90) faults.push('names are squeezed');
    for (const bar of shown('.bar div')) {
        const [low, high] = [...bar.querySelectorAll('small')].map(e => e.getBoundingClientRect());
        if (low.right > high.left) faults.push('labels overlap');
    }
    for (const cell of shown('.standings td:not(.rating), .sum div, .why tr > *'))
        if (cell.scrollWidth > cell.clientWidth + 1) faults.push(`${cell.textContent} overflows`);
    for (const table of shown('.standings')) {
        const steps = [...table.querySelectorAll('.sum div')].map(each => each.offsetWidth);
        if (steps.some((step, at) => step > steps[at - 1])) faults.push('bars are out of order');
    }
    for (const row of shown('.places tr:has(td.won)')) {
        const sum = cells => [...row.querySelectorAll(cells)].filter(fits)
            .reduce((total, cell) => total + Number(cell.textContent), 0);
        if (![0, sum('.played')].includes(sum('.won, .drawn, .lost'))) faults.push('bad sum');
    }
    return [faults, seen];
}"""


@pytest.fixture(scope="module")
def browser():
    if not os.environ.get("CI"):
        pytest.importorskip("playwright", reason="needs Playwright: uv sync --group browser")
        if not CHROMIUM:
            pytest.skip("needs Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture(scope="module")
def sites(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("clubs")
    for make in (clubs.chess, clubs.padel, clubs.board_games):
        with make(folder / f"{make.__name__}.league").league as league:
            publish(league, folder / make.__name__)
    return folder


@pytest.fixture
def phone(browser):
    with browser.new_page(
        viewport={"width": 360, "height": 640}, java_script_enabled=False
    ) as page:
        yield page


def every_kind_of_page(sites):
    for club in ("chess", "padel", "board_games"):
        player = player_pages(site := sites / club)[clubs.LONG]
        yield from (site / "index.html", site / "results/2025-03-03.html", site / "seasons/2.html")
        yield from (player, player.with_stem(f"{player.stem}-2025"), *site.glob("competitions/*"))
        explained = (e for e in player_pages(site).values() if "Why below" in e.read_text("utf-8"))
        yield from islice(explained, 1)
    for index in ("players", "results", "seasons", "competitions"):
        yield sites / "padel" / f"{index}.html"


def test_every_kind_of_table_shows_its_key_columns_without_a_sideways_swipe(sites, phone):
    complaints, loaded, seen = [], set(), set()
    for event in ("console", "pageerror", "requestfailed", "dialog"):
        phone.on(event, lambda complaint: complaints.append(complaint))
    phone.on("request", lambda request: loaded.add(request.url.rpartition("/")[2]))
    for path in (paths := list(every_kind_of_page(sites))):
        phone.goto(path.as_uri())
        for width in (*PHONES, 800, 1024, 1280):
            phone.set_viewport_size({"width": width, "height": 640})
            faults, kinds = phone.evaluate(FAULTS, KEY_PARTS)
            assert faults == [], (path.relative_to(sites), width)
            seen.update(kinds)
    assert seen == set(KEY_PARTS) and complaints == []
    assert loaded == {"style.css", *(path.name for path in paths)}


@pytest.mark.parametrize("path", ["index.html", "competitions/1.html", "seasons/2.html"])
def test_a_table_starts_in_the_first_screen_and_keeps_its_header(sites, phone, path):
    phone.goto((sites / "chess" / path).as_uri())
    menu = [link.bounding_box() for link in phone.locator("header nav a").all()]
    assert len({box["y"] for box in menu}) == 1 and min(box["height"] for box in menu) >= 44
    assert phone.locator("header [aria-current]").count() == 1
    header = phone.locator("thead").first
    top = header.bounding_box()["y"]
    assert top < 320
    phone.evaluate(f"scrollTo(0, {top + 200})")
    assert header.bounding_box()["y"] == pytest.approx(0, abs=1)


def test_a_name_leads_to_its_own_list_and_the_page_opens_on_what_matters(sites, phone):
    phone.goto((sites / "padel/index.html").as_uri())
    phone.get_by_role("link", name="Singles").click()
    row = phone.locator(".standings tr:visible", has_text="Liam Devlin")
    rating = row.locator(".rating").inner_text()
    row.get_by_role("link").click()
    assert phone.locator(".tabs [aria-current]:visible").inner_text() == "Singles"
    assert phone.locator(".leading dd:visible").first.inner_text() == rating
    for part in ("h1", ".leading", ".next"):
        box = phone.locator(f"{part}:visible").bounding_box()
        assert 0 < box["y"] < 640 - box["height"]


def test_the_graph_changes_its_span_without_javascript(sites, phone):
    phone.goto(player_pages(sites / "chess")["Jan Novák"].as_uri())
    dates = phone.locator("figure:visible text.day")
    assert dates.all_text_contents() == ["Apr 2024", "Jul", "Oct", "Jan 2025"]
    phone.get_by_text("3 months").click()
    assert dates.all_text_contents() == ["Jan 2025", "Feb", "Mar"]


def test_a_merged_players_link_arrives_at_the_one_who_was_kept(played, phone, tmp_path):
    old = player_pages(publish(played.league, site := tmp_path / "site").folder)["Cy"]
    played.apply(merge_players(played.id("Cy"), played.id("Ann")))
    publish(played.league, site)
    phone.goto(old.as_uri())
    phone.wait_for_url(player_pages(site)["Ann"].as_uri())
    assert phone.locator("h1").inner_text() == "Ann"
