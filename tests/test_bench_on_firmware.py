"""Recording a visit, and making it again in real time: as printed keys, and on the emulator."""

import os
import random
import struct
import sys
from pathlib import Path

import pytest
from PIL import Image

from oware_core.game import TIME, Game
from oware_handheld.devices.boards import BOARDS
from oware_handheld.devices.roles import DOWN, HOUSE_KEYS, RIGHT, START, A, B
from oware_tools.bench import response, visits
from oware_tools.bench.board import unseen
from oware_tools.bench.drives import SEED, drive
from oware_tools.bench.following import follow
from oware_tools.bench.keys import keys
from oware_tools.bench.recording import NODE_MS, Press, Visit, checksum, count_nodes, record
from oware_tools.bench.saves import well_used
from oware_tools.bench.tour import BUSY
from oware_tools.emulator.chip import RAM_AT
from oware_tools.emulator.firmware import read_firmware
from oware_tools.errors import UsageError
from oware_tools.installing import second_copy
from oware_tools.installing.bundle import root_file
from thumb import BACK_ONE, PIN_HIGH, PIN_LOW, PINS_IN, SLEEP, board_with, delay, draw, put, store, thumb


def a_short_game(visitor):
    visitor.new_game(Level="Expert", First="You")
    visitor.play(2, lambda game: game.legal_moves()[0])
    visitor.sow_and_fidget(visitor.board_screen.game.legal_moves()[0])
    visitor.choose("Resign", "Yes", "Review")
    visitor.hurry(B)


def press_when_still(board_id, words, flash=None):
    """Be the emulator that the keys are for, with a simulator whose searches take a board's time."""
    simulator = unseen(board_id, flash, seed=SEED, draws=True)
    searched, roles = count_nodes(simulator), BOARDS[board_id].roles

    def run(ms, still_ms):
        end, drawn = simulator.clock_ms + ms, simulator.clock_ms
        while simulator.clock_ms < min(end, drawn + still_ms):
            pixels = simulator.panel.pixels_sent
            simulator.step()
            simulator.clock_ms += round(NODE_MS * next(searched))
            drawn = drawn if pixels == simulator.panel.pixels_sent else simulator.clock_ms

    for word in ["wait:0", *words]:
        kind, _, name = word.rpartition(":")
        if kind == "wait":
            run(int(name), int(name))
        elif name in roles or name.startswith("key"):
            number = roles.index(name) if name in roles else int(name[3:]) - 1
            simulator.do("key", number, 1)
            run(1000 if kind else 60, 1000)
            simulator.do("key", number, 0)
        else:
            simulator.do("turn", 1 if name in (DOWN, RIGHT) else -1)
        run(15_000, 900)
    return simulator


@pytest.mark.parametrize("board_id", ["pimoroni_picosystem", "adafruit_macropad_rp2040"])
def test_the_printed_keys_make_the_same_visit(oware, monkeypatch, board_id):
    ends = []

    def tour(visitor):
        a_short_game(visitor)
        ends.append((visitor.screen, checksum(visitor.simulator.picture()), visitor.app.match.game.moves))

    monkeypatch.setattr("oware_tools.bench.tour.tour", tour)
    status, printed, _ = oware("bench", "--keys", board_id, "--out", "drive")
    assert status == 0 and Path("drive/code.py").read_bytes() == (drive(board_id) / "code.py").read_bytes()
    assert ("hold:a" in printed) == (HOUSE_KEYS[0] in BOARDS[board_id].roles)
    simulator = press_when_still(board_id, printed.split())
    assert ends == [
        (type(simulator.app.screen).__name__, checksum(simulator.picture()), simulator.app.match.game.moves)
    ]


def test_the_keys_for_a_club_play_its_games_from_the_save_that_is_written(oware):
    board_id = "pimoroni_picosystem"
    status, printed, _ = oware("bench", "--keys", board_id, "--out", "drive", "--club", "nvm")
    flash = well_used(board_id, Game(BUSY), tournament=True)
    assert status == 0 and Path("nvm").read_bytes() == bytes(flash.cells)
    assert Path("drive", second_copy.NAME).read_bytes().startswith(flash.drive.file)
    app = press_when_still(board_id, printed.split(), flash).app
    assert (type(app.screen).__name__, app.match.game.outcome.reason, len(app.profile.players)) == ("Title", TIME, 12)


def test_the_keys_wait_while_the_board_is_left_alone():
    def round_(visitor):
        visitor.press(DOWN)
        visitor.simulator.do("wait", 200_000)
        visitor.press()
        visitor.press(A)

    assert keys("pybadge", round_) == ["down", "wait:200000", "a"]


def test_the_drive_fixes_the_seed_before_the_game_starts(monkeypatch):
    seeds = []
    monkeypatch.setitem(sys.modules, "random", random)  # so that it is put back
    monkeypatch.setattr("oware_handheld.main", lambda: seeds.append(sys.modules["random"].getrandbits(29)))
    exec((drive("pybadge") / "code.py").read_text(), {"__name__": "__main__"})
    assert seeds == [SEED]


@pytest.mark.parametrize(
    "arguments, message",
    [
        ("--keys pybadge", "go together"),
        ("--out drive", "go together"),
        ("--club nvm", "goes with --keys"),
        ("--keys gameboy --out drive", "there is no board 'gameboy'"),
        ("--keys pybadge --out .", "is not empty"),
        ("--keys pybadge --out drive --json", "measures nothing"),
        ("--firmware f --browser", "only one of"),
        ("--firmware f --no-timings", "takes no --no-timings"),
    ],
)
def test_options_that_do_not_go_together_are_refused(oware, arguments, message):
    Path("mine.txt").touch()
    status, _, errors = oware("bench", *arguments.split())
    assert status == 2 and message in errors


def test_a_recording_says_what_each_press_did():
    def round_(visitor):
        visitor.new_game(Against="A friend")
        visitor.press(RIGHT, A)
        visitor.patient = True
        visitor.press(A, START)

    *_, cursor, sowing, hurry, watched, pause = record("", "pybadge", None, round_).presses
    assert cursor.moves_cursor and cursor.answer == cursor.picture and not cursor.opens
    assert sowing.cut_short and hurry.hurries and not (hurry.cut_short or hurry.opens or watched.cut_short)
    assert len(watched.flight) >= 10 and len(watched.notes) in (4, 5) and all(watched.notes)
    assert (pause.screen, pause.opens, pause.moves_cursor) == ("Play", "Pause", False)


def answering_b_in(ms):
    """A board that reads code.py, waits for B, and then takes so long to draw two white pixels."""
    line = root_file("code.py").splitlines()[0] + bytes(4)
    words = struct.unpack_from(f"<{len(line) // 4}I", line)
    program = b"".join(store(RAM_AT + 256 + 4 * place, word) for place, word in enumerate(words))
    scan = delay(1) + store(PIN_LOW, 1) + store(PIN_HIGH, 1) + put(1, PINS_IN) + thumb(0x6808, 0x0040)  # ldr; lsls 1
    until_pressed = scan + thumb(0xD500 | -(len(scan) + 4) // 2 & 255)  # bpl back
    return board_with(program + until_pressed + delay(ms) + draw(0, 0, 0xFFFFFFFF) + SLEEP + BACK_ONE)


def picture_with(white_pixels):
    picture = Image.new("RGB", (160, 128))
    picture.paste("white", (0, 0, white_pixels, 1))
    return checksum(picture)


def test_a_slow_answer_is_a_miss_that_says_where():
    power = Press("", "", picture=picture_with(0), cut_short=True)
    press = Press(B, "Title", answer=picture_with(2), picture=picture_with(2), moves_cursor=True)
    timed = follow(answering_b_in(55), Visit("a visit", b"", b"", [power, press]))
    first_pixel, while_busy, cursor_move, *_ = response.answers(timed)
    assert 55 <= first_pixel.value == cursor_move.value <= 57
    assert (first_pixel.ok, cursor_move.ok, while_busy.value) == (False, True, None)
    assert first_pixel.where == "a visit: press 1, b on Title"


def test_a_board_that_shows_another_picture_has_gone_astray():
    presses = [Press("", "", picture=picture_with(0), cut_short=True), Press(B, "Title", picture=picture_with(3))]
    with pytest.raises(UsageError, match="astray in a visit: press 1, b on Title"):
        follow(answering_b_in(5), Visit("a visit", b"", b"", presses))


@pytest.mark.slow
@pytest.mark.skipif("OWARE_FIRMWARE" not in os.environ, reason="OWARE_FIRMWARE does not name a PyBadge's firmware")
def test_the_real_firmware_shows_the_simulators_pictures_in_time():
    trial = response.Trial(read_firmware(Path(os.environ["OWARE_FIRMWARE"])))
    game, pondering = trial.make_all([record("a game", "pybadge", None, a_short_game), visits.while_master_ponders()])
    _, while_busy, cursor_move, *_ = response.answers(game + pondering)
    assert while_busy.ok and cursor_move.ok
    assert response.heap("", pondering).ok == bool(trial.firmware.functions)
    assert all(figure.ok for figure in trial.cut())


def test_the_keys_are_for_the_menus_that_a_board_s_own_install_has():
    """Language is the last of the settings, and a PicoPad has room for only one."""

    def round_(visitor):
        visitor.choose("Settings")
        visitor.point_at("Sowing")
        visitor.point_at("Sound")

    assert len(keys("pimoroni_picosystem", round_)) == len(keys("pajenicko_picopad", round_)) + 1
