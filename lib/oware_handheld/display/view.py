"""The whole screen: a heading, then either lines of text or the board, then the prompts."""

import displayio

from oware_handheld.display.board import BoardView
from oware_handheld.display.colours import DIM, GOLD, NIGHT, PLAIN
from oware_handheld.display.layout import CHAR_WIDTH, Layout
from oware_handheld.display.text import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from busdisplay import BusDisplay

    Lines = Sequence[tuple[str | bytes, int]]


SHARED_LINE_MS = 2500  # how long a message and the prompts each have, where they share a line


class View:
    def __init__(self, display: "BusDisplay", mono: bool) -> None:
        from oware_handheld.display import carving, colours  # not at the top, so that they can be forgotten

        self.layout = layout = Layout(display.width, display.height)
        self._display = display
        self.paints = paints = colours.paints(mono)
        sheet, inks = carving.letter_sheet(), colours.inks(mono)
        self.board = BoardView(layout, paints, sheet, inks)

        def line(y: int) -> Line:
            return Line(sheet, inks, layout.columns, layout.text_x, y)

        self._heading, self._corner = line(layout.heading_y), line(layout.heading_y)
        self._body = [line(layout.body_y + row * layout.line_pitch) for row in range(layout.lines)]
        self._prompts = line(layout.prompts_y)
        self._message = (
            self._prompts if layout.compact else Line(sheet, inks, 20, layout.width // 2 - 60, layout.message_y)
        )
        self._footer = ("", "", 0)
        self._footer_ms = 0
        self.logo = carving.logo(layout, mono)
        self._large = displayio.Group()  # so that the heading can be enlarged
        self._large.append(self._heading.grid)
        band = carving.kente(mono or layout.compact)
        self._band = displayio.TileGrid(band, pixel_shader=paints, width=layout.width // band.width + 1)
        night = carving.picture(16, 16)
        night.fill(NIGHT)

        self._root = root = displayio.Group(scale=layout.scale)
        root.append(
            displayio.TileGrid(night, pixel_shader=paints, width=layout.width // 16 + 1, height=layout.height // 16 + 1)
        )
        for layer in (self.board.group, self._band, self._large, self._corner.grid, self._prompts.grid):
            root.append(layer)
        for text in self._body + ([] if layout.compact else [self._message]):
            root.append(text.grid)
        self._picture: displayio.Group | None = None
        display.auto_refresh = False
        display.root_group = root

    def heading(self, text: str, corner: str = "", size: int = 1, ink: int = GOLD) -> None:
        """Write the top line. A larger `size` is centred, and covers `size` - 1 lines of the body."""
        layout = self.layout
        self._large.scale = size
        self._large.x = (
            0 if size == 1 else (layout.width + size - len(text) * CHAR_WIDTH * size) // 2 - size * layout.text_x
        )
        self._heading.write(text, ink)
        self._corner.write(corner and b"\t" + corner.encode(), DIM)
        self._band.y = layout.body_y + (size - 1) * layout.line_pitch - (3 if layout.compact else 7)

    def page(self, lines: "Lines", picture: displayio.Group | None = None) -> None:
        """Show lines of (text, ink), and a picture over them, in place of the board."""
        self._fill(lines, picture, False)

    def table(self) -> BoardView:
        """Show the board in place of a page."""
        self._fill([], None, True)
        return self.board

    def _fill(self, lines: "Lines", picture: displayio.Group | None, board: bool) -> None:
        if self.board.group.hidden == board:
            self.board.group.hidden, self._band.hidden = not board, board
        for row, line in enumerate(self._body):
            if row < len(lines):
                line.write(lines[row][0], lines[row][1])
            elif line.text:
                line.write("")
        if picture is not self._picture:
            self.drop_picture()
            if picture is not None:
                self._root.append(picture)
            self._picture = picture

    def drop_picture(self) -> None:
        if self._picture is not None:
            self._root.pop()
            self._picture = None

    def footer(self, prompts: str, message: str = "", ink: int = PLAIN) -> None:
        if (prompts, message, ink) != self._footer:
            self._footer = (prompts, message, ink)
            self._footer_ms = 0
            self._write_footer()

    def _write_footer(self) -> None:
        prompts, message, ink = self._footer
        if not self.layout.compact:
            self._message.centre(message, ink)
        elif message and self._footer_ms < SHARED_LINE_MS:
            self._message.centre(message, ink)
            return
        self._prompts.centre(prompts, DIM)

    def refresh(self, elapsed_ms: int) -> None:
        if self.layout.compact and self._footer[1]:
            self._footer_ms = (self._footer_ms + elapsed_ms) % (2 * SHARED_LINE_MS)
            self._write_footer()
        self._display.refresh()

    def set_brightness(self, percent: int) -> None:
        try:
            self._display.brightness = percent / 100
        except (RuntimeError, AttributeError):
            pass  # this screen has no backlight control
