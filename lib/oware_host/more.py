"""The menu of what only a window or a browser can do."""

from oware_core.records import links
from oware_handheld.screens.base.menu import Choice, Item
from oware_handheld.screens.base.page import Page
from oware_host.opening import open_record
from oware_host.study.entering import study_afresh
from oware_host.text_field import TextField

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.screens.base.screen import Action
    from oware_host.exporting import Outlet


def show_more(app: "App", outlet: "Outlet", *rows: "tuple[str, Action]") -> None:
    """`rows` are the host's own: each one's label and action."""
    title = app.screen

    def back() -> None:
        app.show(menu)

    def open_link(text: str) -> str:
        if not links.is_link(text):
            return "link.not_one"
        back()
        open_record(app, outlet, text)
        return ""

    items = [Item(*row) for row in rows]
    items.insert(
        1,
        Item(
            "more.link", lambda: app.show(TextField(app, "more.link", "link.paste", "", 2 * links.LONGEST, open_link))
        ),
    )
    items.insert(2, Item("study.heading", lambda: study_afresh(app, outlet, back)))
    items.append(Item("more.keys", lambda: app.show(Page(app, "more.keys", "more.keys.text", back))))
    menu = Choice(app, "more.heading", b"", lambda: app.show(title), *items)
    app.show(menu)
