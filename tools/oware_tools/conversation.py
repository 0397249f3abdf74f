"""Talking to another program in lines of text, without waiting for it for ever."""

import queue
import subprocess
import threading
from contextlib import suppress


class Conversation:
    def __init__(self, command: list[str]) -> None:
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, errors="replace"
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
        self._process.kill()
        self._process.wait()
