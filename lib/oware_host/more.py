"""The menu of what only a window or a browser can do."""

from oware_handheld.screens.base.menu import Choice, Item
from oware_handheld.screens.base.page import Page

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.screen import Action


def show_more(app: "App", *rows: "tuple[str, Action]") -> None:
    """`rows` are the host's own: each one's label and action."""
    title = app.screen

    def keys() -> None:
        app.show(Page(app, "more.keys", "more.keys.text", lambda: app.show(menu)))

    items = [Item(*row) for row in rows] + [Item("more.keys", keys)]
    menu = Choice(app, "more.heading", b"", lambda: app.show(title), *items)
    app.show(menu)
