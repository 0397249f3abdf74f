"""People who are named in a record, as players for one match."""

from oware_core.rules import SIDE_NAMES
from oware_handheld.display.style import PLAIN
from oware_handheld.model.profile import MOST_LETTERS, Player
from oware_host.records.remarks import is_unseen
from oware_host.records.unicode import normalize

if False:  # for the type checker alone
    from oware_handheld.display.art import Art

_MOST_KEPT = 100  # letters of a name
_NARROWEST = 360  # a large layout can be made this narrow at any moment
_LOOKALIKES = dict(zip("ɛƐɔƆøØłŁđĐŋŊı’ßæœ", list("eEoOoOlLdDnNi'") + ["ss", "ae", "oe"]))


def _letters(text: bytes) -> int:
    return sum([chr(code).isalpha() or chr(code).isdigit() for code in text])


def guest(name: str, side: int, art: "Art") -> Player | None:
    """The screen shows as much of the name as it has room and letters for. An export has all of it."""
    spaced = list(" ".join(name.split()))[:_MOST_KEPT]
    name = "".join([letter for letter in spaced if not is_unseen(letter)])
    if name in ("", "?", "-", SIDE_NAMES[side]):
        return None

    def fits(text: bytes) -> bool:
        return len(text) <= MOST_LETTERS and art.width(text, PLAIN) <= min(art.layout.width, _NARROWEST) * 3 // 10

    latin = normalize("NFKD", "".join([_LOOKALIKES.get(letter, letter) for letter in name]))
    shown = bytes([ord(letter) for letter in latin if letter < "\x7f"]).strip()
    if not fits(shown):  # keep the first word that is more than an initial
        ends = [at for at in range(2, len(shown)) if shown[at : at + 1] in b" ," and _letters(shown[at - 2 : at]) == 2]
        shown = shown[: ends[0]] if ends else shown
    while not fits(shown):
        shown = shown[:-1]
    player = Player(shown.strip() if _letters(shown) else SIDE_NAMES[side].encode())
    player.full_name = name.encode()
    return player
