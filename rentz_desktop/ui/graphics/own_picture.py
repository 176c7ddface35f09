"""Reading a picture that the user has chosen, and painting the copy that is kept of it."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QFileInfo, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QColor, QColorSpace, QImage, QImageReader, QPainter

from rentz_desktop.storage.pictures import PictureUse
from rentz_desktop.ui.text.translation import tr

from . import theme
from .looks import OwnPicture

SUFFIXES = ".jpg .jpeg .png .webp"
_MOST_MEGABYTES = 50
_MOST_MEGAPIXELS = 64
_FORMATS = (b"jpeg", b"png", b"webp")
_LONGEST_SIDE = {PictureUse.TABLE: 2560, PictureUse.BACK: 1024}  # Of the copy, in pixels.
_QUALITY = 88


class UnusablePicture(Exception):
    """A file cannot serve as a picture. The argument tells the user why."""


def as_jpeg(path: Path, use: PictureUse) -> bytes:
    """The picture upright, in sRGB, and without its metadata. Raises OSError or UnusablePicture."""
    content = QBuffer()
    with path.open("rb") as file:
        content.setData(file.read(_MOST_MEGABYTES * 10**6 + 1))
    reader = QImageReader(content)
    reader.setAutoTransform(True)
    if content.size() > _MOST_MEGABYTES * 10**6:
        said = tr("The file is larger than {most} MB.")
        raise UnusablePicture(said.format(most=_MOST_MEGABYTES))
    if reader.format() not in _FORMATS:
        raise UnusablePicture(tr("It is not a JPEG, PNG or WebP picture. Save it as one first."))
    size = reader.size()
    if size.width() * size.height() > _MOST_MEGAPIXELS * 10**6:
        said = tr("The picture has more than {most} megapixels. Make it smaller first.")
        raise UnusablePicture(said.format(most=_MOST_MEGAPIXELS))
    room = size.boundedTo(QSize(1, 1) * _LONGEST_SIDE[use])
    reader.setScaledSize(
        size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    )
    if (image := reader.read()).isNull():
        raise UnusablePicture(tr("The picture is damaged."))
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(QColor(theme.PAPER))  # Whatever is transparent shows the paper.
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), image)
    written = QBuffer()
    flat.save(written, "JPEG", _QUALITY)  # type: ignore[call-overload]
    return bytes(written.data().data())


def stored_at(path: Path) -> OwnPicture | None:
    """The copy that is kept at this path, unless it is missing or no picture."""
    is_picture = QImageReader.imageFormat(str(path)) == b"jpeg"
    return (
        OwnPicture(path, QFileInfo(path).lastModified().toMSecsSinceEpoch()) if is_picture else None
    )


def covering(picture: OwnPicture, pixels: QSize) -> QImage:
    """The largest middle part of a picture that has this shape, at this size.

    The image is null if the file has been damaged. This is safe on any thread.
    """
    reader = QImageReader(str(picture.path), b"jpeg")
    whole = QRect(QPoint(), reader.size())
    part = QRect(QPoint(), pixels.scaled(whole.size(), Qt.AspectRatioMode.KeepAspectRatio))
    part.setSize(part.size().expandedTo(QSize(1, 1)))
    part.moveCenter(whole.center())
    reader.setClipRect(part)
    reader.setScaledSize(pixels)
    return reader.read()
