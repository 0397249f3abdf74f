"""Every way into a screen, and what each has in the heap. A test opens them all, and checks `uses` against the code.

Screens in one module may also open each other directly, with `App.show`.
"""

from collections import namedtuple

# module, screen  where its class is, or a function that makes it
# uses            the other modules that it imports, besides those that are always there
# readies         modules that a next screen will want. A board takes 20 ms over each, so it loads them while idle
# On the way in, all that another route loaded and this one does not list is forgotten, and the engine rests.
# A screen wakes it for as long as it searches.
Route = namedtuple("Route", "module screen uses readies")

_TABLE = "board advice table"
_GAME = _TABLE + " scores"  # kept wherever there is room, so that a game is never more than a press away

TITLE = Route("title", "Title", "menu", _GAME)
NEWER_SAVE = Route("title", "NewerSave", "menu", "")
NEW_GAME = Route("new_game", "NewGame", "menu", _GAME + " opponents")
OPPONENTS = Route("opponents", "Opponents", "menu", "new_game")
PLAY = Route("play", "Play", _GAME, "")
PAUSE = Route("pause", "Pause", "menu", _GAME)
UNRANK = Route("unrank", "Unrank", "menu", _GAME + " play")
OFFER = Route("offers", "Offer", "menu prospects", _GAME)
WEIGHING = Route("offers", "Weighing", "menu prospects", "")
RESULT = Route("result", "Result", "board scores verdict", _GAME + " menu")
AFTERWARDS = Route("afterwards", "Afterwards", "menu verdict", _GAME)
REVIEW = Route("overview", "Overview", "menu review graph", "")
STEPPER = Route("stepper", "Stepper", "board review", "menu graph overview")
PLAY_ON = Route("play_on", "PlayOn", "menu", _GAME + " review")
SHORTENED = Route("shortened", "Shortened", "page", "")
EXPORT = Route("export", "Export", "page notation ogn", _GAME)
SETTINGS = Route("settings", "Settings", "menu", _GAME)
PLAYERS = Route("players", "Players", "menu", "page naming")
LEARN = Route("learn", "Learn", "menu page", _TABLE)
LESSONS = Route("lessons", "Lessons", "menu", _TABLE + " page")
LESSON = Route("lesson", "begin", _TABLE + " page", "")
PUZZLES = Route("puzzles", "Grades", "menu", _TABLE + " puzzle")
GRADE = Route("puzzles", "Grade", "menu", _TABLE + " puzzle")
PUZZLE = Route("solving", "Puzzle", _TABLE + " puzzle", "")
SOLVED = Route("puzzles", "Solved", "menu", _TABLE + " puzzle")


def in_full(module: str) -> str:
    if module in ("advice", "notation", "ogn", "prospects", "puzzle", "review"):
        return "oware_core." + module
    if module in ("board", "graph", "scores"):
        return "oware_handheld.display." + module
    return "oware_handheld.screens." + module
