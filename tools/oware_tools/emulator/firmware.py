"""Reading a PyBadge's firmware from a .uf2, an .elf, or the folder of a build."""

import io
import re
import struct
from dataclasses import dataclass
from pathlib import Path

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from oware_tools.emulator.chip import FIRMWARE_AT
from oware_tools.emulator.flash import NVM_AT
from oware_tools.errors import UsageError

_UF2_MAGIC, _ELF_MAGIC = b"UF2\nWQ]\x9e", b"\x7fELF"
_UF2_BLOCK = struct.Struct("<8sIII12x476s4x")  # the magic, flags, address, size and data
_NOT_FOR_FLASH = 1
_BANNER = re.compile(rb"CircuitPython (\d\S*) on [\d-]+; ([ -~]+) with \w+")
_BOARD = b"Adafruit Pybadge"

Pieces = list[tuple[int, bytes]]  # each with its address


@dataclass(frozen=True)
class Firmware:
    image: bytes  # from `FIRMWARE_AT` on
    functions: dict[str, int]  # their addresses by name, which only an .elf has
    version: str


def read_firmware(path: Path) -> Firmware:
    if path.is_dir():
        builds = [file for file in (path / "firmware.elf", path / "firmware.uf2") if file.is_file()]
        if not builds:
            raise UsageError(f"{path} has no firmware.elf or firmware.uf2")
        path = builds[0]
    if not path.is_file():
        raise UsageError(f"there is no file or folder {path}")
    content = path.read_bytes()
    if not content.startswith((_UF2_MAGIC, _ELF_MAGIC)):
        raise UsageError(f"{path} is not firmware: give a .uf2, an .elf, or the folder of a build")
    try:
        pieces, functions = (_from_uf2(content), {}) if content.startswith(_UF2_MAGIC) else _from_elf(content)
    except (ELFError, struct.error, ValueError, OverflowError) as error:
        raise UsageError(f"{path} is damaged: {error}")
    banner = _BANNER.search(b"".join(data for _, data in pieces))
    if not banner:
        raise UsageError(f"{path} is not CircuitPython")
    if banner[2] != _BOARD:
        raise UsageError(f"{path} is for the {banner[2].decode()}, and only the PyBadge is emulated")
    if not all(FIRMWARE_AT <= at <= NVM_AT - len(data) for at, data in pieces):
        raise UsageError(f"{path} does not fit a PyBadge's flash")
    image = bytearray(b"\xff" * (NVM_AT - FIRMWARE_AT))
    for at, data in pieces:
        image[at - FIRMWARE_AT : at - FIRMWARE_AT + len(data)] = data
    return Firmware(bytes(image), functions, banner[1].decode(errors="replace"))


def _from_uf2(content: bytes) -> Pieces:
    blocks = list(_UF2_BLOCK.iter_unpack(content))
    if any(magic != _UF2_MAGIC for magic, *_ in blocks):
        raise ValueError("one of its blocks is not UF2")
    return [(at, data[:size]) for _, flags, at, size, data in blocks if not flags & _NOT_FOR_FLASH]


def _from_elf(content: bytes) -> tuple[Pieces, dict[str, int]]:
    elf = ELFFile(io.BytesIO(content))
    pieces = [
        (segment["p_paddr"] + section["sh_offset"] - segment["p_offset"], section.data())
        for segment in elf.iter_segments("PT_LOAD")
        for section in elf.iter_sections()  # a segment may also hold the file's own header
        if section["sh_type"] != "SHT_NOBITS" and section["sh_size"] and segment.section_in_segment(section)
    ]
    table = elf.get_section_by_name(".symtab")
    symbols = table.iter_symbols() if isinstance(table, SymbolTableSection) else ()
    functions = {symbol.name: symbol["st_value"] & ~1 for symbol in symbols if symbol["st_info"]["type"] == "STT_FUNC"}
    # The compiler adds endings to names, such as `.part.0`. Where there is one without, that is the function's entry.
    return pieces, {name.partition(".")[0]: at for name, at in functions.items()} | functions
