import itertools
import os
import re
import shutil
import struct
import subprocess
import sys
import zipfile
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest

from oware_core.engine.book import ENTRY, RARITY
from oware_core.engine.tables import data_folder, table_bytes
from oware_handheld.devices.boards import BOARDS
from oware_tools import files
from oware_tools.bench.board import run_program
from oware_tools.errors import BoardCodeError
from oware_tools.installing import (
    bundle,
    cutting,
    drive,
    fat,
    folding,
    install,
    manifest,
    private_names,
    second_copy,
    shortening,
)
from oware_tools.installing.identifiers import Identifiers

BOOT_OUT = "Adafruit CircuitPython {} on 2025-10-01; A Board with a chip\r\nBoard ID:{}\r\nUID:00\r\n"
ROOT = Path(__file__).resolve().parents[1]
COMPILE = cache(bundle.compile_module)
PYBADGE = bundle.looks_for(BOARDS["pybadge"], False)
ASSETS = "lib/oware_handheld/assets/"


@pytest.fixture(autouse=True)
def compiled_once(monkeypatch):
    monkeypatch.setattr(bundle, "compile_module", COMPILE)
    monkeypatch.setattr("os.sync", lambda: None, raising=False)
    monkeypatch.setattr("os.fsync", lambda file: None)


def make_drive(path, version="10.0.3", board="pybadge", **owned):
    for name, content in ({"boot_out.txt": BOOT_OUT.format(version, board)} | owned).items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(content)
    return path


def contents(path):
    return {file.relative_to(path).as_posix(): file.read_bytes() for file in path.rglob("*") if file.is_file()}


def test_an_install_is_circuitpython_mpy_with_licences(oware, tmp_path):
    assert oware("install", make_drive(tmp_path / "d"))[0] == 0
    found = contents(tmp_path / "d")
    assert [name for name in found if name.endswith(".py")] == ["code.py"]
    assert all(content[:2] == b"C\x06" for name, content in found.items() if name.endswith(".mpy"))
    assert sorted(name for name in found if "adafruit" in name) == [
        f"lib/adafruit_display_text/{name}" for name in ("LICENSE", "__init__.mpy", "label.mpy")
    ]
    assert all(words in found[ASSETS + "OFL.txt"] for words in (b"SIL OPEN FONT LICENSE", b"Mozilla", b"Zhekov"))


def seeds_in_endgame(found):
    return [12 + table_bytes("endgame.bin", seeds) for seeds in range(13)].index(
        len(found["lib/oware_core/data/endgame.bin"])
    )


def fits_picopad(path):
    """487 KB in 512-byte clusters. A folder has an entry for each name, and one more for each 13 letters of it."""
    clusters = 0
    for found in path.rglob("*"):
        names = [entry.name for entry in found.iterdir()] if found.is_dir() else []
        size = 32 * (2 + sum(2 + len(name) // 13 for name in names)) if names else found.stat().st_size
        clusters += -(-size // 512)
    return clusters <= 2 * 487


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_gets_pictures_of_its_own_size_and_the_longest_endgame_table_that_fits(oware, tmp_path, board):
    status, out, _ = oware("install", make_drive(tmp_path / "d", board=board))
    found, small = contents(tmp_path / "d"), board == "pajenicko_picopad"
    own = "{}-{}x{}.bin".format("mono" if BOARDS[board].mono else "full", *BOARDS[board].size)
    assert status == 0 and {name for name in found if "/full-" in name} | {ASSETS + own} == {ASSETS + own} <= set(found)
    seeds = {"pajenicko_picopad": 6, "pybadge": 11}.get(board, 12)
    assert (seeds_in_endgame(found), f"stops at {seeds} seeds" in out) == (seeds, seeds < 12)
    assert fits_picopad(tmp_path / "d") == small


def test_the_book_and_the_narrow_sets_take_what_room_is_left_and_the_book_loses_its_rarest_first():
    whole = {cutting.DATA + path.name: path.read_bytes() for path in Path(data_folder()).glob("*.bin")}

    def cut(room):
        files, seeds = cutting.cut_to_fit(whole, lambda files: sum(map(len, files.values())) <= room)
        book = set(struct.iter_unpack(ENTRY, files[cutting.DATA + "book.bin"][12:]))
        return seeds, files[cutting.DATA + "evaluation.bin"] == whole[cutting.DATA + "evaluation.bin"], book

    size = sum(map(len, cutting.least(whole, 11).values()))
    least, more, most = cut(size), cut(size + 160_000), cut(10**7)
    assert (least[:2], more[:2], most[:2]) == ((11, False), (11, True), (12, True))
    assert len(least[2]) == 256 and least[2] < more[2] < most[2]
    assert max(entry[RARITY] for entry in more[2]) < min(entry[RARITY] for entry in most[2] - more[2])


def test_a_drive_with_the_owner_s_things_on_it_gets_a_shorter_table(oware, tmp_path, monkeypatch):
    monkeypatch.setattr(drive.Drive, "cluster", lambda self: 512)
    monkeypatch.setattr(drive.Drive, "free_bytes", lambda self: 930_000)
    assert "stops at 9 seeds" in oware("install", make_drive(tmp_path / "d"))[1]
    assert seeds_in_endgame(contents(tmp_path / "d")) == 9


def test_the_owner_s_files_are_backed_up_and_no_backup_is_overwritten(oware, tmp_path):
    owned = {
        "code.py": "first",
        "code.txt": "runs first",
        "lib/adafruit_display_text/label.py": "old",
        "notes.txt": "n",
    }
    path = make_drive(tmp_path / "d", **owned)
    for _ in range(2):
        oware("install", path)
    (path / "code.py").write_text("second")
    oware("install", path)
    assert contents(path / "oware_backup") == {
        "code.py": b"first",
        "code-2.py": b"second",
        "code.txt": b"runs first",
        "lib/adafruit_display_text/label.py": b"old",
    }
    assert (path / "notes.txt").exists() and (path / "code.py").read_bytes() == (ROOT / "code.py").read_bytes()


def test_an_owner_s_main_py_is_said_to_be_shadowed(oware, tmp_path):
    assert "Your main.py is untouched, but" in oware("install", make_drive(tmp_path / "d", **{"main.py": "mine"}))[1]


def test_uninstalling_leaves_the_drive_as_it_was_but_for_the_save(oware, tmp_path):
    licence = bundle.bundle(PYBADGE)["lib/adafruit_display_text/LICENSE"].decode()
    owned = {"code.py": "first", "main.py": "m", "lib/adafruit_display_text/label.py": "old", "lib/x.py": "x"}
    path = make_drive(tmp_path / "d", **owned, **{"lib/adafruit_display_text/LICENSE": licence})
    before = contents(path), sorted(path.rglob("*"))
    assert "not on" in oware("uninstall", path)[2]
    oware("install", path, "--source")
    oware("install", path)
    status, out, _ = oware("uninstall", path)
    assert "oware_save folder" in out and contents(path)[second_copy.NAME] == second_copy.blank(BOARDS["pybadge"])
    shutil.rmtree(path / second_copy.FOLDER)
    assert (status, contents(path), sorted(path.rglob("*"))) == (0, *before) and "Put back your code.py" in out


def test_uninstalling_puts_back_the_latest_backup_and_loses_nothing(oware, tmp_path):
    path = make_drive(tmp_path / "d")
    for code in ("first", "second"):
        (path / "code.py").write_text(code)
        oware("install", path)
    (tmp_path / "outside").write_text("")
    with (path / manifest.MANIFEST).open("a") as listed:
        print(manifest.entry("lib/../../outside", b""), file=listed)
    assert "still in" in oware("uninstall", path)[1] and (tmp_path / "outside").exists()
    assert {name: contents(path)[name] for name in contents(path) if ".py" in name} == {
        "code.py": b"second",
        "oware_backup/code.py": b"first",
    }
    oware("install", path)
    (path / "code.py").write_text("edited")
    assert "Left code.py" in oware("uninstall", path)[1] and contents(path)["code.py"] == b"edited"


DAMAGE = {
    "emptied": lambda content: b"",
    "cut short": lambda content: content[:100],
    "zeroed": lambda content: bytes(len(content)),
    "half erased": lambda content: content[:200].ljust(len(content), b"\xff"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
@pytest.mark.parametrize("then", ["install", "lose the list and install", "nothing", "an earlier release's install"])
def test_what_an_early_unplug_left_of_our_files_is_never_put_back_as_the_owner_s(oware, tmp_path, damage, then):
    path = make_drive(tmp_path / "d", **{"code.py": "mine", "lib/adafruit_display_text/label.mpy": "C mine"})
    before = contents(path)
    oware("install", path)
    for name in ("code.py", "lib/adafruit_display_text/label.mpy", "lib/oware/a/a.mpy"):
        (path / name).write_bytes(damage((path / name).read_bytes()))
    if then.startswith("lose"):
        (path / manifest.MANIFEST).write_text("")
    if then.startswith("an earlier"):  # which took it for the owner's
        (path / "code.py").rename(path / "oware_backup/code-2.py")
    if then != "nothing":
        assert "Kept your file" not in oware("install", path)[1]
    assert "Put back your code.py" in oware("uninstall", path)[1]
    left = {name: content for name, content in contents(path).items() if not name.startswith(second_copy.FOLDER)}
    assert before.items() <= left.items() and not [name for name in left if "oware" in name]


def test_no_shadow_of_macos_is_left(oware, tmp_path, monkeypatch):
    def as_macos(target, content):
        files.write_atomically(target, content)
        for made in (target, target.with_name(target.name + files.PARTIAL), *[target.parent] * (target.parent != path)):
            made.with_name("._" + made.name).write_bytes(bytes(4096))

    path = make_drive(tmp_path / "d", **{"._mine.py": ""})
    monkeypatch.setattr(install, "write_atomically", as_macos)
    assert oware("install", path)[0] == 0 and [*path.rglob("._*")] == [path / "._mine.py"]


def free_on_fat(folder, kb, cluster):
    """What is free once a folder's files are copied to a real FAT image of that size."""
    if not shutil.which("mformat"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this needs mtools")
    image = folder.with_suffix(".img")
    image.unlink(missing_ok=True)
    shape = ["-T", str(2 * kb), "-h", "1", "-s", "2", "-c", str(cluster // 512), "-d", "1", "-r", "32"]
    subprocess.run(["mformat", "-C", "-i", image, *shape, "::"], check=True)
    subprocess.run(["mcopy", "-s", "-i", image, *folder.iterdir(), "::"], check=True)
    listing = subprocess.run(["mdir", "-i", image, "::"], check=True, capture_output=True, text=True).stdout
    return int(re.search(r"([\d ]+) bytes free", listing)[1].replace(" ", ""))


@pytest.mark.parametrize(
    ("board", "kb", "cluster"), [("pajenicko_picopad", 508, 512), ("pybadge", 2048, 1024), ("pygamer", 8192, 2048)]
)
def test_the_room_needed_is_never_short_on_a_real_fat_image_and_little_over(
    oware, tmp_path, monkeypatch, board, kb, cluster
):
    path, needed = make_drive(tmp_path / "d", board=board, **{"code.py": "mine", "lib/mine.py": "x" * 3000}), []
    bytes_needed = install.bytes_needed
    monkeypatch.setattr(drive.Drive, "cluster", lambda self: cluster)
    monkeypatch.setattr(install, "bytes_needed", lambda *given: needed.append(bytes_needed(*given)) or needed[-1])
    for language in ("en", "pt"):  # the second replaces some of the first
        free = free_on_fat(path, kb, cluster)
        monkeypatch.setattr(drive.Drive, "free_bytes", lambda self, free=free: free)
        assert oware("install", path, "--language", language)[0] == 0
        taken, second_manifest = free - free_on_fat(path, kb, cluster), (path / manifest.MANIFEST).stat().st_size
        assert taken + second_manifest <= needed[-1] <= taken + 2 * second_manifest + 20 * cluster


def test_a_folder_s_clusters_follow_its_names():
    short, long = ([f"lib/{name}{at}.PY" for at in range(14)] for name in ("A", "a_name_that_is_long"))
    assert [sum(fat.folder_clusters(paths, 512).values()) for paths in (short, long, ["code.py"])] == [1, 3, 0]


def test_windows_is_asked_for_the_drive_s_cluster(monkeypatch, tmp_path):
    def free_space(root, sectors, sector_bytes, *others):
        sectors._obj.value, sector_bytes._obj.value = 1, 512
        return 1

    monkeypatch.setattr(drive, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(
        "ctypes.windll", SimpleNamespace(kernel32=SimpleNamespace(GetDiskFreeSpaceW=free_space)), raising=False
    )
    assert drive.Drive(tmp_path, "pajenicko_picopad", 10).cluster() == 512


def test_a_bootloader_is_told_to_install_circuitpython_first(oware, tmp_path, monkeypatch):
    monkeypatch.setattr(drive, "MOUNTS", (str(tmp_path),))
    (tmp_path / "RPI-RP2").mkdir()
    (tmp_path / "RPI-RP2/INFO_UF2.TXT").write_text("UF2 Bootloader v3.0")
    for given in ((), ("RPI-RP2",)):
        assert re.search("install CircuitPython first.*circuitpython.org", oware("install", *given)[2])


def test_without_mpy_cross_the_game_plays_and_the_installer_says_what_to_do(tmp_path):
    program = (
        "import sys; sys.modules['mpy_cross'] = sys.modules['pytest'] = None; from oware_tools.cli import main;"
        "import oware_tools.hosts.web.site as site; assert 'lib/oware_core/game.py' in site._game();"
        "print([main(line.split()) for line in ('--headless', 'install --zip o --source', 'install --zip o')])"
    )
    run = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout.endswith("[0, 0, 2]\n") and "--mpy-cross" in run.stderr, run.stderr


def test_stale_files_go(oware, tmp_path):
    fresh, used = make_drive(tmp_path / "fresh"), make_drive(tmp_path / "used")
    install.install(
        drive.find_drive(used),
        bundle.bundle(bundle.looks_for(None, False), True) | {"lib/oware_core/data/old.bin": b"old"},
    )
    for path in (fresh, used):
        oware("install", path)
    assert contents(used) == contents(fresh)


def test_an_install_interrupted_anywhere_is_mended_and_code_py_comes_last(oware, tmp_path, monkeypatch):
    whole = make_drive(tmp_path / "whole", **{"code.py": "mine"})
    oware("install", whole)
    for writes in range(0, len(bundle.bundle(PYBADGE)) + 2, 8):
        path, done = make_drive(tmp_path / str(writes), **{"code.py": "mine"}), itertools.count()

        def unplugged(target, content, writes=writes, done=done):
            if next(done) >= writes:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.with_name(target.name + files.PARTIAL).write_bytes(content[:9])
                raise OSError(5, "Input/output error")
            files.write_atomically(target, content)

        with monkeypatch.context() as patch:
            patch.setattr(install, "write_atomically", unplugged)
            assert "run it again" in oware("install", path)[2]
        assert contents(path).get("code.py", b"mine") == b"mine"
        oware("install", path)
        assert contents(path) == contents(whole)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("old", "9 or later"),
        ("unknown", "--home-built"),
        ("full", "too full"),
        ("locked", "read-only"),
        ("bare", "boot_out.txt"),
    ],
)
def test_a_drive_that_will_not_do_is_left_untouched(oware, tmp_path, monkeypatch, fault, cause):
    path = make_drive(
        tmp_path / "d", "8.2.10" if fault == "old" else "9.0.0", "clue" if fault == "unknown" else "pygamer"
    )
    if fault == "full":
        monkeypatch.setattr(drive.Drive, "free_bytes", lambda self: 100_000)
    if fault == "bare":
        (path / "boot_out.txt").unlink()
    path.chmod(0o555 if fault == "locked" else 0o755)
    before = contents(path)
    status, _, err = oware("install", path)
    assert (status, contents(path)) == (2, before) and cause in err


def test_it_finds_one_drive_and_will_not_choose_between_two(oware, tmp_path, monkeypatch):
    monkeypatch.setattr(drive, "MOUNTS", (str(tmp_path),))
    assert "no CIRCUITPY drive" in oware("install")[2]
    make_drive(tmp_path / "CIRCUITPY")
    assert oware("install")[0] == 0
    make_drive(tmp_path / "CIRCUITPY1")
    assert "found 2 drives" in oware("install")[2]


def test_a_home_built_board_keeps_its_code_py(oware, tmp_path):
    path = make_drive(tmp_path / "d", board="raspberry_pi_pico", **{"code.py": "mine"})
    status, out, _ = oware("install", path, "--home-built")
    assert status == 0 and "nothing starts them yet" in out and "reset" not in out
    assert (path / "code.py").read_text() == "mine" and (path / "lib/oware_core/game.mpy").exists()


@pytest.mark.parametrize("language", ["fr", "pt"])  # which take the most room
def test_a_zip_for_no_board_fits_the_smallest_drive(oware, tmp_path, language):
    oware("install", "--zip", "o.zip", "--language", language)
    zipfile.ZipFile(tmp_path / "o.zip").extractall(make_drive(tmp_path / "dragged"))
    assert fits_picopad(tmp_path / "dragged")


@pytest.mark.parametrize(
    ("arguments", "cause"), [(("--zip", "o.zip", "--board", "gameboy"), "pybadge"), (("--board", "pybadge"), "--zip")]
)
def test_a_board_that_will_not_do_is_named(oware, arguments, cause):
    status, _, err = oware("install", *arguments)
    assert status == 2 and cause in err


@pytest.mark.parametrize("board", ["pybadge", "pajenicko_picopad"])
def test_a_zip_for_a_board_holds_what_an_install_writes(oware, tmp_path, board):
    oware("install", make_drive(tmp_path / "installed", board=board))
    oware("install", "--zip", "o.zip", "--board", board)
    zipfile.ZipFile(tmp_path / "o.zip").extractall(make_drive(tmp_path / "dragged", board=board))
    assert contents(tmp_path / "dragged") == contents(tmp_path / "installed")


def test_a_compiler_that_is_not_there_is_named(oware):
    assert "cannot run ./mpy" in oware("install", "--zip", "o.zip", "--mpy-cross", "./mpy")[2]


def test_a_wheel_plays_and_installs_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    program = (
        "import oware_core, oware_handheld, oware_tools.cli as cli;"
        "assert all('site' in module.__file__ for module in (oware_core, oware_handheld, cli));"
        "cli.main(['install', '--source', '--zip', 'o.zip']); cli.main(['--headless', '--keys', 'a down a a'])"
    )
    run = subprocess.run([sys.executable, "-c", program], cwd=tmp_path / "site", capture_output=True, text=True)
    assert run.stdout.endswith("0-0-S\n"), run.stderr
    for folder in ("lib/oware_host", "tools/oware_tools/hosts/web"):
        shipped = {name for name in contents(ROOT / folder) if "__pycache__" not in name}
        assert shipped <= set(contents(tmp_path / "site" / folder.partition("/")[2]))
    assert set(bundle.bundle(bundle.looks_for(None, False), True, languages=["en"])) < set(
        zipfile.ZipFile(tmp_path / "site/o.zip").namelist()
    )


@pytest.mark.parametrize("names", [1, 200])
def test_every_compiled_module_has_a_constant_and_does_what_it_did(micropython, names):
    source = "".join(f"a{at} = {at}\n" for at in range(names)) + "if a0 == 0:\n    print(a0)"
    compiled = COMPILE("plain", source.encode())
    assert compiled[5 + (names > 127)] == 1  # the count of constants, after that of names
    assert run_program(micropython, "import plain", {"plain.mpy": compiled}).console == "0"


def test_shortening_the_modules_paths_leaves_what_the_program_does(micropython):
    sources = {
        "own.deep.page": "class Page:\n    def __init__(self):\n        self._text = 'kept'\n",
        "own.deep.leaf": """
from own.deep import page
from own.deep.page import Page as Base
class Leaf(Base):
    def __init__(self):
        super().__init__()
        self._count = 2
    def _on_a(self):
        return "pressed"
    def show(self, key):
        from own.deep import page as again
        return self._text, self._count, getattr(self, "_on_" + key, None)(), again.Page is page.Page is Base
""",
    }
    names = shortening.short_names(sources)
    names = {name: short.replace(".a.", ".z.") for name, short in names.items()}  # beside the game's own
    files = {
        f"drive/lib/{names[name].replace('.', '/')}.mpy": COMPILE(
            name, shortening.shortened(name, text.encode(), names)
        )
        for name, text in sources.items()
    }
    program = shortening.shortened("main", b"from own.deep.leaf import Leaf\nprint(Leaf().show('a'))", names).decode()
    assert "own" not in program
    assert run_program(micropython, program, files).console == "('kept', 2, 'pressed', True)"


def test_sharing_private_names_leaves_what_the_program_does(micropython):
    sources = {
        "own.page": "def _one(): return 1\nclass Page:\n    def __init__(self): self._text = self._seen = _one()",
        "own.other": "def _two(_by): return _by\ndef _three(): return 3\ndef both(): return _two(_by=2), _three()",
        "own.leaf": """
from own.page import Page
class Leaf(Page):
    def __init__(self):
        super().__init__()
        self._count = 4
    def _on_a(self):
        return 5
    def show(self, page):
        return self._text, self._count, getattr(self, "_on_" + "a")(), page._seen
""",
    }
    names = private_names.short_private_names({name: text.encode() for name, text in sources.items()})
    assert [list(each) for each in names.values()] == [["_one", "_text"], ["_three", "_two"], ["_count", "_text"]]
    assert len({short for each in names.values() for short in each.values()}) == 3
    files = {f"own/{name[4:]}.py": private_names.renamed(text.encode(), names[name]) for name, text in sources.items()}
    program = "from own.leaf import Leaf; from own.other import both; print(Leaf().show(Leaf()), both())"
    assert run_program(micropython, program, files).console == "(1, 4, 5, 1) (2, 3)"


def test_shortening_identifiers_leaves_what_the_program_does(micropython):
    sources = {
        "own.page": """
from collections import namedtuple
Place = namedtuple("Place", "across downwards")
def describe(**values):
    return sorted(values)
class Page:
    def __init__(self, heading, number):
        self.heading, self.across, self.bookmark = heading, Place(1, 2).across, number
    def append(self, paragraph):
        return [].append(paragraph), [paragraph + b for b in "12"], getattr(self, "bookmark"), describe(margin=1)
""",
        "own.leaf": "from own.page import Page\ndef opened(margin):\n    return Page('A', margin)",
    }
    names = Identifiers({name: text.encode() for name, text in sources.items()})
    assert sorted(names.shared) == ["describe", "heading", "opened"]
    files = {f"own/{name[4:]}.py": names.shortened(name, text.encode()) for name, text in sources.items()}
    assert b"paragraph" not in files["own/page.py"] and b"number" not in files["own/page.py"]
    program = names.shortened("main", b"from own.leaf import opened; print(opened(3).heading, opened(3).append('x'))")
    files["program.py"] = program
    assert run_program(micropython, "import program", files).console == "A (None, ['x1', 'x2'], 3, ['margin'])"


def test_sharing_private_names_changes_nothing_but_the_names():
    source = "@wrap\nclass {0}:\n    def {1}(self):\n        a, b = 'é _row', f'{{self.{1}}}'; c, d = {0}, self.{1}\n"
    renamed = private_names.renamed(source.format("_Page", "_row").encode(), {"_Page": "_0", "_row": "_1"})
    assert renamed.decode() == source.format("_0", "_1")


@pytest.mark.parametrize(
    "source", ["import own.page", "__import__('own.page')", "sys.modules['own.page']", "open(__file__)", "__name__"]
)
def test_code_that_counts_on_a_module_s_real_path_is_refused(source):
    with pytest.raises(BoardCodeError, match="by another name"):
        shortening.shortened("own.leaf", source.encode(), shortening.short_names(["own.page", "own.leaf"]))


def test_importing_a_folder_that_a_board_does_not_have_is_refused():
    with pytest.raises(BoardCodeError, match="no folder"):
        shortening.shortened("own.leaf", b"from own import deep", shortening.short_names(["own.deep.page", "own.leaf"]))


CONSTANTS = "from micropython import const\nWIDE = const(3)\nWIDER = const(WIDE + 1)\nKEY = const('a')\n"


def test_folding_declared_constants_leaves_what_the_program_does(micropython):
    sources = {
        "own.sizes": CONSTANTS,
        "own.words": "from own.sizes import WIDE\nfrom micropython import const\nTWICE = const(2 * WIDE)\n"
        'LANGUAGE = "en"\nEN, FR = LANGS = (0, 1)\nLANGUAGE = "fr"\n',
        "own.leaf": """
from own import sizes, words
from own.sizes import KEY as K, WIDER
from own.words import FR, LANGUAGE
def show():
    from own.words import TWICE
    return sizes.WIDE + 1, WIDER, K, TWICE, words.TWICE, words.LANGS, FR, LANGUAGE
""",
    }
    folded = folding.folded({name: source.encode() for name, source in sources.items()})
    files = {f"{name.replace('.', '/')}.mpy": COMPILE(name, source) for name, source in folded.items()}
    program = "import own.leaf; print(own.leaf.show(), 'own.sizes' in sys.modules)"
    assert run_program(micropython, program, files).console == "(4, 4, 'a', 6, 6, (0, 1), 1, 'fr') False"


@pytest.mark.parametrize(
    ("sizes", "leaf"),
    [
        ("WIDE = 4", ""),
        ("def widen():\n    global WIDE\n    WIDE += 1", ""),
        ("del WIDE", ""),
        ("", "from own.sizes import WIDE\ndef draw(WIDE): pass"),
        ("", "from own.sizes import WIDE\nfor WIDE in (): pass"),
        ("", "from own.sizes import WIDE\nfrom elsewhere import WIDE"),
        ("", "from own import sizes\nsizes.WIDE = 4"),
        ("", "from own import sizes\nsizes = None"),
        ("", "from own.go_between import WIDE"),
        ("", "from own import go_between\nprint(go_between.WIDE)"),
        ("", "from own import sizes\nsetattr(sizes, 'WIDE', 4)"),
        ("def area(): pass", "from own import sizes\ngetattr(sizes, 'WIDE', 0)"),
        ("globals().get('WIDE')", ""),
        ("", "from own.sizes import *"),
        ("BASE = 2\nTWICE = const(2 * BASE)", ""),
    ],
)
def test_a_constant_that_might_change_or_is_taken_at_second_hand_is_refused(sizes, leaf):
    sources = {"own.sizes": CONSTANTS + sizes, "own.go_between": "from own.sizes import WIDE", "own.leaf": leaf}
    with pytest.raises(BoardCodeError, match="constant"):
        folding.folded({name: source.encode() for name, source in sources.items()})


def test_a_pybadge_s_zip_fits_its_drive_with_most_of_the_book(oware):
    """The firmware formats it in clusters of 1 KB, and leaves 2,018 of them free."""
    oware("install", "--zip", "o.zip", "--board", "pybadge")
    with zipfile.ZipFile("o.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert fat.bytes_taken(files, 1024) <= 2014 * 1024
    assert 2 * len(files[cutting.DATA + "book.bin"]) > Path(data_folder(), "book.bin").stat().st_size
