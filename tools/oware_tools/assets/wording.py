"""A language's file: each message in the form that suits each screen."""

from oware_tools.assets.catalogue import ACCENTS, encode, messages, short_forms
from oware_tools.assets.layouts import Look
from oware_tools.assets.places import Places, ruler
from oware_tools.assets.shelves import shelf


def shortened(language: str, look: Look) -> set[str]:
    """Return the ids of the messages that a screen shows in their short forms."""
    places, whole = Places(ruler(look), language), messages(False, language)
    return {
        name
        for name in short_forms(language)
        if not (places.fits(name, whole[name]) and places.has_room_in_its_rows(name))
    }


def build(language: str, looks: list[Look] | None, one_form: bool = False) -> bytes:
    """Return the file for those handhelds' screens, or with None for the large layout. `Words` reads it.

    A small drive has room for only `one_form` of each message, which is the short one if any of them needs that.
    """
    cramped = {look.mark: shortened(language, look) for look in looks or ()}
    records = {}
    for name, texts in messages(looks is None, language).items():
        text, marks = "\0".join(texts), "".join(mark for mark in cramped if name in cramped[mark])
        if marks:
            short = "\0".join(short_forms(language)[name])
            text = short if one_form else "\1".join((marks, short, text))
        if not name.startswith("rescue.") and name != ACCENTS:
            records[name] = text.encode() if looks is None else encode(text)
    return shelf(records)
