"""A tone on whichever kind of speaker a board has. Each kind is a module, so that only one stays in the heap."""

if False:  # for the type checker alone
    from collections.abc import Callable

    from microcontroller import Pin


def speaker(pin: "Pin", enable_pin: "Pin | None" = None, on_dac: bool = False) -> "Callable[[int], None]":
    """Return a function that starts a pitch in hertz, or stops it for 0. It may also be given a volume, 0-2."""
    amplifier = None  # it is off between tones, or it would hiss
    if enable_pin:
        from digitalio import DigitalInOut

        amplifier = DigitalInOut(enable_pin)
        amplifier.switch_to_output(value=False)
    if on_dac:
        from oware_handheld.devices import dac_speaker

        return dac_speaker.speaker(pin, amplifier)
    try:
        from oware_handheld.devices import pwm_speaker

        return pwm_speaker.speaker(pin, amplifier)
    except (RuntimeError, ValueError) as refusal:  # on a Thumby Color, the backlight has the pin's PWM channel
        try:
            from oware_handheld.devices import pio_speaker
        except ImportError:
            raise refusal
        return pio_speaker.speaker(pin, amplifier)
