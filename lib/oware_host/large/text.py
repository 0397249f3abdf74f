"""Fitting what people have written, which may be of any length and have no spaces."""

if False:  # for the type checker alone
    from oware_host.large.art import LargeArt


def wrapped(art: "LargeArt", text: str, size: float, room: float) -> list[str]:
    """Break it after spaces, or anywhere in a word that is too long. Together the lines are the text."""
    lines, used, space = [""], 0.0, art.measure(" ", size)
    for word in text.split(" "):
        for piece in [word] if art.measure(word, size) <= room else list(word):
            width = art.measure(piece, size)
            if used and used + width > room:
                lines.append("")
                used = 0
            lines[-1] += piece
            used += width
        lines[-1] += " "
        used += space
    return lines[:-1] + [lines[-1][:-1]]


def clipped(art: "LargeArt", text: str, size: float, room: float) -> str:
    if art.measure(text, size) <= room:
        return text
    kept, room = "", room - art.measure("…", size)
    for letter in text:
        room -= art.measure(letter, size)
        if room < 0:
            break
        kept += letter
    return kept.rstrip() + "…"
