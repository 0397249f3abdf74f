"""Talking to another program in lines of text, without waiting for it for ever."""

import os
import queue
import signal
import subprocess
import sys
import threading
from contextlib import suppress


class Conversation:
    def __init__(self, command: list[str], as_a_group: bool = False) -> None:
        """If it is started `as_a_group`, any processes of its own end with it, except on Windows."""
        self._as_a_group = as_a_group and sys.platform != "win32"
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            errors="replace",
            start_new_session=self._as_a_group,
        )
        self._lines: queue.Queue[str | None] = queue.Queue()
        self.is_open = True
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        for line in self._process.stdout or ():
            self._lines.put(line)
        self._lines.put(None)

    def say(self, text: str) -> None:
        with suppress(OSError):  # it has ended, as `hear` will find
            print(text, file=self._process.stdin, flush=True)

    def hear(self, seconds: float) -> str:
        """Return its next line. If none comes, end it, and raise TimeoutError or EOFError."""
        try:
            line = self._lines.get(timeout=seconds)
        except queue.Empty:
            self.end()
            raise TimeoutError
        if line is None:
            self.end()
            raise EOFError
        return line

    def end(self) -> None:
        self.is_open = False
        if self._as_a_group:
            with suppress(OSError):  # they have all ended
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
