"""The question that comes before the title when a later version of Oware wrote the save."""

from oware_handheld.screens.base.menu import Choice, Item

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App
    from oware_handheld.kernel.loader import Link


class NewerSave(Choice):
    def __init__(self, app: "App", then: "Link") -> None:
        def erase() -> None:
            app.storage.newer = False
            app.save_soon()
            app.go(then)

        answers = Item("newer_save.keep", then), Item("newer_save.erase", erase)
        super().__init__(app, "newer_save.heading", "newer_save.text", then, *answers)
