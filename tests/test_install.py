import itertools
import re
import subprocess
import sys
import zipfile
from functools import cache
from pathlib import Path

import pytest

from oware_core.tables import table_bytes
from oware_handheld.devices.boards import BOARDS
from oware_tools import files
from oware_tools.bench.board import run_program
from oware_tools.installing import bundle, drive, install, numbering

BOOT_OUT = "Adafruit CircuitPython {} on 2025-10-01; A Board with a chip\r\nBoard ID:{}\r\nUID:00\r\n"
ROOT = Path(__file__).resolve().parents[1]
COMPILE = cache(bundle.compile_module)
NUMBERED = cache(lambda sources, public: numbering.numbered(dict(sources), public))
PYBADGE = bundle.looks_for(BOARDS["pybadge"], False)
ASSETS = "lib/oware_handheld/assets/"


@pytest.fixture(autouse=True)
def compiled_once(monkeypatch):
    monkeypatch.setattr(bundle, "compile_module", COMPILE)
    monkeypatch.setattr(bundle, "numbered", lambda sources, public: NUMBERED(tuple(sources.items()), public))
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


def test_a_drive_with_the_owner_s_things_on_it_gets_a_shorter_table(oware, tmp_path, monkeypatch):
    monkeypatch.setattr(drive.Drive, "cluster", lambda self: 512)
    monkeypatch.setattr(drive.Drive, "free_bytes", lambda self: 850_000)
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
    assert oware("install", path, "--home-built")[0] == 0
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
        "cli.main(['install', '--source', '--zip', 'o.zip']); cli.main(['--headless', '--keys', 'a a'])"
    )
    run = subprocess.run([sys.executable, "-c", program], cwd=tmp_path / "site", capture_output=True, text=True)
    assert run.stdout.endswith("0-0-S\n"), run.stderr
    for folder in ("lib/oware_host", "tools/oware_tools/web"):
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


def test_numbering_a_module_s_own_names_leaves_what_the_program_does(tmp_path):
    sources = {
        "base": "_SHARED = 1\nclass Base:\n    def __init__(self, start):\n        self._kept = start\n",
        "public": "def greet(whom):\n    return _shout(whom)\ndef _shout(words):\n    return words.upper()\n",
        "leaf": """
from base import _SHARED, Base
_0 = "taken"
class Leaf(Base):
    def __init__(self, first, by_keyword):
        super().__init__(first)
        self._own, self._by_string, self._peeked = 2, by_keyword, 4
    def _all(self, other, len):
        return self._kept, self._own, getattr(self, "_by_string"), other._peeked, len, _SHARED, _0, "_x y"
    def show(self):
        return self._all(self, len("abc"))
leaf = Leaf(1, by_keyword=3)
""",
    }
    numbered = numbering.numbered({name: source.encode() for name, source in sources.items()}, ("public",))
    for name, source in numbered.items():
        (tmp_path / f"{name}.py").write_bytes(source)
    program = "import leaf, public; print(leaf.leaf.show(), public.greet(whom='a'))"
    run = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout.strip() == "(1, 2, 3, 4, 3, 1, 'taken', '_x y') A"
    assert not re.search(rb"_own|_all|first|other|_shout|start", b"".join(numbered.values()))
