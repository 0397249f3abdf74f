"""The settings of a profile. The save knows each by its number here, so add only at the end."""

from micropython import const

SOUND = const(0)
SPEED = const(1)
PREVIEW = const(2)
THREATS = const(3)
TURNING = const(4)
BRIGHTNESS = const(5)
OPPONENT = const(6)
LEVEL = const(7)
FIRST = const(8)
RULES = const(9)
WELCOMED = const(10)
FORCED = const(11)
BEST_OF = const(12)
VOLUME = const(13)
