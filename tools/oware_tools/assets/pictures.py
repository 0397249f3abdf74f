"""A file of pictures for one screen, as `oware_handheld.display.asset_files` reads it."""

from array import array

from oware_handheld.devices.panel_choice import MONO
from oware_tools.assets import carving, colours, one_bit, portraits, scenery
from oware_tools.assets.layouts import Look
from oware_tools.assets.shelves import shelf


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
        index.extend((len(pixels), *pictures[number].size))
        pixels += colours.pixels(pictures[number], kind)
    return shelf(
        {
            "layout": array("h", layout).tobytes(),
            "colours": colours.fill_pixels(kind),
            "palette": colours.palette(kind),
            "seeds": b"".join(colours.pixels(seed, kind) for seed in seeds),
            "house spots": house_spots,
            "bowl spots": bowl_spots,
            "pictures": index.tobytes(),
            "letters": look.lettering.file.encode(),
            "pixels": pixels,
        }
    )
