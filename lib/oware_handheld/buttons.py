"""Buttons, a stick or a knob, turned into presses that mean the same on every board.

A home-built board's code.py takes `Buttons`, `BOTTOM_ROW` and `TOP_ROW` from here.
"""

from micropython import const

from oware_handheld.devices.roles import (
    BOTTOM_ROW,
    DIRECTIONS,
    DOWN,
    HOUSE_KEYS,
    HOUSES,
    LEFT,
    LIST,
    RIGHT,
    START,
    TOP_ROW,
    UP,
    A,
    B,
)

if False:  # for the type checker alone
    import keypad
    from analogio import AnalogIn
    from rotaryio import IncrementalEncoder

    from oware_handheld.display.words import Text

_AWAY_FROM_HOUSES = ((B, None, UP, DOWN, None, A), (B, None, LEFT, RIGHT, None, A))

_REPEAT_AFTER_MS = const(350)
_REPEAT_EVERY_MS = const(120)
_HOLD_MS = const(600)


class Buttons:
    """`roles` says what each key number of `keys` is; `names` how the case marks a role."""

    def __init__(
        self,
        keys: "keypad.Keys | keypad.ShiftRegisterKeys",
        roles: tuple[str, ...],
        names: dict[str, str] | None = None,
        stick: "tuple[AnalogIn, AnalogIn] | None" = None,
        knob: "IncrementalEncoder | None" = None,
    ) -> None:
        import keypad  # not at the top, since a browser has none

        from oware_handheld.devices.button_names import button_names  # not at the top, so that a board can unload it

        self._names = button_names(roles, names or {}, bool(knob))
        self._keys = keys  # kept, or the collector would stop its scanning
        self._event = keypad.Event()
        self._roles = roles
        self._stick = None
        if stick:
            from oware_handheld.devices.stick import Stick

            self._stick = Stick(*stick)
        self._knob = knob
        self._turns = knob.position if knob else 0
        self._held: str | None = None
        self._countdown = 0
        self._per_house = BOTTOM_ROW[0] in roles
        self.two_rows = TOP_ROW[0] in roles

    def name(self, role: str, mode: int) -> "Text | None":
        """Return what to call a button in a prompt, or None if this board has none for it."""
        if mode == HOUSES and self._per_house:
            if role == A:
                return "key.houses"
            if role not in self._roles and role != START:
                return None
        return self._names.get(role)

    def poll(self, elapsed_ms: int, mode: int) -> str | None:
        """Return the next press, if there is one."""
        press = self._from_keys() or self._from_stick() or self._from_knob(mode) or self._from_holding(elapsed_ms)
        if press in HOUSE_KEYS and mode != HOUSES:
            return _AWAY_FROM_HOUSES[mode][HOUSE_KEYS.index(press) % 6]
        return press

    def let_go(self) -> None:
        """Treat whatever is held as released, so that it neither repeats nor counts as a hold."""
        self._held = None

    def _from_keys(self) -> str | None:
        events = self._keys.events
        if events.overflowed:  # releases were lost, and the presses left are stale
            events.clear()
            self.let_go()
        while events.get_into(self._event):
            press = self._change(self._roles[self._event.key_number], self._event.pressed)
            if press:
                return press
        return None

    def _change(self, role: str, pressed: bool) -> str | None:
        # Without a START button a long press stands for START, so a tap can only count on release.
        may_hold = START not in self._roles and (role == A or role in HOUSE_KEYS)
        if not pressed:
            if role != self._held:
                return None
            self.let_go()
            return role if may_hold else None
        self._held = role if may_hold or role in DIRECTIONS else None
        self._countdown = _HOLD_MS if may_hold else _REPEAT_AFTER_MS
        return None if may_hold else role

    def _from_holding(self, elapsed_ms: int) -> str | None:
        if not self._held:
            return None
        self._countdown -= min(elapsed_ms, _REPEAT_EVERY_MS)  # a slow step must not count as a hold
        if self._countdown > 0:
            return None
        self._countdown = _REPEAT_EVERY_MS
        if self._held in DIRECTIONS:
            return self._held
        self.let_go()
        return START

    def _from_stick(self) -> str | None:
        change = self._stick.change() if self._stick else None
        return self._change(*change) if change else None

    def _from_knob(self, mode: int) -> str | None:
        turned = self._knob.position - self._turns if self._knob else 0
        if not turned:
            return None
        self._turns += 1 if turned > 0 else -1
        return ((UP, DOWN) if mode == LIST else (LEFT, RIGHT))[turned > 0]
