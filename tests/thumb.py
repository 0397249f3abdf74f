"""Just enough of an assembler to write small programs for the emulated PyBadge."""

import struct

from oware_tools.emulator.chip import FIRMWARE_AT, INSTRUCTION_MS, RAM_AT
from oware_tools.emulator.firmware import Firmware
from oware_tools.emulator.pybadge import PyBadge
from oware_tools.emulator.registers import DMAC, PORT

START, HANDLER, FUNCTIONS = (FIRMWARE_AT + offset for offset in (0x1000, 0x200, 0x400))
BANNER = b"Adafruit CircuitPython 10.2.1 on 2026-01-01; Adafruit Pybadge with samd51j19\0"
PIN_LOW, PIN_HIGH, PINS_IN, BUS = PORT + 0x94, PORT + 0x98, PORT + 0xA0, 0x43000028


def thumb(*halfwords):
    return struct.pack(f"<{len(halfwords)}H", *halfwords)


STAY, RETURN, SLEEP, BACK_ONE = thumb(0xE7FE), thumb(0x4770), thumb(0xBF30), thumb(0xE7FD)


def put(register, value):
    """movw, then movt."""
    return b"".join(
        thumb(opcode | half >> 12 | (half >> 11 & 1) << 10, (half >> 8 & 7) << 12 | register << 8 | half & 255)
        for opcode, half in ((0xF240, value & 0xFFFF), (0xF2C0, value >> 16))
    )


def store(at, value):
    return put(1, at) + put(0, value) + thumb(0x6008)  # str r0, [r1]


def copy(source, target):
    return put(1, source) + thumb(0x6808) + put(1, target) + thumb(0x6008)  # ldr r0, [r1]; str r0, [r1]


def count(at):
    return put(1, at) + thumb(0x6808, 0x3001, 0x6008)  # ldr r0, [r1]; adds r0, 1; str r0, [r1]


def call(address):
    return put(2, address | 1) + thumb(0x4790)  # blx r2


def dma(size, end, target):
    program = store(DMAC + 0x34, RAM_AT) + store(RAM_AT, size << 16) + store(RAM_AT + 4, end)
    return program + store(RAM_AT + 8, target) + store(DMAC + 0x40, 2)


def delay(ms):
    return put(0, round(ms / INSTRUCTION_MS / 2)) + thumb(0x3801, 0xD1FD)  # subs r0, 1; bne back


def draw(x, y, two_pixels):
    program = store(RAM_AT + 64, two_pixels)
    for command, data in ((42, (0, x, 0, x + 1)), (43, (0, y, 0, y)), (44, ())):
        program += store(PIN_LOW, 1 << 5) + store(BUS, command) + store(PIN_HIGH, 1 << 5)
        program += b"".join(store(BUS, byte) for byte in data)
    return program + dma(4, RAM_AT + 68, BUS)


def image(program, handler=RETURN, functions=()):
    cells = bytearray(START - FIRMWARE_AT) + program + STAY + BANNER
    struct.pack_into("<II", cells, 0, RAM_AT + 0x8000, START | 1)
    struct.pack_into("<I", cells, 4 * (16 + 11), HANDLER | 1)
    for at, code in ((HANDLER, handler), *((FUNCTIONS + 64 * place, code) for place, code in enumerate(functions))):
        cells[at - FIRMWARE_AT : at - FIRMWARE_AT + len(code)] = code
    return bytes(cells)


def board_with(program, handler=RETURN, **options):
    return PyBadge(Firmware(image(program, handler), {}, ""), **options)
