"""The simulator in a window: the panel's pixels enlarged, with the keyboard as its buttons."""

import time

from oware_tools.hosts import desktop  # noqa: F401  (it must be first to import pygame)

# isort: split
import pygame

from oware_handheld.devices.roles import BOTTOM_ROW, DOWN, LEFT, RIGHT, SELECT, START, TOP_ROW, UP, A, B
from oware_handheld.display.asset_files import language
from oware_tools.assets import catalogue, store
from oware_tools.hosts.simulator.clicks import Clicks
from oware_tools.hosts.simulator.device import Action, Simulator

KEYS = {
    pygame.K_UP: UP, pygame.K_DOWN: DOWN, pygame.K_LEFT: LEFT, pygame.K_RIGHT: RIGHT,
    pygame.K_a: A, pygame.K_SPACE: A, pygame.K_RETURN: A, pygame.K_b: B, pygame.K_BACKSPACE: B,
    pygame.K_ESCAPE: START, pygame.K_TAB: SELECT,
    **dict(zip(map(ord, "123456qwerty"), TOP_ROW + BOTTOM_ROW)),
}  # fmt: skip
_WIDTH = 640  # or the nearest multiple of the screen's
_LEGEND_HEIGHT = 60
_CASE, _PRINT = (38, 34, 32), (222, 210, 190)


def legend(simulator: Simulator) -> list[str]:
    messages = catalogue.messages(True, language(simulator.app.handheld, simulator.app.profile))
    start, select = (simulator.board.names.get(role, role.upper()) for role in (START, SELECT))
    text = messages["legend.knob" if simulator.board.extra == "knob" else "legend.buttons"][0]
    return text.format(start=start, select=select).splitlines()


def _print_legend(window: pygame.Surface, lines: list[str]) -> None:
    top = window.get_height() - _LEGEND_HEIGHT
    window.fill(_CASE, (0, top, window.get_width(), _LEGEND_HEIGHT))
    for row, text in enumerate(lines):
        line = pygame.font.Font(None, 24).render(text, True, _PRINT)
        window.blit(line, ((window.get_width() - line.get_width()) // 2, top + 10 + 24 * row))


def _point(clicks: Clicks, event: pygame.Event, zoom: int) -> None:
    if event.type == pygame.MOUSEMOTION:
        clicks.hover(event.pos[0] / zoom, event.pos[1] / zoom)
    elif event.type == pygame.MOUSEWHEEL and event.y:
        clicks.scroll(-event.y)
    elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
        clicks.tap(event.pos[0] / zoom, event.pos[1] / zoom, False)
    elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_RIGHT:
        clicks.press(START)  # for a menu that has no room for its prompts


def run(simulator: Simulator) -> None:
    """Play until the window is closed."""
    panel = simulator.panel
    zoom = max(1, round(_WIDTH / panel.image.width))
    width, height = zoom * panel.image.width, zoom * panel.image.height
    window = pygame.display.set_mode((width, height + _LEGEND_HEIGHT))
    pygame.display.set_caption("Oware")
    pygame.display.set_icon(pygame.image.load(store.large_folder() / "icon-192.png"))
    pygame.font.init()

    releases: dict[int, Action | None] = {}
    shown, spoken, clicks = None, None, Clicks(simulator.app)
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
                elif KEYS[event.key] == START:  # which a MacroPad has no key for
                    clicks.press(START)
            elif event.type == pygame.KEYUP and (up := releases.pop(event.key, None)):
                simulator.controls.work(*up)
            elif event.type == pygame.WINDOWEXPOSED:
                shown = None
            elif simulator.app.answered:  # or there may be no screen yet to point at
                _point(clicks, event, zoom)
        simulator.clock_ms = time.monotonic_ns() // 1_000_000 - began_ms
        rest_ms = simulator.step()
        if shown != (panel.pixels_sent, panel.display.brightness):
            shown = (panel.pixels_sent, panel.display.brightness)
            frame = pygame.image.frombytes(panel.image.tobytes(), panel.image.size, "RGB")
            frame.fill([round(255 * panel.display.brightness**0.4)] * 3, special_flags=pygame.BLEND_MULT)
            window.blit(pygame.transform.scale(frame, (width, height)), (0, 0))
            if spoken != (spoken := simulator.app.profile.language):
                _print_legend(window, legend(simulator))
            pygame.display.flip()
        pygame.time.wait(rest_ms)
