"""A visit as words, for an emulator that presses each key once the screen has been still for a while.

A word is a key's name, `hold:` and a name, or `wait:` and milliseconds. A MacroPad's keys are `key1` to `key12`, its
knob's switch is `a`, and a direction is a click of the knob.
"""

from itertools import pairwise

from oware_handheld.devices.boards import BOARDS, Board
from oware_handheld.devices.roles import HOUSE_KEYS, START
from oware_tools.bench.recording import NODE_MS, Press, Round, record
from oware_tools.bench.visitor import Visitor
from oware_tools.hosts.simulator.device import Simulator

# The emulator is taken to press after 900 ms of stillness, or after 15 s in any case. These leave a margin.
_STILL_MS, _MOST_MS = 600, 10_000
_SLOWER = 1.25  # than the estimate, at the most
_LONGEST_MS = 170_000  # or the screen would dim. Only the judging of moves takes longer, and that can be cut short


class _Unhurried(Visitor):
    """They never press while the game is at work, since a list of keys cannot say just when to."""

    def __init__(self, simulator: Simulator) -> None:
        super().__init__(simulator, patient=True)

    def hurry(self, *roles: str) -> None:
        self.press(*roles)

    def sow_and_fidget(self, house: int) -> None:
        self.sow(house)
        self.press(START)


def keys(board_id: str, round_: Round) -> list[str]:
    """Return the words for a round that starts from a blank save."""
    words = []
    for press in record("", board_id, None, round_, _Unhurried).presses:
        if press.role:
            words.append(_word(press, BOARDS[board_id]))
        if ms := _unseen_ms(press) + press.left_ms:
            words.append(f"wait:{ms}")
    return words


def _word(press: Press, board: Board) -> str:
    action, number, _ = press.actions[0]
    if action != "key":
        return press.role
    name = f"key{number + 1}" if board.roles[number] in HOUSE_KEYS else board.roles[number]
    return f"hold:{name}" if any(action == "wait" for action, *_ in press.actions) else name


def _unseen_ms(press: Press) -> int:
    """Return for how long the game may still be at work when the emulator takes it to be done."""
    end = press.rested_ms + NODE_MS * press.nodes
    lulls = [since for since, until in pairwise([0, *press.drawn_ms, end]) if until - since > _STILL_MS]
    if not lulls and end < _MOST_MS:
        return 0
    return min(_LONGEST_MS, round(_SLOWER * end - min([*lulls, _MOST_MS])))
