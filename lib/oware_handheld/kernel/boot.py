"""Starting the game. A board, the simulator and the test rig all start here.

Each part is made as soon as its code is loaded, and the litter is collected in between, so that what lasts is
packed together. For that, the imports are inside the function.
"""

from oware_handheld.kernel.loader import end_start_up, forget, tidy

if False:  # for the type checker alone
    from oware_handheld.devices.handheld import Handheld
    from oware_handheld.kernel.app import App


def start(handheld: "Handheld") -> "App":
    import oware_core.chance  # every game needs these two, so they are loaded now and never forgotten
    import oware_core.engine.levels  # noqa: F401
    from oware_core.engine.engine import Engine

    tidy(
        *["oware_handheld.devices." + name for name in ("boards", "button_names")],
        "oware_handheld.hardware",
        "oware_handheld.speaker",
    )
    engine = Engine()  # its large tables want the heap while it is still in one piece
    engine.rest()
    tidy("oware_core.engine.evaluation", "oware_core.engine.tables")

    from oware_handheld.save.restore import restore
    from oware_handheld.save.storage import Storage

    storage = Storage(handheld.nvm, handheld.nvm_appends, engine)
    profile, match = restore(storage)
    del restore
    tidy(*["oware_handheld.save." + name for name in ("restore", "decoding", "encoding", "version_1")])

    import oware_handheld.display.widgets  # noqa: F401  (and every screen needs this)
    from oware_handheld.devices.panel_choice import open_panel
    from oware_handheld.display.asset_files import open_catalogue, open_shelf
    from oware_handheld.display.view import View
    from oware_handheld.display.words import INSTALL_AGAIN, Words
    from oware_handheld.kernel.sound import Sound

    tidy()
    words = Words(open_catalogue(handheld, profile))
    sound = Sound(handheld.tone, handheld.ticks_ms)
    view = handheld.open_view(words) if handheld.open_view else View(*open_panel(handheld), words, sound.keep_time)
    routes = open_shelf(handheld.assets + "/routes.bin")
    del open_panel, open_catalogue, open_shelf
    forget("oware_core.datafile")
    tidy("oware_handheld.devices.panel_choice", "oware_handheld.display.layout", "oware_handheld.display.asset_files")

    from oware_handheld.kernel.app import App

    tidy()

    app = App(handheld, engine, view, sound, storage, profile, routes)
    app.match = match
    forget(__name__)
    end_start_up()
    app.light()
    if engine.damaged:
        app.notice = INSTALL_AGAIN
    if app.too_long():
        app.go("Shortened", "Title")
    else:
        app.go("NewerSave" if app.storage.newer else "Title")
    return app
