"""A SAMD51J19: the core, its memory, emulated time, and the one interrupt that matters."""

import ctypes
from collections.abc import Callable

import unicorn
from unicorn import arm_const as arm

FLASH_BYTES, FIRMWARE_AT = 0x80000, 0x4000
RAM_AT, RAM_BYTES = 0x20000000, 0x30000
INSTRUCTION_MS = 1.8 / 120e3  # an assumed 1.8 cycles each, at 120 MHz
COUNT_MS = 1000 / 16384  # of the real-time clock, which is what wakes the core

_SLICE = 16384  # instructions between looks at the clock: a quarter of a millisecond
_FEW = 16
_CALIBRATION, _BACKUP_RAM = (0x800000, 0x8000), (0x47000000, 0x2000)
_RETURN_TO = 0x100  # in the bootloader's place, where nothing runs
_CLOCK_VECTOR = FIRMWARE_AT + 4 * (16 + 11)
_INTERRUPT_FRAME = 104
_LONGEST_CALL = 1 << 26  # instructions
_WAIT_FOR_INTERRUPT = b"\x30\xbf"
_DATA = unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE


class Chip:
    def __init__(self, image: bytes) -> None:
        self.ms = 0.0
        self.slept_ms = 0.0  # of `ms`
        self.halted = ""  # why
        self.interrupting: Callable[[], bool] = lambda: False
        self.clock_reads = 0  # in this slice
        self._asleep = self._calling = False
        self._errand: Callable[[], None] | None = None  # see `stop_for`
        self.core = core = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
        core.ctl_set_cpu_model(arm.UC_CPU_ARM_CORTEX_M4)
        self.flash = self.map(0, (b"\xff" * FIRMWARE_AT + image).ljust(FLASH_BYTES, b"\xff"), unicorn.UC_PROT_ALL)
        self.ram = self.map(RAM_AT, bytes(RAM_BYTES))
        for region in (_CALIBRATION, _BACKUP_RAM):
            core.mem_map(*region, _DATA)
        core.reg_write(arm.UC_ARM_REG_SP, self.word(FIRMWARE_AT))
        self._pc = self.word(FIRMWARE_AT + 4)

    def map(self, at: int, content: bytes, access: int = _DATA) -> bytearray:
        """Return new memory that the core shares with us. Unicorn writes far faster where no code can run."""
        cells = bytearray(content)
        self.core.mem_map_ptr(at, len(cells), access, ctypes.addressof(ctypes.c_char.from_buffer(cells)))
        return cells

    def read(self, at: int, size: int) -> bytearray:
        return self.flash[at : at + size] if at < RAM_AT else self.ram[at - RAM_AT : at - RAM_AT + size]

    def word(self, at: int) -> int:
        return int.from_bytes(self.read(at, 4), "little")

    def halt(self, why: str) -> None:
        self.halted = self.halted or why
        self.core.emu_stop()

    def on_call(self, address: int, then: Callable[[int, int], None]) -> None:
        """Hand `then` a function's first two arguments whenever the firmware calls it."""

        def called(core: unicorn.Uc, *_: object) -> None:
            if not self._calling:
                then(core.reg_read(arm.UC_ARM_REG_R0), core.reg_read(arm.UC_ARM_REG_R1))

        # A hook on the instruction, and not on its block, would slow every other instruction too.
        self.core.hook_add(unicorn.UC_HOOK_BLOCK, called, None, address, address)

    def stop_for(self, errand: Callable[[], None]) -> None:
        """From `on_call`, stop at the function's entry, so that `errand` can use `call`. It is then entered afresh."""
        self._errand = errand
        self.core.emu_stop()

    def call(self, address: int) -> int:
        """Run a function of the firmware as an interrupt would, in no time, and put every register back."""
        core, self._calling = self.core, True
        saved = core.context_save()
        core.reg_write(arm.UC_ARM_REG_SP, core.reg_read(arm.UC_ARM_REG_SP) - _INTERRUPT_FRAME & ~7)
        core.reg_write(arm.UC_ARM_REG_LR, _RETURN_TO | 1)
        core.emu_start(address | 1, _RETURN_TO, count=_LONGEST_CALL)
        result = core.reg_read(arm.UC_ARM_REG_R0)
        core.context_restore(saved)
        self._calling = False
        return result

    def run(self, ms: float, until: Callable[[], object] = lambda: False) -> bool:
        """Run for `ms`, or until `until` holds, and say whether it does."""
        end = self.ms + ms
        while self.ms < end and not self.halted and not until():
            try:
                self._slice()
            except unicorn.UcError as error:
                self.halt(f"a hard fault near {self.core.reg_read(arm.UC_ARM_REG_PC):#x}: {error}")
        return bool(until())

    def _slice(self) -> None:
        core, count = self.core, _SLICE
        if self.interrupting():
            if not self._asleep and self.clock_reads:
                # Between reading the count and noting it, the firmware would take a later count for an overflow.
                count = _FEW
            elif self._asleep or not core.reg_read(arm.UC_ARM_REG_PRIMASK):  # a sleeping core unmasks on waking
                self.call(self.word(_CLOCK_VECTOR))
            else:
                count //= 32  # look again soon
        self.clock_reads = 0
        core.emu_start(self._pc | 1, _RETURN_TO, count=count)
        self._pc = pc = core.reg_read(arm.UC_ARM_REG_PC)
        self._asleep = self.flash[pc - 2 : pc] == _WAIT_FOR_INTERRUPT
        if self._errand:
            errand, self._errand = self._errand, None
            self.ms += count * INSTRUCTION_MS / 2  # Unicorn does not say how far it got
            errand()
        elif self._asleep:
            self._sleep()
        else:
            self.ms += count * INSTRUCTION_MS

    def _sleep(self) -> None:
        began = self.ms
        while self.ms < began + 1 and not self.interrupting():  # it may wake for nothing, and goes back to sleep
            self.ms += COUNT_MS
        self.slept_ms += self.ms - began
