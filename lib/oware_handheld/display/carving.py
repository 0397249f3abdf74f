"""The pictures that the screen is made of, drawn once to the layout's measure."""

import gc

import displayio
import terminalio
from adafruit_display_text.label import Label
from bitmaptools import blit, fill_region

from oware_handheld.display import colours as paint
from oware_handheld.display.layout import ARROW_WIDTH, CHAR_HEIGHT, CHAR_WIDTH, Layout
from oware_handheld.display.text import FIRST_CODE


def picture(width: int, height: int) -> displayio.Bitmap:
    return displayio.Bitmap(width, height, 16)


def _inset(y: int, height: int, radius: int) -> int:
    """Return how far a rounded corner cuts into row `y`."""
    rise, run = 2 * (radius - min(y, height - 1 - y)) - 1, 2 * radius - 1  # in half pixels, to their centres
    while rise > 0 and rise * rise + run * run > 4 * radius * radius:
        run -= 2
    return radius - (run + 1) // 2


def _rounded(bitmap: displayio.Bitmap, box: tuple[int, int, int, int], radius: int, colour: int) -> None:
    left, top, width, height = box
    for y in range(height):
        inset = _inset(y, height, radius)
        fill_region(bitmap, left + inset, top + y, left + width - inset, top + y + 1, colour)


def letter_sheet() -> displayio.Bitmap:
    """Copy the font into one sheet, less the two nearly blank rows on top of each letter."""
    sheet = displayio.Bitmap((127 - FIRST_CODE) * CHAR_WIDTH, CHAR_HEIGHT, 2)
    for code in range(33, 127):
        glyph = terminalio.FONT.get_glyph(code)
        row, column = divmod(glyph.tile_index, glyph.bitmap.width // glyph.width)
        left, bottom = column * glyph.width, (row + 1) * glyph.height
        blit(
            sheet, glyph.bitmap, (code - FIRST_CODE) * CHAR_WIDTH, 0,
            x1=left, y1=bottom - CHAR_HEIGHT, x2=left + CHAR_WIDTH, y2=bottom,
        )  # fmt: skip
    for step in range(4):
        fill_region(sheet, step, 1 + step, step + 1, 8 - step, 1)
        fill_region(sheet, 10 - step, 1 + step, 11 - step, 8 - step, 1)
    for step in range(3):
        fill_region(sheet, 12 + step, 5 - step, 17 - step, 6 - step, 1)
        fill_region(sheet, 18 + step, 3 + step, 23 - step, 4 + step, 1)
    gc.collect()
    return sheet


def logo(layout: Layout, mono: bool) -> displayio.Group:
    size = layout.logo_size
    label = Label(terminalio.FONT, scale=size, color=paint.ink_colour(paint.GOLD, mono))
    label.text = "OWARE"
    # Keep the letters and not the Label, whose code would hold on to a tenth of the heap.
    letters = label.pop()
    letters.x = (layout.width + size - label.width * size) // 2
    letters.y = size * (layout.heading_y - 2 - label.bounding_box[1]) + layout.compact
    return letters


def wood(layout: Layout) -> displayio.Bitmap:
    width, height = layout.width, layout.board_height
    bitmap = picture(width, height)
    radius = 5 if layout.compact else 10
    _rounded(bitmap, (0, 0, width, height), radius, paint.SHADE)
    _rounded(bitmap, (0, 0, width, height - 2), radius, paint.LIGHT)
    _rounded(bitmap, (0, 1, width, height - 3), radius, paint.WOOD)
    for y in range(3, height - 3, 2):  # streaks of grain, scattered by two primes
        x = radius + y * y * 37 % (width - 2 * radius - 30)
        fill_region(bitmap, x, y, x + 12 + y * 7 % 18, y + 1, paint.GRAIN)
    return bitmap


def hollow(width: int, height: int, compact: bool) -> displayio.Bitmap:
    """A house or a bowl, lit from above: shadow under the top edge, light on the bottom lip."""
    bitmap = picture(width, height)
    if compact:
        _rounded(bitmap, (0, 0, width, height), 3, paint.HOLLOW)
        return bitmap
    radius = min(width, height - 3) // 2
    _rounded(bitmap, (0, 1, width, height - 1), radius, paint.LIGHT)
    _rounded(bitmap, (0, 0, width, height - 1), radius, paint.DEPTH)
    _rounded(bitmap, (0, 2, width, height - 3), radius, paint.HOLLOW)
    return bitmap


def seed(size: int) -> displayio.Bitmap:
    bitmap = picture(size, size)
    bitmap.fill(paint.HUSK)
    fill_region(bitmap, 0, 0, 2, 2, paint.SEED)
    bitmap[0, 0] = paint.GLINT
    return bitmap


def house_spots(layout: Layout) -> bytes:
    """Return x, y pairs for the seeds of a house, from the middle outwards and then heaped on top."""
    width, height = layout.house_width, layout.house_height
    if layout.compact:  # the count fills the top half
        spots = [(abs(2 * x + 2 - width), y, x) for y in range(11, height - 2, 3) for x in range(2, width - 3, 3)]
        return bytes([at for _, y, x in sorted(spots) for at in (x, y)])
    spots, size = [], layout.seed_size
    for heaped in (0, 1):
        for row in range(-3, 4):
            for column in range(-2, 3):
                dx = (size + 1) * column + 2 * (row % 2 + heaped - 1) + (size == 2)
                dy = (size + 1) * row - 2 * heaped + (column % 2 if size > 2 else 0)
                reach = (100 * abs(dx) // (width - size - 1)) ** 2 + (100 * abs(dy) // (height - size - 3)) ** 2
                if reach <= 2500 - 900 * heaped:
                    spots.append((reach + 9999 * heaped, dy + (height - size) // 2, dx + (width - size) // 2))
    return bytes([at for _, y, x in sorted(spots) for at in (x, y)])


def bowl_spots(layout: Layout) -> bytes:
    """Return x, y pairs for the seeds of a bowl, stacked from the bottom up to its count."""
    pitch = layout.seed_size + 1
    across = (layout.bowl_width - 1) // pitch
    left = (layout.bowl_width + 1 - across * pitch) // 2
    rows = range(layout.bowl_height - (4 if layout.compact else 8), 11, -pitch)
    return bytes([at for y in rows for column in range(across) for at in (left + column * pitch, y)])


def rings(layout: Layout) -> displayio.Bitmap:
    """A solid ring, a dashed one and none, side by side."""
    width, height = layout.house_width, layout.house_height
    bitmap = picture(3 * width, height)
    radius = min(width, height - 3) // 2
    for left, colour in ((0, paint.YELLOW), (width, paint.BLUE)):
        _rounded(bitmap, (left, 0, width, height), radius, colour)
        thick = 2 if width > 16 else 1
        _rounded(bitmap, (left + thick, 2, width - 2 * thick, height - 4), radius - thick, 0)
    for y in range(3, height - 3, 5):
        fill_region(bitmap, width, y, 2 * width, y + 2, 0)
    fill_region(bitmap, width + width // 2 - 1, 0, width + width // 2 + 1, height, 0)
    return bitmap


def compact_marks(layout: Layout) -> tuple[displayio.Bitmap, displayio.Bitmap]:
    """What stands for the rings where there is no room for them: a plate under the count, and dashes on the rim."""
    width = layout.house_width
    plate, dashes = picture(width, 10), picture(3 * width, layout.rim)
    fill_region(plate, 0, 0, width, 10, paint.GLINT)
    for x in range(width + 1, 2 * width - 1, 2):
        fill_region(dashes, x, 0, x + 1, layout.rim, paint.BLUE)
    return plate, dashes


def arrows(layout: Layout) -> displayio.Bitmap:
    """Two arrowheads that point down: the cursor's, and where a last seed lands."""
    height = min(4, layout.rim)
    bitmap = picture(2 * ARROW_WIDTH, height)
    for left, colour in ((0, paint.YELLOW), (ARROW_WIDTH, paint.BLUE)):
        for y in range(height):
            fill_region(bitmap, left + y, y, left + ARROW_WIDTH - y, y + 1, colour)
    return bitmap


def kente(mono: bool) -> displayio.Bitmap:
    """One repeat of the woven band under a heading."""
    bitmap = picture(24, 1 if mono else 4)
    bitmap.fill(paint.GREEN)
    if not mono:
        fill_region(bitmap, 12, 0, 24, 4, paint.CLAY)
        for x in range(0, 6, 2):
            fill_region(bitmap, x, 0, x + 1, 4, paint.YELLOW)
        fill_region(bitmap, 11, 0, 18, 4, paint.YELLOW)
        fill_region(bitmap, 12, 1, 17, 3, paint.NIGHT)
    return bitmap
