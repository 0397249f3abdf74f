"""The numbers by which code asks for a face, a colour or a picture. `oware_tools.assets` builds them in this order."""

# Faces. A panel cannot blend, so each is a font in one ink on one paper. CHOSEN is on the BAR, the rest on NIGHT.
PLAIN, DIM, CHOSEN, GAIN, LOSS, HEADING = range(6)
SCORE = 6  # digits only; plus the side
COUNT = 8  # digits only; plus one of the first five faces, for its ink

# Colours.
NIGHT, BAR, TRACK, CREAM, GOLD, RED = range(6)

# Pictures.
HOUSE = 0  # plus one of the first five faces, for a ring in its ink; PLAIN has none
BOWL_ENDS = 5  # top left, top right, bottom left, bottom right
RIMS = 9  # top, bottom
BAR_ENDS = 11  # left, right
KEY_ENDS = 13
CONFETTI = 15  # two, to alternate
BAND = 17
TITLE_PICTURE = 18
SKY = 19  # repeated on each side of a title that is narrower than the screen
PORTRAITS = 20  # plus the level

# Every font has these five signs below the space.
TICK, POINT_LEFT, POINT_RIGHT, POINT_UP, POINT_DOWN = b"\x1b", b"\x1c", b"\x1d", b"\x1e", b"\x1f"
