"""The modules of one board's firmware, with only that board's pins, wired as on that board.

The facts are written here apart from the game's own `devices.boards`, so that a slip there is caught.
"""

import gc
import io
import os
import sys

from oware_tools.rig import RELEASE, graphics
from oware_tools.rig.cell import Cell
from oware_tools.rig.controls import Controls, Event
from oware_tools.rig.flash import Flash

if False:  # for the type checker alone
    from collections.abc import Callable
    from typing import Any

    from oware_tools.rig.drive import DriveFlash

_BADGE = "BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH SPEAKER SPEAKER_ENABLE A6 NEOPIXEL"
_PICO = "SW_UP SW_DOWN SW_LEFT SW_RIGHT SW_A SW_B SW_X SW_Y AUDIO BAT_SENSE"
_THUMBY = "BUTTON_UP BUTTON_DOWN BUTTON_LEFT BUTTON_RIGHT BUTTON_A BUTTON_B BUTTON_MENU BUTTON_BUMPER_RIGHT"
_MACROPAD = "KEY1 KEY2 KEY3 KEY4 KEY5 KEY6 KEY7 KEY8 KEY9 KEY10 KEY11 KEY12 BUTTON ROTA ROTB"
# The chip, the screen and the pins. A button on a pin of its own is numbered by its place here.
BOARDS = {
    "pybadge": ("samd51", 160, 128, _BADGE),
    "pygamer": ("samd51", 160, 128, _BADGE + " JOYSTICK_X JOYSTICK_Y"),
    "pimoroni_picosystem": ("rp2040", 240, 240, _PICO),
    "pajenicko_picopad": ("rp2040", 320, 240, _PICO),
    "tinycircuits_thumby_color": ("rp2350a", 128, 128, _THUMBY + " SPEAKER SPEAKER_ENABLE VOLTAGE_MONITOR"),
    "adafruit_macropad_rp2040": ("rp2040", 128, 64, _MACROPAD + " SPEAKER SPEAKER_ENABLE NEOPIXEL"),
    "home_built": ("rp2040", 240, 135, " ".join(["GP%d" % pin for pin in range(23)])),
}
_SPEAKERS = ("SPEAKER", "AUDIO", "GP20")
# On an RP2, the GPIO numbers of the speaker and of a backlight that has PWM. Those 16 apart share a channel.
_GPIOS = {
    "pimoroni_picosystem": (11, 12),
    "pajenicko_picopad": (15, 16),
    "tinycircuits_thumby_color": (23, 7),
    "adafruit_macropad_rp2040": (16, None),
    "home_built": (20, None),
}
_LIGHTS = {"pybadge": 5, "pygamer": 5, "adafruit_macropad_rp2040": 12}  # as in Adafruit's libraries, which send GRB
_INFLATE_BYTES = 1264  # of uzlib's state, about
# Not on any of these boards, though the interpreter here may have them.
_ABSENT = "typing heapq machine socket select _thread asyncio ffi cmath platform argparse framebuf"


class Module:
    def __init__(self, **contents: "Any") -> None:
        for name in contents:
            setattr(self, name, contents[name])


class _Runtime:
    def __init__(self, drive: "DriveFlash") -> None:
        self._drive = drive

    @property
    def usb_connected(self) -> bool:
        return self._drive.pc


def _decompress(data: memoryview, wbits: int) -> bytearray:
    """This takes just the heap that the firmware's does. MicroPython's own would need a window of 2 KB besides."""
    state, pixels = bytearray(_INFLATE_BYTES), bytearray(len(data) * data.itemsize)
    state[:] = b""
    state.extend(b".")  # which frees it at once, as the firmware does
    return pixels


class Firmware:
    def __init__(self, board_id: str, seed: int, rested: "Callable[[], None]") -> None:
        """`rested` is called whenever the program has slept."""
        chip, width, height, pins = BOARDS[board_id]
        self.controls = Controls()
        self.flash = Flash(chip)
        drive = self.flash.drive
        os.mount(drive, "/oware_save")  # type: ignore[attr-defined]
        self.ticks = (1 << 29) - 65536  # as at power-on: it first wraps after 65.5 s
        self.errors = 0
        self.tones = 0
        self._pins = pins.split()
        self._free = set(self._pins)
        self._samd = chip == "samd51"
        self.gpios = _GPIOS.get(board_id, (0, None))
        self.dims = board_id != "home_built"  # whose backlight is only on or off
        self.darkest = 100
        self.display = graphics.Display(width, height, paged=height == 64)
        self.sounding = False
        self.cell = Cell(board_id)
        self.colours = bytes(3 * _LIGHTS.get(board_id, 0))
        self.amplifier: _Output | None = None
        self.swallowed = 0  # notes that began as the amplifier woke, or while it slept
        self.rest_ms = 0  # for which the program last slept
        self._rested = rested
        self._print_exception = getattr(sys, "print_exception", print)
        self.modules = {
            "board": Module(board_id=board_id, DISPLAY=self.display, **{pin: pin for pin in self._pins}),
            "displayio": Module(
                Bitmap=graphics.Bitmap, Palette=graphics.Palette, TileGrid=graphics.TileGrid, Group=graphics.Group
            ),
            "bitmaptools": Module(blit=graphics.blit, arrayblit=graphics.arrayblit, fill_region=graphics.fill_region),
            "zlib": Module(decompress=_decompress),
            "terminalio": Module(FONT=graphics.Font()),
            "keypad": Module(Event=Event, Keys=self._keys, ShiftRegisterKeys=self._shift_register),
            "analogio": Module(AnalogIn=self._analogue),
            "neopixel_write": Module(neopixel_write=self._light),
            "rotaryio": Module(IncrementalEncoder=lambda a, b: self._claim(a) and self._claim(b) and self.controls),
            "digitalio": Module(DigitalInOut=self._output),
            "pwmio": Module(PWMOut=self._pwm),
            "audiocore": Module(RawSample=lambda buffer: Module(sample_rate=8000)),
            "microcontroller": Module(nvm=self.flash),
            "supervisor": Module(ticks_ms=lambda: self.ticks, runtime=_Runtime(drive)),
            "storage": Module(remount=drive.remount, getmount=lambda path: drive),
            "gc": Module(collect=gc.collect, mem_free=gc.mem_free, mem_alloc=lambda: drive.heap),  # type: ignore[attr-defined]
            "time": Module(sleep=self._sleep),
            "random": Module(getrandbits=lambda bits: seed),
            "os": Module(
                uname=lambda: Module(sysname=chip, release=RELEASE),
                listdir=os.listdir,
                chdir=os.chdir,
                sync=drive.sync,
                getenv=lambda name: None,
            ),  # fmt: skip
            "traceback": Module(print_exception=self._report, format_exception=self._format),
        }
        self.modules["audioio"] = Module(AudioOut=self._dac) if self._samd else Module()
        self.modules["rp2pio"] = Module() if self._samd else Module(StateMachine=self._state_machine)
        for name in _ABSENT.split():
            self.modules[name] = Module()

    def _claim(self, pin: str) -> str:
        if pin not in self._free:
            raise ValueError("%s in use" % pin)
        self._free.remove(pin)
        return pin

    def _analogue(self, pin: str) -> "Any":
        if self._claim(pin) == self.cell.pin:
            return self.cell
        return self.controls.stick[("JOYSTICK_X", "JOYSTICK_Y").index(pin)]

    def _output(self, pin: str) -> "_Output":
        output = _Output(self, self._claim(pin))
        self.amplifier = output if pin == "SPEAKER_ENABLE" else self.amplifier
        return output

    def _light(self, output: "_Output", colours: bytes) -> None:
        if output.pin != "NEOPIXEL" or output.value is None or len(colours) != len(self.colours):
            raise ValueError("the lights are not wired so")
        self.colours = colours

    def _keys(self, pins: list[str], *, value_when_pressed: bool, pull: bool = True, **scanning: float) -> Controls:
        if value_when_pressed or not pull or [self._claim(pin) for pin in pins] != self._pins[: len(pins)]:
            raise ValueError("the buttons are not wired so")
        return self.controls

    def _shift_register(
        self, *, clock: str, data: str, latch: str, key_count: int, value_when_pressed: bool, **scanning: float
    ) -> Controls:
        wiring = [self._claim(pin) for pin in (clock, data, latch)]
        if wiring != self._pins[:3] or not value_when_pressed or key_count != (4 if "JOYSTICK_X" in self._pins else 8):
            raise ValueError("the buttons are not wired so")
        return self.controls

    def _pwm(self, pin: str, *, duty_cycle: int, frequency: int, variable_frequency: bool) -> "_Pwm":
        if self._samd or pin not in _SPEAKERS or not variable_frequency:
            raise ValueError("Invalid pin")
        speaker, backlight = self.gpios
        if backlight is not None and speaker % 16 == backlight % 16:
            raise RuntimeError("Internal resource(s) in use")
        if backlight is not None and speaker % 16 // 2 == backlight % 16 // 2:  # two channels have one frequency
            raise ValueError("Invalid variable_frequency")
        self._claim(pin)
        return _Pwm(self)

    def _state_machine(self, program: "Any", frequency: int, *, first_set_pin: str) -> "_StateMachine":
        if self._claim(first_set_pin) not in _SPEAKERS or {word & 0xE0FE for word in program} != {0xE000}:
            raise ValueError("only a program that sets the speaker's pin is modelled")
        return _StateMachine(self, first_set_pin, sum([(word >> 8 & 31) + 1 for word in program]), frequency)

    def _dac(self, pin: str) -> Module:
        if self._claim(pin) != "SPEAKER":
            raise ValueError("Invalid pin")
        return Module(stop=lambda: self.hear(0), play=lambda sample, loop: self.hear(sample.sample_rate // 8))

    def hear(self, hertz: int) -> None:
        """The speaker starts a pitch, or stops for 0."""
        if not 0 <= hertz <= 40_000:
            raise ValueError("Invalid rate")
        self.sounding = hertz > 0
        self.tones += self.sounding
        if hertz and self.amplifier and not (self.amplifier.value and self.amplifier.since != self.ticks):
            self.swallowed += 1

    def _sleep(self, seconds: float) -> None:
        self.ticks = (self.ticks + round(1000 * seconds)) % (1 << 29)
        self.rest_ms = round(1000 * seconds)
        if seconds >= 1:  # only a halted game sleeps so long
            raise SystemExit
        light = round(100 * self.display.brightness)
        self.darkest = min(self.darkest, light if self.dims or light == 100 else 0)
        self._rested()

    def _report(self, error: Exception) -> None:
        self.errors += 1
        self._print_exception(error)

    def _format(self, error: Exception) -> list[str]:
        text = io.StringIO()
        self._print_exception(error, text)
        return [text.getvalue()]


class _Output:
    def __init__(self, firmware: Firmware, pin: str) -> None:
        self._firmware, self.pin, self.since = firmware, pin, 0
        self._level: bool | None = None

    def switch_to_output(self, value: bool) -> None:
        self._level = value

    @property
    def value(self) -> bool | None:
        return self._level

    @value.setter
    def value(self, level: bool) -> None:
        if self._level is None:
            raise AttributeError("Cannot set value when direction is input.")
        self._level, self.since = level, self.since if level == self._level else self._firmware.ticks


class _Pwm:
    def __init__(self, firmware: Firmware) -> None:
        self._firmware = firmware

    frequency = property(None, lambda pwm, hertz: pwm._firmware.hear(hertz))
    duty_cycle = property(None, lambda pwm, duty: None if duty else pwm._firmware.hear(0))


class _StateMachine:
    def __init__(self, firmware: Firmware, pin: str, cycles: int, frequency: int) -> None:
        self._firmware, self._pin, self._cycles, self.frequency = firmware, pin, cycles, frequency
        self.restart()

    def restart(self) -> None:
        if self.frequency < 150_000_000 // 65536:
            raise ValueError("frequency out of range")
        self._firmware.hear(self.frequency // self._cycles)

    def stop(self) -> None:
        self._firmware.hear(0)

    def deinit(self) -> None:
        self._firmware._free.add(self._pin)

    def run(self, instructions: "Any") -> None:
        pass
