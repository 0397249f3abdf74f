"""What CPython has of Unicode and MicroPython lacks. In a browser, the page lends its own."""

try:
    from unicodedata import normalize
except ImportError:
    from page import normalize  # type: ignore[no-redef]

__all__ = ["normalize"]
