"""Every way into a screen, and what each has in the heap. A test opens them all, and checks them by the code.

`App.go` takes a screen's name, and reads its route from flash. Screens in one module may also open each other
directly, with `App.show`.
"""

from pathlib import Path

import oware_core
import oware_handheld
from oware_tools.assets.shelves import shelf

_TABLE = "board captures board_screen"
_GAME = f"{_TABLE} scores"  # kept wherever there is room, so that a game is never more than a press away
_COACH = f"{_TABLE} caption coach_screen"

# For each screen's class: the modules that it needs, besides those that are always there, with its own last; and those
# that a next screen will want. A board takes 20 ms over each, so it loads them while idle. On the way in, all that
# another screen loaded and this one does not list is forgotten, and the engine rests.
ROUTES = {
    "Title": ("menu title", f"{_GAME} start_match"),
    "NewerSave": ("menu title", ""),
    "NewGame": ("menu start_match new_game", f"{_GAME} opponents"),
    "Opponents": ("menu opponents", "start_match new_game"),
    "Play": (f"{_GAME} play", ""),
    "Pause": ("menu pause", _GAME),
    "Rules": ("page", f"{_GAME} menu"),
    "Unrank": ("menu unrank", f"{_GAME} play caption"),
    "Hint": (f"{_COACH} hint", ""),
    "Offer": ("menu adjudication offers", _GAME),
    "StopRequest": ("menu adjudication offers", ""),
    "Result": ("board scores verdict result", f"{_GAME} menu"),
    "GameOver": ("menu verdict game_over", f"{_GAME} start_match"),
    "PastGames": ("menu past_games", "encoding decoding verdict game_over"),
    "ReviewProgress": ("best_lines review reviewer graph progress", ""),
    "Overview": ("menu review graph overview", "board caption stepper"),
    "Stepper": ("board caption review stepper", "menu graph overview best_lines study"),
    "MoveMenu": ("menu best_lines study move_menu", "review board caption start_match"),
    "FindBetterMove": (f"{_COACH} find_better_move", "review best_lines study"),
    "LinePlayback": (f"{_COACH} line_playback", "review best_lines study course puzzle_progress"),
    "Analysis": ("menu best_lines study analysis", "review"),
    "Thinking": ("thinking", "review best_lines"),
    "Shortened": ("page shortened", ""),
    "Export": ("page notation ogn export", _GAME),
    "Settings": ("menu settings", _GAME),
    "Leaderboard": ("menu leaderboard", "page text_entry"),
    "Learn": ("menu page learn", "course puzzle_progress start_match best_lines study"),
    "LessonList": ("menu course lesson_list", _COACH),
    "Lesson": (f"{_COACH} course lesson", "menu"),
    "Setup": ("menu start_match best_lines study setup", f"{_GAME} caption"),
    "BoardEditor": ("board caption board_editor", "menu start_match best_lines study setup"),
    "PuzzleGrades": ("menu course puzzle_progress puzzle_menus", f"{_TABLE} puzzle_solver"),
    "PuzzleGrade": ("menu course puzzle_progress puzzle_menus", f"{_TABLE} puzzle_solver"),
    "PuzzleMenu": ("menu course puzzle_progress puzzle_menus", f"{_COACH} puzzle_solver"),
    "Puzzle": (f"{_TABLE} puzzle_solver course puzzle_progress puzzle", "menu"),
}


def _in_full(module: str) -> str:
    for package in (oware_handheld, oware_core):
        root = Path(package.__path__[0])
        for path in sorted(root.rglob(f"{module}.py"), key=lambda path: "screens" not in path.parts):
            return ".".join(path.relative_to(root.parent).with_suffix("").parts)
    raise ValueError(f"a route lists {module}, which is no module")


def route(screen: str) -> list[list[str]]:
    return [[*map(_in_full, modules.split())] for modules in ROUTES[screen]]


def build() -> bytes:
    """A slash parts the two lists, and a tilde stands for the handheld's package, to spare a small drive."""
    texts = {screen: "/".join(map(" ".join, route(screen))) for screen in ROUTES}
    return shelf({screen: text.replace("oware_handheld.", "~").encode() for screen, text in texts.items()})
