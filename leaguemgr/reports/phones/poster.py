"""The link as a QR code, and a poster of it to pin up."""

import segno

from leaguemgr.reports.document import Document, QrCode

_STEPS = (
    "1. Join the same Wi-Fi or hotspot as the organiser's laptop.",
    "2. Point your phone's camera at the code, and open the link.",
    "3. Tap your name. You need no app, account or internet.",
)


def qr_code(link: str) -> QrCode:
    """With the blank border that a camera needs."""
    squares = segno.make_qr(link, error="m").matrix_iter()
    return QrCode("", [[bool(square) for square in row] for row in squares], link)


def poster(club: str, link: str) -> Document:
    blocks = [qr_code(link)._replace(steps=_STEPS)]
    return Document(club, "See your game and send your score from your phone", blocks)
