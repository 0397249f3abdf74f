"""A fixed workload that converts host time to board time: docs/budgets.md gives the method.

It is a plain alpha-beta Oware search, and a PyBadge runs an estimated 5,000 of its nodes a
second. The estimate holds for these exact operations, so do not speed them up.
"""

import time

BOARD_NODES_PER_SECOND = 5000
DEPTH = 8
NEXT = bytes((1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0))
STACK = [bytearray(14) for _ in range(DEPTH + 1)]
POSITIONS = (
    bytearray((4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0, 0)),
    bytearray((1, 0, 8, 2, 11, 1, 0, 3, 2, 7, 1, 2, 5, 5)),
    bytearray((1, 2, 0, 1, 3, 2, 1, 0, 2, 1, 4, 1, 14, 16)),
)
nodes = 0


def play(b: bytearray, pit: int, side: int) -> None:
    n = b[pit]
    b[pit] = 0
    i = pit
    nxt = NEXT
    while n:
        i = nxt[i]
        if i != pit:
            b[i] += 1
            n -= 1
    lo = 6 - 6 * side
    if lo <= i < lo + 6 and 2 <= b[i] <= 3:
        j = i
        while j >= lo and 2 <= b[j] <= 3:
            n += b[j]
            j -= 1
        if n != b[lo] + b[lo + 1] + b[lo + 2] + b[lo + 3] + b[lo + 4] + b[lo + 5]:
            b[12 + side] += n
            while i > j:
                b[i] = 0
                i -= 1


def search(b: bytearray, side: int, depth: int, alpha: int, beta: int) -> int:
    global nodes
    nodes += 1
    mine = b[12 + side]
    theirs = b[13 - side]
    if theirs > 24:
        return -1000 - depth
    if depth == 0:
        return mine - theirs
    lo = 6 * side
    o = 6 - lo
    starving = not (b[o] or b[o + 1] or b[o + 2] or b[o + 3] or b[o + 4] or b[o + 5])
    child = STACK[depth]
    best = -9999
    pit = lo + 6
    while pit > lo:
        pit -= 1
        n = b[pit]
        if n == 0 or (starving and pit + n < lo + 6):
            continue
        child[:] = b
        play(child, pit, side)
        v = -search(child, 1 - side, depth - 1, -beta, -alpha)
        if v > best:
            best = v
            if v > alpha:
                alpha = v
                if v >= beta:
                    break
    if best == -9999:
        return 48 - 2 * theirs
    return best


def board_second_ns() -> int:
    """Return the host nanoseconds that stand for one second on a PyBadge."""
    global nodes
    nodes = 0
    start = time.time_ns()
    for position in POSITIONS:
        search(position, 0, DEPTH, -9999, 9999)
    return (time.time_ns() - start) * BOARD_NODES_PER_SECOND // nodes
