"""A name is kept in UTF-8, and a handheld draws it a byte to a letter."""

from micropython import const

from oware_handheld.model.profile import MOST_LETTERS

if False:  # for the type checker alone
    from oware_handheld.model.profile import Player

# The letters beyond ASCII that a handheld can show in one, two bytes each. Every font has them in this order.
ACCENTED = "ƐƆÀÁÂÃÇÈÉÊËÍÎÏÑÓÔÕÙÚÛÜɛɔàáâãçèéêëíîïñóôõùúûü".encode()
_FIRST_ACCENTED = const(127)


def rename(player: "Player", full_name: bytes, shown: bytes = b"") -> None:
    """Both are in UTF-8. `shown` is the nearest that a handheld has to the name, if it cannot show it all."""
    name, shown = b"", shown or full_name
    for at, code in enumerate(shown):
        place = ACCENTED.find(shown[at : at + 2]) if code > 0xC0 else -1
        if not 0x80 <= code < 0xC0:  # which would be the rest of a letter
            name += bytes([code if 32 <= code < 127 else _FIRST_ACCENTED + place // 2 if place >= 0 else ord("?")])
    player.name = name[:MOST_LETTERS]
    if player.full_name or player.name != full_name:
        player.full_name = b"" if player.name == full_name else full_name


def in_utf8(name: bytes) -> bytes:
    """Return the text of a name that a handheld draws."""
    return b"".join([ACCENTED[2 * (code - _FIRST_ACCENTED) :][:2] if code > 126 else bytes([code]) for code in name])
