"""A player's federation details, folded away until there are any."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from leaguemgr.gui.widgets.basics import STRETCH, Field, boxed, button, column, label, row
from leaguemgr.gui.widgets.dialog import form
from leaguemgr.model.federation import DETAIL_TITLES, FederationDetails

_HINTS = "Such as a FIDE id", "Such as 1987", "Seeds them until they are rated here"


class FederationFields(QWidget):
    def __init__(self, details: FederationDetails) -> None:
        super().__init__()
        number, year, rating = details
        figure = f"{rating:.10g}".replace(".", QLocale().decimalPoint()) if rating else ""
        self._was = dict(zip(DETAIL_TITLES, (number or "", str(year or ""), figure), strict=True))
        self.fields = {
            key: Field(title, hint, self._was[key])
            for (key, title), hint in zip(DETAIL_TITLES.items(), _HINTS, strict=True)
        }
        self._link = boxed(row(button("Add federation details", self._unfold, "link"), STRETCH))
        self._form = boxed(
            column(
                row(label("Federation", "heading"), label("Never published", "quiet"), STRETCH),
                form(*((DETAIL_TITLES[key], field) for key, field in self.fields.items())),
            )
        )
        self.setLayout(column(self._link, self._form))
        (self._link if details else self._form).hide()

    def changed(self) -> dict[str, str]:
        """The text of each field that is no longer as it was."""
        return {key: f.text() for key, f in self.fields.items() if f.text() != self._was[key]}

    def _unfold(self) -> None:
        self._form.show()
        self.fields["federation_id"].setFocus()
        self._link.hide()
