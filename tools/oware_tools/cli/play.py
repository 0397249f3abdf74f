"""`oware play`: the large layout or a handheld, in a window or headless."""

import random
from argparse import Namespace
from contextlib import nullcontext
from typing import Any

from oware_core.engine.levels import LEVELS
from oware_core.game import ABAPA, Game
from oware_core.library.engines import level_named
from oware_core.records.positions import read_position
from oware_core.records.reading import Record
from oware_handheld.display.asset_files import speak
from oware_handheld.model.conditions import chosen_clock
from oware_handheld.model.settings import CLOCK, CLOCK_END
from oware_host.opening import open_game
from oware_host.saves.keeper import Keeper, Place
from oware_tools import languages
from oware_tools.errors import UsageError
from oware_tools.hosts.desktop import devices, window
from oware_tools.hosts.desktop.game import Desktop
from oware_tools.hosts.simulator import pictures
from oware_tools.hosts.simulator import window as handheld_window
from oware_tools.hosts.simulator.device import Simulator, parse_keys
from oware_tools.installing.drive import board_named
from oware_tools.records.files import read_record
from oware_tools.saves import folder
from oware_tools.saves.summary import note


def _record_to_open(options: Namespace) -> Record | None:
    if options.load is not None and options.fen is not None:
        raise UsageError("give --load or --fen, not both")
    if options.load is None and (options.game or options.notation):
        raise UsageError("--game and --notation go with --load")
    if options.load is not None:
        return read_record(options.load, options)
    if options.fen is not None:
        return Record(Game(read_position(options.fen), options.rules or ABAPA))
    if options.level or options.rules:
        raise UsageError("--level and --rules go with --load or --fen; otherwise choose them under New game")
    return None


def _machine(options: Namespace, keeper: Keeper | None) -> Any:
    """A window has the large layout unless a board is named, and a headless run a PyBadge unless a size is."""
    seed = random.getrandbits(29) if options.seed is None else options.seed
    tone = None if options.headless else devices.tone
    language = languages.ENGLISH if options.headless else languages.users()
    if options.size or not (options.board or options.headless):
        return Desktop(keeper or Keeper(Place()), seed, options.size or window.usual_size(), tone, language)
    board = options.board or "pybadge"
    return Simulator(
        board, seed, None, tone, clickable=not options.headless, language=language, keeper=keeper or Keeper(Place())
    )


def play(options: Namespace) -> None:
    keys, record = parse_keys(options.keys, board_named(options.board or "pybadge")), _record_to_open(options)
    if options.size and options.board:
        raise UsageError("give --board or --size, not both: a handheld's screen has its own size")
    if options.gif and (options.size or not options.headless):
        raise UsageError("--gif goes with --headless and films a handheld, so it takes no --size")
    if not options.headless:
        devices.open_display()
    state = options.state or (None if options.headless else folder.default_folder())
    with folder.claimed(state) if state else nullcontext() as keeper:
        machine = _machine(options, keeper)
        if options.language:
            speak(machine.app, options.language)
        if options.clock:
            machine.app.profile.settings[CLOCK:CLOCK_END] = options.clock
        film = pictures.Film(machine) if options.gif else None
        if record:
            level = LEVELS.index(level_named(options.level)) if options.level else None
            clock = chosen_clock(machine.app.profile) if options.clock else b""
            if not open_game(machine.app, record, level, clock):
                note("the record's comments and variations are too long for the save, so the game goes on without them")
        if keys or options.headless:  # or else the window shows it all happen
            machine.press(*keys)
        if not options.headless:
            window.Window(machine).run() if isinstance(machine, Desktop) else handheld_window.run(machine)
        last_frame = machine.picture() if options.screenshot else None  # before a timed game is paused
        machine.session.put_down() if isinstance(machine, Desktop) else machine.app.save()
    if last_frame:
        pictures.save_frame(last_frame, options.screenshot)
    if film:
        film.save(options.gif)
    if options.headless and machine.app.match:
        print(machine.app.match.game.position())
