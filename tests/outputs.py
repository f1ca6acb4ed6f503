"""Reading our outputs back with other people's readers."""

import csv
import re
from contextlib import closing
from html import unescape
from html.parser import HTMLParser

import openpyxl
import pypdfium2


def pdf_pages(path):
    with closing(pypdfium2.PdfDocument(path.read_bytes())) as pdf:
        return [page.get_textpage().get_text_range().replace("\r\n", "\n") for page in pdf]


def player_pages(site):
    """By the names in the website's own index of players, in its order."""
    links = re.findall(r'href="(players/.+?)">(.*?)<', (site / "players.html").read_text("utf-8"))
    return {unescape(name): site / path for path, name in links}


def everything_in(folder):
    """Every file's name and bytes, and the text of every PDF, in lower case."""
    texts = []
    for path in (path for path in folder.rglob("*") if path.is_file()):
        texts += [path.name, path.read_bytes().decode(errors="replace")]
        texts += pdf_pages(path) if path.suffix == ".pdf" else []
    return " ".join(texts).lower()


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def xlsx_rows(path):
    """Of cells, by the header's words."""
    header, *rows = openpyxl.load_workbook(path).active.rows
    return [{key.value: cell for key, cell in zip(header, row, strict=True)} for row in rows]


class Page(HTMLParser):
    """A web page's tags, its text, and its tables' rows of cells."""

    def __init__(self, path):
        super().__init__()
        self.tags, self.text, self.tables, self._in_cell = set(), "", [], False
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "table":
            self.tables.append([])
        elif tag == "tr":
            self.tables[-1].append([])
        elif tag in ("td", "th"):
            self.tables[-1][-1].append("")
            self._in_cell = True

    def handle_endtag(self, tag):
        self._in_cell &= tag != "table"

    def handle_data(self, text):
        self.text += text
        if self._in_cell and self.tables[-1][-1]:
            self.tables[-1][-1][-1] += text.strip("\n")
