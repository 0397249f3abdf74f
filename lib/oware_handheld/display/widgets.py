"""The parts that most screens share: a heading and lines of text."""

from oware_handheld.display.style import BAND, CENTRED, DIM, FROM_RIGHT, HEADING, PLAIN, WIDEST_TABLE

if False:  # for the type checker alone
    from oware_handheld.display.view import View
    from oware_handheld.display.words import Text


def heading(view: "View", text: "Text", corner: "Text" = b"", band: bool = True) -> None:
    layout = view.layout
    if view.strip(layout.heading_y, text):
        view.text(view.say(text), layout.margin, layout.heading_y, HEADING)
    if view.strip(-layout.heading_y, corner):
        view.text(view.say(corner), layout.width - layout.margin, layout.heading_y, DIM, FROM_RIGHT)
    if band and view.strip(layout.band_y, BAND):
        view.picture(BAND, 0, layout.band_y)


def wrap(view: "View", text: bytes, room: int = 0) -> list[bytes]:
    """Break text into lines that fit in so many pixels, or else between the margins."""
    room, space, lines = room or view.layout.width - 2 * view.layout.margin, view.art.width(b" ", PLAIN), []
    for paragraph in text.split(b"\n"):
        start = end = used = 0
        for word in paragraph.split(b" "):
            width = view.art.width(word, PLAIN)
            if used and used + width > room:
                lines.append(paragraph[start : end - 1])
                start, used = end, 0
            used += width + space
            end += len(word) + 1
        lines.append(paragraph[start:])
    return lines


def line(view: "View", number: int, text: bytes, face: int = PLAIN) -> None:
    """Write a line of the body. What follows each tab is a column, ranged to the right."""
    layout = view.layout
    y = layout.body_y + number * layout.line_pitch + view.art.above[face]
    if view.strip(y, (text, face)):
        cells = text.split(b"\t")
        view.text(cells[0], layout.margin, y, face)
        for column in range(1, len(cells)):
            x = layout.width - layout.margin - (len(cells) - 1 - column) * min(layout.width, WIDEST_TABLE) * 2 // 9
            view.text(cells[column], x, y, face, FROM_RIGHT)


def centred(view: "View", y: int, text: "Text", face: int = PLAIN) -> None:
    if view.strip(y, (text, face)):
        view.text(view.say(text), view.layout.width // 2, y, face, CENTRED)
