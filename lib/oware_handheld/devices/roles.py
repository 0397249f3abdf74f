"""What a press means, on every board."""

from micropython import const

UP = const("up")
DOWN = const("down")
LEFT = const("left")
RIGHT = const("right")
A = const("a")
B = const("b")
START = const("start")
SELECT = const("select")

DIRECTIONS = (UP, DOWN, LEFT, RIGHT)
# A key for each house, left to right as the screen shows them.
BOTTOM_ROW = ("bottom1", "bottom2", "bottom3", "bottom4", "bottom5", "bottom6")
TOP_ROW = ("top1", "top2", "top3", "top4", "top5", "top6")
HOUSE_KEYS = BOTTOM_ROW + TOP_ROW

# A screen's input mode. A knob moves down a LIST, and sideways in the others. House keys choose houses only in HOUSES.
LIST = const(0)
ROW = const(1)
HOUSES = const(2)
