"""The application's licences folder, as the build gathers it."""

import json
import runpy
import sys
from pathlib import Path

import gacrux
import PySide6
import pytest
import python_calamine
import rustworkx

SCRIPT = runpy.run_path(str(Path(__file__).parents[1] / "packaging/gather_licences.py"))
gather = SCRIPT["gather"]


def modules(*shipped):
    return [(module.__name__, module.__file__, "PYMODULE") for module in shipped]


def test_each_shipped_package_crate_and_library_has_its_licence(tmp_path):
    libraries = [(name, f"/lib/{name}", "BINARY") for name in ("Qt6Gui.dll", "libbz2.so.1.0")]
    gather(modules(gacrux, PySide6, python_calamine, rustworkx) + libraries, tmp_path)
    found = {path.stem.lower(): path.read_text("utf-8") for path in tmp_path.rglob("*.txt")}
    assert "Copyright (c) 2024 FIDE" in found["gacrux"]
    assert "standard/LGPL-3.0.txt" in found["pyside6_essentials"]
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in found["lgpl-3.0"]
    assert all(name in found["qt"] for name in ("HarfBuzz", "FreeType", "LibPNG", "PCRE2"))
    assert "https://crates.io/crates/calamine/" in found["python-calamine"]
    assert "Julian" in found["bzip2"]
    assert not {"x11", "pytest"} & set(found)


@pytest.mark.parametrize("library", ["libreadline.so.8", "Qt6Pdf.dll", "libzstd.so.1"])
def test_a_library_with_no_notice_stops_the_build(tmp_path, library):
    with pytest.raises(SystemExit, match=f"no notice for {library}"):
        gather([(library, f"/lib/{library}", "BINARY")], tmp_path)


def bill(**crate):
    return json.dumps({"components": [{"name": "nut", "version": "1", **crate}]})


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "odd carries no licence file"),
        ({"LICENSE": "Free", "WHEEL": "Generator: maturin"}, "doesn't list its crates"),
        ({"LICENSE": "Free", "a.cyclonedx.json": bill()}, "nut's licence is unstated"),
        (
            {"LICENSE": "Free", "a.cyclonedx.json": bill(licenses=[{"expression": "GPL-3.0"}])},
            "nut's licence is GPL-3.0",
        ),
    ],
)
def test_a_package_with_a_licence_missing_stops_the_build(tmp_path, monkeypatch, files, cause):
    info = tmp_path / "odd-1.dist-info"
    info.mkdir()
    record = "\n".join(["odd.py", *(f"{info.name}/{name}" for name in files)])
    for name, text in {"METADATA": "Name: odd\nVersion: 1\n", "RECORD": record, **files}.items():
        (info / name).write_text(text)
    (tmp_path / "odd.py").touch()
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    with pytest.raises(SystemExit, match=cause):
        gather([("odd", str(tmp_path / "odd.py"), "PYMODULE")], tmp_path / "out")
