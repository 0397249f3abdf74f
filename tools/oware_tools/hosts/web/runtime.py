"""What the page runs on, from its makers' npm packages. Each is fetched once, and checked every time."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from oware_tools.errors import UsageError
from oware_tools.files import write_atomically


class Package(NamedTuple):
    name: str
    release: str  # as npm knows it
    sha512: str


MICROPYTHON = Package(
    "MicroPython",
    "@micropython/micropython-webassembly-pyscript@1.27.0",
    "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA==",
)
JSCHARDET = Package(
    "jschardet",
    "jschardet@4.1.0",
    "ighRZ11mb6l4m+xSKoivuqNj44qkObODXsAnnkkfYcY4JfYRnEgAe/w1c3mbnJtTQmLtfebAUfXGsUGUJImexg==",
)


def _is_pinned(package: Package, packed: bytes) -> bool:
    return hashlib.sha512(packed).digest() == base64.b64decode(package.sha512)


def _fetch(package: Package) -> bytes:
    npm = shutil.which("npm")
    if not npm:
        raise UsageError(
            f"the page needs {package.name}, which is fetched with npm, and there is no npm here; "
            "install Node.js from nodejs.org, and try again"
        )
    with tempfile.TemporaryDirectory() as folder:
        run = subprocess.run(
            (npm, "pack", "--ignore-scripts", "--loglevel=error", package.release),
            cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace",
        )  # fmt: skip
        fetched = [path.read_bytes() for path in Path(folder).glob("*.tgz")]
    if run.returncode or not fetched:
        raise UsageError(
            f"npm could not fetch {package.release}; is this PC online? It said:\n{run.stderr.strip()[:600]}"
        )
    if not _is_pinned(package, fetched[0]):
        raise UsageError(f"what npm fetched is not {package.release} as it was published, so it was not used")
    return fetched[0]


def files(package: Package, *names: str) -> list[bytes]:
    path = user_cache_path("oware", appauthor=False) / f"{package.name.lower()}.tgz"
    packed = path.read_bytes() if path.is_file() else b""
    if not _is_pinned(package, packed):
        packed = _fetch(package)
        try:
            write_atomically(path, packed, shared=True)
        except OSError:
            pass  # with nowhere to keep it, it is fetched each time
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        return [file.read() for name in names if (file := archive.extractfile(f"package/{name}"))]
