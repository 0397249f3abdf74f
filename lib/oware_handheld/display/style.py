"""The numbers by which code asks for a face, a colour or a picture. `oware_tools.assets` builds them in this order."""

from micropython import const

# Faces. A panel cannot blend, so each is a font in one ink (colour) on one paper (background).
# CHOSEN is on BAR, and the rest are on NIGHT.
PLAIN = const(0)
DIM = const(1)
CHOSEN = const(2)
GAIN = const(3)
LOSS = const(4)
HEADING = const(5)
SCORE = const(6)  # digits only; plus the side
COUNT = const(8)  # digits only; plus one of the first five faces, for its ink

# Colours.
NIGHT = const(0)
BAR = const(1)
TRACK = const(2)
CREAM = const(3)
GOLD = const(4)
RED = const(5)

# Pictures.
HOUSE = const(0)  # plus one of the first five faces, for a ring in its ink; PLAIN has none
BOWL_ENDS = const(5)  # top left, top right, bottom left, bottom right
RIMS = const(9)  # top, bottom
BAR_ENDS = const(11)  # left, right
KEY_ENDS = const(13)
CONFETTI = const(15)  # two, to alternate
BAND = const(17)
TITLE_PICTURE = const(18)
SKY = const(19)  # repeated on each side of a title that is narrower than the screen
PORTRAITS = const(20)  # plus the level

# Every font has these five signs below the space.
TICK = const(b"\x1b")
POINT_LEFT = const(b"\x1c")
POINT_RIGHT = const(b"\x1d")
POINT_UP = const(b"\x1e")
POINT_DOWN = const(b"\x1f")

# How a text lies at its x: the halves of its width that are to the left.
FROM_LEFT = const(0)
CENTRED = const(1)
FROM_RIGHT = const(2)

# A house's mark is the face whose ink rings it, plus any of these for its count.
THREATENED = const(8)  # a "!"
LAST_SOWN = const(16)  # a line under it
LOST = const(32)  # red, whatever the ring
ENDANGERED = const(LOSS + THREATENED)  # for a house that the coach warns of
RING = const(7)  # the bits of the face

WIDEST_TABLE = const(360)  # a table's columns are spaced for a screen no wider, since a window's text is not
