"""Every way into a screen, and what each has in the heap. A test opens them all, and checks them by the code.

`App.go` takes a screen's name, and reads its route from flash. Screens in one module may also open each other
directly, with `App.show`.
"""

from pathlib import Path

import oware_core
import oware_handheld
from oware_tools.assets.shelves import shelf

_TABLE = "board advice table"
_GAME = f"{_TABLE} scores"  # kept wherever there is room, so that a game is never more than a press away
_COACH = f"{_TABLE} caption coach"

# For each screen's class: the modules that it needs, besides those that are always there, with its own last; and those
# that a next screen will want. A board takes 20 ms over each, so it loads them while idle. On the way in, all that
# another screen loaded and this one does not list is forgotten, and the engine rests.
ROUTES = {
    "Title": ("menu title", f"{_GAME} anew"),
    "NewerSave": ("menu title", ""),
    "NewGame": ("menu anew new_game", f"{_GAME} opponents"),
    "Opponents": ("menu opponents", "anew new_game"),
    "Play": (f"{_GAME} play", ""),
    "Pause": ("menu pause", _GAME),
    "Rules": ("page", f"{_GAME} menu"),
    "Unrank": ("menu unrank", f"{_GAME} play caption"),
    "Hint": (f"{_COACH} hinting", ""),
    "Offer": ("menu prospects offers", _GAME),
    "Weighing": ("menu prospects offers", ""),
    "Result": ("board scores verdict result", f"{_GAME} menu"),
    "Afterwards": ("menu verdict afterwards", f"{_GAME} anew"),
    "Past": ("menu past", "encoding decoding verdict afterwards"),
    "Progress": ("lines review judging graph progress", ""),
    "Overview": ("menu review graph overview", "board caption stepper"),
    "Stepper": ("board caption review stepper", "menu graph overview lines study"),
    "Moment": ("menu lines study moment", "review board caption anew"),
    "Finding": (f"{_COACH} finding", "review lines study"),
    "Showing": (f"{_COACH} showing", "review lines study course puzzling"),
    "Analysis": ("menu lines study analysis", "review"),
    "Waiting": ("waiting", "review lines"),
    "Shortened": ("page shortened", ""),
    "Export": ("page notation ogn export", _GAME),
    "Settings": ("menu settings", _GAME),
    "Players": ("menu players", "page naming"),
    "Learn": ("menu page learn", "course puzzling anew lines study"),
    "Lessons": ("menu course lessons", _COACH),
    "Lesson": (f"{_COACH} course lesson", "menu"),
    "Setup": ("menu anew lines study setup", f"{_GAME} caption"),
    "Editor": ("board caption editor", "menu anew lines study setup"),
    "Grades": ("menu course puzzling puzzles", f"{_TABLE} puzzle"),
    "Grade": ("menu course puzzling puzzles", f"{_TABLE} puzzle"),
    "Outcome": ("menu course puzzling puzzles", f"{_COACH} puzzle"),
    "Puzzle": (f"{_TABLE} puzzle course puzzling solving", "menu"),
}


def _in_full(module: str) -> str:
    for folder in ("screens", "display", "save"):
        if Path(oware_handheld.__path__[0], folder, f"{module}.py").exists():
            return f"oware_handheld.{folder}.{module}"
    if not Path(oware_core.__path__[0], f"{module}.py").exists():
        raise ValueError(f"a route lists {module}, which is no module")
    return f"oware_core.{module}"


def route(screen: str) -> list[list[str]]:
    return [[*map(_in_full, modules.split())] for modules in ROUTES[screen]]


def build() -> bytes:
    """A slash parts the two lists, and a tilde stands for the handheld's package, to spare a small drive."""
    texts = {screen: "/".join(map(" ".join, route(screen))) for screen in ROUTES}
    return shelf({screen: text.replace("oware_handheld.", "~").encode() for screen, text in texts.items()})
