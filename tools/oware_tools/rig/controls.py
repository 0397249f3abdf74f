"""Keys, a stick and a knob that a script or a keyboard can work."""

MOST_EVENTS = 16  # as the game asks of `keypad`


class Event:
    def __init__(self, key_number: int = 0, pressed: bool = True) -> None:
        self._key_number, self._pressed = key_number, pressed

    @property
    def key_number(self) -> int:
        return self._key_number

    @property
    def pressed(self) -> bool:
        return self._pressed


class EventQueue:
    def __init__(self) -> None:
        self.waiting: list[int] = []
        self.overflowed = False

    def get_into(self, event: Event) -> bool:
        if not self.waiting:
            return False
        code = self.waiting.pop(0)
        event._key_number, event._pressed = code >> 1, bool(code & 1)
        return True

    def clear(self) -> None:
        self.waiting.clear()
        self.overflowed = False


class Axis:
    value = 32768


class Controls:
    """Serves as a board's `keypad` scanner, as its encoder, and with `stick` as its two analogue inputs."""

    def __init__(self) -> None:
        self.events = EventQueue()
        self.stick = (Axis(), Axis())
        self.position = 0

    def work(self, action: str, first: int, second: int) -> None:
        """Do `key NUMBER PRESSED`, `lean X Y` or `turn CLICKS 0`."""
        if action == "lean":
            self.stick[0].value, self.stick[1].value = first, second
        elif action == "turn":
            self.position += first
        elif len(self.events.waiting) < MOST_EVENTS:
            self.events.waiting.append(first << 1 | second)
        else:
            self.events.overflowed = True
