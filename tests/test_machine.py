"""The machine itself: sleep, the battery, the lights, the amplifier, and what is kept of an error."""

import re

import pytest

from helpers import boot, ranked_game, reboot, screen_text, shows, visit, with_a_pc
from large import PHONE, Person
from oware_handheld import VERSION
from oware_handheld.devices.boards import BOARDS
from oware_handheld.model.settings import LIGHTS, PREVIEW, SOUND
from oware_tools.bench.board import power_on, replay, unseen
from oware_tools.bench.saves import long_game, well_used
from oware_tools.bench.visitor import Visitor
from oware_tools.hosts.simulator.device import board_flash
from oware_tools.installing.bundle import _thinned, compile_module, compiled_path, for_a_board
from oware_tools.saves import fault_report

MACROPAD = "adafruit_macropad_rp2040"
WITH_A_BATTERY = [board for board in BOARDS if board != MACROPAD]
MINUTE = 60_000
OFF, WHITE, GREEN = bytes(3), b"\6\6\4", b"\x10\0\0"


def left_alone(visitor, minutes):
    for _ in range(6 * minutes):
        visitor.wait(MINUTE // 6)


def lights(visitor):
    colours = visitor.simulator.colours
    return [colours[at : at + 3] for at in range(0, len(colours), 3)]


@pytest.mark.parametrize("board", BOARDS)
def test_left_alone_it_saves_and_goes_dark_and_a_press_only_wakes_it_where_it_was(board):
    visitor = visit(board, flash=with_a_pc(board_flash(board)))  # where a PyBadge does not save every turn
    visitor.new_game(Against="A friend")
    visitor.play(3)
    simulator, moves = visitor.simulator, bytes(visitor.app.match.game.moves)
    before = simulator.picture().copy()
    visitor.wait(8 * 60 * MINUTE)
    assert simulator.panel.display.brightness == 0 and len(simulator.picture().getcolors()) == 1
    assert simulator.step() == 25 and not any(simulator.colours)
    assert boot(simulator.flash.copy())[2].game.moves == moves
    visitor.press("a")
    assert (simulator.panel.display.brightness, visitor.app.match.game.moves) == (1, moves)
    if not board.startswith("py"):  # whose last line now says that the game is saved
        assert simulator.picture() == before
    assert "turn" in screen_text(simulator) and simulator.step() == 2


def test_a_window_never_sleeps_or_swallows_a_key():
    person = Person("keys", PHONE)
    person.clock_ms += 60 * MINUTE
    person.step()
    person.wait()
    assert "New game" in person.texts()
    person.key("Enter")
    assert person.screen == "Welcome"


@pytest.mark.parametrize("board", BOARDS)
def test_on_the_firmware_s_stand_ins_the_light_the_lights_and_the_amplifier_all_rest(micropython, board):
    visitor = Visitor(unseen(board), patient=True)
    visitor.new_game(Against="A friend")
    visitor.play(24)
    simulator = visitor.simulator
    for wait_ms in (0, 40_000, 150_000, 150_000):
        visitor.wait(wait_ms)
        simulator.step()
        simulator.do("look")
    visitor.press("a")
    simulator.do("look")
    run, amplifier = replay(micropython, simulator), int("pico" not in board)
    assert run.saved_as(simulator), run.console
    assert run.facts["machine"] == [[100, 2, amplifier], [100, 2, 0], [5, 2, 0], [0, 25, 0], [100, 2, amplifier]]
    lit = bool(BOARDS[board].lights)
    assert [any(colours) for colours in run.facts["colours"]] == [lit, lit, False, False, lit]
    assert run.number("tones") > 20 and run.number("swallowed") == 0


def test_with_the_sound_off_the_amplifier_stays_off(micropython):
    visitor = Visitor(unseen("pybadge"))
    visitor.choose("Settings")
    visitor.set("Sound", "Off")
    visitor.press("b")
    visitor.simulator.do("look")
    assert (
        not visitor.app.profile.settings[SOUND] and replay(micropython, visitor.simulator).facts["machine"][0][2] == 0
    )


@pytest.mark.parametrize("board", WITH_A_BATTERY)
def test_a_battery_is_read_as_its_maker_reads_it(board):
    simulator = visit(board, draws=False).simulator
    battery, bars = simulator.app.handheld.battery, []
    for millivolts in range(3000, 4300, 100):
        simulator.do("charge", millivolts)
        assert abs(battery.millivolts() - millivolts) < 3
        bars.append(battery.bars())
    assert bars == sorted(bars) and {*bars} == {1, 2, 3, 4}


@pytest.mark.parametrize("board", WITH_A_BATTERY)
def test_a_low_battery_saves_and_warns_and_holds_nothing_up(board):
    visitor = visit(board, flash=with_a_pc(board_flash(board)))
    visitor.new_game(Against="A friend")
    visitor.simulator.do("charge", 3000)
    for _ in range(12):  # never idle for long enough to save unasked
        assert "battery" not in screen_text(visitor.simulator)
        visitor.play(1)
        visitor.wait(10_000)
    shows(visitor, "The battery is low")
    game = visitor.app.match.game
    assert boot(visitor.simulator.flash.copy())[2].game.moves == game.moves
    visitor.play(1)
    assert len(game.moves) == 13 and "battery" not in screen_text(visitor.simulator)
    assert visitor.app.idling.bars == 1


def test_the_title_and_the_pause_menu_show_the_charge():
    def pictures(millivolts):
        visitor = visit()
        visitor.simulator.do("charge", millivolts)
        left_alone(visitor, 1)
        visitor.new_game()
        visitor.press("start")
        paused = visitor.simulator.picture().tobytes()
        visitor.choose("Quit")
        return paused, visitor.simulator.picture().tobytes()

    assert all(len({*each}) == 4 for each in zip(*map(pictures, (0, 3400, 3600, 4100))))


@pytest.mark.parametrize("millivolts", [-1, 0, 1200, 6500])
def test_a_wrong_reading_shows_nothing_and_stops_nothing(micropython, millivolts):
    visitor = Visitor(unseen("pybadge"))
    visitor.simulator.do("charge", millivolts)
    visitor.new_game()
    for _ in range(15):
        visitor.wait(20_000)
        visitor.play(1)
    run = replay(micropython, visitor.simulator)
    assert run.saved_as(visitor.simulator) and visitor.app.idling.bars == 0
    assert boot(run.flash("pybadge"))[2].game.moves == visitor.app.match.game.moves


def test_one_low_reading_is_no_warning():
    visitor = visit()
    for millivolts in (3000, 3900, 3000, 3900):
        visitor.simulator.do("charge", millivolts)
        visitor.press("down")
        left_alone(visitor, 1)
        assert "battery" not in screen_text(visitor.simulator)


def test_a_macropad_s_keys_show_the_legal_houses_and_those_that_capture():
    visitor = visit(MACROPAD, "1-0-0-4-0-2-1-2-0-0-0-1-17-20-S")
    assert lights(visitor) == [OFF] * 6 + [WHITE, OFF, OFF, GREEN, OFF, GREEN]
    visitor.app.profile.settings[PREVIEW] = 0
    visitor.press("right")
    assert lights(visitor) == [OFF] * 6 + [WHITE, OFF, OFF, WHITE, OFF, WHITE]
    visitor.sow(0)
    assert lights(visitor) == [WHITE, OFF, OFF, OFF, WHITE, WHITE] + [OFF] * 6  # f to a, as the top row's keys are
    visitor.press("start")
    assert lights(visitor) == [OFF] * 12


def test_a_pybadge_s_lights_show_the_race_dimly_unless_they_are_switched_off():
    visitor = visit(position="1-0-0-4-0-2-1-2-0-0-0-1-17-20-S")
    assert [tuple(light) for light in lights(visitor)] == [(0, 12, 0), (0, 8, 0), (0, 0, 0), (3, 5, 0), (6, 12, 0)]
    visitor.press("start")
    visitor.choose("Settings")
    visitor.set("Lights", "Off")
    visitor.press("b", "b")
    assert visitor.screen == "Play" and lights(visitor) == [OFF] * 5
    assert not reboot(visitor).app.profile.settings[LIGHTS]


def test_about_names_the_version_the_board_and_the_firmware(micropython):
    visitor = Visitor(unseen(MACROPAD))
    visitor.simulator.do("read")
    visitor.choose("Learn", "About")
    written = [bytes(codes) for codes in replay(micropython, visitor.simulator).facts["text"]]
    assert {f"Version {VERSION}".encode(), b"adafruit macropad", b"CircuitPython 10.2.1"} <= {*written}


def test_an_error_shows_a_code_which_the_save_keeps_with_its_traceback(monkeypatch, capsys):
    visitor = ranked_game("pybadge")
    monkeypatch.setattr(visitor.app.screen, "press", lambda key: 1 // 0)
    visitor.press("a")
    code = re.search(r"Error code: (Z-[0-9A-F]{4})", screen_text(visitor.simulator))[1]
    assert "ZeroDivisionError" in capsys.readouterr().err
    visitor = reboot(visitor)
    report = fault_report.from_a_save(visitor.app.profile.fault)
    assert report.startswith(f"Error {code}, in Oware {VERSION}") and "app.py, in step, at line" in report
    visitor.choose("Learn", "About")
    shows(visitor, f"Last error: {code}")


def with_a_slip(module, line, slip):
    assert line in _thinned()[module]
    broken = for_a_board(_thinned()[module].replace(line, slip), module)
    path = compiled_path(f"lib/{module.replace('.', '/')}.py")
    return {f"drive/{path}": compile_module(path[4:-4].replace("/", "."), broken)}


def test_a_board_s_traceback_is_given_its_real_names(micropython):
    files = with_a_slip("oware_handheld.screens.learn.learn", b"[Item]:\n", b"[Item]:\n        1 // 0\n")
    script = [(5, "key", 5, 1), (6, "key", 5, 0), (10, "key", 1, 1), (11, "key", 1, 0), (400, "off", 0, 0)]
    fault = boot(power_on(micropython, "pybadge", script, files=files).flash("pybadge"))[1].fault
    assert fault_report.from_a_save(fault).splitlines()[-4:] == [
        "  oware_handheld.screens.base.menu, in draw",
        "  oware_handheld.screens.base.menu, in items",
        "  oware_handheld.screens.learn.learn, in list_items",
        "ZeroDivisionError: divide by zero",
    ]
    assert "list_items" not in fault_report.from_a_save(fault.replace(VERSION.encode(), b"0.0.1"))


def test_a_game_that_has_had_to_stop_shows_a_code(micropython):
    files = with_a_slip("oware_handheld.kernel.boot", b"    app.light()", b"    1 // 0")
    run = power_on(micropython, "pybadge", [(1, "off", 0, 0)], files=files)
    assert re.search(r"Its error code is\nZ-[0-9A-F]{4}", run.console)


def test_a_full_save_gives_up_its_last_error_before_any_move():
    flash = well_used("pybadge", long_game(1000))
    storage, profile, match = boot(flash)
    profile.fault = bytes(600)
    assert storage.save(profile, match) and (profile.fault, storage.notices) == (b"", [])
    assert len(boot(flash)[2].game.moves) == 1000
