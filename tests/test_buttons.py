import pytest

from oware_handheld.buttons import Buttons
from oware_handheld.devices.boards import BOARDS
from oware_handheld.devices.roles import BOTTOM_ROW, HOUSES, LIST, ROW
from oware_tools.rig.controls import Controls


class Hand:
    def __init__(self, roles, extra=""):
        self.controls = controls = Controls()
        self.buttons = Buttons(controls, roles, None, extra == "stick" and controls.stick, extra == "knob" and controls)

    def do(self, *action, ms=10, mode=LIST):
        if action:
            self.controls.work(*action)
        return [press for _ in range(ms // 10) if (press := self.buttons.poll(10, mode))]


def test_the_pybadge_s_wiring():
    hand = Hand(BOARDS["pybadge"].roles)
    assert [hand.do("key", key, 1)[0] for key in range(8)] == "b a start select right down up left".split()


def test_a_held_direction_repeats_until_it_is_let_go_and_a_does_not():
    hand = Hand(BOARDS["pybadge"].roles)
    assert hand.do("key", 4, 1, ms=300) == ["right"]
    assert hand.do(ms=500) == ["right"] * 4
    assert hand.do("key", 4, 0, ms=500) == []
    assert hand.do("key", 1, 1, ms=2000) == ["a"]


def test_a_full_queue_leaves_no_key_stuck():
    hand = Hand(BOARDS["pybadge"].roles)
    hand.do("key", 4, 1)
    for event in range(100):
        hand.controls.work("key", 1, 1 - event % 2)
    assert hand.do("key", 4, 0, ms=2000) == []
    assert hand.do("key", 0, 1) == ["b"]


def test_a_stick_that_trembles_at_the_threshold_presses_once():
    hand = Hand(BOARDS["pygamer"].roles, "stick")
    assert [press for x in (50500, 49000, 50500, 32768) for press in hand.do("lean", x, 32768)] == ["right"]
    assert hand.do("lean", 30000, 0) == ["up"]


def test_the_knob_turns_with_the_screen_and_holding_it_is_start():
    hand = Hand(BOARDS["adafruit_macropad_rp2040"].roles, "knob")
    assert hand.do("turn", 2, 0, ms=50) + hand.do("turn", -1, 0, mode=ROW) == ["down", "down", "left"]
    assert hand.do("key", 12, 1) + hand.do("key", 12, 0) == ["a"]
    assert hand.do("key", 12, 1, ms=2000) + hand.do("key", 12, 0) == ["start"]


def test_house_keys_work_the_menus_away_from_the_board():
    hand = Hand(BOTTOM_ROW)
    assert [hand.do("key", key, 1) + hand.do("key", key, 0) for key in (0, 2, 3, 5)] == [["b"], ["up"], ["down"], ["a"]]
    assert hand.do("key", 5, 1, mode=HOUSES) + hand.do("key", 5, 0, mode=HOUSES) == ["bottom6"]


def test_a_misspelt_role_is_named():
    with pytest.raises(ValueError, match="'fire'"):
        Hand(("left", "fire"))
