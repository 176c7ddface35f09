"""The setup dialog's list of players."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from rentz_desktop.ai.player import LEVELS
from rentz_desktop.engine.cards import TABLE_SIZES
from rentz_desktop.engine.players import LONGEST_NAME, Kind, Player
from rentz_desktop.engine.rules import Direction
from rentz_desktop.ui.graphics import theme
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.names import appearance, name_problem, tidy
from rentz_desktop.ui.text.translation import tr

from .inputs import Dropdown, Field, Segments, field_height
from .labels import Caption, Emblem, Label, ProblemLabel
from .layouts import across, down

USUAL_NAMES = ("Ana", "Mihai", "Ioana", "Radu", "Ilinca", "Ștefan")


def usual_players(humans: int, first: str = USUAL_NAMES[0]) -> tuple[Player, ...]:
    """A table of four, whose `first` seat has the user's name."""
    others = [name for name in USUAL_NAMES[1:] if appearance(name) != appearance(first)]
    seats = enumerate((first, *others[:3]))
    return tuple(Player(name, Kind.HUMAN if s < humans else Kind.NORMAL) for s, name in seats)


def _problem(name: str, earlier: Sequence[str]) -> str:
    blank, taken = tr("Give this player a name."), tr("Another player has this name.")
    return name_problem(name, earlier, if_blank=blank, if_taken=taken)


class KindChoice(Dropdown):
    """Who plays a seat: a person with or without hints, or the computer at some level."""

    def __init__(self, seat: int, player: Player) -> None:
        super().__init__()
        self.setAccessibleName(tr("Who plays seat {number}").format(number=seat + 1))
        # While the computer stands in, the seat remembers whether its person had hints.
        self._options = {
            (Kind.HUMAN, True): terms.kind_name(Kind.HUMAN),
            (Kind.HUMAN, False): tr("Human, no hints"),
            **{
                (level, player.hints): tr("Computer: {level}").format(level=terms.kind_name(level))
                for level in LEVELS
            },
        }
        self.addItems([*self._options.values()])
        self.setCurrentIndex([*self._options].index((player.kind, player.hints)))

    def sizeHint(self) -> QSize:
        return THEME.size(230 + THEME.growth(60), field_height())

    def player(self, name: str) -> Player:
        return Player(name, *[*self._options][self.currentIndex()])


class _SeatRow(QWidget):
    def __init__(self, seat: int, player: Player, names_only: bool) -> None:
        super().__init__()
        self.name = Field()
        self.name.setObjectName(f"name-{seat}")
        self.name.setAccessibleName(tr("Name of player {number}").format(number=seat + 1))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setText(player.name)
        self.name.setCursorPosition(0)
        self.kind = KindChoice(seat, Player(player.name, Kind.HUMAN) if names_only else player)
        self.problem = ProblemLabel(13)
        row = across(Emblem(seat, THEME.by_size(38, 34))).add(self.name, stretch=1).add(self.kind)
        self.setLayout(down(row, across(self.problem, margins=(50, 0, 0, 0)), gap=1))
        if names_only:
            self.kind.hide()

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
            row.kind.currentIndexChanged.connect(self._check)
        self._note = Label("", 14, colour=theme.MUTED)
        self._caption, self._on_phones = Caption(wraps=True), False
        self.show_direction(Direction.CLOCKWISE)
        head = across().add(self._caption, stretch=1).add(self.size_choice)
        self.setLayout(down(head, *self.rows, None, self._note, gap=THEME.by_size(11, 7)))
        self._note.setVisible(not names_only)
        self._check()

    def players(self) -> tuple[Player, ...]:
        rows = self.rows[: self.size_choice.value()]
        return tuple(row.kind.player(tidy(row.name.text())) for row in rows)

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
