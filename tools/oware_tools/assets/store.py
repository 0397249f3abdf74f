"""Which asset files a screen needs, and a cache of them, so that only the first start has to wait."""

import atexit
import hashlib
import shutil
import tempfile
from functools import cache
from importlib import metadata
from pathlib import Path

from platformdirs import user_cache_path

import oware_core
import oware_handheld
import oware_host
from oware_core.datafile import HEADER_SIZE
from oware_handheld.devices.boards import Board
from oware_handheld.devices.panel_choice import FULL, MONO
from oware_handheld.display.asset_files import SHELF_KIND
from oware_tools.assets.layouts import LOOKS, Look
from oware_tools.files import PARTIAL, framed, write_atomically
from oware_tools.languages import LANGUAGES

# Between them these suit any display, through displayio.
FOR_ANY_DISPLAY = [look for look in LOOKS.values() if look.kind != FULL]
_FOR_EVERY_HOST = ("course.bin", "routes.bin")
_PACKED = "packed"


def look_for(board: Board) -> Look:
    return LOOKS["{}-{}x{}.bin".format(MONO if board.mono else FULL, *board.size)]


def _build(name: str) -> bytes:
    """A name may start with marks, each ended by a plus: `_PACKED`, and the only languages or looks to serve."""
    from oware_tools.assets import (  # only now: numpy and Babel are slow to load
        course,
        letters,
        pictures,
        routes,
        wording,
    )

    *marks, file = name.split("+")
    looks = [look.for_a_small_drive() if _PACKED in marks else look for look in LOOKS.values()]
    for look in looks:
        if file == look.file:
            return pictures.build(look)
        if file == look.lettering.file:
            return letters.build(look.lettering, [mark for mark in marks if mark != _PACKED] or LANGUAGES, look.packed)
    if name in _FOR_EVERY_HOST:
        return course.build() if name == "course.bin" else routes.build({})
    only = [look for look in looks if look.mark in marks]
    return wording.build(file.removesuffix(".bin"), only or looks, one_form=bool(only))


@cache
def _cache_folder() -> Path:
    """The folder's name is a hash of all that the files are made from, so it is never stale."""
    digest = hashlib.sha256(" ".join(map(metadata.version, ("pillow", "fontpkg-fira-sans", "fonttools"))).encode())
    game = [Path(package.__path__[0]) for package in (oware_core, oware_handheld)]  # the routes follow its imports
    for sources in (Path(__file__).parent, *game, Path(oware_host.__path__[0], "large")):
        for path in sorted(sources.rglob("*")):
            if path.suffix in (".py", ".po", ".toml", ".txt"):
                digest.update(path.read_bytes())
    folder = user_cache_path("oware", appauthor=False) / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:  # with nowhere to keep them, they are made for this run alone
        folder = Path(tempfile.mkdtemp(prefix="oware-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@cache
def _file(name: str) -> bytes:
    path = _cache_folder() / name
    content = path.read_bytes() if path.is_file() else b""
    if content != framed(SHELF_KIND, content[HEADER_SIZE:]):
        content = _build(name)
        write_atomically(path, content, shared=True)
    return content


def files(looks: list[Look], languages: list[str] = LANGUAGES) -> dict[str, bytes]:
    """With fewer `languages` there are fewer letters too, and one wording for all of those `looks`."""
    only = "".join(f"{language}+" for language in sorted(languages)) if len(languages) < len(LANGUAGES) else ""
    marks = "".join(f"{look.mark}+" for look in looks) if only else ""
    found = {name: _file(name) for name in _FOR_EVERY_HOST}
    found |= {f"{language}.bin": _file(f"{marks}{language}.bin") for language in languages}
    for look in looks:
        packed = "" if look == LOOKS[look.file] else f"{_PACKED}+"
        found[look.file] = _file(packed + look.file)
        found[look.lettering.file] = _file(packed + only + look.lettering.file)
    return dict(sorted(found.items()))


def folder(look: Look) -> Path:
    """Return a folder on this PC that holds a look's files."""
    files([look])
    return _cache_folder()


def _digest(folder: Path) -> bytes:
    paths = [path for path in sorted(folder.glob("*")) if not path.name.endswith(PARTIAL)]
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).digest()


def large_folder() -> Path:
    """Return a folder on this PC that holds the large layout's files."""
    folder, digest = _cache_folder() / "large", _cache_folder() / "large.sha256"
    if not (digest.is_file() and digest.read_bytes() == _digest(folder)):
        from oware_tools.assets import large  # only now, as in `_build`

        for name, content in large.build().items():
            write_atomically(folder / name, content, shared=True)
        write_atomically(digest, _digest(folder), shared=True)
    return folder
