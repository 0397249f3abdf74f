"""The colours, and what each becomes on a one-bit screen."""

import displayio

# Text is written in an ink.
PLAIN, DIM, GOLD, CYAN, RED, DARK = range(6)
_INKS = (0xFFF2D6, 0xA8957C, 0xFFC62E, 0x4FD8E0, 0xFF7A5C, 0x181210)

# Pictures are made of paints. Paint 0 is clear, and the next three serve two-bit pictures too.
LIGHT, GREEN, CLAY, NIGHT, WOOD, SHADE, GRAIN, HOLLOW, DEPTH, SEED, GLINT, HUSK, YELLOW, BLUE = range(1, 15)
_PAINTS = (
    0, 0xB87C44, 0x2E9A50, 0xC8402A, 0x181210, 0x8C562A, 0x5C3418, 0x7C4A24,
    0x382010, 0x22120A, 0xB8CC90, 0xF0F8D8, 0x6E8454, 0xFFC62E, 0x4FD8E0,
)  # fmt: skip
_LIT = (WOOD, LIGHT, SHADE, GRAIN, SEED, GLINT, HUSK, GREEN, CLAY)
_WHITE = 0xFFFFFF


def paints(mono: bool) -> displayio.Palette:
    palette = displayio.Palette(len(_PAINTS))
    for paint, colour in enumerate(_PAINTS):
        palette[paint] = _WHITE * (paint in _LIT) if mono else colour
    palette.make_transparent(0)
    return palette


def ink_colour(ink: int, mono: bool) -> int:
    return _WHITE if mono else _INKS[ink]


def inks(mono: bool) -> list[displayio.Palette]:
    """Return a palette for each ink."""
    return [_ink(_WHITE)] * DARK + [_ink(0)] if mono else [_ink(colour) for colour in _INKS]


def _ink(colour: int) -> displayio.Palette:
    palette = displayio.Palette(2)
    palette.make_transparent(0)
    palette[1] = colour
    return palette
