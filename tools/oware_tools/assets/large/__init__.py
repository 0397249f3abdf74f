"""The large layout's pictures and fonts. A host can blend and scale, so they are ordinary files, made to be reduced."""

import io
import json

from PIL import Image

from oware_core.engine.levels import LEVELS
from oware_handheld.devices.panel_choice import FULL
from oware_handheld.display import style
from oware_tools.assets import colours, course, portraits, routes, wording
from oware_tools.assets.large import landscape, typeface, wood
from oware_tools.languages import LANGUAGES

_PORTRAIT = 256
ICON_SIZES = (192, 512)


def _saved(picture: Image.Image, kind: str, **options: object) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def _css(colour: colours.Colour) -> str:
    return "#" + bytes(colour).hex()


def build() -> dict[str, bytes]:
    pictures = wood.pictures() | landscape.pictures()
    pictures |= {f"portrait-{at}": portraits.cut_out(level.name, _PORTRAIT) for at, level in enumerate(LEVELS)}
    files = {
        f"{name}.webp": _saved(picture, "WEBP", quality=86, lossless=name in landscape.EXACT)
        for name, picture in pictures.items()
    }
    files |= {f"icon-{size}.png": _saved(wood.icon(size), "PNG", optimize=True) for size in ICON_SIZES}
    widths = {}
    for weight in typeface.WEIGHTS:
        files[f"{weight}.ttf"], widths[weight] = typeface.build(weight)
    inks = [colours.INKS[face] for face in range(style.HEADING)]
    text_inks = [colours.CREAM if face == style.CHOSEN else ink for face, ink in enumerate(inks)]
    facts = {
        "fills": [*map(_css, colours.fills(FULL))],
        "inks": [*map(_css, (*text_inks, colours.GOLD, colours.GOLD, colours.RED, *inks))],
        "signs": typeface.SIGN_CODES,
        "codes": [*map(ord, typeface.letters())],
        "widths": widths,
    }
    files |= {f"{language}.bin": wording.build(language, None) for language in LANGUAGES}
    return files | {
        "art.json": json.dumps(facts).encode(),
        "course.bin": course.build(),
        "routes.bin": routes.build({}),
    }
