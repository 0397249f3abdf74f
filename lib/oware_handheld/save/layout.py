"""Where the parts of a board's save lie, in nvm and in the file. docs/formats.md says why."""

from micropython import const

NVM_BYTES = const(4096)
MOST_PLAYERS = const(12)  # that it has room for
BLANK = const(b"\xff")
CHUNK = const(256)  # the most that is read at once, for the heap's sake
CONTENT_AT = const(14)  # in a snapshot: after the frame's head, and the field that has its number
MOVE_SIZE = const(5)  # a house and a checksum
# In place of a house, such a record may have time that a side has used: this, plus twice the seconds, plus the side.
TIME_USED = const(12)
MOST_SECONDS_USED = const(120)
RECORD_KINDS = const(TIME_USED + 2 * MOST_SECONDS_USED + 2)

# The file is padding and slots by turns. A write erases up to 4 KB on each side of itself, and must find only padding.
FILE = const("/oware_save/copy.bin")
PADDING = const(4096)
SLOT_BYTES = const(8192)
STRIDE = const(SLOT_BYTES + PADDING)
# A slot's first field: its snapshot's number, nvm's snapshot before it, its checksum in nvm, and where it ends there.
COPY = const("<I4s4sH")

# A tournament starts with how many play, its rules, its clock, and a bit for each player who has withdrawn.
TOURNAMENT = const("<2B4sH")
TOURNAMENT_SIZE = const(8)
