"""The words that a player reads, from gettext catalogues whose msgids are the ids that the code asks for."""

import io
import json
import unicodedata
from functools import cache
from gettext import c2py

from babel.messages.pofile import PoFileError, read_po

from oware_core.library import english
from oware_handheld.display import style
from oware_handheld.model.names import ACCENTED
from oware_tools import languages
from oware_tools.assets.lessons import lessons
from oware_tools.errors import UsageError
from oware_tools.languages import ENGLISH, LANGUAGES

Messages = dict[str, tuple[str, ...]]
WHOLE, SHORT, LARGE = "", "short", "large"  # the contexts, which the top of en.po explains
ACCENTS = "naming.accents"  # a language's accented capitals, which go in the file of letters

SIGNS = {
    "✓": style.TICK, "◀": style.POINT_LEFT, "▶": style.POINT_RIGHT, "▲": style.POINT_UP, "▼": style.POINT_DOWN,
}  # fmt: skip


@cache
def written(language: str) -> dict[str, Messages]:
    """Return a catalogue's messages by their context: WHOLE, SHORT or LARGE.

    A message is its text or, if it has plurals, its texts for none, for one and for more.
    """
    path = languages.FOLDER / f"{language}.po"
    try:
        text = unicodedata.normalize("NFC", path.read_text("utf-8-sig"))
        catalogue = read_po(io.BytesIO(text.encode()), abort_invalid=True)
    except (PoFileError, UnicodeError) as error:
        raise UsageError(f"{path} is not a gettext catalogue in UTF-8: {error}")
    form = c2py(catalogue.plural_expr)
    found: dict[str, Messages] = {WHOLE: {}, SHORT: {}, LARGE: {}}
    for message in catalogue:
        if isinstance(message.id, str):
            name, texts = message.id, (str(message.string),)
        else:
            name, texts = message.id[0], tuple(message.string[form(count)] for count in range(3))  # type: ignore[assignment,index]
        if (message.context or WHOLE) not in found:
            raise UsageError(f'{path} gives {name} the context "{message.context}", and not "{SHORT}" or "{LARGE}"')
        if name and all(texts):
            found[message.context or WHOLE][name] = texts
    return found


@cache
def messages(large: bool = False, language: str = ENGLISH) -> Messages:
    """Return all that a layout needs, with the lessons' numbers filled in. What is not yet translated is in English."""
    found: Messages = {}
    for context in (WHOLE, LARGE)[: 1 + large]:
        found |= written(ENGLISH)[context] | written(language)[context]
    return _with_numbers(found)


@cache
def short_forms(language: str = ENGLISH) -> Messages:
    own = written(language)
    untranslated = {name: texts for name, texts in written(ENGLISH)[SHORT].items() if name not in own[WHOLE]}
    return _with_numbers(untranslated | own[SHORT])


def _with_numbers(found: Messages) -> Messages:
    for step in (step for steps in lessons().values() for step in steps):
        for name in {step.name, f"{step.name}.tip"} & found.keys():
            found[name] = (found[name][0].format(**step.values),)
    return found


@cache
def letters() -> list[str]:
    """Return a handheld's letter for each byte: ASCII, those that a name can have, and the rest of its messages'."""
    table = [chr(code) for code in range(127)]
    for sign, code in SIGNS.items():
        table[code[0]] = sign
    parts = [written(language)[context] for language in LANGUAGES for context in (WHOLE, SHORT)]
    used = sorted({*"".join(text for each in parts for texts in each.values() for text in texts)})
    return list(dict.fromkeys([*table, *ACCENTED.decode(), *used]))[:256]


def encode(text: str) -> bytes:
    return bytes(map(letters().index, text))


def decode(text: bytes) -> str:
    return "".join(letters()[code] for code in text)


def rescue(language: str) -> bytes:
    """Return the pages that are shown without the catalogue, a line each. The firmware's font has no accents."""
    pages = [(name, texts[0]) for name, texts in messages(False, language).items() if name.startswith("rescue.")]
    text = "".join(f"{name} {page.replace(chr(10), '|')}\n" for name, page in pages)
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore")


def for_the_library() -> str:
    """Return what the record reader can say, in English, as JSON."""
    said = {name: texts for name, texts in messages(True).items() if name.startswith(("reader.", "link."))}
    return json.dumps(said, indent=1) + "\n"


if __name__ == "__main__":
    english.FILE.write_text(for_the_library(), "utf-8", newline="\n")
