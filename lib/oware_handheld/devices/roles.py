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

# How a screen listens: a knob goes down a LIST or along a ROW, and house keys are HOUSES only there.
LIST = const(0)
ROW = const(1)
HOUSES = const(2)
