"""A file of pictures for one screen, as `oware_handheld.display.asset_files` reads it."""

from array import array

from PIL import Image

from oware_handheld.devices.panel_choice import FEW, MONO
from oware_handheld.display import style
from oware_handheld.display.art import MOST_IN_A_PIECE
from oware_tools.assets import carving, colours, one_bit, packing, portraits, scenery
from oware_tools.assets.layouts import Look
from oware_tools.assets.shelves import shelf


def _is_worth_packing(number: int, look: Look) -> bool:
    """Most pictures are drawn too often. The title is not, but a PicoPad would take 80 ms to unpack its large one."""
    small_title = number == style.TITLE_PICTURE and look.layout.width <= 160
    is_rare = number >= style.PORTRAITS or number in (style.CONFETTI, style.CONFETTI + 1)
    return is_rare or small_title or look.kind == FEW  # displayio is far slower than unpacking


def _pieces(number: int, picture: Image.Image, look: Look) -> list[bytes]:
    """Return a picture's pixels, in the pieces that `Panel.picture` reads if it is packed."""
    layout, (width, height) = look.layout, picture.size
    if not width:
        return []
    if number in (style.RIMS, style.RIMS + 1):
        boxes = [(part * layout.tile_width, 0, (part + 1) * layout.tile_width, height) for part in (0, 1, 7)]
    else:
        rows = min(layout.tile_width * layout.tile_height, MOST_IN_A_PIECE) // width
        boxes = [(0, top, width, min(top + rows, height)) for top in range(0, height, rows)]
    return [colours.pixels(picture.crop(box), look.kind) for box in boxes]


def _packed(pieces: list[bytes]) -> bytes:
    """Return nothing if a piece would grow, since a panel reads it into the room that its pixels take."""
    small = [packing.deflated(piece) for piece in pieces]
    if any(len(after) > len(before) for before, after in zip(pieces, small)):
        return b""
    return b"".join(len(piece).to_bytes(2, "little") + piece for piece in small)


def build(look: Look) -> bytes:
    layout, kind = look.layout, look.kind
    if kind == MONO:
        pictures, seeds = one_bit.pictures(look), one_bit.seeds()
        house_spots, bowl_spots = b"", one_bit.bowl_spots(layout)
    else:
        pictures, seeds = carving.pictures(layout) | scenery.pictures(look), carving.seeds(layout)
        house_spots, bowl_spots = carving.house_spots(layout), carving.bowl_spots(layout)
    pictures |= portraits.pictures(look)
    index, pixels = array("I"), b""
    for number in range(len(pictures)):
        pieces = _pieces(number, pictures[number], look)
        packed = _packed(pieces) if look.packed and _is_worth_packing(number, look) else b""
        pixels += packing.gap(len(pixels), bool(packed))
        index.extend((len(pixels), *pictures[number].size))
        pixels += packed or b"".join(pieces)
    return shelf(
        {
            "mark": look.mark.encode(),
            "layout": array("h", layout).tobytes(),
            "colours": colours.fill_pixels(kind),
            "palette": colours.palette(kind),
            "seeds": b"".join(colours.pixels(seed, kind) for seed in seeds),
            "house spots": house_spots,
            "bowl spots": bowl_spots,
            "pictures": index.tobytes(),
            "letters": look.lettering.file.encode(),
            "pixels": pixels,
        },
        2,  # so that an even place among the pixels is an even one in the file
    )
