"""Sending a record out of the game: as a file, or as a link."""

from oware_core import ogn
from oware_core.records import writing
from oware_core.rules import SIDE_NAMES
from oware_handheld.display.style import PLAIN
from oware_host.alphabets import nearest
from oware_host.match_notes import tree_of

if False:  # for the type checker alone
    from collections.abc import Callable, Iterable

    from oware_core.records.tree import Tree
    from oware_handheld.kernel.app import App
    from oware_handheld.model.match import Match

_MOST_LETTERS = 24  # of each player's name, in a file's


class Outlet:
    """Where a host sends things."""

    def save(self, name: str, text: str) -> tuple[str, str]:
        """Write a file. Return a message that says where it went, and its name, which is "" if it was not written."""
        raise NotImplementedError

    def copy(self, fragment: str, then: "Callable[[str, bool], None]") -> None:
        """Put a link on the clipboard. `then` is given the link and whether that worked, as soon as that is known."""
        raise NotImplementedError


def dated(tree: "Tree", today: tuple[int, ...] | None) -> str:
    """Return the day of the game. If that is not known, today is given a tag of its own, and is returned."""
    day = tree.tag("Date")
    if len(day) == 10 and day.replace(".", "").replace("-", "").isdigit():
        return day
    if today:
        tree.set_tag("ExportDate", ogn.DATE % today)
    return ogn.DATE % today if today else ""


def file_name(tree: "Tree", day: str) -> str:
    """It has nothing that any system would refuse, or take for a path."""
    names = [tree.tag(side)[:_MOST_LETTERS] for side in SIDE_NAMES]
    text = " ".join(["oware"] + [name if name.strip("?") else side for name, side in zip(names, SIDE_NAMES)] + [day])
    safe = [letter if letter.isalpha() or letter.isdigit() or letter > "\xbf" else " " for letter in text]
    return "-".join("".join(safe).split()) + ".ogn"


def export(app: "App", outlet: Outlet, tree: "Tree") -> tuple[bytes, bool]:
    """Return the words that say where it went, and whether it was written."""
    day = dated(tree, app.handheld.today() if app.handheld.today else None)
    return _save(app, outlet, file_name(tree, day), writing.written(tree))


def export_file(app: "App", outlet: Outlet, name: str, lines: "Iterable[str]") -> bytes:
    """A spreadsheet only takes a table for UTF-8 if it starts with a byte order mark."""
    day = "-%04d-%02d-%02d" % app.handheld.today() if app.handheld.today else ""
    text = "\ufeff" * name.endswith(".csv") + "".join([line + "\n" for line in lines])
    return _save(app, outlet, name.replace(".", day + "."), text)[0]


def _save(app: "App", outlet: Outlet, wanted: str, text: str) -> tuple[bytes, bool]:
    message, name = outlet.save(wanted, text)
    view, lines = app.view, [b""]
    for letter in name if view.words.whole_names else nearest(name, lambda letter: letter <= "~"):
        if view.art.width(lines[-1] + letter.encode(), PLAIN) > view.layout.width - 2 * view.layout.margin:
            lines.append(b"")  # a page only breaks its lines at spaces
        lines[-1] += letter.encode()
    return app.say(message, file=b"\n".join(lines)), bool(name)


def export_match(app: "App", outlet: Outlet, match: "Match") -> bytes:
    return export(app, outlet, tree_of(match))[0]
