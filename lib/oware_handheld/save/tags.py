"""The tags of the save's fields, which keep their meaning for good. docs/formats.md says what each field holds."""

from micropython import const

BODY_SETTING = const(1)
BODY_SOLVED = const(2)
BODY_PLAYER = const(3)
BODY_PEOPLE = const(4)
BODY_MATCH = const(5)
BODY_LEARNED = const(6)
BODY_KEPT = const(7)
BODY_LANGUAGE = const(8)
BODY_PUZZLE_PROGRESS = const(9)

PLAYER_NUMBER = const(1)
PLAYER_NAME = const(2)
PLAYER_SHOWN = const(3)
PLAYER_POINTS = const(4)
PLAYER_RECORDS = const(5)
PLAYER_RATING = const(6)
PLAYER_RIVALRIES = const(7)
PLAYER_PUZZLE_PROGRESS = const(8)

MATCH_START = const(1)
MATCH_RULES = const(2)
MATCH_OPPONENT = const(3)
MATCH_SEATS = const(4)
MATCH_GUEST = const(5)
MATCH_STANDING = const(6)
MATCH_STOPPED = const(7)
MATCH_MOVES = const(8)
MATCH_MORE = const(9)
MATCH_BEST_OF = const(10)
MATCH_COMPUTER_SIDE = const(11)
