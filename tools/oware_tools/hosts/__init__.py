"""What runs the game on a PC: a window, a simulated handheld, and the site."""

import time


def today() -> tuple[int, ...]:
    return time.localtime()[:3]
