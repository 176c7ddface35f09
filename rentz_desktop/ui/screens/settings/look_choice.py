"""Choosing the table or the back of the cards, from previews."""

from pathlib import Path
from threading import Event

from PySide6.QtCore import QRectF, QSize, QStandardPaths
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from rentz_desktop.storage.pictures import PictureUse
from rentz_desktop.ui.graphics import felt, images, own_picture, shapes, text
from rentz_desktop.ui.graphics.card_renderer import CardSpec, card_renderer
from rentz_desktop.ui.graphics.looks import BACKS, OWN, TABLES, CardBack, Cloth, OwnPicture
from rentz_desktop.ui.graphics.own_picture import UnusablePicture
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.runtime.tasks import Priority, Task
from rentz_desktop.ui.services.preferences import Preferences
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.buttons import Button, Look
from rentz_desktop.ui.widgets.file_dialogs import ask_to_open
from rentz_desktop.ui.widgets.inputs import Segment, Segments
from rentz_desktop.ui.widgets.labels import Caption, ProblemLabel
from rentz_desktop.ui.widgets.layouts import across, down

_PREVIEW_HEIGHT = 84
_PREVIEW_TILE = 1.2


class _Preview(Segment):
    """A small picture of a table or a back, over its name."""

    def __init__(self, name: str, use: PictureUse, look: Cloth | CardBack | OwnPicture | None):
        super().__init__(name)
        self._use, self.look = use, look
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return THEME.size(120, _PREVIEW_HEIGHT + 36 + THEME.growth(4))

    def draw(self, painter: QPainter, rect: QRectF, colour: str) -> None:
        room = shapes.inset(rect, 7)
        picture = QRectF(room.left(), room.top(), room.width(), _PREVIEW_HEIGHT)
        if self._use is PictureUse.TABLE and isinstance(self.look, Cloth | OwnPicture):
            _draw_table(painter, picture, self.look)
        elif isinstance(self.look, CardBack | OwnPicture):
            width = _PREVIEW_HEIGHT / images.CARD_ASPECT
            spec = CardSpec.of_back(self.look, width, 0, images.scale_of(painter))
            images.draw_pixmap(painter, card_renderer().render_now(spec), picture.center())
        room.setTop(picture.bottom() + 4)
        tick = [text.icon("check", 14, colour)] if self.isChecked() else []
        text.draw_line(painter, room, [*tick, Span(self.text(), 14, 600, colour, 3)], text.CENTRE)


def _draw_table(painter: QPainter, rect: QRectF, table: Cloth | OwnPicture) -> None:
    pixels = (rect.size() * images.scale_of(painter)).toSize()

    def draw(inner: QPainter, at: QRectF) -> None:
        shapes.image_box(inner, at, 5, felt.draw_surface(table, pixels, _PREVIEW_TILE))

    images.draw_cached(painter, table, rect, draw)


class LookChoice(QWidget):
    """The previews of every table or every back, and the way to a picture of one's own."""

    def __init__(self, preferences: Preferences, use: PictureUse) -> None:
        super().__init__()
        self._preferences, self._use = preferences, use
        is_table = use is PictureUse.TABLE
        self._looks = TABLES if is_table else BACKS
        title = tr("Table", "its look") if is_table else tr("Back of the cards")
        previews = {key: _Preview(tr(look.name), use, look) for key, look in self._looks.items()}
        self._own = previews[OWN] = _Preview(tr("My picture"), use, None)
        self.previews = Segments(title, previews, OWN)
        self.previews.changed.connect(
            lambda: preferences.change(**{use.value: self.previews.value()})
        )
        choose = Button(tr("Use a picture…"), self._ask, Look.BARE, name=f"own-{use}", height=30)
        self._remove = Button(
            tr("Remove my picture"),
            self._remove_picture,
            Look.BARE,
            name=f"remove-{use}",
            height=30,
        )
        for button in (choose, self._remove):
            button.setAccessibleDescription(title)
        self._problem = ProblemLabel(13)
        self._reading = Task(self, Priority.PICTURE)
        self._reading.done.connect(self._on_read)
        head = across(Caption(title), None, self._remove, choose, gap=4)
        self.setLayout(down(head, self._problem, self.previews, gap=3))
        QWidget.setTabOrder(self._remove, choose)
        preferences.changed.connect(self._show_choice)
        self._show_choice()

    def _show_choice(self) -> None:
        self._own.look = self._preferences.own_picture(self._use)
        keys = [*self._looks, OWN] if self._own.look else [*self._looks]
        chosen = getattr(self._preferences.settings, self._use)
        self._own.setVisible(OWN in keys)
        self.previews.set_value(chosen if chosen in keys else keys[0])
        self._remove.setVisible(self.previews.value() == OWN)
        self._problem.show_problem("")
        self.update()

    def _ask(self) -> None:
        place = QStandardPaths.StandardLocation.PicturesLocation
        title = tr("Choose a picture")
        ask_to_open(self.window(), title, tr("Picture"), own_picture.SUFFIXES, self._read, place)

    def _read(self, path: Path) -> None:
        def read(cancelled: Event) -> bytes | str:
            """The copy to keep, or else what is wrong."""
            try:
                return own_picture.as_jpeg(path, self._use)
            except UnusablePicture as error:
                cause = str(error)
            except OSError as error:
                cause = tr("The cause: {cause}.").format(cause=error.strerror)
            return tr("{file} cannot be used.").format(file=path.name) + " " + cause

        self._reading.start(read)

    def _on_read(self, result: bytes | str) -> None:
        if isinstance(result, str):
            self._problem.show_problem(result)
            return
        title = tr("The picture could not be kept")
        if self._preferences.notices.attempt(
            title, lambda: self._preferences.keep_picture(self._use, result)
        ):
            self._own.setFocus()

    def _remove_picture(self) -> None:
        title = tr("The picture could not be removed")
        self._preferences.notices.attempt(
            title, lambda: self._preferences.remove_picture(self._use)
        )
        self.previews.buttons[self.previews.value()].setFocus()
