# PyInstaller's recipe. bundle.py runs it, after drawing the icon.
import re
import sys
from importlib import metadata
from pathlib import Path

from gather_licences import gather
from PyInstaller.utils.hooks import copy_metadata

ROOT = Path(SPECPATH).parent
ICON = str(ROOT / "build/icon.png")

# Some are imported by name. These are the checkout's, whichever version is installed.
OWN_MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts) for path in ROOT.glob("leaguemgr/**/[!_]*.py")
]
UNUSED_MODULES = [
    "readline",  # also GPL
    *"curses tkinter pip setuptools pytest _pytest mypy rich PIL pygments".split(),
    *(f"PySide6.Qt{name}" for name in "Network Qml Quick Sql Test Xml Concurrent".split()),
]
UNUSED_FILES = re.compile(
    r"Qt6?(Qml|Quick|Pdf|Network|VirtualKeyboard|EglFS|EglFs)|translations|libreadline|libtinfo"
    r"|plugins/(tls|networkinformation|egldeviceintegrations|generic)|libq(eglfs|linuxfb|minimal|vnc|vkkhr)"
    r"|imageformats/(lib)?q(?!svg|ico)|pyqtgraph/(examples|opengl)|opengl32sw|qdirect2d|qminimal"
)
# A Linux desktop has these, and its own copies suit its fonts and drivers. Qt's helpers for X11
# are the exception: many desktops lack them.
KEPT_SYSTEM_LIBRARIES = re.compile(r"lib(xcb-|xkbcommon|python|sqlite|ffi|crypto|ssl|bz2|lzma|uuid|expat)")


def wanted(entry):
    name, source, _ = entry
    from_system = sys.platform == "linux" and source.startswith(("/lib", "/usr/lib/x86", "/usr/lib/aarch"))
    return not UNUSED_FILES.search(Path(name).as_posix()) and (
        not from_system or KEPT_SYSTEM_LIBRARIES.search(name)
    )


analysis = Analysis(
    [str(ROOT / "leaguemgr/__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "resources"), "leaguemgr/_bundled/resources"),
        (str(ROOT / "docs"), "leaguemgr/_bundled/docs"),
        (str(ROOT / "leaguemgr/storage/migrations/format_1.sql"), "leaguemgr/storage/migrations"),
        *copy_metadata("leaguemgr"),
    ],
    # uvicorn imports this by name. It also imports ssl, though the pages are plain HTTP.
    hiddenimports=[*OWN_MODULES, "uvicorn.lifespan.off"],
    excludes=UNUSED_MODULES,
)
archive = PYZ(analysis.pure)
files = list(filter(wanted, analysis.binaries + analysis.datas))
gather([*analysis.scripts, *analysis.pure, *files], ROOT / "build/licences")

# A windowed program on Windows has no console, so the commands get a program of their own.
consoles = {"leaguemgr": False, "leaguemgr-cli": True} if sys.platform == "win32" else {"leaguemgr": False}
programs = [
    EXE(archive, analysis.scripts, name=name, console=console, exclude_binaries=True,
        icon=None if sys.platform == "linux" else ICON)
    for name, console in consoles.items()
]
folder = COLLECT(*programs, files, Tree(str(ROOT / "build/licences"), "licences"), name="leaguemgr")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="leaguemgr.app",
        icon=ICON,
        version=metadata.version("leaguemgr"),
        bundle_identifier="leaguemgr",
        info_plist={
            "LSMinimumSystemVersion": "14.0",  # as the locked PySide6 needs
            "NSLocalNetworkUsageDescription": "Members' phones send results to this computer.",
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": "League", "CFBundleTypeExtensions": ["league"], "CFBundleTypeRole": "Editor"}
            ]
        },
    )
