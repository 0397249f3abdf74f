"""Short tunes, played a note at a time by the main loop so that nothing waits for them."""

from micropython import const

if False:  # for the type checker alone
    from collections.abc import Callable
    from typing import Any

TICKS_MASK = const((1 << 29) - 1)  # a board's clock wraps there, so mask every difference of two times


class Sound:
    def __init__(self, tone: "Callable[..., None] | None", ticks_ms: "Callable[[], int]") -> None:
        self._tone = tone
        self._ticks_ms = ticks_ms
        self.waiting: tuple[int, ...] = ()  # a tune for when the frame is drawn
        self.volume = 1  # any other value is only for a speaker that takes a volume
        self._notes: tuple[int, ...] = ()  # the one that is sounding, and those to come
        self._began: Any = None

    def begin(self) -> None:
        """Start the tune that is waiting, if there is one."""
        if self.waiting:
            self._sound(self.waiting)
            self.waiting = ()

    def keep_time(self) -> None:
        if self._notes and (self._ticks_ms() - self._began) & TICKS_MASK >= self._notes[1]:
            self._sound(self._notes[2:])

    def wake(self, awake: bool) -> None:
        """Switch the speaker's amplifier, if it has one. While that is awake it may hiss."""
        if wake := getattr(self._tone, "wake", None):
            wake(awake)

    def prepare(self) -> None:
        """Let the speaker do any slow work that it has left for its first use."""
        if self._began is None:
            self._sound(())

    def is_quiet(self) -> bool:
        return not self._notes

    def stop(self) -> None:
        if self._notes:
            self._sound(())

    def _sound(self, notes: tuple[int, ...]) -> None:
        self._notes, self._began = notes, self._ticks_ms()
        try:
            if self._tone and notes and self.volume != 1:
                self._tone(notes[0], self.volume)
            elif self._tone:
                self._tone(notes[0] if notes else 0)
        except (ValueError, RuntimeError, OSError) as error:
            print("Oware has no sound:", error)
            self._tone = None
