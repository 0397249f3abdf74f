"""Telling the player that something has gone wrong, and going on."""

import traceback

from oware_handheld.kernel.memory import borrow

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App


def give_notice(app: "App") -> None:
    """Show what the storage has to say, and then go back to the screen."""
    screen, notice, app.storage.notice = app.screen, app.storage.notice, ""
    app.show(borrow("page").Page(app, "saving.heading", notice, lambda: app.show(screen)))


def apologise(app: "App", error: Exception) -> None:
    """Save, and offer the way back to the title."""
    traceback.print_exception(error)
    try:
        saved = app.save()
    except Exception as second:
        traceback.print_exception(second)
        saved = False
    text = "sorry.damaged" if isinstance(error, ImportError) else "sorry.saved" if saved else "sorry.not_saved"
    app.show(borrow("page").Page(app, "sorry.heading", text, app.quit))
