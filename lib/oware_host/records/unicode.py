"""Two things that CPython has and MicroPython lacks. In a browser, the page lends its own."""

try:
    from codecs import decode
    from unicodedata import normalize
except ImportError:
    from page import decode as _decode_hex
    from page import normalize  # type: ignore[no-redef]

    def decode(content: bytes, encoding: str, errors: str) -> str:  # type: ignore[no-redef]
        text = _decode_hex(content.hex(), encoding, errors == "strict")
        if not isinstance(text, str):
            raise UnicodeError(encoding)
        return text


__all__ = ["decode", "normalize"]
