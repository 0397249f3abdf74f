"""Opening the asset files at start-up. docs/formats.md describes them."""

from array import array

from oware_core.datafile import HEADER_SIZE, open_data
from oware_handheld.display.art import Art
from oware_handheld.display.layout import Layout
from oware_handheld.display.shelf import Shelf

SHELF_KIND = b"SHF1"


def open_shelf(path: str, whole: bool = False) -> Shelf:
    """Each record has its own check, so damage is only a fault when a damaged record is wanted.

    Pixels have none, so a file of them must at least be of its `whole` length.
    """
    try:
        file = open_data(path, SHELF_KIND, verify=False) if whole else open(path, "rb")
    except OSError:
        file = None
    if not file:
        return Shelf(None, 0)
    file.seek(HEADER_SIZE)
    return Shelf(file, int.from_bytes(file.read(2), "little"))


def open_art(shelf: Shelf, folder: str) -> Art:
    art = Art()
    art.layout = Layout(*array("h", shelf.read("layout")))
    art.colours = array("H", shelf.read("colours"))
    art.house_spots, art.bowl_spots = shelf.read("house spots"), shelf.read("bowl spots")
    art.pictures, art.picture_file = array("I", shelf.read("pictures")), shelf.file
    pixels_at = shelf.find("pixels")[1]
    for start in range(0, len(art.pictures), 3):
        art.pictures[start] += pixels_at

    shelf = open_shelf(folder + "/" + shelf.read("letters").decode(), whole=True)
    numbers, pixels_at = shelf.read("fonts"), shelf.find("pixels")[1]
    fonts = [shelf.read("font %d" % number) for number in range(max(numbers) + 1)]
    art.fonts, art.above, art.below = [fonts[number] for number in numbers], shelf.read("above"), shelf.read("below")
    art.starts = array("I", [pixels_at + start for start in array("I", shelf.read("starts"))])
    art.letter_file = shelf.file
    return art
