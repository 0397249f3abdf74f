"""Telling the player that something has gone wrong, and going on."""

import traceback

from micropython import const

from oware_handheld.display.words import INSTALL_AGAIN
from oware_handheld.kernel.faults import code_of, report
from oware_handheld.screens import to
from oware_handheld.screens.base.page import Page

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App

_LONG = const(1000)  # plies: a longer game may itself be what has filled the heap


def give_notice(app: "App") -> None:
    """Show what the app or the storage has to say, and then go back to the screen."""
    screen, notices = app.screen, app.storage.notices
    app.guard()
    if app.notice:
        app.show(Page(app, "sorry.heading", app.notice, lambda: app.show(screen)))
        app.notice = ""
    else:
        app.show(Page(app, "saving.heading", b"\n".join(list(map(app.say, notices))), lambda: app.show(screen)))
        notices.clear()


def apologise(app: "App", error: Exception) -> None:
    """Save, and offer the way back to the title."""
    traceback.print_exception(error)
    if isinstance(error, MemoryError) and app.match and len(app.match.game.moves) > _LONG:
        app.handheld.most_plies = len(app.match.game.moves) - 1  # so that playing on starts by shortening it
    code = b""
    try:
        app.profile.fault = report(error)
        code = b"\n" + app.say("sorry.code", code=code_of(app.profile.fault))
    except MemoryError:
        pass  # the save matters more
    try:
        saved = app.save()
    except Exception as second:
        traceback.print_exception(second)
        saved = False
    text = INSTALL_AGAIN if isinstance(error, ImportError) else "sorry.saved" if saved else "sorry.not_saved"
    app.view.start_afresh()
    app.guard()
    app.show(Page(app, "sorry.heading", app.say(text) + code, to.Title()))
