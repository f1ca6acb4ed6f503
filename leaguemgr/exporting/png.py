"""An image as the bytes of a file."""

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage


def png_of(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG")  # type: ignore[call-overload,unused-ignore]
    return bytes(buffer.data().data())
