"""A board's USB console: finding it, stopping the program there, and running lines of Python in its raw REPL."""

import errno
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import serial
from serial.tools.list_ports import comports

from oware_tools.errors import UsageError

# The six boards' vendor and product numbers, from their mpconfigboard.mk. Windows does not tell an interface's name.
_USB_IDS = {(0x239A, 0x8034), (0x239A, 0x803E), (0x16D0, 0x08C8), (0x2E8A, 0x1063), (0x1209, 0x3501), (0x239A, 0x8108)}
_INTERRUPT, _RAW, _FRIENDLY, _END = b"\x03", b"\x01", b"\x02", b"\x04"
_BANNER = b"raw REPL; CTRL-B to exit"
_LOOK_SECONDS = 0.25
PATIENCE_SECONDS = 10
GARBLED = "the board's answer was garbled; close any other program that has its console open, and try again"


def ports(uids: set[str]) -> dict[str, str]:
    """Return each CircuitPython board's console by the board's UID. `uids` are those of the drives that are mounted."""
    found: dict[str, str] = {}
    for port in sorted(comports()):
        interface, uid = port.interface or "", (port.serial_number or port.device).upper()
        is_a_board = interface.startswith("CircuitPython") or (port.vid, port.pid) in _USB_IDS or uid in uids
        if is_a_board and "CDC2" not in interface:  # which is a second port, for a program's own data
            found.setdefault(uid, port.device)
    return found


def _why_not(port: str, error: serial.SerialException) -> str:
    """pyserial gives no number for an error on Windows, where a port that is in use is "denied"."""
    if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return f"{port} is in use; close the editor or terminal that has the board's console open"
    if error.errno in (errno.EACCES, errno.EPERM):
        advice = "join the group that owns it, which is often dialout, and log in again"
        return f"you have no permission to use {port}" + f"; {advice}" * (sys.platform == "linux")
    if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
        return f"there is no port {port}; plug the board in with a data cable, and switch it on"
    return f"{port} cannot be opened as a serial port: {error}"


class Console:
    def __init__(self, link: serial.Serial) -> None:
        self._link = link

    def stop_program(self) -> None:
        """The game saves when it is interrupted, so that is done only once. The firmware then waits for a key."""
        self._send(_INTERRUPT)
        heard, end = b"", time.monotonic() + PATIENCE_SECONDS
        while _BANNER not in heard:
            if time.monotonic() > end:
                raise self._silent()
            self._send(b"\r" + _RAW)
            heard += self._receive(4096)
        self._send(b"print('rea' + 'dy')" + _END)  # to get past any more banners
        self._hear(b"ready")
        self._hear(_END + b">")

    def run(self, code: str, printed: str = "") -> tuple[str, ...]:
        """What the code prints must match the pattern `printed`, whose groups are returned."""
        self._send(code.encode() + _END)
        answer = self._hear(_END + b">")[:-2].decode(errors="replace")
        output, _, failure = answer.partition("OK")[2].partition(_END.decode())
        if failure.strip():
            raise UsageError(f"the board answered with an error: {failure.strip().splitlines()[-1]}")
        if not (found := re.search(printed, output)):
            raise UsageError(GARBLED)
        return found.groups()

    def restart_program(self) -> None:
        self._send(_INTERRUPT + _FRIENDLY + _END)

    def _send(self, data: bytes) -> None:
        with self._plugged_in():
            self._link.write(data)

    def _receive(self, size: int) -> bytes:
        with self._plugged_in():
            return self._link.read(size)

    @contextmanager
    def _plugged_in(self) -> Iterator[None]:
        try:
            yield
        except OSError:  # which pyserial's own errors are too
            raise UsageError(
                f"the board on {self._link.port} was unplugged or switched off. No save is lost: plug it in, "
                "and run this again"
            )

    def _hear(self, last: bytes) -> bytes:
        heard, end = b"", time.monotonic() + PATIENCE_SECONDS
        while not heard.endswith(last):
            if byte := self._receive(1):
                heard, end = heard + byte, time.monotonic() + PATIENCE_SECONDS
            elif time.monotonic() > end:
                raise self._silent()
        return heard

    def _silent(self) -> UsageError:
        return UsageError(
            f"the board on {self._link.port} does not answer; close any other program that has its console open, "
            "reset it, and try again"
        )


@contextmanager
def opened(port: str) -> Iterator[Console]:
    """Stop the board's program, and start it again afterwards."""
    try:
        link = serial.Serial(port, 115200, timeout=_LOOK_SECONDS, write_timeout=PATIENCE_SECONDS, exclusive=True)
    except serial.SerialException as error:
        raise UsageError(_why_not(port, error))
    console = Console(link)
    with link:
        try:
            console.stop_program()
            yield console
        finally:
            with suppress(UsageError):
                console.restart_program()
