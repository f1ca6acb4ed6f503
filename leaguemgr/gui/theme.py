"""Light and dark. Fusion with a palette, since Qt's own colour schemes don't work everywhere."""

import tomllib
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from leaguemgr.bundled import RESOURCES

CHOICES = {"system": "Follow the &system", "light": "&Light", "dark": "&Dark"}

_Role = QPalette.ColorRole
_ROLES = {
    "page": (_Role.Window, _Role.Base),
    "panel": (_Role.AlternateBase, _Role.Button),
    "ink": (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.HighlightedText),
    "quiet": (_Role.PlaceholderText,),
    "selected": (_Role.Highlight,),
    "accent": (_Role.Link, _Role.LinkVisited, _Role.Accent),
    "border": (_Role.Mid, _Role.Dark, _Role.Midlight),
    "field": (_Role.Light,),
}


def application() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


def apply(choice: str, *windows: QWidget) -> None:
    """The style sheet goes on the windows, and reaches all that they own. On the application, Qt
    would style a widget again each time it is nested, which triples the time to build a page."""
    app = application()
    if choice not in ("light", "dark"):
        choice = "dark" if app.styleHints().colorScheme() == Qt.ColorScheme.Dark else "light"
    values = tomllib.loads((RESOURCES / "themes" / "colours.toml").read_text("utf-8"))[choice]
    if app.property("colours") != values:
        _set_palette(app, values)
    sheet = _style_sheet(values, app.font().pointSizeF())
    for window in windows:
        if window.styleSheet() != sheet:
            window.setStyleSheet(sheet)


def _set_palette(app: QApplication, values: dict[str, str]) -> None:
    palette = QPalette()
    for name, roles in _ROLES.items():
        for role in roles:
            palette.setColor(role, QColor(values[name]))
    for role in _ROLES["ink"]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(values["disabled"]))
    if not app.property("colours"):
        app.setStyle("Fusion")
    app.setProperty("colours", values)
    app.setPalette(palette)


def _style_sheet(values: dict[str, str], size: float) -> str:
    sheet = Template((RESOURCES / "themes" / "style.qss").read_text("utf-8"))
    sizes = {"title": size * 1.35, "display": size * 2.2}
    return sheet.substitute(values, **sizes, icons=(RESOURCES / "icons").as_posix())


def colours() -> dict[str, QColor]:
    return {name: QColor(value) for name, value in application().property("colours").items()}


def icon(name: str) -> QIcon:
    return QIcon(str(RESOURCES / "icons" / f"{name}.svg"))
