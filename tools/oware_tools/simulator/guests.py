"""People who are named in a record, as players for one match."""

import re
import unicodedata

from oware_core.notation import SIDE_NAMES
from oware_handheld.display.art import Art
from oware_handheld.display.style import PLAIN
from oware_handheld.save.decoding import MOST_LETTERS
from oware_handheld.save.profile import Player

_MOST_KEPT = 100  # letters of a name
_LOOKALIKES = str.maketrans("ɛƐɔƆøØłŁđĐŋŊı’", "eEoOoOlLdDnNi'") | {ord("ß"): "ss", ord("æ"): "ae", ord("œ"): "oe"}


def guest(name: str, side: int, art: Art) -> Player | None:
    """The screen shows as much of the name as it has room and letters for. An export has all of it."""
    name = "".join(filter(str.isprintable, " ".join(name.split())))[:_MOST_KEPT]
    if name in ("", "?", "-", SIDE_NAMES[side]):
        return None

    def fits(text: bytes) -> bool:
        return len(text) <= MOST_LETTERS and art.width(text, PLAIN) <= art.layout.width * 3 // 10

    shown = unicodedata.normalize("NFKD", name.translate(_LOOKALIKES)).encode("ascii", "ignore").strip()
    if not fits(shown):
        shown = re.split(rb"(?<=\w\w)[ ,]", shown)[0]
    while not fits(shown):
        shown = shown[:-1]
    player = Player(shown.strip() if re.search(rb"\w", shown) else SIDE_NAMES[side].encode())
    player.full_name = name.encode()
    return player
