"""The setup dialog's list of players."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from rentz_desktop.ai.player import LEVELS
from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.players import LONGEST_NAME, Kind, Player
from rentz_desktop.engine.rules import Direction
from rentz_desktop.ui.graphics import images, shapes, theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.names import appearance, name_problem, tidy
from rentz_desktop.ui.text.translation import tr

from .inputs import Field, Segments, Toggle
from .labels import Caption, Emblem, Label, ProblemLabel
from .layouts import Sized, across, down

USUAL_NAMES = ("Ana", "Mihai", "Ioana", "Radu", "Ilinca", "Ștefan")


def usual_players(humans: int, first: str = USUAL_NAMES[0]) -> tuple[Player, ...]:
    """A table of four, whose `first` seat has the user's name."""
    others = [name for name in USUAL_NAMES[1:] if appearance(name) != appearance(first)]
    seats = enumerate((first, *others[:3]))
    return tuple(Player(name, Kind.HUMAN if s < humans else Kind.NORMAL) for s, name in seats)


def _problem(name: str, earlier: Sequence[str]) -> str:
    blank, taken = tr("Give this player a name."), tr("Another player has this name.")
    return name_problem(name, earlier, if_blank=blank, if_taken=taken)


class _ComputerSign(Sized):
    """A line and a computer, which part the levels from the choice of a person."""

    def __init__(self) -> None:
        super().__init__(30, 26)

    def paintEvent(self, event: QPaintEvent) -> None:
        with shapes.painting(self) as (painter, rect):
            shapes.box(painter, QRectF(4, 0, 1.5, rect.height()), 0, theme.BRIGHT_LINE)
            centre = QPointF(rect.right() - 9, rect.center().y())
            images.draw_icon(painter, "computer", centre, 18, theme.MUTED)


def kind_choice(seat: int, player: Player) -> Segments[Kind]:
    kinds = {kind: terms.kind_name(kind) for kind in (Kind.HUMAN, *LEVELS)}
    choice = Segments(tr("Who plays seat {number}").format(number=seat + 1), kinds, player.kind)
    choice.insert_before(Kind.EASY, _ComputerSign())
    for level in LEVELS:
        choice.buttons[level].setToolTip(tr("The computer plays this seat"))
    return choice


def hints_switch(seat: int, player: Player, kind: Segments[Kind]) -> Toggle:
    toggle = Toggle(
        tr("Allow hints in seat {number}").format(number=seat + 1), "bulb", player.hints
    )
    toggle.setEnabled(player.is_human)
    kind.changed.connect(lambda: toggle.setEnabled(kind.value() is Kind.HUMAN))
    return toggle


class _SeatRow(QWidget):
    def __init__(self, seat: int, player: Player, names_only: bool) -> None:
        super().__init__()
        self.name = Field()
        self.name.setObjectName(f"name-{seat}")
        self.name.setAccessibleName(tr("Name of player {number}").format(number=seat + 1))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setText(player.name)
        self.name.setCursorPosition(0)
        self.kind = kind_choice(seat, player)
        self.hints = hints_switch(seat, player, self.kind)
        self.problem = ProblemLabel(13)
        row = (
            across(Emblem(seat, THEME.by_size(38, 34)))
            .add(self.name, stretch=1)
            .add(self.kind, self.hints)
        )
        self.setLayout(down(row, across(self.problem, margins=(50, 0, 0, 0)), gap=1))
        if names_only:
            self.kind.set_value(Kind.HUMAN)
            self.kind.hide()
            self.hints.hide()

    def show_problem(self, problem: str) -> None:
        self.problem.show_problem(problem)
        self.name.mark(problem)


class PlayersForm(QWidget):
    changed = Signal()

    def __init__(self, players: Sequence[Player], *, names_only: bool = False) -> None:
        """With `names_only`, every player is a person, and the form asks for nothing else."""
        super().__init__()
        taken = [appearance(player.name) for player in players]
        free = [Player(name, Kind.NORMAL) for name in USUAL_NAMES if appearance(name) not in taken]
        sizes = {size: str(size) for size in TABLE_SIZES}
        self.size_choice = Segments(tr("Number of players"), sizes, len(players))
        self.size_choice.changed.connect(self._check)
        everyone = [*players, *free][: max(TABLE_SIZES)]
        self.rows = [_SeatRow(seat, player, names_only) for seat, player in enumerate(everyone)]
        for row in self.rows:
            row.name.textChanged.connect(self._check)
            row.kind.changed.connect(self._check)
        self._note = Label("", 14, colour=theme.MUTED)
        self._caption, self._on_phones = Caption(), False
        self.show_direction(Direction.CLOCKWISE)
        self._caption.setWordWrap(True)
        head = across().add(self._caption, stretch=1).add(self.size_choice)
        self.setLayout(down(head, *self.rows, None, self._note, gap=THEME.by_size(11, 7)))
        self._note.setVisible(not names_only)
        self._check()

    def players(self) -> tuple[Player, ...]:
        rows = self.rows[: self.size_choice.value()]
        return tuple(
            Player(tidy(row.name.text()), row.kind.value(), row.hints.isChecked()) for row in rows
        )

    def show_direction(self, direction: Direction) -> None:
        captions = {
            Direction.CLOCKWISE: tr("Players, clockwise"),
            Direction.ANTICLOCKWISE: tr("Players, anticlockwise"),
        }
        self._caption.setText(captions[direction])

    def set_on_phones(self, on_phones: bool) -> None:
        self._on_phones = on_phones
        self._check()

    def first_wrong_name(self) -> Field | None:
        return next((row.name for row in self.rows if row.name.is_wrong), None)

    def _check(self) -> None:
        players = self.players()
        names = [player.name for player in players]
        for seat, row in enumerate(self.rows):
            row.setVisible(seat < len(players))
            row.show_problem(_problem(names[seat], names[:seat]) if seat < len(players) else "")
        humans = sum(player.is_human for player in players)
        notes = (
            tr("Only computer players: you will watch them play."),
            tr("You play against the computer."),
            tr("You share this screen: each hand stays covered until its owner asks."),
        )
        on_phones = tr("After the deal, everyone scans a code and holds their cards on a phone.")
        self._note.setText(on_phones if self._on_phones and humans else notes[min(humans, 2)])
        self.changed.emit()
