"""`oware backup`, `restore` and `install`, against MicroPython's own raw REPL on a pseudo-terminal."""

import errno
import io
import os
import select
import subprocess
import threading
import zipfile
from pathlib import Path

import pytest
import serial

from helpers import boot, held
from oware_handheld.devices.boards import BOARDS
from oware_handheld.save.storage import MOVE, OTHER_COPY, TURN
from oware_host.saves.archive import pack
from oware_host.saves.reading import read
from oware_tools.bench.saves import club, long_game, well_used
from oware_tools.hosts.simulator.device import board_flash
from oware_tools.installing import drive, second_copy
from oware_tools.installing.bundle import names_on_a_board
from oware_tools.saves import console

pty = pytest.importorskip("pty")
tty = pytest.importorskip("tty")

SAMPLE = Path(__file__).parent / "data/save-v1.bin"
# What the commands use of a board's firmware. A file whose path is listed in `pieces` takes more heap to open.
FIRMWARE = """
import builtins, gc, os, sys
class Module:
    def __init__(self, **contents):
        for name in contents:
            setattr(self, name, contents[name])
class Nvm:
    def __len__(self):
        return os.stat("nvm")[6]
    def __getitem__(self, where):
        with plain_open("nvm", "rb") as file:
            return file.read()[where]
    def __setitem__(self, where, value):
        with plain_open("nvm", "r+b") as file:
            file.seek(where.start)
            file.write(value)
def opened(path, mode, plain_open=open, heap=[0]):
    with plain_open("pieces") as pieces:
        heap[0] += 48 + 16 * ("/" + path.lstrip("/") in pieces.read().split()) + len(path)
    sys.modules["gc"].mem_alloc = lambda: heap[0]
    return plain_open("drive" + path, mode)
plain_open, builtins.open = open, opened
sys.modules["gc"] = Module(collect=gc.collect, mem_alloc=lambda: 0)
sys.modules["microcontroller"] = Module(nvm=Nvm(), cpu=Module(uid=b"\\xab\\x01"))
sys.modules["supervisor"] = Module(get_previous_traceback=lambda: plain_open("traceback").read() or None)
sys.modules["os"] = Module(
    uname=lambda: Module(sysname=sys.argv[1]), stat=lambda path, stat=os.stat: stat("drive" + path), sync=lambda: None
)
"""


class Plugged:
    """A board, and a cable that can be pulled once the PC has sent so many commands."""

    def __init__(self, interpreter, folder, board_id, flash):
        self.folder, self.board_id, self.root = folder, board_id, folder / "drive"
        (self.root / second_copy.FOLDER).mkdir(parents=True)
        (self.root / "boot_out.txt").write_text(f"Adafruit CircuitPython 10.2.1 on\nBoard ID:{board_id}\nUID:AB01\n")
        (self.root / second_copy.NAME).write_bytes(flash.drive.file)
        (folder / "nvm").write_bytes(flash.cells)
        (folder / "pieces").write_text("")
        (folder / "traceback").write_text('  File "oware.c.f", line 1, in step\r\nKeyboardInterrupt: \r\n')
        (folder / "firmware.py").write_text(FIRMWARE)
        (folder / "start.py").write_text("import firmware")  # so that its names are not the REPL's
        self._command, self.commands, self._stop = [interpreter, "-i", "start.py", BOARDS[board_id].chip], 0, None

    def plug_in(self, pull_at=None):
        self.unplug()
        (board_side, terminal), (pc_side, port) = pty.openpty(), pty.openpty()
        tty.setraw(terminal), tty.setraw(port)
        process = subprocess.Popen(self._command, cwd=self.folder, stdin=terminal, stdout=terminal, stderr=terminal)
        heard = b""
        while not heard.endswith(b">>> "):
            heard += os.read(board_side, 999)
        self.port, self.commands, self._stop = os.ttyname(port), 0, threading.Event()

        def carry(stop=self._stop):
            while not stop.is_set() and self.commands != pull_at:
                for end in select.select([board_side, pc_side], [], [], 0.01)[0]:
                    data = os.read(end, 4096)
                    self.commands += end == pc_side and data.endswith(b"\4")
                    os.write(pc_side if end == board_side else board_side, data)
            stop.wait(0.05)  # in which the board does the last that it was told
            os.close(pc_side)
            stop.wait()
            process.kill(), process.wait()
            for end in (board_side, terminal, port):
                os.close(end)

        self._cable = threading.Thread(target=carry)
        self._cable.start()

    def unplug(self):
        if self._stop:
            self._stop.set()
            self._cable.join()
            self._stop = None

    def flash(self):
        flash = board_flash(self.board_id)
        flash.cells[:] = (self.folder / "nvm").read_bytes()
        flash.drive.file[:] = (self.root / second_copy.NAME).read_bytes()
        return flash


def usb(device, interface=None, vid=None, pid=None, serial_number=None):
    port = serial.tools.list_ports_common.ListPortInfo(device)
    port.interface, port.vid, port.pid, port.serial_number = interface, vid, pid, serial_number
    return port


@pytest.fixture
def plugged(micropython, tmp_path, monkeypatch):
    boards = []

    def plug(board_id="pybadge", flash=None):
        board = Plugged(
            micropython.command[0], tmp_path / f"board{len(boards)}", board_id, flash or board_flash(board_id)
        )
        boards.append(board)
        board.plug_in()
        monkeypatch.setattr(console, "comports", lambda: [usb("a modem"), usb(board.port, serial_number="AB01")])
        monkeypatch.setattr(drive, "MOUNTS", (str(board.folder),))
        return board

    monkeypatch.setattr(console, "_LOOK_SECONDS", 0.02)
    monkeypatch.setattr("os.sync", lambda: None)
    yield plug
    for board in boards:
        board.unplug()


@pytest.fixture
def answers(monkeypatch):
    return lambda *lines: monkeypatch.setattr("sys.stdin", io.StringIO("".join(line + "\n" for line in lines)))


def mid_game(board_id, on_a_pc=False):
    flash = well_used(board_id, long_game(200))
    flash.drive.pc = on_a_pc
    store, profile, match = boot(flash)
    for _ in range(3):
        match.game.play(match.game.legal_moves()[0])
        store.save(profile, match, MOVE), store.save(profile, match, TURN)
    if on_a_pc:
        store.save(profile, match)
    return flash


@pytest.mark.parametrize(("source", "target"), [("pybadge", "pajenicko_picopad"), ("pajenicko_picopad", "pybadge")])
def test_a_save_goes_from_a_board_to_the_window_and_on_to_another_board(oware, plugged, source, target):
    state = held(plugged(source, mid_game(source)).flash())[0]
    status, out, err = oware("backup", "s/oware.save")
    assert (status, err) == (0, "") and "12 players, 5 past games and a game in progress" in out
    position = oware("play", "--headless", "--state", "s")[1]
    board = plugged(target)
    assert oware("restore", "s/oware.save")[::2] == (0, "")
    assert held(board.flash()) == (state, []) and position == boot(board.flash())[2].game.position() + "\n"


@pytest.mark.parametrize("command", ["backup", "install"])
@pytest.mark.parametrize("board_id", ["pybadge", "pajenicko_picopad"])
def test_a_backup_or_an_install_brings_the_file_up_to_date_and_leaves_nvm_alone(oware, plugged, board_id, command):
    board = plugged(board_id, flash := mid_game(board_id, on_a_pc=True))
    status, out, _ = oware(command, "b.save" if command == "backup" else board.root)
    after = board.flash()
    assert status == 0 and after.cells == flash.cells and "not brought" not in out
    after.cells[:] = bytes(len(after))
    assert held(after) == (held(flash)[0], [OTHER_COPY])


def test_a_backup_keeps_a_file_that_was_there_and_works_without_the_drive(oware, plugged, monkeypatch):
    board = plugged(flash=mid_game("pybadge", on_a_pc=True))
    monkeypatch.setattr(drive, "MOUNTS", ())
    Path("b.save").write_bytes(b"last month's")
    status, out, err = oware("backup", "b.save", "--port", board.port)
    assert (status, Path("b.save").read_bytes()) == (0, held(board.flash())[0]) and "not mounted" in err
    assert Path("b-1.save").read_bytes() == b"last month's" and "b-1.save" in out


def test_a_restore_first_keeps_what_it_replaces_and_says_how_to_undo_it(oware, plugged):
    board = plugged(flash=mid_game("pybadge"))
    state, out = held(board.flash())[0], oware("restore", SAMPLE)[1]
    assert [player.name for player in boot(board.flash())[1].players] == [b"AMA", b"KOF"]
    board.plug_in()
    assert oware(*next(line.split()[1:] for line in out.splitlines() if line.startswith("  oware")))[0] == 0
    assert held(board.flash()) == (state, [])


@pytest.mark.parametrize(
    ("lines", "kept"),
    [([""], None), (["nobody", "P01", "p01, P02"], range(3, 15)), (["+ P14 P01"], (1, 14))],
    ids=["the best", "by leaving out", "by keeping"],
)
def test_a_restore_asks_what_to_leave_out(oware, plugged, answers, lines, kept):
    board, (profile, match) = plugged(), club(14, 30)
    Path("club.save").write_bytes(pack(profile, match))
    answers(*lines, "y")
    status, out, _ = oware("restore", "club.save")
    best = sorted(player.number for player in sorted(profile.players, key=lambda player: -player.points)[:12])
    store, smaller, same = boot(board.flash())
    assert status == 0 and "the oldest 25 of the 30 past games" in out and not store.notices
    assert [player.number for player in smaller.players] == list(kept or best)
    assert (len(smaller.kept), same.game.moves) == (5, match.game.moves)


def test_without_the_drive_a_restore_says_how_many_past_games_nvm_has_no_room_for(oware, plugged, answers, monkeypatch):
    board = plugged("pajenicko_picopad")
    monkeypatch.setattr(drive, "MOUNTS", ())
    Path("full.save").write_bytes(held(well_used("pybadge", long_game(900)))[0])
    answers("y")
    out, (store, profile, _) = oware("restore", "full.save", "--port", board.port)[1], boot(board.flash())
    assert f"{5 - len(profile.kept)} past games of the last 5" in out and not store.notices
    assert f"now has 12 players, {len(profile.kept)} past game" in out


@pytest.mark.parametrize("lines", [[], [""], ["", "n"]])
def test_without_a_yes_nothing_changes(oware, plugged, answers, lines):
    board = plugged(flash=(flash := mid_game("pybadge")))
    Path("club.save").write_bytes(pack(*club(14, 30)))
    answers(*lines)
    status, _, err = oware("restore", "club.save")
    assert status == 2 and "nothing has changed" in err and held(board.flash()) == held(flash)


def test_a_damaged_file_is_named_and_asked_about_before_the_board_is_touched(oware, answers):
    Path("torn.save").write_bytes(SAMPLE.read_bytes() + b"OWAR\2 torn")
    answers("n")
    status, out, err = oware("restore", "torn.save", "--port", "none")
    assert status == 2 and "latest changes in it are lost" in err and "2 players" in out


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_cable_pulled_at_any_moment_is_said_plainly_and_leaves_the_old_save_or_the_new(oware, plugged, command):
    flash, new = mid_game("pajenicko_picopad", on_a_pc=True), read(SAMPLE.read_bytes())
    board, arguments = plugged("pajenicko_picopad", flash), (command, "b.save" if command == "backup" else SAMPLE)
    states = [held(flash), (pack(new.profile, new.match), [])][: 1 + (command == "restore")]
    assert oware(*arguments)[0] == 0
    board.unplug()
    seen, commands = set(), board.commands - 1
    for pull_at in [1, 2, 5, 20, *range(commands - 12 * (command == "restore") - 2, commands)]:
        board = plugged("pajenicko_picopad", flash)
        board.plug_in(pull_at)
        status, _, err = oware(*arguments)
        board.unplug()
        assert status == 0 or (status == 2 and "unplugged" in err), err
        seen.add((status, states.index(held(board.flash()))))
    assert seen >= {(2, number) for number in range(len(states))}


def test_an_answer_that_another_program_has_eaten_part_of_is_refused(oware, plugged, monkeypatch):
    board, hear = plugged(flash=mid_game("pybadge")), console.Console._hear
    for eaten in (b"4f57", b" "):
        monkeypatch.setattr(console.Console, "_hear", lambda *what, eaten=eaten: hear(*what).replace(eaten, b""))
        assert "garbled" in oware("backup", "b.save")[2] and not Path("b.save").exists()
        board.plug_in()


def test_a_board_with_no_save_gives_no_backup(oware, plugged):
    plugged()
    assert "no Oware save yet" in oware("backup", "b.save")[2] and not Path("b.save").exists()


def test_a_busy_port_and_a_silent_one_are_told_apart(oware, monkeypatch):
    monkeypatch.setattr(console, "PATIENCE_SECONDS", 0.1)
    far, near = pty.openpty()
    with serial.Serial(os.ttyname(near), exclusive=True):
        assert "is in use" in oware("backup", "b.save", "--port", os.ttyname(near))[2]
    assert "does not answer" in oware("backup", "b.save", "--port", os.ttyname(near))[2]
    os.close(far), os.close(near)


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (serial.SerialException(errno.EACCES, "could not open port"), "no permission"),
        (serial.SerialException("could not open port 'COM3': PermissionError(13, 'Access is denied.')"), "is in use"),
        (serial.SerialException("could not open port 'COM3': FileNotFoundError(2, 'The system')"), "there is no port"),
    ],
)
def test_a_port_that_will_not_open_says_why(oware, monkeypatch, error, cause):
    def refuse(*arguments, **options):
        raise error

    monkeypatch.setattr(serial, "Serial", refuse)
    status, _, err = oware("backup", "b.save", "--port", "COM3")
    assert status == 2 and cause in err


def test_the_port_is_found_only_if_there_is_one_board(oware, monkeypatch):
    badge = [usb(f"COM{number}", vid=0x239A, pid=0x8034, serial_number="01") for number in (3, 4)]
    own = [
        usb("a", "CircuitPython CDC2 control", serial_number="02"),
        usb("b", "CircuitPython CDC control", 1, 1, "02"),
    ]
    monkeypatch.setattr(drive, "MOUNTS", ())
    for ports, cause in (([usb("a modem", "ACM", 1, 2, "03")], "no board found"), (badge + own, "2 boards (COM3, b)")):
        monkeypatch.setattr(console, "comports", lambda ports=ports: ports)
        assert cause in oware("backup", "b.save")[2]
    assert "there is no port missing" in oware("backup", "b.save", "--port", "missing")[2]


def test_an_install_writes_a_file_that_is_in_pieces_again_until_it_is_in_one(oware, plugged):
    board = plugged(flash=mid_game("pybadge"))
    state, first = held(board.flash()), (board.root / second_copy.NAME).stat().st_ino
    (board.folder / "pieces").write_text("/oware_save/copy.bin /oware_save/0.oware-part")
    assert "one copy" not in oware("install", board.root)[1] and held(board.flash()) == state
    assert os.listdir(board.root / second_copy.FOLDER) == ["copy.bin"]
    assert (board.root / second_copy.NAME).stat().st_ino != first
    assert (board.root / "lib/oware_handheld/assets/language.txt").stat().st_size <= 512  # and so is in one piece


def test_installing_again_and_uninstalling_leave_the_file_just_where_and_as_it_is(oware, plugged, monkeypatch):
    board = plugged(flash=mid_game("pybadge"))
    monkeypatch.setattr(console, "comports", list)
    path = board.root / second_copy.NAME
    before = path.stat().st_ino, path.read_bytes()
    assert "console was not found" in oware("install", board.root)[1] and oware("uninstall", board.root)[0] == 0
    assert (path.stat().st_ino, path.read_bytes()) == before
    path.write_bytes(before[1][:20_000])  # as an early unplug might leave it
    oware("install", board.root)
    assert path.read_bytes() == before[1][:20_000].ljust(len(before[1]), b"\0")


@pytest.mark.parametrize("board_id", ["pybadge", "pajenicko_picopad"])
def test_a_zip_has_a_blank_file_of_the_board_s_size_outside_what_is_copied_over(oware, board_id):
    assert "unless the drive has that folder" in oware("install", "--zip", "o.zip", "--board", board_id)[1]
    flash = board_flash(board_id)
    flash.drive.file[:] = zipfile.ZipFile("o.zip").read("oware_save/copy.bin")
    store = boot(flash)[0]
    assert store.has_file() and not store.notices


def test_a_backup_fetches_the_last_error_and_the_one_that_stopped_the_game(oware, plugged, tmp_path):
    flash = well_used("pybadge", long_game(20))
    storage, profile, match = boot(flash)
    board = plugged("pybadge", flash)
    assert oware("backup", "club.save", "--port", board.port)[0] == 0 and not [*tmp_path.glob("*.txt")]
    profile.fault = b"M-3F2A 0.0.1\noware.c.f:1:step\nMemoryError: memory allocation failed"
    storage.save(profile, match)
    board = plugged("pybadge", flash)
    stopped = f'  File "{names_on_a_board()["oware_handheld.kernel.boot"]}", line 1, in start\r\nOSError: 5\r\n'
    (board.folder / "traceback").write_text(stopped)
    assert "last error to club-error.txt" in oware("backup", "club.save", "--port", board.port)[1]
    report = (tmp_path / "club-error.txt").read_text()
    assert all(
        words in report for words in ("kernel.boot, in start", "OSError", "M-3F2A, in Oware 0.0.1", "MemoryError")
    )
    assert "Last error: M-3F2A" in oware("save", "club.save")[1]
