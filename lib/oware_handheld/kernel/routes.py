"""Every way into a screen, and what each has in the heap. A test opens them all, and checks them by the code.

`App.go` takes a screen's name. Screens in one module may also open each other directly, with `App.show`.
"""

_TABLE = "board advice table"
GAME = _TABLE + " scores"  # kept wherever there is room, so that a game is never more than a press away
COACH = _TABLE + " caption coach"

# A line has a screen's class; then the modules that it needs, besides those that are always there, with its own last;
# and after the slash, those that a next screen will want. A board takes 20 ms over each, so it loads them while idle.
# On the way in, all that another screen loaded and this one does not list is forgotten, and the engine rests.
# It is one text because, as tuples, it took a board 2 KB more.
ROUTES = """
Title menu title / GAME anew
NewerSave menu title /
NewGame menu anew new_game / GAME opponents
Opponents menu opponents / anew new_game
Play GAME play /
Pause menu pause / GAME
Rules page / GAME menu
Unrank menu unrank / GAME play caption
Hint COACH hinting /
Offer menu prospects offers / GAME
Weighing menu prospects offers /
Result board scores verdict result / GAME menu
Afterwards menu verdict afterwards / GAME
Past menu past / encoding decoding verdict afterwards
Progress lines review judging graph progress /
Overview menu review graph overview / board caption stepper
Stepper board caption review stepper / menu graph overview lines study
Moment menu anew lines study moment / review board caption
Finding COACH finding / review lines study
Showing COACH showing / review lines study
Analysis menu lines study analysis / review
Waiting waiting / review lines
Shortened page shortened /
Export page notation ogn export / GAME
Settings menu settings / GAME
Players menu players / page naming
Learn menu page learn / course puzzling anew lines study
Lessons menu course lessons / COACH
Lesson COACH course lesson / menu
Setup menu anew lines study setup / GAME caption
Editor board caption editor / menu anew lines study setup
Grades menu course puzzling puzzles / TABLE puzzle
Grade menu course puzzling puzzles / TABLE puzzle
Outcome menu course puzzling puzzles / COACH puzzle
Puzzle TABLE puzzle course puzzling solving / menu
"""


def route(screen: str) -> list[list[str]]:
    """Return the modules that a screen needs, and those to get ready."""
    start = ROUTES.index("\n" + screen + " ") + len(screen) + 2
    line = ROUTES[start : ROUTES.index("\n", start)]
    line = line.replace("GAME", GAME).replace("COACH", COACH).replace("TABLE", _TABLE)
    return [modules.split() for modules in line.split("/")]


def in_full(module: str) -> str:
    if module in ("advice", "judging", "lines", "notation", "ogn", "prospects", "puzzle", "review"):
        return "oware_core." + module
    if module in ("board", "caption", "graph", "scores"):
        return "oware_handheld.display." + module
    return ("oware_handheld.save." if module.endswith("coding") else "oware_handheld.screens.") + module
