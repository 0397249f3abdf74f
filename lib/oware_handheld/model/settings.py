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
EXPERIENCE = const(10)  # a guest's: see `profile`
FORCED = const(11)
BEST_OF = const(12)
VOLUME = const(13)
LIGHTS = const(14)
HANDICAP = const(15)  # the seeds that are taken from each row
HANDICAP_SIDE = const(16)
CLOCK = const(17)  # four numbers, as in `Match.clock`. With no minutes there is no clock
CLOCK_END = const(21)

MOST_MINUTES = const(180)
MOST_SECONDS = const(60)
FEWEST_ENTRANTS = const(3)  # in a tournament
MOST_ENTRANTS = const(12)
