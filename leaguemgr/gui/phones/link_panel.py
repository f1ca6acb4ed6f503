"""The switch, the address, and the link with the ways to hand it out."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QMenu, QPushButton, QWidget

from leaguemgr.gui.phones.link_field import LinkField
from leaguemgr.gui.phones.phones import Phones
from leaguemgr.gui.phones.qr_view import QrView
from leaguemgr.gui.session import Session
from leaguemgr.gui.widgets import exports
from leaguemgr.gui.widgets.basics import (
    STRETCH,
    Choice,
    boxed,
    button,
    column,
    label,
    row,
    with_role,
)
from leaguemgr.gui.widgets.dialog import ask, message
from leaguemgr.gui.widgets.exports import PDF_ONLY, Report
from leaguemgr.gui.widgets.messages import Remark
from leaguemgr.gui.widgets.overrides import called_by_qt
from leaguemgr.model.wording import count
from leaguemgr.reports.phones.poster import poster
from leaguemgr.service.phones.addresses import ADVICE, Address, own_addresses

_MILLISECONDS_BETWEEN_LOOKS = 2000
_WHAT_IT_DOES = (
    "Members scan a code to see their next game, check in and send their score. They need no app, "
    "account or internet: only the same Wi-Fi or hotspot as this computer.\n\n"
    "Anybody who has the link is trusted to send a score, which waits in the inbox for you.\n\n"
    "Phones name a private player only while that player is checked in."
)
_REPLACE = (
    "The link, and every poster of it, will stop working. Members will need to scan the new code "
    "and pick their name again. Results that have been sent are kept."
)


class LinkPanel(QWidget):
    def __init__(self, session: Session, phones: Phones) -> None:
        super().__init__()
        self._session, self._phones = session, phones
        self._addresses: list[Address] = []
        self.switch = QCheckBox("Let members use their &phones")
        self.switch.clicked.connect(self._switch)
        self.address = Choice("This computer's address")
        self.address.limit_width(20)
        self.address.activated.connect(self._move)
        self.state, self.code, self.link = Remark(), QrView(), LinkField()
        self.code.setMinimumSize(205, 205)
        copy = button("Copy", lambda: QGuiApplication.clipboard().setText(self.link.text()))
        self.poster = self._poster_button()
        self._when_on = boxed(
            column(
                (self.code, 1),
                self.link,
                row((copy, 1), (self.poster, 1)),
                button("Replace the key…", self._replace_key),
                row(button("No phone can connect?", self._advise, "link"), STRETCH),
            )
        )
        self._when_off = boxed(column(label(_WHAT_IT_DOES, "quiet", wrap=True), STRETCH))
        parts = (self._when_on, 1), (self._when_off, 1)
        self.setLayout(column(self.switch, self.address, self.state, *parts))
        self._timer = QTimer(self, interval=_MILLISECONDS_BETWEEN_LOOKS)
        self._timer.timeout.connect(self._look)
        phones.changed.connect(self._follow)

    @called_by_qt
    def showEvent(self, event: QShowEvent) -> None:
        self._look()
        self._timer.start()

    @called_by_qt
    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _poster_button(self) -> QPushButton:
        made, session = with_role(QPushButton("Poster", autoDefault=False), "menu"), self._session
        menu = QMenu(made)
        menu.addAction("Save as &PDF…", lambda: exports.export(self, session, self._poster()))
        menu.addAction(
            "Preview and p&rint…", lambda: exports.preview(self, session, self._poster())
        )
        made.setMenu(menu)
        return made

    def _poster(self) -> Report:
        link = self.link.text()
        return Report("Poster for phones", lambda league: poster(league.club.name, link), PDF_ONLY)

    def _switch(self, on: bool) -> None:
        if self._phones.switching:  # disabling the switch meanwhile would move the focus
            self.switch.setChecked(not on)
        elif on:
            self._phones.switch_on(self.address.value or "")
        else:
            self._phones.switch_off()

    def _move(self) -> None:
        server = self._phones.server
        if server and server.ip != self.address.value and not self._phones.switching:
            self._phones.switch_on(self.address.value)
        self._phones.choices.address = self.address.value

    def _replace_key(self) -> None:
        ask(self, _REPLACE, "Replace the key", self._phones.replace_key)

    def _advise(self) -> None:
        message(self, "\n\n• ".join(("If no phone can connect", *ADVICE))).open()

    def _look(self) -> None:
        """Joining a hotspot gives the computer another address."""
        if (addresses := own_addresses()) != self._addresses:
            self._addresses = addresses
            self.address.offer((each.ip, each.in_words()) for each in addresses)
            self.address.choose(self._phones.choices.address)
        self._follow()

    def _follow(self) -> None:
        phones, server = self._phones, self._phones.server
        for control in (self.switch, self.address):
            control.setEnabled(not self._session.overview.read_only)
        if not phones.switching:
            self.switch.setChecked(bool(server))
        if server and not phones.switching and server.ip in (a.ip for a in self._addresses):
            self.address.choose(server.ip)
        self._when_on.setVisible(bool(server))
        self._when_off.setVisible(not server)
        self.code.show_link(link := server.link if server else "")
        self.link.show_link(link)
        self.state.say(*self._state())

    def _state(self) -> tuple[str, str]:
        server = self._phones.server
        ip = server.ip if server else self.address.value
        address = next((each for each in self._addresses if each.ip == ip), None)
        if not address:
            return f"⚠ This computer no longer has the address {ip}. Choose another.", "error"
        if address.is_loopback:
            return "⚠ No phone can reach this address. Choose a Wi-Fi's or hotspot's.", "error"
        if not server:
            return "", "quiet"
        if not server.visitors:
            return "No phone has connected yet.", "quiet"
        return f"{count(server.visitors, 'phone has', 'phones have')} connected.", "quiet"
