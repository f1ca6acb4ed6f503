"""A workbook is loaded as a full grid, so one that reaches too far is refused before that."""

import io
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

from leaguemgr.importing.formats import workbooks

WORKBOOKS = Path(__file__).parent / "workbooks"
GAME = [["Date", "Winner", "Loser"], ["2025-03-04", "Ann", "Bo"]]


def xlsx(*strays, formatted=()):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out) as book:
        book.add_worksheet("Notes").write("A1", "Kept by Ann")
        sheet = book.add_worksheet("Q&A")
        for number, row in enumerate(GAME):
            sheet.write_row(number, 0, row)
        for cell in strays:
            sheet.write(cell, "x")
        for cell in formatted:
            sheet.write_blank(cell, None, book.add_format({"bold": True}))
    return out.getvalue()


def cell(text="", times=1):
    kind = ' office:value-type="string"' if text else ""
    start = f'<table:table-cell table:number-columns-repeated="{times}"{kind}'
    return f"{start}><text:p>{text}</text:p></table:table-cell>" if text else f"{start}/>"


def row(*cells, times=1):
    start = f'<table:table-row table:number-rows-repeated="{times}">'
    return f"{start}{''.join(cells)}</table:table-row>"


def ods(*below):
    rows = "".join([*(row(*map(cell, cells)) for cells in GAME), *below])
    table = f'<table:table table:name="Q&amp;A">{rows}</table:table></office:spreadsheet>'
    out = io.BytesIO()
    with zipfile.ZipFile(WORKBOOKS / "night.ods") as night, zipfile.ZipFile(out, "w") as copy:
        for name in night.namelist():
            part = night.read(name)
            if name == "content.xml":
                start, end = part.index(b"<table:table "), part.split(b"</office:spreadsheet>")[1]
                part = part[:start] + table.encode() + end
            copy.writestr(name, part)
    return out.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (xlsx("H1048576"), "“Q&A” reaches as far as H1048576,"),
        (xlsx("A1048576"), "as far as A1048576,"),
        (xlsx("XFD1", "B5000"), "as far as B5000 and XFD1,"),
        (
            ods(row(cell(), times=1_048_573), row(cell(times=89), cell("x"))),
            "“Q&A” reaches as far as CL1048576,",
        ),
        (ods(row(cell("x", times=16_384), times=1_048_574)), "as far as XFD1048576,"),
        (ods(row(cell("x", times=10**9))), "reaches as far as"),
        (ods(row(cell("x" * 30_000, times=20), times=50_000)), "200 MB when unpacked"),
        ((WORKBOOKS / "stray.xls").read_bytes(), "“Zoë’s night” reaches as far as IV65536,"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cell_is_named_and_the_workbook_never_loaded(shell, file, monkeypatch, content, cause):
    monkeypatch.delattr(workbooks, "CalamineWorkbook")
    assert cause in shell.refusal("import", file(content))


@pytest.mark.parametrize(
    "content",
    [
        xlsx("H5000"),
        xlsx("XFD3"),
        xlsx(formatted=["XFD1", "H1048576"]),
        ods(row(cell(times=16_384), times=1_048_574)),
    ],
    ids=["low", "wide", "only formatted", "only empty"],
)
def test_what_costs_little_is_imported(shell, file, games, content):
    shell.ok("import", file(content))
    assert games() == ["2025-03-04 Ann Bo 1"]


def test_the_columns_are_found_among_many_blank_rows(shell, file, games):
    blanks = ",,,\n" * 10_000
    rows = "2025-03-04,Ann,Bo,1-0\n2025-03-04,Bo,Cy,0-1\n"
    shell.ok("import", file(f"Date,White,Black,Result\n{blanks}{rows}{blanks}"))
    assert games() == ["2025-03-04 Ann Bo 1", "2025-03-04 Bo Cy 0"]
