"""The large layout's window: it passes pygame's events to the game, and paints its frames."""

import pygame

from oware_host.session import ASLEEP
from oware_host.text_field import TextField
from oware_tools.hosts.desktop.game import Desktop

_LEAST = (320, 320)
_DOZE_MS = 300  # a wait with no end would not hear Ctrl+C
_KEYS = {
    pygame.K_UP: "ArrowUp", pygame.K_DOWN: "ArrowDown", pygame.K_LEFT: "ArrowLeft", pygame.K_RIGHT: "ArrowRight",
    pygame.K_RETURN: "Enter", pygame.K_KP_ENTER: "Enter", pygame.K_ESCAPE: "Escape", pygame.K_BACKSPACE: "Backspace",
    pygame.K_PAGEUP: "PageUp", pygame.K_PAGEDOWN: "PageDown", pygame.K_HOME: "Home", pygame.K_END: "End",
    pygame.K_DELETE: "Delete",
}  # fmt: skip
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)


def usual_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    height = max(_LEAST[1], min(800, height * 4 // 5))
    return min(width, height * 8 // 5), height


def _name(event: pygame.Event) -> str:
    """A French keyboard's top row has its digits on Shift, but they must sow without it."""
    if pygame.KSCAN_1 <= event.scancode <= pygame.KSCAN_9:
        return str(event.scancode - pygame.KSCAN_1 + 1)
    return _KEYS.get(event.key, event.unicode)


class Window:
    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop
        self._window = pygame.Window("Oware", desktop.size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = _LEAST
        self._window.set_icon(pygame.image.load(desktop.folder / "icon-192.png"))
        self._held: set[int] = set()
        self._exposed = True
        self._field: TextField | None = None  # as last shown, so that the key which opens one is not written in it
        self._full_screen = self._pointing = False
        pygame.key.set_repeat(350, 90)

    def run(self) -> None:
        """Play until the player quits."""
        desktop = self._desktop
        desktop.session.answer()
        while not desktop.closing:
            rest_ms = desktop.session.advance()
            self._show()
            first = pygame.event.wait(_DOZE_MS if rest_ms == ASLEEP else rest_ms) if rest_ms else pygame.event.poll()
            events = [first, *pygame.event.get()]
            closes = [event for event in events if event.type in _CLOSING][:1]  # one click can send both
            for event in [event for event in events if event.type not in _CLOSING] + closes:
                try:
                    self._handle(event)
                except Exception as error:
                    desktop.session.apologise(error)
        self._window.destroy()

    def _show(self) -> None:
        desktop, window = self._desktop, self._window
        if self._full_screen != desktop.full_screen:
            self._full_screen = desktop.full_screen
            window.set_fullscreen(desktop=True) if desktop.full_screen else window.set_windowed()
        if window.size != desktop.size:
            desktop.size = window.size
            desktop.session.resize(*window.size)
        if desktop.changed() or self._exposed:
            self._exposed = False
            desktop.paint(window.get_surface())
            window.flip()
        if self._field is not (field := desktop.session.field()):
            self._field = field
            if field:
                pygame.key.set_text_input_rect(pygame.Rect([desktop.frame["scale"] * side for side in field.box()]))
                pygame.key.start_text_input()
        if self._pointing != desktop.frame["pointing"] and pygame.display.get_driver() != "dummy":
            self._pointing = desktop.frame["pointing"]
            pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND if self._pointing else pygame.SYSTEM_CURSOR_ARROW)

    def _handle(self, event: pygame.Event) -> None:
        desktop, session = self._desktop, self._desktop.session
        if event.type in _CLOSING:
            desktop.close()
            session.answer()
        elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING) and self._field:
            (self._field.write if event.type == pygame.TEXTINPUT else self._field.compose)(event.text)
            session.answer()
        elif event.type == pygame.WINDOWEXPOSED:
            self._exposed = True
        elif event.type == pygame.DROPFILE:
            desktop.open_file(event.file)
            session.attend()
        elif event.type == pygame.KEYDOWN:
            self._strike(event)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            session.wheel(-event.y)
        elif event.type == pygame.MOUSEMOTION and any(event.rel) and (event.buttons[0] or not event.touch):
            session.pointer("drag" if event.buttons[0] else "hover", *event.pos)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == pygame.BUTTON_LEFT:
            x, y = event.pos
            session.pointer("hold" if event.type == pygame.MOUSEBUTTONDOWN else "tap", x, y, event.touch)

    def _strike(self, event: pygame.Event) -> None:
        name, repeated = _name(event), event.key in self._held
        self._held.add(event.key)
        if (
            repeated
            and not name.startswith(("Arrow", "Page"))
            and not (self._field and name in ("Backspace", "Delete"))
        ):
            return
        if event.key == pygame.K_F11 or (name == "Enter" and event.mod & pygame.KMOD_ALT):
            self._desktop.toggle_full_screen()
        elif event.mod & _COMMAND and event.key in (pygame.K_q, pygame.K_w):
            self._desktop.close()
            self._desktop.session.answer()
        elif event.mod & _COMMAND and event.key == pygame.K_v and self._field:
            self._field.write(pygame.scrap.get_text())
            self._desktop.session.answer()
        elif name and not event.mod & _COMMAND:
            self._desktop.session.key(name)
