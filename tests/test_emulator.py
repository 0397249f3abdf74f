"""The emulated PyBadge, on small programs that are assembled by hand. CircuitPython itself is not needed."""

import struct
import sys
import zlib

import pytest

from oware_tools.emulator.chip import FIRMWARE_AT, INSTRUCTION_MS, RAM_AT
from oware_tools.emulator.firmware import Firmware, read_firmware
from oware_tools.emulator.flash import DRIVE_AT, NVM_AT
from oware_tools.emulator.pins import BUTTONS
from oware_tools.emulator.pybadge import PyBadge
from oware_tools.emulator.registers import DAC, DMAC, NVMCTRL, QSPI, RTC
from oware_tools.emulator.scales import Scales
from oware_tools.emulator.screen import WIDTH, Screen
from thumb import (
    BACK_ONE,
    BANNER,
    FUNCTIONS,
    PIN_HIGH,
    PIN_LOW,
    PINS_IN,
    RETURN,
    SLEEP,
    board_with,
    call,
    copy,
    count,
    delay,
    dma,
    draw,
    image,
    put,
    store,
    thumb,
)

TICKING = put(1, RTC + 0x0A) + put(0, 4) + thumb(0x8008)  # strh r0, [r1]


def uf2(content, at=FIRMWARE_AT):
    pieces = [content[offset : offset + 256] for offset in range(0, len(content), 256)]
    return b"".join(
        struct.pack(
            "<8I476sI", 0x0A324655, 0x9E5D5157, 0, at + 256 * n, len(piece), n, len(pieces), 0, piece, 0xAB16F30
        )
        for n, piece in enumerate(pieces)
    )


def elf(content, functions):
    """One segment, which is loaded at another address than it runs at, and its symbols."""
    names = b"\0.symtab\0" + b"".join(name.encode() + b"\0" for name in functions)
    symbols = b"".join(
        struct.pack("<IIIBBH", names.index(b"\0%s\0" % name.encode()) + 1, at | 1, 0, 0x12, 0, 1)
        for name, at in functions.items()
    )
    at = 52 + 32 + 4 * 40
    header = struct.pack("<16sHHIIIIIHHHHHH", b"\x7fELF\1\1\1", 2, 40, 1, 0, 52, 84, 0, 52, 32, 1, 40, 4, 3)
    segment = struct.pack("<8I", 1, at, RAM_AT, FIRMWARE_AT, len(content), len(content), 5, 4)
    sections = bytes(40) + struct.pack("<10I", 0, 1, 6, RAM_AT, at, len(content), 0, 0, 4, 0)
    sections += struct.pack("<10I", 1, 2, 0, 0, at + len(content), len(symbols), 3, 0, 4, 16)
    sections += struct.pack("<10I", 0, 3, 0, 0, at + len(content) + len(symbols), len(names), 0, 0, 1, 0)
    return header + segment + sections + content + symbols + names


def test_time_passes_by_the_instruction():
    board = board_with(put(1, RAM_AT) + thumb(0x3001, 0x6008, 0xE7FC))  # a loop of three, which counts its turns
    board.chip.run(5)
    assert board.chip.word(RAM_AT) == pytest.approx(board.chip.ms / INSTRUCTION_MS / 3, abs=2)
    assert board.chip.slept_ms == 0


def test_the_clock_wakes_a_sleeper_1024_times_a_second():
    board = board_with(TICKING + SLEEP + BACK_ONE, store(RTC + 0x0C, 4) + count(RAM_AT) + RETURN)
    board.chip.run(250)
    assert board.chip.word(RAM_AT) in (255, 256) and board.chip.slept_ms == board.chip.ms


def test_an_interrupt_does_not_come_between_reading_the_clock_and_noting_it():
    """CircuitPython would take the interrupt's later count for an overflow, and its time would leap by three days."""
    noted, overflows = RAM_AT, RAM_AT + 4
    look = put(1, RTC + 0x18) + put(2, noted) + thumb(0x6808, 0x6813, 0x6010, 0x4298)  # ldr, ldr, str, cmp r0, r3
    look += thumb(0xD200 | len(count(overflows)) // 2 - 1) + count(overflows)  # bcs past it
    loop = look + delay(0.001)
    program = TICKING + loop + thumb(0xE000 | -(len(loop) + 4) // 2 & 0x7FF)  # b back
    board = board_with(program, store(RTC + 0x0C, 4) + look + count(RAM_AT + 8) + RETURN)
    board.chip.run(10_000)
    assert board.chip.word(overflows) == 0 and board.chip.word(RAM_AT + 8) > 100


def test_a_wild_read_halts_the_chip():
    board = board_with(copy(0x30000000, RAM_AT))
    board.chip.run(100)
    assert "hard fault" in board.chip.halted and board.chip.ms < 1


@pytest.mark.parametrize("button", ["b", "select", "left", None])
def test_the_buttons_are_shifted_out_in_order(button):
    program = store(PIN_HIGH, 1)
    for place in range(8):
        program += copy(PINS_IN, RAM_AT + 4 * place) + store(PIN_HIGH, 1 << 31) + store(PIN_LOW, 1 << 31)
    board = board_with(program)
    board.pins.held = button
    board.chip.run(1)
    down = [name for place, name in enumerate(BUTTONS) if board.chip.word(RAM_AT + 4 * place) >> 30 & 1]
    assert down == ([button] if button else [])


def test_pixels_reach_the_screen_by_the_bus_and_dma():
    board = board_with(draw(3, 2, 0x44332211))
    board.chip.run(1)
    assert board.screen.pixels.find(b"\x11\x22\x33\x44") == 2 * (2 * WIDTH + 3)
    assert board.screen.first_pixel_ms == pytest.approx(15 * 8 / 24e3)  # 15 bytes at 24 MHz


def test_a_note_lasts_until_its_stream_is_stopped():
    board = board_with(dma(8, RAM_AT + 72, DAC + 0x10) + delay(20) + store(DMAC + 0x40, 0))
    board.chip.run(30)
    assert board.transfers.notes == [pytest.approx(20, abs=0.3)]


def test_the_screen_fills_its_window_and_notes_when_each_picture_first_showed():
    now = [1.0]
    screen = Screen(lambda: now[0])
    blank = screen.picture
    for command, data in ((42, b"\0\1\0\2"), (43, b"\0\0\0\1"), (44, b"aab")):
        screen.command(command)
        screen.data(data)
    now[0] = 2.0
    screen.data(b"bccdd")
    assert (screen.pixels[:8], screen.pixels[2 * WIDTH :][:8]) == (b"\0\0aabb\0\0", b"\0\0ccdd\0\0")
    drawn, now[0] = zlib.crc32(screen.pixels), 3.0
    screen.data(bytes(8))  # which goes round the window again
    assert (screen.picture, screen.first_pixel_ms, screen.shown[blank], screen.shown[drawn]) == (blank, 1, 1, 2)


@pytest.mark.parametrize("cut_at, first, last", [(None, 0x0F, 0x0F), (1, 0xFF, 0xFF), (2, 0x0F, 0xFF)])
def test_a_power_cut_leaves_half_of_a_write_to_nvm(cut_at, first, last):
    program = store(NVMCTRL + 0x14, NVM_AT) + store(NVMCTRL + 4, 1)
    program += store(NVM_AT, 0x0F) + store(NVM_AT + 508, 0x0F) + store(NVMCTRL + 4, 3)
    board = board_with(program, nvm=b"\x55" * 8192)
    board.flash.cut_at = cut_at
    board.chip.run(100)
    assert (board.flash.nvm[0], board.flash.nvm[508]) == (first, last)
    assert board.flash.nvm[-1] == (0x55 if cut_at == 1 else 0xFF)  # the erase comes first
    assert board.chip.halted == ("a power cut" if cut_at else "")


def test_programming_the_drive_only_clears_bits_and_erasing_sets_a_sector():
    done = store(QSPI, 1 << 24)
    program = store(QSPI + 0x34, 0x02) + store(DRIVE_AT + 300, 0x3C3C3C3C) + done
    program += store(QSPI + 0x34, 0x20) + store(QSPI + 0x30, 4096) + done
    board = board_with(program, drive=b"\x0f" * 3 * 4096)
    board.chip.run(100)
    assert [board.flash.drive[at] for at in (299, 300, 4095, 4096, 8191, 8192)] == [15, 12, 15, 255, 255, 15]


def test_the_scales_collect_first_and_leave_no_trace():
    heap, slept = RAM_AT, RAM_AT + 4
    functions = {
        "gc_collect": store(heap, 2 * 700 + 1) + RETURN,
        "gc_mem_alloc": put(1, heap) + thumb(0x6808) + RETURN,
        "mp_hal_delay_ms": count(slept) + RETURN,
    }
    addresses = {name: FUNCTIONS + 64 * place for place, name in enumerate(functions)}
    program = store(heap, 2 * 900 + 1) + 3 * call(addresses["mp_hal_delay_ms"])
    firmware = Firmware(image(program, functions=functions.values()), addresses, "")
    board = PyBadge(firmware)
    scales = Scales(board.chip, firmware, every_ms=100)
    scales.on = True
    board.chip.run(2)
    assert (scales.most, board.chip.word(heap), board.chip.word(slept)) == (700, 2 * 900 + 1, 3)


def test_a_uf2_an_elf_and_a_folder_give_the_same_image(tmp_path):
    content = image(count(RAM_AT))
    (tmp_path / "firmware.uf2").write_bytes(uf2(content))
    published = read_firmware(tmp_path)
    assert (published.image.rstrip(b"\xff"), published.functions, published.version) == (content, {}, "10.2.1")
    (tmp_path / "firmware.elf").write_bytes(elf(content, {"free": 0x10, "free.part.0": 0x20, "own.lto_priv.0": 0x30}))
    built = read_firmware(tmp_path)
    assert built == read_firmware(tmp_path / "firmware.elf") and built.image == published.image
    assert (built.functions["free"], built.functions["own"]) == (0x10, 0x30)


BAD_FIRMWARE = {
    "is not firmware": b"print('hello')",
    "is damaged": uf2(image(b""))[:-100],
    "is damaged: ": elf(image(b""), {})[:70],
    "not UF2": uf2(image(b"")) + bytes(512),
    "is not CircuitPython": uf2(bytes(600)),
    "is for the Pimoroni PicoSystem": uf2(BANNER.replace(b"Adafruit Pybadge", b"Pimoroni PicoSystem"), 0x10000000),
    "does not fit": uf2(BANNER, 0),
}


@pytest.mark.parametrize("message", BAD_FIRMWARE)
def test_a_file_that_is_not_a_pybadges_firmware_is_refused(oware, tmp_path, message):
    (tmp_path / "file").write_bytes(BAD_FIRMWARE[message])
    status, _, errors = oware("bench", "--firmware", "file")
    assert status == 2 and message in errors


def test_the_bench_says_what_is_missing(oware, tmp_path, monkeypatch):
    assert "there is no file" in oware("bench", "--firmware", "nowhere.uf2")[2]
    assert "has no firmware.elf" in oware("bench", "--firmware", ".")[2]
    (tmp_path / "faulty.uf2").write_bytes(uf2(image(copy(0x30000000, RAM_AT))))
    monkeypatch.setattr("shutil.which", lambda program: program)
    assert "did not start in the emulator: a hard fault" in oware("bench", "--firmware", "faulty.uf2")[2]
    monkeypatch.setattr("shutil.which", lambda program: None)
    assert "install mtools" in oware("bench", "--firmware", "faulty.uf2")[2]
    for name in [name for name in sys.modules if name.startswith("oware_tools.emulator")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "unicorn", None)
    assert 'pip install ".[emulator]"' in oware("bench", "--firmware", "faulty.uf2")[2]
