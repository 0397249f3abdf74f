"""The words that a player reads, from a gettext catalogue whose msgids are the ids that the code asks for."""

import io
from functools import cache
from gettext import c2py
from pathlib import Path

from babel.messages.pofile import read_po

from oware_handheld.display import style
from oware_tools.assets.shelves import shelf

SOURCE = Path(__file__).with_name("en.po")
ENCODING = "cp1252"  # a byte to a letter
SIGNS = {
    "✓": style.TICK, "◀": style.POINT_LEFT, "▶": style.POINT_RIGHT, "▲": style.POINT_UP, "▼": style.POINT_DOWN,
}  # fmt: skip


@cache
def messages(large: bool = False) -> dict[str, tuple[str, ...]]:
    """Return each message's text or, if it has plurals, its texts for none, for one and for more.

    The `large` layout has more messages than a handheld, and other words for a few. Those have a context.
    """
    catalogue = read_po(io.BytesIO(SOURCE.read_text("utf-8-sig").encode()), abort_invalid=True)
    form = c2py(catalogue.plural_expr)
    found: dict[str, tuple[str, ...]] = {}
    for message in sorted(catalogue, key=lambda message: bool(message.context)):
        if message.context and not large:
            continue
        if isinstance(message.id, str):
            found[message.id] = (str(message.string),)
        else:
            assert message.string
            found[message.id[0]] = tuple(message.string[form(count)] for count in range(3))
    del found[""]  # the header
    return found


def encode(text: str) -> bytes:
    return text.translate({ord(sign): code[0] for sign, code in SIGNS.items()}).encode(ENCODING)


def decode(text: bytes, errors: str = "strict") -> str:
    return text.decode(ENCODING, errors).translate({code[0]: sign for sign, code in SIGNS.items()})


def build(large: bool = False) -> bytes:
    return shelf({name: encode("\0".join(texts)) for name, texts in messages(large).items()})
