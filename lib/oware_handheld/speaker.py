"""A tone on whichever kind of speaker a board has. Each kind is a module, so that only one stays in the heap."""

if False:  # for the type checker alone
    from collections.abc import Callable

    from microcontroller import Pin


def speaker(pin: "Pin", enable_pin: "Pin | None" = None, on_dac: bool = False) -> "Callable[[int], None]":
    """Return a function that starts a pitch in hertz, or stops it for 0. It may also be given a volume, 0-2."""
    tone = _tone(pin, on_dac)
    if not enable_pin:
        return tone
    from oware_handheld.devices.amplified import Amplified

    return Amplified(tone, enable_pin)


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
