"""The room that files take on a FAT drive, which gives out whole clusters to them and to their folders."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath

from oware_tools.files import PARTIAL

_SLOT = 32  # bytes, in a folder
_LETTERS_A_SLOT = 13


def clusters(size: int, cluster: int) -> int:
    return -(-size // cluster)


def _slots(name: str) -> int:
    """Any name but a short one in capitals may be written out in further slots. Some systems spare a few of those."""
    return 1 + (0 if re.fullmatch(r"[A-Z0-9_]{1,8}(\.[A-Z0-9_]{1,3})?", name) else clusters(len(name), _LETTERS_A_SLOT))


def folder_clusters(paths: Iterable[str], cluster: int, writing: bool = False) -> dict[PurePosixPath, int]:
    """Return the clusters of each folder on those paths. The top one has a place of its own, and takes none.

    While `writing`, a folder also holds a file's temporary name, and the gap that the last such name has left.
    """
    names = defaultdict(set)
    for path in map(PurePosixPath, paths):
        for inner in (path, *path.parents[:-2]) if len(path.parts) > 1 else ():
            names[inner.parent].add(inner.name)
    return {
        folder: clusters(
            _SLOT * (2 + sum(map(_slots, inside)) + 2 * writing * _slots(max(inside, key=len) + PARTIAL)), cluster
        )
        for folder, inside in names.items()
    }


def bytes_taken(files: dict[str, bytes], cluster: int) -> int:
    """Return what they take when copied to an empty drive."""
    contents = sum(clusters(len(content), cluster) for content in files.values())
    return cluster * (contents + sum(folder_clusters(files, cluster).values()))
