"""The `oware` command's arguments."""

import argparse
import os
import re
from collections.abc import Callable
from pathlib import Path

from oware_core.engine.levels import LEVELS
from oware_core.game import ABAPA, RULE_SETS
from oware_core.notation import START
from oware_core.records.notations import NAMES as NOTATIONS
from oware_handheld import VERSION
from oware_handheld.model.settings import MOST_MINUTES, MOST_SECONDS
from oware_tools import languages
from oware_tools.cli import commands
from oware_tools.hosts.web.server import PORT
from oware_tools.records.analysis import EFFORTS
from oware_tools.strength import players
from oware_tools.strength.bots import PATIENCE_S

_LEVELS = [level.name.lower() for level in LEVELS]
_NAMES = ", ".join(_LEVELS)
_LANGUAGES = ", ".join(languages.LANGUAGES)
_UCI_LEVEL = f"play no better than: {_NAMES} (default: expert for a bare go, and else as the limits allow)"
_BOT_S_TIME = f"that a bot has for a move before it forfeits (default: {PATIENCE_S})"
_STRONG = "the compiled search and a large memory, which need numba"


def _count(least: int, most: int = 10**9) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
            limits = f"from {least} to {most}" if most < 10**9 else f"of {least} or more"
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number {limits}")
        return int(text)

    return number


def _seconds(text: str) -> float:
    if not (re.fullmatch(r"[0-9]{0,5}\.?[0-9]{1,6}", text) and 0 < float(text) <= 86_400):
        raise argparse.ArgumentTypeError(f"'{text}' is not a number of seconds like 0.5 or 30, up to a day")
    return float(text)


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.lower().partition("x")
    try:
        return _count(320, 8000)(width), _count(320, 8000)(height)
    except argparse.ArgumentTypeError:
        raise argparse.ArgumentTypeError(f"'{text}' is not a size like 1280x800, with sides from 320 to 8000")


def _clock(text: str) -> bytes:
    """Return the four numbers of a `Match.clock`, which are zeros for none."""
    if text.strip().lower() == "none":
        return bytes(4)
    sides = [re.fullmatch(r"\s*([0-9]{1,3})\s*(?:\+\s*([0-9]{1,3})\s*)?", side) for side in text.split(",")]
    times = [(int(side[1]), int(side[2] or 0)) for side in sides if side]
    if len(times) != len(sides) or len(times) > 2:
        raise argparse.ArgumentTypeError(
            f"'{text}' is not minutes+seconds, like 15+5 or 10+0,5+0 for each side, or none"
        )
    if not all(1 <= minutes <= MOST_MINUTES and seconds <= MOST_SECONDS for minutes, seconds in times):
        raise argparse.ArgumentTypeError(
            f"a clock has 1 to {MOST_MINUTES} minutes, and adds up to {MOST_SECONDS} seconds"
        )
    return bytes(times[0] + times[-1])


def _new_file(text: str) -> Path:
    if not text or text.endswith(("/", os.sep)) or Path(text).name in ("", "..") or os.path.isdir(text):
        raise argparse.ArgumentTypeError(f"'{text}' is a folder or nothing, and the name of a file is needed")
    return Path(text)


def _language(text: str) -> str:
    if not (language := languages.known(text)):
        raise argparse.ArgumentTypeError(f"there is no language '{text}'; there are {', '.join(languages.LANGUAGES)}")
    return language


def _add_record_options(add: Callable[..., object]) -> None:
    add("--game", type=_count(1), metavar="N", help="which game of a file that has several (default: the first)")
    add("--notation", type=str.lower, choices=NOTATIONS, help="how the moves are written (default: work it out)")


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "oware", description="Oware for CircuitPython handhelds, a window and a browser. Alone, it opens the game."
    )
    parser.add_argument("--version", action="version", version=VERSION)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(run: Callable[[argparse.Namespace], object], epilog: str | None = None) -> Callable[..., object]:
        subparser = subparsers.add_parser(
            run.__name__, help=run.__doc__, description=run.__doc__, epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False,
        )  # fmt: skip
        subparser.set_defaults(run=run)
        return subparser.add_argument

    add = command(commands.play)
    add("--board", metavar="ID", help="show this handheld, and not the large layout (with --headless: pybadge)")
    add("--size", type=_size, metavar="WxH", help="the large layout's size in pixels, such as 1280x800")
    add("--language", type=_language, metavar="CODE", help=f"{_LANGUAGES} (default: yours; with --headless, en)")
    add("--seed", type=int, metavar="N", help="make the computer's choices repeat")
    add("--state", type=Path, metavar="DIR", help="where the save is kept (default: your data folder)")
    add("--load", metavar="FILE", help="open a game record, unranked")
    _add_record_options(add)
    add("--fen", metavar="POSITION", help="open a position, unranked")
    add("--level", type=str.lower, choices=_LEVELS, metavar="NAME", help=f"with --load or --fen, North is: {_NAMES}")
    add("--rules", type=str.lower, choices=RULE_SETS, help="with --load or --fen: the rule set")
    add("--clock", type=_clock, metavar="TIME", help="for new games: 15+5, or 10+0,5+0 for South and North, or none")
    add("--headless", action="store_true", help="no window and no save: press --keys, then print the position")
    add("--keys", default="", help='buttons to press first, such as "down a left a"')
    add("--screenshot", type=_new_file, metavar="FILE", help="save the last frame, at true size")
    add("--gif", type=_new_file, metavar="FILE", help="with --headless: save all the frames as an animation")

    add = command(commands.web)
    add("--port", type=_count(0, 65535), metavar="N", help=f"of localhost (default: {PORT})")
    add("--language", type=_language, metavar="CODE", help=f"to start in: {_LANGUAGES} (default: the browser's)")
    add("--no-open", action="store_true", help="serve the page, but leave opening it to you")
    add("--out", type=Path, metavar="DIR", help="write the site there, and serve nothing")

    add = command(commands.save)
    add("file", nargs="?", type=Path, metavar="FILE", help="a backup or a downloaded save (default: the window's)")
    add("--games", type=_new_file, metavar="FILE", help="write its games there, as OGN")
    add(
        "--tournament", type=_new_file, metavar="FILE", help="write its tournament's games there, and the table as .csv"
    )
    add("--state", type=Path, metavar="DIR", help="where the save is kept (default: your data folder)")
    add("--json", action="store_true", help="print the facts as JSON")

    for run, kind, about in ((commands.backup, _new_file, "to write"), (commands.restore, Path, "to put on it")):
        add = command(run)
        add("file", type=kind, metavar="FILE", help=f"the save {about}, such as oware.save")
        add("--port", metavar="PORT", help="the board's console, such as COM3 or /dev/ttyACM0 (default: find it)")
        add("--drive", type=Path, metavar="DRIVE", help="its CIRCUITPY drive (default: find it)")

    add = command(commands.install)
    add("drive", nargs="?", type=Path, metavar="DRIVE", help="the CIRCUITPY drive (default: find it)")
    add("--language", type=_language, metavar="CODE", help=f"to start in: {_LANGUAGES} (default: yours)")
    add("--source", action="store_true", help="copy .py files, which need more heap than .mpy")
    add("--mpy-cross", metavar="PATH", help="compile with this mpy-cross, such as Adafruit's own")
    add("--zip", type=_new_file, metavar="FILE", help="make a bundle to drag onto the drive, and touch no drive")
    add("--board", metavar="ID", help="with --zip: make it for this board alone, in its best pictures")
    add("--home-built", action="store_true", help="any board: copy the libraries, and leave code.py to you")

    add = command(commands.uninstall)
    add("drive", nargs="?", type=Path, metavar="DRIVE", help="the CIRCUITPY drive (default: find it)")

    add = command(commands.replay)
    add("file", metavar="FILE", help="a record or a list of moves; - for standard input")
    add("--json", action="store_true", help="print the facts as JSON")
    add("--rules", type=str.lower, choices=RULE_SETS, help="the rule set, whatever the record says")
    _add_record_options(add)
    add("--ogn", action="store_true", help="print the record as OGN, with the review in it if it is analysed")
    add("--analyse", action="store_true", help="judge every move")
    add("--effort", type=str.lower, choices=EFFORTS, help="analyse just as a review does there")
    add("--board", metavar="ID", help="with --effort board: the board whose data to use (default: pybadge)")
    add("--nodes", type=_count(100), metavar="N", help="with --analyse: nodes a move (default: 50000)")
    add("--strong", action="store_true", help=f"analyse with {_STRONG}, and 1000000 nodes unless told")

    add = command(commands.perft)
    add("depth", type=_count(0, 200), metavar="DEPTH")
    add("--fen", default=START, metavar="POSITION", help="count from here, not from the start")
    add("--rules", type=str.lower, choices=RULE_SETS, default=ABAPA)

    add = command(commands.uci)
    add("--level", type=str.lower, choices=_LEVELS, metavar="NAME", help=_UCI_LEVEL)
    add("--strong", action="store_true", help=f"when no level is set, use {_STRONG}")
    add("--seed", type=int, metavar="N", help="make its choices repeat")

    add = command(commands.arena, players.HELP)
    add("first", metavar="A")
    add("second", metavar="B")
    add("--games", type=_count(1), default=400, metavar="N", help="rounded up to whole pairs (default: 400)")
    add("--seed", type=int, default=0, metavar="N", help="chooses the openings and the players' luck")
    add("--opening", type=_count(0, 40), default=4, metavar="PLIES", help="random moves at the start (default: 4)")
    add("--rules", type=str.lower, choices=RULE_SETS, default=ABAPA)
    add("--seconds", type=_seconds, default=PATIENCE_S, metavar="S", help=_BOT_S_TIME)
    add("--go", default="go", help='what UCI engines are told, such as "go movetime 100"')
    add("--jobs", type=_count(1, 61), metavar="N", help="processes to use (default: one for each core)")
    add("--styles", action="store_true", help="also show how each player hoards, attacks and starves")

    add = command(commands.ladder, players.HELP)
    add("player", nargs="?", metavar="PLAYER", help="find the rating of this one, such as mybot.py")
    add("--seconds", type=_seconds, default=PATIENCE_S, metavar="S", help=_BOT_S_TIME)
    add("--endings", action="store_true", help="measure narrow wins, resignations and stops instead")
    add("--review", action="store_true", help="measure how often a board's review is right instead")
    add("--hints", action="store_true", help="measure how often a board's hint is right instead, once in each game")
    add("--blunders", action="store_true", help="list the positions that a board's search badly misjudges instead")
    add("--games", type=_count(1), metavar="N", help="for each figure (default: 600, or 200 to rate a player)")
    add("--seed", type=int, default=0, metavar="N", help="chooses the openings and the players' luck")
    add("--jobs", type=_count(1, 61), metavar="N", help="processes to use (default: one for each core)")

    add = command(commands.bench)
    add("--json", action="store_true", help="print the figures as JSON")
    add("--no-timings", action="store_true", help="only what does not depend on the machine's load")
    add("--browser", action="store_true", help="measure the page in Chromium instead")
    add("--firmware", type=Path, metavar="PATH", help="emulate a PyBadge instead: a .uf2, an .elf or a build's folder")
    add("--keys", metavar="BOARD", help="only print the tour's keys, for another emulator")
    add("--out", type=Path, metavar="DIR", help="with --keys, a new folder for the drive to press them on")
    add("--club", type=_new_file, metavar="FILE", help="with --keys, visit a club's save, and write its nvm to FILE")

    add = command(commands.mash)
    add("--presses", type=_count(1), default=10_000, metavar="N", help="on each interpreter (default: 10000)")
    add("--seed", type=int, default=0, metavar="N")
    add("--only", choices=("cpython", "micropython"), help="use one interpreter")

    add = command(commands.train)
    add("--out", type=Path, metavar="DIR", help="write here, and not over the package's own data")
    add("--only", choices=("endgame", "evaluation", "book"), help="make one part, and use the others as they are")
    add("--games", type=_count(1), default=1_000_000, metavar="N", help="of self-play (default: 1000000)")
    add("--book-nodes", type=_count(1), default=2_000_000, metavar="N", help="for a book move (default: 2000000)")
    add("--book-positions", type=_count(1), default=8192, metavar="N", help="to search for it (default: 8192)")
    add("--seed", type=_count(0), default=1, metavar="N")

    add = command(commands.puzzles)
    add("--out", type=Path, metavar="DIR", help="write here, and not over the package's own puzzles")
    add("--seed", type=int, default=1, metavar="N")
    return parser
