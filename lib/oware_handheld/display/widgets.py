"""The parts that most screens share: a heading, lines of text and the prompts."""

from oware_handheld.display.style import BAND, BAR, CHOSEN, DIM, GOLD, HEADING, KEY_ENDS, PLAIN
from oware_handheld.display.view import CENTRED, FROM_RIGHT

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


def wrap(view: "View", text: bytes) -> list[bytes]:
    """Break text into lines that fit between the margins."""
    room, space, lines = view.layout.width - 2 * view.layout.margin, view.art.width(b" ", PLAIN), []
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
            x = layout.width - layout.margin - (len(cells) - 1 - column) * layout.width * 2 // 9
            view.text(cells[column], x, y, face, FROM_RIGHT)


def centred(view: "View", y: int, text: "Text", face: int = PLAIN) -> None:
    if view.strip(y, (text, face)):
        view.text(view.say(text), view.layout.width // 2, y, face, CENTRED)


def pill(view: "View", ends: int, x: int, y: int, width: int, edge: int) -> None:
    """Paint a BAR with rounded ends, and a gold edge of that thickness."""
    panel = view.panel
    _, end, height = view.art.picture(ends)
    panel.picture(ends, x, y)
    panel.fill(GOLD, x + end, y, width - 2 * end, edge)
    panel.fill(BAR, x + end, y + edge, width - 2 * end, height - 2 * edge)
    panel.fill(GOLD, x + end, y + height - edge, width - 2 * end, edge)
    panel.picture(ends + 1, x + width - end, y)
    view.claim(x, y, width, height)


def prompts(view: "View", pairs: "list[tuple[Text, Text]]") -> None:
    """Show each button and what it does, leaving off the last ones if they do not fit."""
    layout, art = view.layout, view.art
    if not view.strip(layout.prompts_y, pairs):
        return
    _, end, height = art.picture(KEY_ENDS)
    gap = end + 3 * layout.stroke  # between two prompts
    said, room = [], layout.width - 2 * layout.margin + gap
    for button, action in pairs:
        button, action = view.say(button), view.say(action)
        key = art.width(button, CHOSEN) + 2 * end
        width = key + end + art.width(action, DIM) + gap
        if width > room:
            break
        said.append((button, key, action))
        room -= width
    x, y = layout.margin + room // 2, layout.prompts_y
    for button, key, action in said:
        pill(view, KEY_ENDS, x, y - (height + art.above[CHOSEN]) // 2, key, 0)
        view.panel.text(button, CHOSEN, x + end, y)
        x = view.text(action, x + key + end, y, DIM) + gap
        view.breathe()
