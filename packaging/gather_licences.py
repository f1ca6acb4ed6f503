"""Gather the licence of everything in the application, and stop the build if one is missing.

A package's own files and bill of materials are used where it has them. licences/ holds what no
wheel carries: the standard texts, and the notices of Qt's parts and of other shared libraries.
"""

import json
import re
import shutil
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

KEPT = Path(__file__).resolve().parent / "licences"

# PyInstaller's name for a file in the application, where it came from, and its kind.
Entry = tuple[str, str, str]

# The first pattern that fits a shared library's name gives its file in licences/notices.
NOTICES = {
    r"Qt6?(Wayland|WlShell)": "Qt-Wayland.txt",
    r"Qt6?(Core|DBus|Gui|OpenGL|PrintSupport|Svg|Widgets|XcbQpa)(Widgets)?\b": "Qt.txt",
    r"icu": "ICU.txt",
    r"python|crypto|ssl|ffi|expat|mpdec|z\b|zlib": "Python.txt",
    r"xcb|xkbcommon": "X11.txt",
    r"bz2": "bzip2.txt",
    r"uuid": "libuuid.txt",
    r"sqlite|lzma": "public-domain.txt",
    r"vcruntime|msvcp|ucrtbase|api-ms-win": "Microsoft.txt",
}


class LicenceMissing(SystemExit):
    """Ends the build with its message."""


def gather(entries: Iterable[Entry], folder: Path) -> None:
    owners = {
        Path(file.locate()).resolve(): package
        for package in metadata.distributions()
        for file in package.files or ()
    }
    packages = {"leaguemgr": metadata.distribution("leaguemgr")}
    notices = {"Python.txt"}
    for name, source, kind in entries:
        if owner := owners.get(Path(source).resolve()):
            packages[owner.name] = owner
        elif "site-packages" in Path(source).parts:
            raise LicenceMissing(f"No installed package owns {source}, so its licence is unknown.")
        if kind == "BINARY" and (notice := notice_for(Path(name).name, in_a_package=bool(owner))):
            notices.add(notice)

    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(KEPT, folder)
    for each in (folder / "notices").iterdir():
        if each.name not in notices:
            each.unlink()
    (folder / "packages").mkdir()
    for name, package in packages.items():
        (folder / "packages" / f"{name}.txt").write_text(describe(package), "utf-8")


def notice_for(library: str, *, in_a_package: bool) -> str | None:
    """A package's own licence files cover the libraries inside it, except for Qt's."""
    for pattern, notice in NOTICES.items():
        if re.match(f"(lib)?({pattern})", library, re.I):
            return notice
    if not in_a_package or re.match("(lib)?Qt", library):
        raise LicenceMissing(f"There is no notice for {library}. Add one to {KEPT / 'notices'}.")
    return None


def describe(package: metadata.Distribution) -> str:
    own = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
    parts = [f"{package.name} {package.version}"]
    if package.name.lower().startswith(("pyside6", "shiboken6")):
        # Their wheels carry either nothing or the commercial terms, which aren't ours.
        return f"{parts[0]}\n\nCopyright The Qt Company Ltd. Used under standard/LGPL-3.0.txt.\n"
    texts = [file for file in own if re.search("LICEN|COPYING|NOTICE", str(file), re.I)]
    if not texts:
        raise LicenceMissing(f"{package.name} carries no licence file.")
    parts += [f"--- {'/'.join(file.parts[1:])}\n\n{_read(file)}" for file in texts]
    bills = [json.loads(_read(file)) for file in own if file.name.endswith(".cyclonedx.json")]
    if crates := [crate for bill in bills for crate in bill["components"]]:
        parts += ["--- Built with Rust (MIT OR Apache-2.0) and these crates", *map(_crate, crates)]
    elif "maturin" in (package.read_text("WHEEL") or ""):
        raise LicenceMissing(f"{package.name} is written in Rust, and doesn't list its crates.")
    return "\n\n".join(parts) + "\n"


def _crate(crate: dict) -> str:
    name, version = crate["name"], crate["version"]
    terms = " AND ".join(
        e.get("expression") or e["license"]["id"] for e in crate.get("licenses", ())
    )
    for licence in set(re.findall(r"[\w.-]+", terms or "unstated")) - {"AND", "OR", "WITH"}:
        if not (KEPT / "standard" / f"{re.sub('-only|-or-later', '', licence)}.txt").is_file():
            raise LicenceMissing(f"The crate {name}'s licence is {licence}, which isn't in {KEPT}.")
    authors = crate.get("author") or f"the authors of {name}"
    source = f"https://crates.io/crates/{name}/{version}"
    return f"{name} {version}\n  By {authors}\n  Licence: {terms}\n  Source: {source}"


def _read(file: metadata.PackagePath) -> str:
    return file.read_binary().decode("utf-8", "replace").replace("\r\n", "\n")
