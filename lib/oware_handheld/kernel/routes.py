"""Every way into a screen, and what each has in the heap. A test opens them all, and checks `uses` against the code.

Screens in one module may also open each other directly, with `App.show`.
"""

from collections import namedtuple

# module, screen  where its class is
# uses            the other modules that it imports, besides those that are always there
# readies         modules that a next screen will want. A board takes 20 ms over each, so it loads them while idle
# On the way in, all that another route loaded and this one does not list is forgotten, and the engine rests.
# A screen wakes it for as long as it searches.
Route = namedtuple("Route", "module screen uses readies")

_MENU = ("menu",)
_TABLE = ("board", "advice", "table")
_GAME = _TABLE + ("scores",)  # kept wherever there is room, so that a game is never more than a press away

TITLE = Route("title", "Title", _MENU, _GAME)
NEWER_SAVE = Route("title", "NewerSave", _MENU, _GAME)
NEW_GAME = Route("new_game", "NewGame", _MENU, _GAME)
PLAY = Route("play", "Play", _GAME, ())
PAUSE = Route("pause", "Pause", _MENU, _GAME)
UNRANK = Route("pause", "Unrank", _MENU, _GAME + ("play",))
RESULT = Route("result", "Result", ("board", "scores", "verdict"), _GAME + _MENU)
AFTERWARDS = Route("afterwards", "Afterwards", _MENU + ("verdict",), _GAME)
REVIEW = Route("overview", "Overview", _MENU + ("review", "graph"), ())
STEPPER = Route("stepper", "Stepper", ("board", "review"), _MENU + ("graph", "overview"))
PLAY_ON = Route("play_on", "PlayOn", _MENU, _GAME + ("review",))
SHORTENED = Route("shortened", "Shortened", ("page",), ())
EXPORT = Route("export", "Export", ("page", "notation", "ogn"), _GAME + _MENU)
SETTINGS = Route("settings", "Settings", _MENU, _GAME)
PLAYERS = Route("players", "Players", _MENU, _GAME)
LEARN = Route("learn", "Learn", _MENU + ("page",), _GAME)
LESSONS = Route("lessons", "Lessons", _MENU + _TABLE + ("page",), ())
PUZZLES = Route("puzzles", "Grades", _MENU + _TABLE + ("puzzle",), ())


def in_full(module: str) -> str:
    if module in ("advice", "notation", "ogn", "puzzle", "review"):
        return "oware_core." + module
    return "oware_handheld.%s.%s" % (
        "display" if module in ("board", "graph", "scores") else "screens",
        module,
    )
