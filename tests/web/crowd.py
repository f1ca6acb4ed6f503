"""Many phones sending results over bad Wi-Fi, where any form may be sent again."""

import http.client
import os
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from urllib.parse import urlsplit

from leaguemgr.league import League
from leaguemgr.storage.phone_reports import PhoneReports
from tests.web.phone import Phone
from tests.web.serving import serve_command, wait_until

_PATIENCE = 150  # a request that the killed server never answers takes 60 to time out


class Crowd:
    """Each of `names` beats the next `each` times, by scores that tell the games apart."""

    def __init__(self, names, each, seed):
        self.names, self.each, self.seed = names, each, seed
        self.acknowledged, self.retries = [], []

    @property
    def expected(self):
        return Counter(
            f"{name} beat {self._opponent(at)} 21-{lost}"
            for at, name in enumerate(self.names)
            for lost in range(self.each)
        )

    def start(self, link):
        pool = ThreadPoolExecutor(len(self.names))
        jobs = [pool.submit(self._play, link, at) for at in range(len(self.names))]
        pool.shutdown(wait=False)
        return jobs

    def through_a_kill(self, path, home, *options):
        """Returns how many had been acknowledged when it was killed, and those that were lost."""
        with serve_command(path, home, "--port", 0, *options) as (process, link):
            jobs = self.start(link)
            wait_until(lambda: 2 * len(self.acknowledged) >= self.expected.total(), _PATIENCE)
            process.kill()
        acknowledged = self.acknowledged.copy()
        with League.open(path) as league:
            reports = PhoneReports(league.file.db)
            lost = [token for token in acknowledged if not reports.with_token(token)]
        with serve_command(path, home, "--port", urlsplit(link).port, *options) as (process, _):
            wait(jobs)
            for job in jobs:
                job.result()
            if os.name != "nt":  # where a process can't be asked to stop
                process.terminate()
                assert (process.communicate()[1], process.returncode) == ("", 0)
        return len(acknowledged), lost

    def _opponent(self, at):
        return self.names[(at + 1) % len(self.names)]

    def _play(self, link, at):
        chance, phone = random.Random(f"{self.seed} {at}"), Phone(link)
        self._persist(phone.home)
        self._persist(lambda: phone.tap(self.names[at]))
        self._persist(lambda: phone.tap("Singles"))
        game = self._persist(lambda: phone.tap(self._opponent(at)))
        for lost in range(self.each):
            phone.page = game
            page = self._persist(lambda lost=lost: phone.tap("Next", us=[21], them=[lost]))
            form = page.control("Send" if "Send" in page.choices else "Send: we played again")
            sent = self._persist(lambda form=form: phone.request(*form))
            assert "sent=" in sent.headers.get("Location", ""), sent.text
            self.acknowledged.append(dict(form[2])["token"])
            while chance.random() < 0.3:
                self.retries.append(at)
                self._persist(lambda form=form: phone.request(*form))
            home = self._persist(phone.home)
            assert f"21-{lost}" in home.text, (home.status, home.text)
            phone.seen.clear()

    def _persist(self, ask):
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                return ask()
            except (OSError, http.client.HTTPException):
                assert time.monotonic() < deadline
                time.sleep(0.1)


def recorded(path):
    with League.open(path) as league:
        names = league.players.names()
        games = league.games.each(league.waiting())
        return Counter(game.in_words(names) for game in games)
