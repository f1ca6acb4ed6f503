"""A member's evening in headless Chromium at 360 px, while the real window accepts the results."""

import os
from pathlib import Path

import pytest

from leaguemgr.league.changes import players
from tests.exporting.website.test_in_a_browser import browser  # noqa: F401
from tests.gui.driving import settle, type_keys
from tests.gui.phones.organiser import inbox, switch_on, until
from tests.phones import Sender, draw_cup
from tests.web.serving import pair, start_night

LONG_NAME = "Wolfeschlegelsteinhausenbergerdorffsenior"
TOO_SMALL = """[...document.querySelectorAll('main a, button, input, summary')]
    .filter(each => each.offsetHeight && each.offsetHeight < 44).length"""


class Member:
    def __init__(self, browser, scripts, scheme):  # noqa: F811
        size = {"width": 360, "height": 740}
        self.page = browser.new_page(
            viewport=size, java_script_enabled=scripts, color_scheme=scheme
        )
        self.faults, self.loaded, self._scripts, self._shots = [], [], scripts, 0
        self._scheme = scheme
        for event in ("console", "pageerror", "dialog"):
            self.page.on(event, lambda fault: self.faults.append(fault))
        self.page.on("request", lambda request: self.loaded.append(request.url))
        if scripts:
            self.page.clock.install()

    def tap(self, *each_words):
        for words in each_words:
            with self.page.expect_navigation():
                self.page.locator("main :is(a, button)").get_by_text(
                    words, exact=True
                ).first.click()
            self.check()

    def sees(self, words):
        self.page.get_by_text(words).first.wait_for()
        self.check()

    def sees_unasked(self, words):
        """Without JavaScript the browser's own timer would take seconds, so its order is obeyed."""
        if self._scripts:
            self.page.clock.run_for(3000)
        else:
            assert self.page.locator("meta[http-equiv=refresh]").get_attribute("content") == "10"
            self.page.reload()
        self.sees(words)

    def check(self):
        assert self.page.evaluate("document.documentElement.scrollWidth") <= 360
        assert self.page.evaluate(TOO_SMALL) == 0
        if folder := os.environ.get("SCREENSHOTS"):
            self._shots += 1
            name = f"{self._scheme}-{self._shots:02}.png"
            self.page.screenshot(path=Path(folder, name), full_page=True)


@pytest.mark.browser
@pytest.mark.parametrize(("scripts", "scheme"), [(True, "dark"), (False, "light")])
def test_a_members_evening(club, launch, path, browser, scripts, scheme):  # noqa: F811
    draw_cup(club)
    club.apply(players.rename_player(club.id("Di"), LONG_NAME))
    club.apply(players.rename_player(club.id("Cy"), "<b>Cy</b>"))
    club.league.clock = type(club.clock[0]).now
    start_night(club, "Bo", courts="2")
    window = launch(path)
    phones, link = switch_on(window)
    club.apply = lambda change: window.workspace.session.service.apply(change).result()

    def accept(key, *waiting):
        until(window, lambda: [result for result, _ in inbox(phones)] == list(waiting))
        phones.inbox.setFocus()
        type_keys(key)
        settle(window)

    ann = Member(browser, scripts, scheme)
    ann.page.goto(link)
    ann.sees("Who are you?")
    ann.tap("Ann", "I'm here")
    pair(club)
    ann.sees_unasked("Court 1")
    ann.tap("Send the result", "I won")
    assert "Ann beat Bo" in ann.page.inner_text("main")
    ann.tap("Send")
    ann.page.reload()
    assert "Waiting" in ann.page.inner_text("main")
    accept("\n", "Ann beat Bo")
    ann.sees_unasked("Tonight's table")
    assert "Accepted" in ann.page.inner_text("main")

    ann.tap("Singles", LONG_NAME, "Cup · Semi-finals")
    ann.page.get_by_text("Give the score instead").click()
    for name, figure in (("Ann", "1"), (LONG_NAME, "3")):
        ann.page.get_by_label(name, exact=True).fill(figure)
    ann.check()
    ann.tap("Next", "Send", "Singles", "<b>Cy</b>", "We drew")
    with ann.page.expect_navigation():
        ann.page.get_by_text("Send", exact=True).dblclick()
    accept("a", f"{LONG_NAME} beat Ann 3-1", "Ann drew with <b>Cy</b>")
    ann.page.goto(link)
    ann.check()
    assert ann.page.inner_text("main").count("Accepted") == len(Sender(club).games) == 3
    assert ann.faults == []
    assert all(each.startswith(link) for each in ann.loaded)

    phones.phones.replace_key()
    settle(window)
    ann.sees_unasked("This link isn't in use")
    assert "system-ui" in ann.page.evaluate("getComputedStyle(document.body).fontFamily")
