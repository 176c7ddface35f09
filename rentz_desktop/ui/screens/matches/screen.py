"""The list of stored matches: resume, delete and restore, import and export."""

from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QListView

from rentz_desktop.storage import copies, moving_file
from rentz_desktop.storage.matches import PAD_SUFFIX, RECORD_SUFFIX, Match
from rentz_desktop.storage.summaries import Entry, Summary, is_finished
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.services.match_index import MatchIndex
from rentz_desktop.ui.services.user_data import UserData
from rentz_desktop.ui.text.translation import tr
from rentz_desktop.ui.widgets.bar import Page
from rentz_desktop.ui.widgets.buttons import ENTER_KEYS, Button, Look
from rentz_desktop.ui.widgets.file_dialogs import ask_to_open
from rentz_desktop.ui.widgets.inputs import Segments
from rentz_desktop.ui.widgets.labels import Label
from rentz_desktop.ui.widgets.layouts import across, down
from rentz_desktop.ui.widgets.panels import Panel
from rentz_desktop.ui.widgets.screen_stack import ScreenStack

from . import saving
from .model import MatchDelegate, MatchListModel, is_unsaved, when_played


class Category(Enum):
    PLAYING = auto()
    FINISHED = auto()
    DELETED = auto()


class MatchesScreen(Page):
    opened = Signal(object)  # Each signal carries a path.
    review_wanted = Signal(object)
    moving_file_chosen = Signal(object)

    def __init__(self, parent: ScreenStack, user_data: UserData) -> None:
        super().__init__(parent)
        self._stack = parent
        self._matches, self._exports = user_data.matches, user_data.exports
        self._notices, self.match_index = user_data.notices, MatchIndex(self, self._matches)
        self._is_opening = True  # The user has neither chosen a category nor changed a match.
        self.match_index.changed.connect(self._on_index_changed)
        self.match_index.progressed.connect(self._show_progress)
        self._news: tuple[str, Path | None] | None = None  # What `_show` gets after a reload.
        self.model = MatchListModel(self)
        self.list = QListView(uniformItemSizes=True)
        self.list.setFrameShape(QFrame.Shape.NoFrame)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.setModel(self.model)
        self.list.setItemDelegate(MatchDelegate(self.model))
        self.list.doubleClicked.connect(self._open)
        self.category = Segments("", dict.fromkeys(Category, ""), Category.PLAYING)
        self.category.changed.connect(self._on_category_chosen)
        self._note = Label("", 15, colour=theme.MUTED)
        self._import = Button(act=self._ask_to_import, name="import", height=36)
        self._export = Button(act=self._ask_to_export, name="export")
        self._delete = Button(act=self._remove, name="delete")
        self._review = Button(act=self._ask_to_review, name="review")
        self._go = Button(act=self._open, look=Look.GOLD, name="open")
        self.tools.add(self._import)
        foot = across().add(self._note, stretch=1)
        foot.add(self._export, self._delete, self._review, self._go)
        column = down(across(self.category, None), margins=14).add(self.list, stretch=1).add(foot)
        self.body.add(Panel(column))
        self.setFocusProxy(self.list)
        self.list.selectionModel().currentChanged.connect(self._update_buttons)
        self.retranslate()

    @property
    def is_loading(self) -> bool:
        return not self.match_index.is_complete

    def retranslate(self) -> None:
        super().retranslate()
        self.title.setText(tr("Matches"))
        self.list.setAccessibleName(tr("Matches"))
        self.category.setAccessibleName(tr("Which matches"))
        labels = tr("In progress"), tr("Finished", "matches"), tr("Deleted")
        for button, label in zip(self.category.buttons.values(), labels, strict=True):
            button.setText(label)
        self._import.set_label(tr("Import…"))
        self._export.set_label(tr("Export…"))
        self._review.set_label(tr("Review"))
        self._delete.set_label(tr("Delete"))
        self._show("")

    def import_file(self, path: Path) -> None:
        if moving_file.is_moving_file(path):
            self.moving_file_chosen.emit(path)
            return
        if not (match := self._matches.read_file(path)):
            return

        def add() -> None:
            added = self._matches.keep(match, own)
            self._reload(tr("{file} has been added.").format(file=path.name), added, match)

        own = self._matches.find(match)
        if own and not copies.is_ahead(match, own.match):
            self._reload(tr("This match is in the list already."), *own)
        else:
            saving.when_not_in_use(self._stack, add)

    def export_file(self, path: Path) -> None:
        if (entry := self._chosen) and self._exports.export_stored(entry.path, path):
            self._note.setText(tr("{file} has been written.").format(file=path.name))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._go.click()
        elif event.matches(QKeySequence.StandardKey.Delete) and not event.isAutoRepeat():
            self._delete.click()
        else:
            super().keyPressEvent(event)

    @property
    def _chosen(self) -> Entry | None:
        index = self.list.currentIndex()
        return self.model.entries[index.row()] if index.isValid() else None

    def _reload(self, note: str, chosen: Path | None = None, match: Match | None = None) -> None:
        """Read the list again, and then say what was done and select the match that it was."""
        if match:
            is_over = match.sheet.is_complete
            self.category.set_value(Category.FINISHED if is_over else Category.PLAYING)
        self._news, self._is_opening = (note, chosen), False
        self.model.show_entries(())
        self._update_buttons()
        self.match_index.reload()

    def _on_category_chosen(self) -> None:
        self._is_opening = False
        self._show("")

    def _on_index_changed(self) -> None:
        """Keep the selection and the scroll position while matches arrive."""
        listing = self.match_index.listing
        if self._is_opening and not self.is_loading and listing.finished and not listing.playing:
            self.category.set_value(Category.FINISHED)  # An empty list would look like a loss.
        chosen, scrolled = self._chosen, self.list.verticalScrollBar().value()
        news, self._news = self._news, None
        self._show(*news or ("", chosen.path if chosen else None))
        if not news:
            self.list.verticalScrollBar().setValue(scrolled)

    def _show_progress(self) -> None:
        self._note.setText(self.match_index.progress)

    def _show(self, note: str, chosen: Path | None = None) -> None:
        """`chosen` is the match to select, in whichever folder it now lies."""
        by_category = dict(zip(Category, self.match_index.listing, strict=True))
        self.model.show_entries(by_category[self.category.value()])
        rows = (
            i for i, e in enumerate(self.model.entries) if chosen and e.path.name == chosen.name
        )
        self.list.setCurrentIndex(self.model.index(next(rows, 0)))
        note = note or self.match_index.progress
        is_empty = self.match_index.is_complete and not self.model.entries
        self._note.setText(note or (tr("There is no match here.") if is_empty else ""))
        self._update_buttons()

    def _update_buttons(self) -> None:
        entry, category = self._chosen, self.category.value()
        labels = tr("Resume"), tr("Open"), tr("Restore")
        self._go.set_label(dict(zip(Category, labels, strict=True))[category])
        self._go.setEnabled(entry is not None)
        has_cards = isinstance(entry, Summary) and not entry.is_pad and entry.played_rounds > 0
        self._review.setEnabled(has_cards)
        self._export.setEnabled(entry is not None)
        # Moves that are on no disk could not be restored.
        self._delete.setEnabled(
            bool(entry) and category is not Category.DELETED and not is_unsaved(entry)
        )

    def _open(self) -> None:
        if not (entry := self._chosen):
            return
        if self.category.value() is not Category.DELETED:
            self.opened.emit(entry.path)
            return
        store, failed = self._matches.store, tr("The match could not be moved")
        if self._notices.attempt(failed, lambda: store.restore(entry.path, is_finished(entry))):
            self.category.set_value(Category.FINISHED if is_finished(entry) else Category.PLAYING)
            self._reload(tr("The match is back."), entry.path)

    def _remove(self) -> None:
        if entry := self._chosen:
            path = entry.path
            saving.when_not_in_use(self._stack, lambda: self._put_aside(path))

    def _put_aside(self, path: Path) -> None:
        failed = tr("The match could not be moved")
        if self._notices.attempt(failed, lambda: self._matches.delete(path)):
            self._reload(tr("The match is now under Deleted, from where you can restore it."))

    def _ask_to_review(self) -> None:
        if entry := self._chosen:
            self.review_wanted.emit(entry.path)

    def _ask_to_import(self) -> None:
        suffixes = f"{RECORD_SUFFIX} {PAD_SUFFIX} {moving_file.SUFFIX}"
        ask_to_open(self, tr("Import a match"), tr("Rentz matches"), suffixes, self.import_file)

    def _ask_to_export(self) -> None:
        if entry := self._chosen:
            name = "rentz-" + when_played(entry, "yyyy-MM-dd-HHmm") + entry.path.suffix
            saving.ask_where_to_export(self._stack, name, self.export_file)
