"""A PC's screen and speaker, for any window."""

import os
from array import array
from functools import cache

import pygame

from oware_tools.errors import UsageError

_SAMPLE_RATE = 22050


def open_display() -> None:
    try:
        pygame.display.init()
        found = pygame.display.get_driver() not in ("offscreen", "dummy") or "SDL_VIDEODRIVER" in os.environ
    except pygame.error:
        found = False
    if not found:
        raise UsageError("there is no display to open a window on; without one, try: oware play --headless --help")


@cache
def _note(hertz: int, volume: int) -> pygame.mixer.Sound:
    period, height = _SAMPLE_RATE // hertz, 500 * 3**volume
    return pygame.mixer.Sound(buffer=array("h", [height if at < period // 2 else -height for at in range(period)] * 20))


def tone(hertz: int, volume: int = 1) -> None:
    """Raises pygame.error, a RuntimeError, on a PC without sound; the game then stops asking."""
    if not pygame.mixer.get_init():
        pygame.mixer.init(_SAMPLE_RATE, -16, 1, 256, allowedchanges=0)
        _note.cache_clear()
    pygame.mixer.stop()
    if hertz:
        _note(hertz, volume).play(-1)
