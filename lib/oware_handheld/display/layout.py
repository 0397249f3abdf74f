"""Where everything goes, worked out from the screen's size."""

CHAR_WIDTH = 6
CHAR_HEIGHT = 10
ARROW_WIDTH = 7


class Layout:
    """Measures are in layout pixels: a large screen shows each as `scale` by `scale`."""

    def __init__(self, screen_width: int, screen_height: int) -> None:
        if screen_width < 120 or screen_height < 64:  # every text is written to fit 20 columns
            raise ValueError("Oware needs a screen of 120x64 or more, not %dx%d" % (screen_width, screen_height))
        self.scale = max(1, min(screen_width, screen_height) // 120)
        self.width = width = screen_width // self.scale
        self.height = height = screen_height // self.scale
        # A short screen keeps counts inside the houses, and messages share the prompts' line.
        self.compact = compact = height < 108

        self.columns = width // CHAR_WIDTH
        self.text_x = (width % CHAR_WIDTH + 1) // 2
        self.heading_y = 0 if compact else 2
        self.logo_size = 2 if compact else 3
        self.prompts_y = height - CHAR_HEIGHT - (0 if compact else 1)
        self.message_y = self.prompts_y - 13
        self.body_y = 13 if compact else 20
        self.line_pitch = 10 if compact else 12
        self.lines = (self.prompts_y - self.body_y - (0 if compact else 1)) // self.line_pitch

        self.board_y = 11 if compact else 25
        self.board_height = (self.prompts_y - 1 if compact else self.message_y - 15) - self.board_y
        self.rim = 3 if compact else 7
        self.house_pitch = (width - 30) // 6
        self.house_width = self.house_pitch - 1
        self.house_height = (self.board_height - 2 * self.rim - (1 if compact else 3)) // 2
        self.seed_size = 3 if self.house_width > 16 and not compact else 2
        self.houses_x = (width - 6 * self.house_pitch + 1) // 2
        self.bowl_width = max(13, self.houses_x - 4)
        self.bowl_height = self.board_height - 2 * self.rim

    def corner(self, place: int) -> tuple[int, int]:
        """Return a hollow's top left on the board. Places go as the slots do, with South at the bottom."""
        if place >= 12:
            margin = max(1, self.houses_x - self.bowl_width - 2)
            return (self.width - margin - self.bowl_width if place == 12 else margin), self.rim
        if place < 6:
            return self.houses_x + place * self.house_pitch, self.board_height - self.rim - self.house_height
        return self.houses_x + (11 - place) * self.house_pitch, self.rim
