"""The words that a player reads, from gettext catalogues whose msgids are the ids that the code asks for."""

import io
import unicodedata
from functools import cache
from gettext import c2py

from babel.messages.pofile import PoFileError, read_po

from oware_handheld.display import style
from oware_tools import languages
from oware_tools.assets.lessons import lessons
from oware_tools.assets.shelves import shelf
from oware_tools.errors import UsageError
from oware_tools.languages import ENGLISH, LANGUAGES

Messages = dict[str, tuple[str, ...]]

SIGNS = {
    "✓": style.TICK, "◀": style.POINT_LEFT, "▶": style.POINT_RIGHT, "▲": style.POINT_UP, "▼": style.POINT_DOWN,
}  # fmt: skip


@cache
def written(language: str) -> tuple[Messages, Messages]:
    """Return a catalogue's messages for a handheld, and those whose context gives them to the large layout.

    A message is its text or, if it has plurals, its texts for none, for one and for more.
    """
    path = languages.FOLDER / f"{language}.po"
    try:
        text = unicodedata.normalize("NFC", path.read_text("utf-8-sig"))
        catalogue = read_po(io.BytesIO(text.encode()), abort_invalid=True)
    except (PoFileError, UnicodeError) as error:
        raise UsageError(f"{path} is not a gettext catalogue in UTF-8: {error}")
    form = c2py(catalogue.plural_expr)
    found: tuple[Messages, Messages] = ({}, {})
    for message in catalogue:
        if isinstance(message.id, str):
            name, texts = message.id, (str(message.string),)
        else:
            name, texts = message.id[0], tuple(message.string[form(count)] for count in range(3))  # type: ignore[assignment,index]
        if name and all(texts):
            found[bool(message.context)][name] = texts
    return found


@cache
def messages(large: bool = False, language: str = ENGLISH) -> Messages:
    """Return all that a layout needs, with the lessons' numbers filled in. What is not yet translated is in English."""
    found: Messages = {}
    for part in range(1 + large):
        found |= written(ENGLISH)[part] | written(language)[part]
    for step in (step for steps in lessons().values() for step in steps):
        for name in {step.name, f"{step.name}.tip"} & found.keys():
            found[name] = (found[name][0].format(**step.values),)
    return found


@cache
def letters() -> list[str]:
    """Return the letter for each byte. After ASCII come those that a handheld needs, so that its fonts stay short."""
    table = [chr(code) for code in range(127)]
    for sign, code in SIGNS.items():
        table[code[0]] = sign
    parts = [[written(language)[part] for language in LANGUAGES] for part in (0, 1)]
    used = [sorted({*"".join(text for each in part for texts in each.values() for text in texts)}) for part in parts]
    western = bytes(range(255, 127, -1)).decode("cp1252", "ignore")  # for what a window may show of a record
    return list(dict.fromkeys([*table, *used[0], *used[1], *western, *map(chr, range(0x100, 0x180))]))[:256]


def encode(text: str) -> bytes:
    return bytes(map(letters().index, text))


def decode(text: bytes) -> str:
    return "".join(letters()[code] for code in text)


def build(language: str, large: bool = False) -> bytes:
    texts = {name: texts for name, texts in messages(large, language).items() if not name.startswith("rescue.")}
    return shelf({name: encode("\0".join(forms)) for name, forms in texts.items()})


def rescue(language: str) -> bytes:
    """Return the pages that are shown without the catalogue, a line each. The firmware's font has no accents."""
    pages = [(name, texts[0]) for name, texts in messages(False, language).items() if name.startswith("rescue.")]
    text = "".join(f"{name} {page.replace(chr(10), '|')}\n" for name, page in pages)
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore")
