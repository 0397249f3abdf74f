"""Short tunes, played a note at a time by the main loop so that nothing waits for them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Pairs of hertz and milliseconds, on a pentatonic scale.
SOW = (784, 20)
CAPTURE = (1047, 40, 1319, 60)
REFUSE = (220, 70, 0, 30, 196, 90)
WIN = (523, 110, 659, 110, 784, 110, 1047, 260)
DRAW = (587, 140, 0, 40, 587, 200)
LOSE = (440, 150, 392, 150, 330, 280)


class Sound:
    def __init__(self, tone: "Callable[[int], None] | None") -> None:
        self._tone = tone
        self._notes: tuple[int, ...] = ()
        self._left_ms = 0

    def play(self, tune: tuple[int, ...]) -> None:
        self._notes = tune + (0, 0)
        self._left_ms = 0

    def advance(self, elapsed_ms: int) -> None:
        if not (self._notes and self._tone):
            return
        self._left_ms -= elapsed_ms
        if self._left_ms <= 0:
            try:
                self._tone(self._notes[0])
            except (ValueError, RuntimeError, OSError) as error:
                print("Oware has no sound:", error)
                self._tone = None
            self._left_ms = self._notes[1]
            self._notes = self._notes[2:]
