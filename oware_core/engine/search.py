"""Iteratively deepening alpha-beta, written for a small interpreter.

The contract
    `search` is a generator. It writes only to `buffers`, and to the whims in `root`.
    The report must start with a legal MOVE. Whenever the search yields or ends, MOVE is the best so far, SCORE
    is its score, DEPTH is the last depth that was finished, and NODES is the work done.
    It yields every PACE nodes, which may be changed meanwhile, and it may be dropped at any yield.
    The same arguments give the same move on every machine and at any pace: nothing is kept between searches.
    With CHAINS and ORDERING, or CHAINS alone, SCORE is exactly minimax's. MEMORY changes it only where a position
    is met again by a line of another length, a repetition depends on the line, or two keys look alike.
    It allocates nothing as it runs, and makes no integer of 2**30 or more, for which a board would allocate.

Why it is one long function
    A call costs a board as much as a dozen additions, and its Python stack is 1.5 KB. So sowing and evaluation
    are inline, and going down a ply saves the node in a frame that was made beforehand. It keeps to integers
    and indexing, so the trainer compiles it as it is.

Words
    "My" is always the side to move at the node being searched, who sows from `parent` to make `child`. "Their"
    is the other side, who moves next. Every score is from my side.
    A move is 1-6 along my row. A list of moves, such as `order`, is an octal number with the first move lowest.
"""

from micropython import const

from oware_core.engine.endgame import read
from oware_core.engine.search_constants import (
    DEFENCE_NODES,
    DEPTH,
    MARKS_SIZE,
    MOVE,
    NODES,
    PACE,
    PAGE_SIZE,
    PROVEN,
    SCORE,
    SEED,
    SURE,
    WIN,
)
from oware_core.engine.search_flags import CHAINS, DEFENCE, LEARNED, MEMORY, ORDERING, PRUNING, REDUCTIONS, THRIFT
from oware_core.position_keys import WEIGHTS
from oware_core.rules import WHOLE, can_move

if False:  # for the type checker alone
    from collections.abc import Iterator
    from typing import Any

_INFINITY = const(4095)
_PROBE_NODES = const(3)  # what reading the endgame table is charged
_SHORTEST_CYCLE = const(12)  # a position can only recur after every house has been sown
_LAPS = const(7 << 24)  # bits of a row's shape: see `evaluation`
_STAYS = const(1 << 27)

# The FRAME_SIZE slots of a node, as it is left to search one of its moves. Going up a ply unpacks them in this order.
_KEY = const(0)
_MY_BOWL = const(1)
_QUIET = const(2)  # plies since a capture
_DEPTH = const(3)  # plies to go
_ALPHA = const(4)
_BETA = const(5)
_BEST = const(6)
_BEST_MOVE = const(7)  # 0 until a move beats alpha
_ORDER = const(8)  # the moves still to try
_TRIED = const(9)  # a bit for each move that is done with
_MOVE = const(10)  # the one being searched,
_TRIAL = const(11)  # and how

# Tuned by self-play at equal board time.
_HOPE = const(18)  # a move that is evaluated this far below alpha is not searched. Each ply to go adds:
_HOPE_PER_PLY = const(9)
_CUT = const(370)  # a later move is searched this many 256ths of a ply less deep,
_CUT_PER_PLY = const(28)  # and more so with more plies to go,
_CUT_PER_POINT = const(12)  # and the further it is evaluated below alpha
_FAR_BEHIND = const(110)
_WINDOW = const(12)  # from the fifth depth, the score is first sought this near to the last
_THRIFT_FROM = const(160)  # with THRIFT, the node limits shrink as the lead grows, towards none at this lead,
_THRIFT_UNTIL = const(104)  # but they stop shrinking at this one
_RANK_ABOVE = const(3)  # with more plies than this to go, evaluating every move first pays for itself

# The memory. A key's low bits choose a place on a page, where `checks` holds its high bits and `notes` one number.
# From its lowest bit, a note is: the best move (3 bits), what is known (2), the depth (5), and the score.
_CHECK_SHIFT = const(14)
_AT_LEAST = const(1 << 3)  # the true score is no lower
_AT_MOST = const(1 << 4)  # it is no higher; with both, it is exact
_DEPTH_SHIFT = const(5)
_SCORE_SHIFT = const(10)

# How a move is being tried.
_FULLY = const(0)
_SCOUTED = const(1)  # only to see whether it beats alpha
_REDUCED = const(2)  # scouted, and less deep
_AGAIN = const(3)  # fully, since the scout says that it does
_RANKED = const(4)  # just evaluated, to put the moves in order


def search(root: "Any", limits: "Any", tables: "Any", buffers: "Any", shares: "Any") -> "Iterator[int]":
    """Search a position, yielding the nodes so far after each slice.

    root     the twelve houses, the side to move, the two bowls, the moves to choose among, a whim to add to each
             one's score, the keys of the positions since the last capture, and whether the rules are No slam
    limits   as in a `Level`, and the most seeds for which to read `shares`
    tables   from `evaluation` and `tables`
    buffers  a board and a frame for each ply; the memory; a mark for each key in the history, to spare most
             look-ups; room to sort six moves; and the report
    shares   the endgame table
    """
    houses, mover, mover_bowl, other_bowl, legal, whims, history, no_slam = root
    most_depth, enough_nodes, most_nodes, sight, parts, table_seeds = limits
    by_house, by_pattern, small, shapes, shifts = tables
    # The tables judge a child, where they are to move, so theirs come first. Each row has a table for each house.
    tv0, tv1, tv2, tv3, tv4, tv5, mv0, mv1, mv2, mv3, mv4, mv5 = by_house
    their_first, their_last, my_first, my_last, aims_first, aims_last, my_threats = by_pattern
    low_pair, high_pair, their_laps, my_laps = small
    boards, frames, check_pages, note_pages, marks, ranks, report = buffers
    last_page = len(note_pages) - 1  # a PC may have more of them, by any power of two
    s0, s1, s2, s3, s4, s5 = shapes
    memory, ordering, reductions = parts & MEMORY, parts & ORDERING, parts & REDUCTIONS
    pruning, learned, chains = parts & PRUNING, parts & LEARNED, parts & CHAINS
    boards[0][WHOLE] = houses
    nodes = move = ranked = iteration = 0
    changed = 0  # the count of nodes when the best move last changed
    lost = 0  # the losing score that began a DEFENCE search, or 0
    pause = min(report[PACE], most_nodes)

    for at in range(MARKS_SIZE):
        marks[at] = 0
    for at in history:
        marks[at & MARKS_SIZE - 1] = 1

    while True:
        if not iteration:
            floor, ceiling = -_INFINITY, _INFINITY
            if memory:  # start afresh, so that a move depends on the position and the seed alone
                for page in range(last_page + 1):
                    checks, notes = check_pages[page], note_pages[page]
                    for at in range(PAGE_SIZE):
                        checks[at] = notes[at] = 0
            yield nodes
        depth = iteration = iteration + 1
        parent, side = boards[0], mover  # a board allocates a tuple to assign more than three at once
        my_bowl, their_bowl = mover_bowl, other_bowl
        key, quiet, ply = history[-1], len(history) - 1, 0
        alpha, beta, best = floor, ceiling, -_INFINITY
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
                child[WHOLE] = parent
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

                # Capture. From here m0-m5 are my houses in the child, and t0-t5 theirs.
                if side:
                    t0, t1, t2, t3, t4, t5, m0, m1, m2, m3, m4, m5 = child
                else:
                    m0, m1, m2, m3, m4, m5, t0, t1, t2, t3, t4, t5 = child
                taken = 0
                steps += move
                if steps < 7:
                    if not (t0 or t1 or t2 or t3 or t4 or t5):
                        continue  # must feed
                elif steps < 13 and 1 < child[last] < 4 and seeds <= sight:
                    at = last
                    if not chains:
                        steps = 7
                    while steps > 6 and 1 < child[at] < 4:
                        taken += child[at]
                        at -= 1
                        steps -= 1
                    if taken == t0 + t1 + t2 + t3 + t4 + t5:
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
                            t0, t1, t2, t3, t4, t5, m0, m1, m2, m3, m4, m5 = child
                        else:
                            m0, m1, m2, m3, m4, m5, t0, t1, t2, t3, t4, t5 = child

                nodes += 1
                if nodes >= pause:
                    report[NODES] = nodes
                    if nodes >= most_nodes:
                        break
                    yield nodes
                    pause = min(nodes + report[PACE], most_nodes)

                # Is the game over? If so, `margin` is my final lead.
                my_new_bowl = my_bowl + taken
                left = 48 - my_new_bowl - their_bowl
                their_shape = s0[t0] | s1[t1] | s2[t2] | s3[t3] | s4[t4] | s5[t5]
                my_shape = s0[m0] | s1[m1] | s2[m2] | s3[m3] | s4[m4] | s5[m5]
                margin = _INFINITY
                if my_new_bowl > 24:
                    margin = 1
                elif (not my_shape or (no_slam and their_shape < _STAYS)) and not can_move(child, 1 - side, no_slam):
                    margin = my_new_bowl + m0 + m1 + m2 + m3 + m4 + m5 - 24
                elif no_slam and left < 3:
                    margin = my_new_bowl - their_bowl
                elif quiet >= _SHORTEST_CYCLE - 1 and not taken:
                    repeated = marks[child_key & MARKS_SIZE - 1] != 0 and child_key in history
                    at = ply + 1 - _SHORTEST_CYCLE
                    while at > 0 and not repeated:
                        repeated = frames[at][_KEY] == child_key
                        at -= 2
                    if repeated:
                        margin = my_new_bowl + m0 + m1 + m2 + m3 + m4 + m5 - 24

                ahead = 0  # how much deeper to look
                if margin != _INFINITY:
                    value = WIN - ply if margin > 0 else ply - WIN if margin else 0
                else:
                    got = read(shares, child, 1 - side) if left <= table_seeds else -1
                    if got >= 0 and got <= left:
                        nodes += _PROBE_NODES
                        margin = my_new_bowl + left - got - 24
                        value = 2 * SEED * margin + (SURE - ply if margin > 0 else ply - SURE if margin else 0)
                    else:
                        # Evaluate: see `evaluation` for what the tables hold.
                        value = 0 if lost else (my_new_bowl - their_bowl) * SEED
                        aim = their_shape >> 12 & 0xAAA | my_shape & 0x555
                        if learned:
                            at = my_shape >> 13 & their_shape & 0x555
                            total = (
                                tv0[t0] + tv1[t1] + tv2[t2] + tv3[t3] + tv4[t4] + tv5[t5]
                                + mv0[m0] + mv1[m1] + mv2[m2] + mv3[m3] + mv4[m4] + mv5[m5]
                                + their_first[their_shape & 255] + their_last[their_shape >> 4 & 255]
                                + my_first[my_shape & 255] + my_last[my_shape >> 4 & 255]
                                + aims_first[aim & 255] + aims_last[aim >> 4] + my_threats[(at | at >> 5) & 63]
                            )  # fmt: skip
                            value += 256 - (total >> 21) - low_pair[total & 2047] - high_pair[total >> 11 & 1023]
                            if their_shape & _LAPS:
                                at = their_shape >> 18 & 0x1C0 | my_shape & 0x2A | my_shape >> 7 & 0x15
                                value += 128 - their_laps[at]
                            if my_shape & _LAPS:
                                at = my_shape >> 18 & 0x1C0 | their_shape & 0x2A | their_shape >> 7 & 0x15
                                value += 128 - my_laps[at]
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
                    frame[_KEY] = key
                    frame[_MY_BOWL] = my_bowl
                    frame[_QUIET] = quiet
                    frame[_DEPTH] = depth
                    frame[_ALPHA] = alpha
                    frame[_BETA] = beta
                    frame[_BEST] = best
                    frame[_BEST_MOVE] = best_move
                    frame[_ORDER] = order
                    frame[_TRIED] = tried
                    frame[_MOVE] = move
                    frame[_TRIAL] = trial
                    whim = 0 if ply else whims[move]
                    alpha, beta = whim - (alpha + 1 if trial else beta), whim - alpha
                    quiet = 0 if taken else quiet + 1
                    parent = child
                    key = child_key
                    depth = ahead
                    ply += 1
                    best = -_INFINITY
                    order = tried = best_move = first = 0
                    trial = _FULLY

                    # Does the memory settle it? If so there is no depth to go, and no move to try.
                    page, at = key >> 6 & last_page, key & PAGE_SIZE - 1
                    if memory and check_pages[page][at] == key >> _CHECK_SHIFT:
                        note = note_pages[page][at]
                        first = note & 7
                        if note >> _DEPTH_SHIFT & 31 >= depth:
                            value = note >> _SCORE_SHIFT
                            if note & (_AT_LEAST if value >= beta else _AT_MOST if value <= alpha else 0):
                                best = value
                                depth = 0

                    # List their replies.
                    if depth:
                        if t0:
                            order = 1
                        if t1:
                            order = order << 3 | 2
                        if t2:
                            order = order << 3 | 3
                        if t3:
                            order = order << 3 | 4
                        if t4:
                            order = order << 3 | 5
                        if t5:
                            order = order << 3 | 6
                        if first:
                            order = order << 3 | first
                        elif ordering:
                            if depth > _RANK_ABOVE and order > 7:
                                trial = _RANKED
                                ranked = 0
                            elif aim >> 1 & aim & 0x555:  # a capture first
                                aim = (aim & 0x555) << 13
                                order = order << 3 | (
                                    6 if s5[t5] & aim else 5 if s4[t4] & aim else 4 if s3[t3] & aim
                                    else 3 if s2[t2] & aim else 2 if s1[t1] & aim else 1
                                )  # fmt: skip

                    # Change sides.
                    my_bowl, their_bowl = their_bowl, my_new_bowl
                    side ^= 1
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
                        known = 0  # a proven score counts plies from the root, so it holds only for this path
                    page, at = key >> 6 & last_page, key & PAGE_SIZE - 1
                    checks, notes = check_pages[page], note_pages[page]
                    note = notes[at]
                    if checks[at] == key >> _CHECK_SHIFT:
                        notes[at] = best << _SCORE_SHIFT | depth << _DEPTH_SHIFT | known | (best_move or note & 7)
                    elif note >> _DEPTH_SHIFT & 31 > depth + 1:  # a much deeper note stays, but loses a ply of depth
                        notes[at] = note - (1 << _DEPTH_SHIFT)
                    else:
                        checks[at] = key >> _CHECK_SHIFT
                        notes[at] = best << _SCORE_SHIFT | depth << _DEPTH_SHIFT | known | best_move
                value = -best
                ply -= 1
                side ^= 1
                parent = boards[ply]
                their_bowl = my_bowl
                key, my_bowl, quiet, depth, alpha, beta, best, best_move, order, tried, move, trial = frames[ply]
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
                    if not ply:
                        if move != report[MOVE]:
                            changed = nodes
                        report[MOVE] = move
                        report[SCORE] = min(value, lost) if lost else value - whims[move]

        report[NODES] = nodes
        if nodes < most_nodes:
            if not floor < best < ceiling:  # the score is outside the window, so open that side and look again
                if best <= floor:
                    floor = -_INFINITY
                else:
                    ceiling = _INFINITY
                iteration -= 1
                continue
            report[DEPTH] = iteration
            if parts & THRIFT and not lost:
                at = _THRIFT_FROM - min(abs(best), _THRIFT_UNTIL)
                enough_nodes, most_nodes = limits[1] * at // _THRIFT_FROM, limits[2] * at // _THRIFT_FROM
                pause = min(pause, most_nodes)
        if parts & DEFENCE and not lost and report[SCORE] < -SURE:
            # Start again, and look at every move for nothing but the end of the game. The best so far stands
            # unless that comes sooner after it than after another.
            lost, table_seeds = report[SCORE], -1
            iteration = reductions = pruning = learned = ordering = 0
            enough_nodes = most_nodes = max(nodes + DEFENCE_NODES, enough_nodes // 2)
            pause = nodes
            for at in range(7):
                whims[at] = 0
        elif nodes >= enough_nodes or iteration >= most_depth or not -PROVEN < best < PROVEN:
            return
        elif pruning and iteration > 3:
            if nodes > 7 * changed and 2 * nodes >= enough_nodes:  # the best move has long been the same
                return
            floor, ceiling = best - _WINDOW, best + _WINDOW
