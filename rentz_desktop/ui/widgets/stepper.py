"""A field for a whole number."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QLocale, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QPaintEvent, QValidator
from PySide6.QtWidgets import QSizePolicy, QSpinBox, QWidget

from rentz_desktop.ui.graphics import text
from rentz_desktop.ui.graphics.text import Span
from rentz_desktop.ui.graphics.theme import THEME
from rentz_desktop.ui.text import terms
from rentz_desktop.ui.text.translation import tr

from .buttons import Button, Look
from .inputs import draw_field, field_height, make_transparent
from .layouts import across


class _SpinBox(QSpinBox):
    """A spin box that keeps whatever is typed. Qt's own drops keys, making 25 of 2.5."""

    # The last text that was no number in range, and the value that the box had then.
    _refused: tuple[int, str] | None = None
    is_signed = False

    def written(self, number: int) -> str:
        return terms.signed(number) if self.is_signed else str(number)

    @property
    def typed_number(self) -> int | None:
        """The whole number that stands in the box, even if it is out of range."""
        return self._whole_number_in(self.text())

    def number_in(self, typed: str) -> int | None:
        number = self._whole_number_in(typed)
        return number if number is not None and self.minimum() <= number <= self.maximum() else None

    def _whole_number_in(self, typed: str) -> int | None:
        """Where no number may be positive, the minus need not be typed."""
        typed = "".join(typed.split()).replace("−", "-")
        number, is_whole = QLocale().toInt(typed)
        if self.maximum() <= 0 and not typed.startswith("+"):
            number = -abs(number)
        return number if is_whole else None

    def validate(self, typed: str, position: int) -> tuple[QValidator.State, str, int]:
        return QValidator.State.Acceptable, typed, position

    def valueFromText(self, typed: str) -> int:
        number = self.number_in(typed)
        self._refused = (self.value(), typed) if number is None else None
        return self.value() if number is None else number

    def textFromValue(self, value: int) -> str:
        if self._refused and self._refused[0] == value:
            return self._refused[1]
        return self.written(value)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A click selects the number, as Tab does, so that typing replaces it."""
        super().focusInEvent(event)
        if event.reason() is Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)  # The click itself first places the cursor.

    def stepEnabled(self) -> QSpinBox.StepEnabledFlag:
        """A step also replaces a refused text, so it has to work at either end of the range."""
        return self.StepEnabledFlag.StepUpEnabled | self.StepEnabledFlag.StepDownEnabled

    def stepBy(self, steps: int) -> None:
        self.lineEdit().setText(self.written(self.value()))
        super().stepBy(steps)


class Stepper(QWidget):
    """A whole number, to type or to step. Its value means nothing while it has a `problem`."""

    edited = Signal()

    def __init__(
        self, name: str, low: int, high: int, value: int, step: int = 1, *, signed: bool = False
    ) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._digits = len(str(max(-low, high))) + (
            2 if signed else 0
        )  # A sign is wider than a digit.
        self.if_negative = ""  # What to say in place of the range, if a minus is the problem.
        self.spin = _SpinBox(singleStep=step)
        self.spin.is_signed = signed
        self.spin.setRange(low, high)
        self.spin.setValue(value)
        self.spin.setFrame(False)
        self.spin.setAccessibleName(name)
        self.spin.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.spin.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.spin.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.spin.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.spin.installEventFilter(self)
        self.spin.lineEdit().textChanged.connect(self._on_edited)
        self.spin.valueChanged.connect(self._on_edited)
        make_transparent(self.spin)
        less = self._step_button("minus", tr("Less"), self.spin.stepDown)
        more = self._step_button("plus", tr("More"), self.spin.stepUp)
        self.setLayout(across(less, gap=0, margins=2).add(self.spin, stretch=1).add(more))

    @property
    def problem(self) -> str:
        """What is wrong with the typed text, if anything."""
        spin = self.spin
        if spin.number_in(spin.text()) is not None:
            return ""
        if self.if_negative and (spin.typed_number or 0) < 0:
            return self.if_negative
        said = tr("{field}: type a whole number from {low} to {high}.")
        low, high = spin.written(spin.minimum()), spin.written(spin.maximum())
        return said.format(field=spin.accessibleName(), low=low, high=high)

    def set_value(self, value: int) -> None:
        """Show this number in place of whatever is typed."""
        self.spin.lineEdit().setText(self.spin.written(value))

    def negate(self) -> None:
        """Change the sign of the number and of its range. A refused text is read again."""
        low, high, value = self.spin.minimum(), self.spin.maximum(), self.spin.value()
        refused = self.spin.text() if self.problem else None
        self.spin.setRange(-high, -low)
        self.spin.setValue(-value)
        if refused is not None:
            self.spin.lineEdit().setText(refused)
            self.spin.interpretText()
            self._on_edited()

    def _on_edited(self) -> None:
        self.spin.setAccessibleDescription(self.problem)
        self.update()
        self.edited.emit()

    def _step_button(self, icon: str, label: str, step: Callable[[], None]) -> Button:
        button = Button(act=step, look=Look.BARE, icon=icon, height=32)
        button.set_label(label, shown=False)
        button.setAutoRepeat(True)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.on_click(lambda: self.spin.lineEdit().deselect())
        return button

    def sizeHint(self) -> QSize:
        return THEME.size(80 + text.line_width([Span("0" * self._digits)]) * 0.9, field_height())

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.update()
        if event.type() == QEvent.Type.Wheel:  # Scrolling past a number must not change it.
            event.ignore()
            return True
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        draw_field(self, self.spin.hasFocus(), bool(self.problem))
