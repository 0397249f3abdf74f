"""As much of Python's `traceback` as the game uses, for the browser's MicroPython, which has none."""

import io
import sys

print_exception = sys.print_exception  # type: ignore[attr-defined]


def format_exception(error: Exception) -> list[str]:
    text = io.StringIO()
    print_exception(error, text)
    return [text.getvalue()]
