"""Putting the game on a drive without losing anything that the owner had there.

A file in our way that the manifest does not list belongs to the owner, and is moved to the backup folder.
"""

import sys
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from tqdm import tqdm

from oware_handheld.devices.boards import BOARDS
from oware_tools.errors import UsageError
from oware_tools.files import PARTIAL, sync_drives, write_atomically
from oware_tools.installing import fat, manifest, second_copy
from oware_tools.installing.drive import Drive, shadows
from oware_tools.installing.manifest import BACKUP, MANIFEST, OUR_FOLDERS

_SHADOW_BYTES = 4096  # of the ._ file that macOS puts beside another


@dataclass
class Plan:
    write: dict[str, bytes]
    delete: list[str]
    back_up: list[str]
    before: set[str]  # the manifest's lines as found
    after: set[str]


def _in_the_way(root: Path, files: dict[str, bytes], listed: set[str]) -> set[str]:
    """Return the files that we would replace, that would run in place of ours, or that we left before."""
    names = set(files) | ({"code.txt"} if "code.py" in files else set()) | manifest.names(listed) - {"code.py"}
    for name in files:
        if name.startswith("lib/") and name.endswith((".py", ".mpy")):
            names |= {name.rsplit(".", 1)[0] + suffix for suffix in (".py", ".mpy")}
    for path in (path for folder in OUR_FOLDERS for path in (root / folder).rglob("*")):
        if path.suffix in (".py", ".mpy") and not path.name.startswith("._"):
            names.add(path.relative_to(root).as_posix())
    return {name for name in names if (root / name).exists()}


def plan(drive: Drive, files: dict[str, bytes]) -> Plan:
    root = drive.path
    listed, installed = manifest.read(root), (root / MANIFEST).exists()
    left_alone = {line for line in listed if manifest.names({line}) == {"code.py"} - files.keys()}
    steps = Plan(dict(files), [], [], listed, manifest.entries(files) | left_alone)
    for name in sorted(_in_the_way(root, files, listed)):
        content = (root / name).read_bytes() if (root / name).is_file() else None
        if content is not None and content == files.get(name):
            del steps.write[name]
            if not name.startswith((*OUR_FOLDERS, "code.py")) and name not in manifest.names(listed):
                steps.after.remove(manifest.entry(name, content))  # the owner's own copy of a library
        elif content is not None and (
            manifest.entry(name, content) in listed or _is_damage(name, content, files, installed)
        ):
            steps.delete.append(name)
        else:
            steps.back_up.append(name)
    # This comes when the smaller files have filled the drive's gaps, since it must be in one piece.
    if copy := second_copy.wanted(root, BOARDS.get(drive.board_id)):
        steps.write[second_copy.NAME] = copy
    steps.write = dict(sorted(steps.write.items(), key=lambda item: item[0] == "code.py"))
    return steps


def _is_damage(name: str, content: bytes, files: dict[str, bytes], installed: bool) -> bool:
    """Whether a file that is not as we wrote it holds none of the owner's work. Nobody edits our binary files."""
    if name.endswith((".bin", ".mpy")) and name.startswith(OUR_FOLDERS) and name in files:
        return True
    return installed and manifest.is_a_remnant(content, files.get(name, b""))


def _leftovers(root: Path, steps: Plan) -> list[Path]:
    ours = manifest.names(steps.before | steps.after) | {MANIFEST}
    found = {shadow for name in ours for shadow in shadows(root, name) if shadow.is_file()}
    return sorted(
        found
        | {*root.glob(f"*{PARTIAL}"), *root.glob(f"lib/**/*{PARTIAL}"), *root.glob(f"{second_copy.FOLDER}/*{PARTIAL}")}
    )


def bytes_needed(drive: Drive, steps: Plan) -> int:
    """Return the most by which the drive fills, which is at the end, when there are two manifests for a moment."""
    root, cluster = drive.path, drive.cluster()
    if not steps.write:
        return 0
    freed = [root / name for name in (*steps.delete, MANIFEST) if (root / name).is_file()] + _leftovers(root, steps)
    sizes = [
        *map(len, steps.write.values()),
        len(manifest.text(steps.before | steps.after)),
        len(manifest.text(steps.after)),
    ]
    sizes += [_SHADOW_BYTES] * 2 * (sys.platform == "darwin")
    clusters = sum(fat.clusters(size, cluster) for size in sizes)
    clusters -= sum(fat.clusters(path.stat().st_size, cluster) for path in freed)
    there = {
        path.relative_to(root).as_posix()
        for folder in ("lib", BACKUP, second_copy.FOLDER)
        for path in (root / folder).rglob("*")
    }
    to_be = there - {*steps.delete} | {*steps.write, MANIFEST, *(f"{BACKUP}/{name}" for name in steps.back_up)}
    have = fat.folder_clusters(there, cluster)
    for folder, wanted in fat.folder_clusters(to_be, cluster, writing=True).items():
        clusters += max(0, wanted - have.get(folder, (root / folder).is_dir()))
    return clusters * cluster


def has_room(drive: Drive, files: dict[str, bytes]) -> bool:
    return bytes_needed(drive, plan(drive, files)) <= drive.free_bytes()


def _back_up(root: Path, name: str) -> Path:
    first = root / BACKUP / name
    numbered = (first.with_stem(f"{first.stem}-{number}") for number in count(2))
    target = next(path for path in numbered if not path.exists()) if first.exists() else first
    target.parent.mkdir(parents=True, exist_ok=True)
    return (root / name).rename(target)


def _write(root: Path, name: str, content: bytes) -> None:
    write_atomically(root / name, content)
    for shadow in shadows(root, name):
        shadow.unlink(missing_ok=True)


def _remove_empty_folders(root: Path) -> None:
    """Another release, or an install from source, may have had folders that this one has no use for."""
    for path in sorted((path for folder in OUR_FOLDERS for path in (root / folder).glob("**/")), reverse=True):
        if not any(path.iterdir()):
            path.rmdir()


def install(drive: Drive, files: dict[str, bytes]) -> list[Path]:
    """Make the drive hold `files`, and return where the owner's files went."""
    root = drive.path
    try:
        steps = plan(drive, files)
        needed, free = bytes_needed(drive, steps), drive.free_bytes()
        if needed > free:
            raise UsageError(f"{root} is too full: Oware needs {-(-needed // 1024)} KB, and {free // 1024} KB is free")
        for path in _leftovers(root, steps):
            path.unlink()
        for name in steps.delete:
            (root / name).unlink()
        _remove_empty_folders(root)
        # Listed before they are written, so that after an interruption they are known to be ours.
        _write(root, MANIFEST, manifest.text(steps.before | steps.after))
        backups = [_back_up(root, name) for name in steps.back_up]
        total = sum(map(len, steps.write.values()))
        with tqdm(desc="copying", total=total, unit="B", unit_scale=True, disable=None) as bar:
            for name, content in steps.write.items():
                if name == "code.py":  # the last of all, since writing it starts the game
                    _write(root, MANIFEST, manifest.text(steps.after))
                _write(root, name, content)
                bar.update(len(content))
        if "code.py" not in steps.write:
            _write(root, MANIFEST, manifest.text(steps.after))
    except OSError as error:
        raise UsageError(f"the install stopped at {error.filename or root}: {error.strerror}; run it again to mend it")
    sync_drives()
    return backups
