"""A tone on whichever kind of speaker a board has. Each kind is a module, so that only one stays in the heap."""

if False:  # for the type checker alone
    from collections.abc import Callable

    from microcontroller import Pin


class Amplified:
    """A speaker behind an amplifier. That stays awake between notes, since it may swallow a short one as it wakes."""

    def __init__(self, tone: "Callable[..., None]", enable_pin: "Pin") -> None:
        from digitalio import DigitalInOut

        self._tone, self._enable = tone, DigitalInOut(enable_pin)
        self._enable.switch_to_output(value=False)

    def __call__(self, hertz: int, volume: int = 1) -> None:
        if hertz:
            self._enable.value = True
        self._tone(hertz, volume)

    def wake(self, awake: bool) -> None:
        self._enable.value = awake


def speaker(pin: "Pin", enable_pin: "Pin | None" = None, on_dac: bool = False) -> "Callable[[int], None]":
    """Return a function that starts a pitch in hertz, or stops it for 0. It may also be given a volume, 0-2."""
    tone = _tone(pin, on_dac)
    return Amplified(tone, enable_pin) if enable_pin else tone


def _tone(pin: "Pin", on_dac: bool) -> "Callable[..., None]":
    if on_dac:
        from oware_handheld.devices import dac_speaker

        return dac_speaker.speaker(pin)
    try:
        from oware_handheld.devices import pwm_speaker

        return pwm_speaker.speaker(pin)
    except (RuntimeError, ValueError) as refusal:  # on a Thumby Color, the backlight has the pin's PWM channel
        try:
            from oware_handheld.devices import pio_speaker
        except ImportError:
            raise refusal
        return pio_speaker.speaker(pin)
