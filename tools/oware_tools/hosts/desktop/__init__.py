"""The game in a window, in the large layout."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
