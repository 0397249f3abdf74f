"""Starting the game. A board, a window, a browser and the tests all start here.

The heap has no room for all of the start-up code at once, so the larger steps import their own, and it is unloaded
after each.
"""

import gc

from micropython import const

from oware_core.engine.engine import Engine
from oware_handheld.display.asset_files import open_catalogue, open_shelf
from oware_handheld.display.view import View
from oware_handheld.display.words import INSTALL_AGAIN, Words
from oware_handheld.kernel.app import App
from oware_handheld.kernel.loader import Loader
from oware_handheld.kernel.sound import Sound
from oware_handheld.save.flash import FlashStorage
from oware_handheld.screens import to

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_handheld.devices.handheld import Handheld

# Free at the end of start-up. Play then takes up to 28 KB more, and a PyBadge with its fullest save has 40.
_ROOMY_BYTES = const(37 * 1024)
_COLOUR_BYTES = const(28 * 1024)  # free once the save is read, which is the least with which the game can be played


def start(handheld: "Handheld") -> App:
    loader = Loader(open_shelf(handheld.assets + "/routes.bin"), handheld)
    loader.tidy()
    engine = Engine()  # first, since its large tables need the heap while that is still in one piece
    engine.rest()
    loader.tidy()

    sound = Sound(handheld.tone, handheld.ticks_ms)
    open_view = handheld.open_view or _open_panel(handheld, sound)  # a canvas needs a large piece too
    loader.tidy()

    storage = handheld.storage or FlashStorage(handheld.nvm, handheld.nvm_appends, handheld.drive, engine)
    profile, match = storage.open()
    loader.tidy()

    if handheld.unloads and not (handheld.has_bus or handheld.mono) and gc.mem_free() < _COLOUR_BYTES:  # type: ignore[attr-defined]
        del open_view  # and with it the canvas, since two colours take 7 KB less than sixteen
        handheld.display.root_group, handheld.mono = None, True
        loader.tidy()
        open_view = _open_panel(handheld, sound)
        loader.tidy()

    view = open_view(Words(open_catalogue(handheld, profile)))
    app = App(handheld, loader, engine, view, sound, storage, profile, match)
    loader.tidy()
    if handheld.unloads:
        handheld.roomy = gc.mem_free() >= _ROOMY_BYTES  # type: ignore[attr-defined]

    app.light()
    if engine.damaged:
        app.notice = INSTALL_AGAIN
    app.count_result()  # if the power went between a game's last move and its points
    if app.too_long():
        app.go(to.Shortened(to.Title()))
    else:
        app.go(to.NewerSave(to.Title()) if storage.newer else to.Title())
    return app


def _open_panel(handheld: "Handheld", sound: Sound) -> "Callable[[Words], View]":
    from oware_handheld.devices.panel_choice import open_panel

    panel, art = open_panel(handheld)
    return lambda words: View(panel, art, words, sound.keep_time)
