"""The simulator in a window: the panel's pixels enlarged, the keyboard as buttons, and a beeper."""

import os
import time
from array import array
from functools import cache

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from oware_handheld.devices.buttons import BOTTOM_ROW, DOWN, LEFT, RIGHT, SELECT, START, TOP_ROW, UP, A, B
from oware_tools.errors import UsageError
from oware_tools.simulator.device import Action, Simulator

KEYS = {
    pygame.K_UP: UP, pygame.K_DOWN: DOWN, pygame.K_LEFT: LEFT, pygame.K_RIGHT: RIGHT,
    pygame.K_a: A, pygame.K_SPACE: A, pygame.K_b: B, pygame.K_BACKSPACE: B, pygame.K_ESCAPE: B,
    pygame.K_RETURN: START, pygame.K_TAB: SELECT,
    **dict(zip(map(ord, "123456qwerty"), TOP_ROW + BOTTOM_ROW)),
}  # fmt: skip
_WIDTH = 640  # or the nearest multiple of the screen's
_LEGEND_HEIGHT = 60
_CASE, _PRINT = (38, 34, 32), (222, 210, 190)
_SAMPLE_RATE = 22050


def legend(simulator: Simulator) -> tuple[str, str]:
    if simulator.board.extra == "knob":
        return (
            "Arrows: turn the KNOB     Space: press it, or HOLD it",
            "1-6: KEY1-6, the top row     Q-Y: KEY7-12, the bottom row",
        )
    start, select = (simulator.board.names.get(role, role.upper()) for role in (START, SELECT))
    return "Arrows: move     A or Space: A     B or Esc: B", f"Enter: {start}     Tab: {select}"


def open_display() -> None:
    try:
        pygame.display.init()
        found = pygame.display.get_driver() not in ("offscreen", "dummy") or "SDL_VIDEODRIVER" in os.environ
    except pygame.error:
        found = False
    if not found:
        raise UsageError("there is no display to open a window on; without one, try: oware play --headless --help")


@cache
def _note(hertz: int) -> pygame.mixer.Sound:
    period = _SAMPLE_RATE // hertz
    return pygame.mixer.Sound(buffer=array("h", [1500 if at < period // 2 else -1500 for at in range(period)] * 20))


def tone(hertz: int) -> None:
    """Raises pygame.error, a RuntimeError, on a PC without sound; the game then stops asking."""
    if not pygame.mixer.get_init():
        pygame.mixer.init(_SAMPLE_RATE, -16, 1, 256, allowedchanges=0)
    pygame.mixer.stop()
    if hertz:
        _note(hertz).play(-1)


def run(simulator: Simulator) -> None:
    """Play until the window is closed."""
    panel = simulator.panel
    zoom = max(1, round(_WIDTH / panel.image.width))
    width, height = zoom * panel.image.width, zoom * panel.image.height
    window = pygame.display.set_mode((width, height + _LEGEND_HEIGHT))
    pygame.display.set_caption("Oware")
    pygame.font.init()
    window.fill(_CASE)
    for row, text in enumerate(legend(simulator)):
        line = pygame.font.Font(None, 24).render(text, True, _PRINT)
        window.blit(line, ((width - line.get_width()) // 2, height + 10 + 24 * row))

    releases: dict[int, Action | None] = {}
    shown = None
    began_ms = time.monotonic_ns() // 1_000_000 - simulator.clock_ms
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                pygame.quit()
                return
            if event.type == pygame.KEYDOWN and event.key in KEYS:
                down, releases[event.key] = simulator.actions(KEYS[event.key])
                if down:
                    simulator.controls.work(*down)
            elif event.type == pygame.KEYUP and (up := releases.pop(event.key, None)):
                simulator.controls.work(*up)
            elif event.type == pygame.WINDOWEXPOSED:
                shown = None
        simulator.clock_ms = time.monotonic_ns() // 1_000_000 - began_ms
        rest_ms = simulator.step()
        if shown != (panel.pixels_sent, panel.display.brightness):
            shown = (panel.pixels_sent, panel.display.brightness)
            frame = pygame.image.frombytes(panel.image.tobytes(), panel.image.size, "RGB")
            frame.fill([round(255 * panel.display.brightness**0.4)] * 3, special_flags=pygame.BLEND_MULT)
            window.blit(pygame.transform.scale(frame, (width, height)), (0, 0))
            pygame.display.flip()
        pygame.time.wait(rest_ms)
