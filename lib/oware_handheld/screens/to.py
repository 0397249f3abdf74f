"""Links to the screens: `app.go(to.Pause("pause.rules"))` opens `Pause(app, "pause.rules")`.

A screen does not import the ones that it leads to, or a board would have to load them all. mypy checks each link's
name and arguments against `to.pyi`, which `make lint` writes from the screens that there are.
"""

from oware_handheld.kernel.loader import Link


def __getattr__(name: str) -> object:
    if name.startswith("_"):  # Python itself asks for these
        raise AttributeError(name)
    return lambda *arguments, **options: Link(name, arguments, options)
