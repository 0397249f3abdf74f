"""Opening the asset files, at start-up or for another language. docs/formats.md describes them."""

from array import array

from micropython import const

from oware_handheld.display.art import Art
from oware_handheld.display.shelf import Shelf

if False:  # for the type checker alone
    from oware_handheld.devices.handheld import Handheld
    from oware_handheld.kernel.app import App
    from oware_handheld.model.profile import Profile

SHELF_KIND = const(b"SHF1")


def open_shelf(path: str, whole: bool = False) -> Shelf:
    """Each record has its own check, so damage is only a fault when a damaged record is wanted.

    Pixels are not checked, so a file of them is opened with `whole`, which checks its length.
    """
    try:
        if not whole:
            return Shelf(open(path, "rb"))
        from oware_core.datafile import open_data  # which a change of language does not need

        return Shelf(open_data(path, SHELF_KIND, verify=False))
    except OSError:
        return Shelf(None)


def language(handheld: "Handheld", profile: "Profile") -> str:
    """Return the language to use.

    The player's choice is saved with the starting language of the install, and lapses if a later install starts in
    another.
    """
    if not handheld.languages:
        try:
            with open(handheld.assets + "/language.txt", "rb") as file:
                handheld.languages = file.readline().decode().split()
        except (OSError, ValueError):
            pass
    handheld.languages = languages = handheld.languages or ["en"]
    chosen = [code for code in languages if profile.language == (code + " " + languages[0]).encode()]
    return (chosen or languages)[0]


def open_catalogue(handheld: "Handheld", profile: "Profile") -> Shelf:
    return open_shelf(handheld.assets + "/" + language(handheld, profile) + ".bin")


def speak(app: "App", code: str) -> None:
    """Change the language. Words that a screen has already looked up stay as they are."""
    app.profile.language, words = (code + " " + app.handheld.languages[0]).encode(), app.view.words
    last, words.catalogue = words.catalogue, open_catalogue(app.handheld, app.profile)
    if last.file:
        last.file.close()


def open_art(shelf: Shelf, folder: str) -> Art:
    from oware_handheld.display.layout import Layout  # which a change of language does not need

    art = Art()
    art.layout = Layout(*array("h", shelf.read("layout")))
    art.mark = shelf.read("mark")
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
    art.letter_file, art.accents, art.tints = shelf.file, shelf.read("accents"), shelf.read("tints")
    return art
