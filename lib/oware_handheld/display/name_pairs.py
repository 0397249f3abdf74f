"""Two names in one row of a menu."""

from oware_handheld.display.style import PLAIN

if False:  # for the type checker alone
    from oware_handheld.display.view import View
    from oware_handheld.display.words import Text


def with_names(view: "View", message: str, one: "Text", other: "Text") -> tuple[bytes, int]:
    """Return a message with its {one} and {other} filled and cut to fit, and the pixels that the row has to spare."""
    layout, names = view.layout, [view.say(one), view.say(other)]
    label = view.say(message, one=names[0], other=names[1])
    spare = layout.width - 2 * layout.margin - 9 * layout.stroke - view.art.width(label, PLAIN)
    if spare >= 0:
        return label, spare
    widths = [view.art.width(name, PLAIN) for name in names]
    room = sum(widths) + spare
    names = [view.clipped(name, max(room // 2, room - min(widths))) for name in names]  # a short one lends its share
    return view.say(message, one=names[0], other=names[1]), 0
