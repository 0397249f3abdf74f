"""A number for each position, for spotting repetitions and for the search's memory.

A key is a weighted sum of the slots, so a move changes it by one addition. The weights are
arbitrary, but small enough that every key is under 2**30.
"""

from oware_core.constant import const

WEIGHTS = (
    0x0B5E3A7, 0x12C94F1, 0x03D7C2B, 0x0E61B8D, 0x07A2E59, 0x10F3D63, 0x0148A95,
    0x0C8D71F, 0x05B96C3, 0x1376E0D, 0x09E4537, 0x02AF1E9, 0x0F1C8B3, 0x06537DB,
)  # fmt: skip
NORTH_TO_MOVE = const(0x0A3B6F5)


def position_key(board: bytearray, side: int) -> int:
    key = side * NORTH_TO_MOVE
    for slot in range(14):
        key += WEIGHTS[slot] * board[slot]
    return key
