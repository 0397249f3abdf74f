"""Iteratively deepening alpha-beta, written for a small interpreter.

A call costs a board as much as a dozen additions, and its Python stack is 1.5 KB. So the search is
one generator, with sowing and evaluation inline and its own stack of frames made beforehand. It
allocates nothing as it runs. It keeps to integers and indexing, so the trainer compiles it as it is.

Here a move is 1-6 along the mover's row, and a list of moves is an octal number, first move lowest.
"""

from micropython import const

from oware_core.endgame import MOST_SEEDS
from oware_core.keys import WEIGHTS
from oware_core.rules import can_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# Scores are the mover's expected final lead, in sixteenths of a seed.
SEED = const(16)
WIN = const(3000)  # less the plies that it takes
PROVEN = const(2900)
_INFINITY = const(4095)

MOST_PLIES = const(22)
FRAME_SIZE = const(13)
MEMORY_SIZE = const(512)
MARKS_SIZE = const(256)
SLICE_NODES = const(32)
_PROBE_NODES = const(3)  # what reading the endgame table is charged
_SHORTEST_CYCLE = const(12)  # a position can only recur after every house has been sown
_LAPS = const(7 << 18)  # bits of a row's shape: see `evaluation`
_STAYS = const(1 << 21)

# The slots of the report.
MOVE = const(0)
SCORE = const(1)
DEPTH = const(2)
NODES = const(3)

# The parts that a level may use. With none of the first five, the score is plain minimax's.
MEMORY = const(1)
ORDERING = const(2)
REDUCTIONS = const(4)
PRUNING = const(8)
ENDGAME = const(16)
LEARNED = const(32)  # without it, the evaluation is the difference in the bowls
BOOK = const(64)
EVERYTHING = const(127)

# Tuned by self-play at equal board time.
_SURE = const(48)  # a win or a loss read from the endgame table counts for this much more
_HOPE = const(18)  # a move that is evaluated further below alpha than its hope is not searched
_HOPE_PER_PLY = const(9)
_CUT = const(370)  # a later move is searched this many 256ths of a ply less deep,
_CUT_PER_PLY = const(28)  # and more so with more plies to go,
_CUT_PER_POINT = const(12)  # and the further it is evaluated below alpha
_FAR_BEHIND = const(110)
_RANK_ABOVE = const(3)  # with more plies than this to go, evaluating every move first pays for itself

# What is known of a remembered score; both bits make it exact.
_AT_LEAST = const(1)
_AT_MOST = const(2)

# How a move is being tried.
_FULLY = const(0)
_SCOUTED = const(1)  # only to see whether it beats alpha
_REDUCED = const(2)  # scouted, and less deep
_AGAIN = const(3)  # fully, since the scout says that it does
_RANKED = const(4)  # just evaluated, to put the moves in order


class _Subscript:
    def __getitem__(self, subscript: slice) -> slice:
        return subscript


_ALL = _Subscript()[:]  # `[:]` allocates a slice each time, and a board cannot call slice()


def search(root: "Any", limits: "Any", tables: "Any", buffers: "Any", share: "Any") -> "Iterator[int]":
    """Search, yielding after each slice. `Engine` says what the arguments hold."""
    houses, side, mine, theirs, legal, whims, history, no_slam = root
    most_depth, enough_nodes, most_nodes, parts = limits
    phases, patterns, shapes, shifts = tables
    my_rows, their_rows, my_aims, their_aims, my_laps, their_laps = patterns
    boards, frames, checks, notes, marks, ranks, report = buffers
    s0, s1, s2, s3, s4, s5 = shapes
    v0, v1, v2, v3, v4, v5, w0, w1, w2, w3, w4, w5 = phases[48 - mine - theirs]
    loaded = 48 - mine - theirs
    memory, ordering, reductions = parts & MEMORY, parts & ORDERING, parts & REDUCTIONS
    pruning, learned = parts & PRUNING, parts & LEARNED
    table_seeds = MOST_SEEDS if parts & ENDGAME else -1
    key = history[-1]
    quiet = len(history) - 1  # plies since a capture
    parent = boards[0]
    parent[_ALL] = houses
    nodes = ply = move = ranked = 0
    pause = min(SLICE_NODES, most_nodes)

    # Start afresh, so that a move depends on the position and the seed alone.
    if memory:
        for at in range(MEMORY_SIZE):
            checks[at] = notes[at] = 0
    for at in range(MARKS_SIZE):
        marks[at] = 0
    for at in history:
        marks[at & MARKS_SIZE - 1] = 1
    yield nodes

    for iteration in range(1, most_depth + 1):
        depth = iteration
        alpha = best = -_INFINITY
        beta = _INFINITY
        order = legal << 3 | report[MOVE]
        tried = best_move = 0
        trial = _FULLY
        while True:
            if order:
                move = order & 7
                order >>= 3
                if tried >> move & 1:
                    continue

                # Sow. `house` and `last` count from the end of the list, so they wrap by themselves.
                house = move - 7 if side else move - 13
                seeds = steps = parent[house]
                if not seeds:
                    continue
                child = boards[ply + 1]
                child[_ALL] = parent
                if seeds > 11:
                    laps = (seeds - 1) // 11
                    steps -= 11 * laps
                    for at in range(12):
                        child[at] += laps
                    child_key = key + shifts[12 * steps + house] + laps * shifts[144 + house]
                else:
                    child_key = key + shifts[12 * steps + house]
                child[house] = 0
                at = last = house + steps
                while at != house:
                    child[at] += 1
                    at -= 1

                # Capture. From here m0-m5 are the row of the next to move, and t0-t5 the sower's.
                if side:
                    m0, m1, m2, m3, m4, m5, t0, t1, t2, t3, t4, t5 = child
                else:
                    t0, t1, t2, t3, t4, t5, m0, m1, m2, m3, m4, m5 = child
                taken = 0
                steps += move
                if steps < 7:
                    if not (m0 or m1 or m2 or m3 or m4 or m5):
                        continue  # must feed
                elif steps < 13 and 1 < child[last] < 4:
                    at = last
                    while steps > 6 and 1 < child[at] < 4:
                        taken += child[at]
                        at -= 1
                        steps -= 1
                    if taken == m0 + m1 + m2 + m3 + m4 + m5:
                        if no_slam:
                            continue
                        taken = 0
                    else:
                        child_key += taken * WEIGHTS[12 + side]
                        while at != last:
                            at += 1
                            child_key -= child[at] * WEIGHTS[at % 12]
                            child[at] = 0
                        if side:
                            m0, m1, m2, m3, m4, m5, t0, t1, t2, t3, t4, t5 = child
                        else:
                            t0, t1, t2, t3, t4, t5, m0, m1, m2, m3, m4, m5 = child

                nodes += 1
                if nodes >= pause:
                    report[NODES] = nodes
                    if nodes >= most_nodes:
                        return
                    pause = min(nodes + SLICE_NODES, most_nodes)
                    yield nodes

                # Is the game over? If so, `margin` is the sower's final lead.
                bowl = mine + taken
                left = 48 - bowl - theirs
                my_shape = s0[m0] | s1[m1] | s2[m2] | s3[m3] | s4[m4] | s5[m5]
                their_shape = s0[t0] | s1[t1] | s2[t2] | s3[t3] | s4[t4] | s5[t5]
                margin = _INFINITY
                if bowl > 24:
                    margin = 1
                elif (not their_shape or (no_slam and my_shape < _STAYS)) and not can_move(child, 1 - side, no_slam):
                    margin = bowl + t0 + t1 + t2 + t3 + t4 + t5 - 24
                elif no_slam and left < 3:
                    margin = bowl - theirs
                elif quiet >= _SHORTEST_CYCLE - 1 and not taken:
                    repeated = marks[child_key & MARKS_SIZE - 1] != 0 and child_key in history
                    at = ply + 1 - _SHORTEST_CYCLE
                    while at > 0 and not repeated:
                        repeated = frames[at][0] == child_key
                        at -= 2
                    if repeated:
                        margin = bowl + t0 + t1 + t2 + t3 + t4 + t5 - 24

                ahead = 0  # how much deeper to look
                if margin != _INFINITY:
                    value = WIN - ply if margin > 0 else ply - WIN if margin else 0
                else:
                    got = share(child, 1 - side) if left <= table_seeds else -1
                    if got >= 0 and got <= left:
                        nodes += _PROBE_NODES
                        margin = bowl + left - got - 24
                        value = 2 * SEED * margin + (_SURE if margin > 0 else -_SURE if margin else 0)
                    else:
                        # Evaluate: see `evaluation` for what the tables hold.
                        value = (bowl - theirs) * SEED
                        aim = my_shape >> 6 & 0xFC0 | their_shape & 63
                        if learned:
                            if left != loaded:
                                v0, v1, v2, v3, v4, v5, w0, w1, w2, w3, w4, w5 = phases[left]
                                loaded = left
                            value += (
                                16 * 128 - v0[m0] - v1[m1] - v2[m2] - v3[m3] - v4[m4] - v5[m5]
                                - w0[t0] - w1[t1] - w2[t2] - w3[t3] - w4[t4] - w5[t5]
                                - my_rows[my_shape & 0xFFF] - their_rows[their_shape & 0xFFF]
                                - my_aims[aim] - their_aims[their_shape >> 12 & my_shape & 63]
                            )  # fmt: skip
                            if my_shape & _LAPS:
                                value += 128 - my_laps[my_shape >> 12 & 0x1C0 | their_shape >> 6 & 63]
                            if their_shape & _LAPS:
                                value += 128 - their_laps[their_shape >> 12 & 0x1C0 | my_shape >> 6 & 63]
                        if depth > 1 and trial != _RANKED:
                            ahead = depth - 1
                            if ply and pruning and value + _HOPE + _HOPE_PER_PLY * ahead <= alpha < PROVEN:
                                ahead = 0

                if ahead:
                    if trial == _AGAIN or not tried:
                        trial = _FULLY
                    elif reductions and ahead > 1:
                        trial = _REDUCED
                        behind = alpha - value
                        behind = 0 if behind < 0 else behind if behind < _FAR_BEHIND else _FAR_BEHIND
                        ahead -= _CUT + _CUT_PER_PLY * ahead + _CUT_PER_POINT * behind >> 8
                        if ahead < 1:
                            ahead = 1
                    else:
                        trial = _SCOUTED

                    # Go down a ply.
                    frame = frames[ply]
                    frame[0] = key
                    frame[1] = mine
                    frame[2] = theirs
                    frame[3] = quiet
                    frame[4] = depth
                    frame[5] = alpha
                    frame[6] = beta
                    frame[7] = best
                    frame[8] = best_move
                    frame[9] = order
                    frame[10] = tried
                    frame[11] = move
                    frame[12] = trial
                    whim = 0 if ply else whims[move]
                    alpha, beta = whim - (alpha + 1 if trial else beta), whim - alpha
                    mine, theirs = theirs, bowl
                    quiet = 0 if taken else quiet + 1
                    parent = child
                    key = child_key
                    depth = ahead
                    side ^= 1
                    ply += 1
                    best = -_INFINITY
                    tried = best_move = first = 0
                    trial = _FULLY

                    at = key & MEMORY_SIZE - 1
                    if memory and checks[at] == key >> 14:
                        note = notes[at]
                        first = note & 7
                        if note >> 5 & 31 >= depth:
                            value = note >> 10
                            if note & (_AT_LEAST << 3 if value >= beta else _AT_MOST << 3 if value <= alpha else 0):
                                best = value
                                order = depth = 0
                                continue

                    order = 1 if m0 else 0
                    if m1:
                        order = order << 3 | 2
                    if m2:
                        order = order << 3 | 3
                    if m3:
                        order = order << 3 | 4
                    if m4:
                        order = order << 3 | 5
                    if m5:
                        order = order << 3 | 6
                    if first:
                        order = order << 3 | first
                    elif ordering:
                        if depth > _RANK_ABOVE and order > 7:
                            trial = _RANKED
                            ranked = 0
                        elif aim >> 6 & aim:  # a capture first
                            aim = (aim & 63) << 12
                            order = order << 3 | (
                                6 if s5[m5] & aim else 5 if s4[m4] & aim else 4 if s3[m3] & aim
                                else 3 if s2[m2] & aim else 2 if s1[m1] & aim else 1
                            )  # fmt: skip
                    continue

                if trial == _RANKED:
                    value = value << 3 | move
                    at = ranked
                    while at and ranks[at - 1] > value:
                        ranks[at] = ranks[at - 1]
                        at -= 1
                    ranks[at] = value
                    ranked += 1
                    continue
                trial = _FULLY
                if not ply:
                    value += whims[move]

            elif trial == _RANKED:
                for at in range(ranked):
                    order = order << 3 | ranks[at] & 7
                trial = _FULLY
                continue

            elif not ply:
                break

            else:
                # Every move is tried, or one was good enough: remember that, and go up a ply.
                if depth and memory:
                    known = _AT_LEAST if best >= beta else _AT_LEAST | _AT_MOST if best_move else _AT_MOST
                    if not -PROVEN < best < PROVEN:
                        known = 0  # it counts plies from this path
                    at = key & MEMORY_SIZE - 1
                    checks[at] = key >> 14
                    notes[at] = best << 10 | depth << 5 | known << 3 | best_move
                value = -best
                ply -= 1
                side ^= 1
                parent = boards[ply]
                key, mine, theirs, quiet, depth, alpha, beta, best, best_move, order, tried, move, trial = frames[ply]
                if not ply:
                    value += whims[move]
                if trial and value > alpha and (trial == _REDUCED or value < beta):
                    order = order << 3 | move
                    trial = _AGAIN
                    continue
                trial = _FULLY

            tried |= 1 << move
            if value > best:
                best = value
                if value > alpha:
                    alpha = value
                    best_move = move
                    if value >= beta:
                        order = 0
                    elif not ply:
                        report[MOVE] = move
                        report[SCORE] = value - whims[move]

        report[DEPTH] = iteration
        report[NODES] = nodes
        if nodes >= enough_nodes or not -PROVEN < report[SCORE] < PROVEN:
            return
