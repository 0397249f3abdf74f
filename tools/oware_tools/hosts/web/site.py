"""The files of the site.

All but the few at the top are in a folder named for their content. So a browser never mixes two versions, and no host
need be told how to cache or to compress them.
"""

import gzip
import hashlib
import html
import io
import json
import re
import shutil
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import oware_core
import oware_handheld
import oware_host
from oware_tools.assets import catalogue, fonts, store
from oware_tools.errors import UsageError
from oware_tools.files import write_atomically
from oware_tools.hosts.web import runtime
from oware_tools.installing import bundle, cutting
from oware_tools.installing.imports import NOT_IN_A_BROWSER, files_under
from oware_tools.languages import ENGLISH, LANGUAGES

_PAGE = Path(__file__).with_name("page")
_AT_THE_TOP = ("worker.js", "manifest.json", "index.html")  # the page last, when all that it needs is there
# It is loaded late, maybe by a page whose version's folder has been replaced since, so it is not in that folder.
_DETECTOR = "oware-jschardet.js"
_VERSION = re.compile(r"oware-[0-9a-f]{12}")
_FIRST_SEEDS = 7  # in the endgame tables that a first game can begin with, while the whole ones load
_MICROPYTHON = b"MicroPython: Copyright (c) 2013-2025 Damien P. George and others, under the same MIT licence.\n"


def _packed(files: dict[str, bytes]) -> bytes:
    """Return a gzipped tar, which is the same whenever the files are."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return gzip.compress(buffer.getvalue(), 6, mtime=0)


def _game() -> dict[str, bytes]:
    """Return the code, compiled if it can be, and the engine's data, by their paths on the runtime's disk."""
    roots = [Path(package.__path__[0]) for package in (oware_core, oware_handheld, oware_host)]
    files = bundle.in_lib(files_under(roots, NOT_IN_A_BROWSER))
    files["lib/traceback.py"] = Path(__file__).with_name("traceback.py").read_bytes()

    def compiled(name: str) -> tuple[str, bytes]:
        if not (name.endswith(".py") and bundle.has_compiler()):
            return name, files[name]
        return name.removesuffix(".py") + ".mpy", b"M" + bundle.compile_module(name[4:], files[name])[1:]

    with ThreadPoolExecutor() as pool:
        return dict(pool.map(compiled, files))


def _versioned(detector_licence: bytes) -> dict[str, bytes]:
    script, wasm = runtime.files(runtime.MICROPYTHON, "micropython.mjs", "micropython.wasm")
    files = {"micropython.js": script, "micropython.wasm": wasm}  # not every host knows that .mjs is JavaScript
    game, assets = _game(), {path.name: path.read_bytes() for path in sorted(store.large_folder().iterdir())}
    for_python = {f"assets/{name}": assets.pop(name) for name in list(assets) if name.endswith((".json", ".bin"))}
    files["game.pack"] = _packed(cutting.least(game, _FIRST_SEEDS) | for_python)
    files["tables.pack"] = _packed({name: game[name] for name in game if name.startswith(cutting.DATA)})
    licences = bundle.root_file("LICENSE"), _MICROPYTHON, b"jschardet:\n" + detector_licence, fonts.licence()
    files["licences.txt"] = b"\n".join(licences)
    files["art.json"] = json.dumps([name for name in assets if name.endswith((".webp", ".ttf"))]).encode()
    page = {path.name: path.read_bytes() for path in sorted(_PAGE.iterdir()) if path.name not in _AT_THE_TOP}
    return files | assets | page


def _worded(text: str, language: str | None) -> str:
    """Put in each {{message}}, and for each {{*message}} its words in every language."""

    def words(found: re.Match) -> str:
        texts = {code: catalogue.messages(True, code)[found[2]][0] for code in LANGUAGES}
        return html.escape(json.dumps(texts) if found[1] else texts[language or ENGLISH])

    text = text.replace("{{language}}", language or "").replace("{{languages}}", " ".join(LANGUAGES))
    return re.sub(r"\{\{(\*?)(\w+\.\w+)\}\}", words, text)


def build(language: str | None = None) -> dict[str, bytes]:
    """Return each file's content by its path. With no `language`, the game starts in each visitor's own."""
    detector, licence = runtime.files(runtime.JSCHARDET, "dist/jschardet.esm.min.js", "LICENSE")
    versioned = _versioned(licence)
    tops = {name: _worded((_PAGE / name).read_text("utf-8"), language) for name in _AT_THE_TOP}
    digest = hashlib.sha256(b"".join(versioned.values()) + detector + "".join(tops.values()).encode())
    version = f"oware-{digest.hexdigest()[:12]}"
    files = {f"{version}/{name}": content for name, content in versioned.items()} | {_DETECTOR: detector}
    listed = ", ".join(json.dumps(name) for name in files)
    return files | {
        name: text.replace("{{version}}", version).replace('"{{files}}"', listed).encode()
        for name, text in tops.items()
    }


def write(files: dict[str, bytes], folder: Path) -> None:
    """Write the site in place of an earlier one, and leave all else in the folder alone."""
    for name in _AT_THE_TOP:
        if (folder / name).exists() and not _VERSION.search((folder / name).read_text("utf-8", "replace")):
            raise UsageError(f"{folder / name} is not Oware's, and would be overwritten; give a folder of its own")
    for name, content in files.items():
        write_atomically(folder / name, content)
    for path in folder.iterdir():
        if _VERSION.fullmatch(path.name) and f"{path.name}/game.pack" not in files:
            shutil.rmtree(path)
