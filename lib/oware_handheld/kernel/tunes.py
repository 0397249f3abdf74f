"""The tunes: pairs of hertz and milliseconds, on a pentatonic scale."""

from micropython import const

SOW = const((784, 20))
CAPTURE = const((1047, 40, 1319, 60))
REFUSE = const((220, 70, 0, 30, 196, 90))
WIN = const((523, 110, 659, 110, 784, 110, 1047, 260))
DRAW = const((587, 140, 0, 40, 587, 200))
LOSE = const((440, 150, 392, 150, 330, 280))
