"""A tone on whichever kind of speaker a board has."""

if False:  # for the type checker alone
    from collections.abc import Callable

    from microcontroller import Pin


def speaker(pin: "Pin", enable_pin: "Pin | None" = None, on_dac: bool = False) -> "Callable[[int], None]":
    """Return a function that starts a pitch in hertz, or stops it for 0."""
    amplifier = None
    if enable_pin:
        from digitalio import DigitalInOut

        amplifier = DigitalInOut(enable_pin)
        amplifier.switch_to_output(value=False)
    sound = (_dac_tone if on_dac else _pwm_tone)(pin)

    def tone(hertz: int) -> None:
        if amplifier:
            amplifier.value = hertz > 0  # off between tones, or it hisses
        sound(hertz)

    return tone


def _pwm_tone(pin: "Pin") -> "Callable[[int], None]":
    from pwmio import PWMOut

    output = PWMOut(pin, duty_cycle=0, frequency=440, variable_frequency=True)

    def tone(hertz: int) -> None:
        if hertz:
            output.frequency = hertz
        output.duty_cycle = 0x2000 if hertz else 0

    return tone


def _dac_tone(pin: "Pin") -> "Callable[[int], None]":
    from audiocore import RawSample
    from audioio import AudioOut

    output = AudioOut(pin)
    wave = RawSample(bytearray(b"\x80\xa2\xb0\xa2\x80\x5e\x50\x5e" * 8))  # eight periods of a soft sine

    def tone(hertz: int) -> None:
        output.stop()
        if hertz:
            wave.sample_rate = 8 * hertz
            output.play(wave, loop=True)

    return tone
