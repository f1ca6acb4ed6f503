"""A phone without JavaScript: it follows links and sends forms by their words, on loopback."""

import html
import http.client
import re
from html.parser import HTMLParser
from urllib.parse import urlencode, urljoin, urlsplit


class Page(HTMLParser):
    def __init__(self, address, status, headers, source):
        super().__init__()
        self.address, self.status, self.headers, self.source = address, status, headers, source
        self.controls = []  # (words, method, address, fields), in order
        self._forms, self._form, self._open = {}, None, None
        self.feed(source)

    @property
    def text(self):
        body = re.sub(
            r"</?(bdi|b|span)\b[^>]*>", "", self.source.partition("<main>")[2] or self.source
        )
        return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())

    @property
    def choices(self):
        return [words for words, *_ in self.controls]

    def control(self, words):
        found = [each for each in self.controls if each[0] == words]
        assert found, f"no {words!r} among {self.choices} on: {self.text}"
        return found[0][1:]

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "form":
            self._form = self._forms[given.get("id")] = (
                given.get("method", "get"),
                given["action"],
                [],
            )
        elif tag == "input" and given.get("type") == "hidden":
            self._form[2].append((given["name"], given["value"]))
        elif tag == "a":
            self._open = [], "get", given["href"], None
        elif tag == "button":
            method, action, fields = self._forms[given["form"]] if "form" in given else self._form
            own = [(given["name"], given["value"])] if "name" in given else []
            self._open = [], method, action, fields + own

    def handle_data(self, data):
        if self._open:
            self._open[0].append(data)

    def handle_endtag(self, tag):
        if tag in ("a", "button"):
            words, method, address, fields = self._open
            words = " ".join("".join(words).split())
            self.controls.append((words, method, urljoin(self.address, address), fields))
            self._open = None


class Phone:
    def __init__(self, link, name=None):
        self.link, self.cookie, self.seen = link, "", []
        if name:
            self.home()
            self.tap(name)

    def home(self):
        return self.go("get", self.link)

    def tap(self, *each_words, **typed):
        """What is typed goes with the last tap."""
        for at, words in enumerate(each_words, 1):
            method, address, fields = self.page.control(words)
            if typed and at == len(each_words):
                fields = fields + [(key, value) for key in typed for value in typed[key]]
            self.go(method, address, fields)
        return self.page

    def go(self, method, address, fields=None):
        page = self.request(method, address, fields)
        while page.status in (303, 307):
            page = self.request("get", urljoin(page.address, page.headers["Location"]))
        self.page = page
        return page

    def request(self, method, address, fields=None, **headers):
        if method == "get" and fields is not None:
            address, fields = f"{address}?{urlencode(fields)}", None
        url = urlsplit(address)
        assert url.hostname == "127.0.0.1"
        connection = http.client.HTTPConnection(url.netloc, timeout=60)
        headers = {key.replace("_", "-"): value for key, value in headers.items()}
        headers |= {"Cookie": self.cookie} if self.cookie else {}
        try:
            body = None if fields is None else urlencode(fields).encode()
            connection.request(method.upper(), f"{url.path}?{url.query}", body, headers)
            response = connection.getresponse()
            page = Page(address, response.status, response.headers, response.read().decode())
        finally:
            connection.close()
        self.cookie = page.headers.get("Set-Cookie", self.cookie).partition(";")[0]
        self.seen.append(page)
        return page
