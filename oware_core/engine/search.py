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
    `depth` is in 32nds of a ply, since with REDUCTIONS some moves use up more of it than others.
"""

from oware_core.constant import const
from oware_core.engine.endgame import read
from oware_core.engine.search_constants import (
    DEFENCE_NODES,
    DEPTH,
    FULLEST,
    MARKS_SIZE,
    MOVE,
    NODES,
    PACE,
    PAGE_SIZE,
    PROVEN,
    SCORE,
    SEED,
    SURE,
    TABLE_BONUS,
    WIN,
)
from oware_core.engine.search_flags import (
    CHAINS,
    DEFENCE,
    LEARNED,
    MARGINS,
    MEMORY,
    ORDERING,
    PRUNING,
    REDUCTIONS,
    THRIFT,
    TRADING,
)
from oware_core.position_keys import WEIGHTS
from oware_core.rules import WHOLE, can_move

if False:  # for the type checker alone
    from collections.abc import Iterator
    from typing import Any

_INFINITY = const(4095)
_PROBE_NODES = const(3)  # what reading the endgame table is charged
_SHORTEST_CYCLE = const(12)  # a position can only recur after every house has been sown
_LAPS = const(7 << 24)  # bits of a row's shape: see `evaluation`
_OVERFULL = const(1 << 27)
_STAYS = const(1 << 28)
_EVERY_MOVE = const(0o123456)
_EVEN_HUNCHES = const(31 | 31 << 10 | 31 << 20)
_ODD_HUNCHES = const(31 << 5 | 31 << 15 | 31 << 25)

# The FRAME_SIZE slots of a node, as it is left to search one of its moves. Going up a ply unpacks them in this order.
_KEY = const(0)
_MY_BOWL = const(1)
_QUIET = const(2)  # plies since a capture
_DEPTH = const(3)  # still to go
_ALPHA = const(4)
_BETA = const(5)
_BEST = const(6)
_BEST_MOVE = const(7)  # plus _BEAT_ALPHA if it did
_ORDER = const(8)  # the moves still to try
_TRIED = const(9)  # a bit for each move that is done with
_MOVE = const(10)  # the one being searched,
_TRIAL = const(11)  # and how

_PLY = const(32)
_HALF_PLY = const(16)

# These were tuned together, by self-play at equal board time: see docs/engine.md.
_STEP = const(2)  # with REDUCTIONS, each search is this many plies deeper than the last
_LEAST_DOUBT = const(5)
_BEHIND = const(4)  # how far a move is behind alpha counts for this much times its replies and one, over the doubt
_HOPE = const(48)  # a move that is this far behind is not searched,
_DEPTH_PER_HOPE = const(6)  # but there is a point more of hope for each so much depth
_CUT_PER_DEPTH = const(9)  # a later move is searched less deep, by so many 32nds of the depth to go,
_CUT_PER_POINT = const(52)  # and of how far it is behind
_WINDOW = const(16)  # the score is first sought this near to the last
_TRADE = const(10)  # with TRADING, a score grows by this many 256ths for each seed that has left the board

# With THRIFT, `enough_nodes` is for a level game with 24 seeds in play. There are more with more seeds, and:
_THRIFT_FROM = const(140)  # fewer as the lead grows, towards none at this lead,
_THRIFT_UNTIL = const(112)  # though they stop shrinking at this one;
_SWING = const(24)  # up to twice as many if the score has just moved this far;
_SETTLED = const(4)  # and fewer by this factor, if the best move was found as much sooner

# The memory. A key's low bits choose a place on a page, where `checks` holds its high bits and `notes` one number.
# From its lowest bit, a note is: the best move (3 bits), what is known (2), the depth (12), and the score.
_CHECK_SHIFT = const(14)
_AT_LEAST = const(1 << 3)  # the true score is no lower
_AT_MOST = const(1 << 4)  # it is no higher; with both, it is exact
_DEPTH_SHIFT = const(5)
_DEPTH_MASK = const(4095)
_SCORE_SHIFT = const(17)

# How a move is being tried.
_FULLY = const(0)
_SCOUTED = const(1)  # only to see whether it beats alpha
_REDUCED = const(2)  # scouted, and less deep
_AGAIN = const(3)  # fully, since the scout says that it does
_BEAT_ALPHA = const(8)


def search(root: "Any", limits: "Any", tables: "Any", buffers: "Any", shares: "Any") -> "Iterator[int]":
    """Search a position, yielding the nodes so far after each slice.

    root     the twelve houses, the side to move, the two bowls, the moves to choose among, a whim to add to each
             one's score, the keys of the positions since the last capture, and whether the rules are No slam
    limits   as in a `Level`, and the most seeds for which to read `shares`
    tables   from `evaluation` and `tables`
    buffers  a board and a frame for each ply; the memory; a mark for each key in the history, to spare most
             look-ups; a spare board; and the report
    shares   the endgame table
    """
    houses, mover, mover_bowl, other_bowl, legal, whims, history, no_slam = root
    most_depth, enough_nodes, most_nodes, sight, parts, table_seeds = limits
    words, small, shapes, shifts = tables
    # The tables judge a child, where they are to move, so theirs come first. Each row has a table for each house.
    (
        tr0, tr1, tr2, tr3, tr4, tr5, mr0, mr1, mr2, mr3, mr4, mr5,
        tb0, tb1, tb2, tb3, tb4, tb5, mb0, mb1, mb2, mb3, mb4, mb5,
        their_counts, their_last, their_first, their_corner, my_counts, my_last, my_first, my_corner, orders,
    ) = words  # fmt: skip
    p0, p1, p2, p3, p4, p5, p6, p7, their_laps, my_laps, their_doubts, my_doubts, escapes = small
    boards, frames, check_pages, note_pages, marks, capped, report = buffers
    last_page = len(note_pages) - 1  # a PC may have more of them, by any power of two
    last_ply = len(boards) - 2
    s0, s1, s2, s3, s4, s5 = shapes
    memory, ordering, chains = parts & MEMORY, parts & ORDERING, parts & CHAINS
    learned, margins = parts & LEARNED, parts & MARGINS
    reductions = parts & REDUCTIONS if learned else 0
    pruning = parts & PRUNING if learned else 0
    in_play = 48 - mover_bowl - other_bowl
    trading_from = in_play if parts & TRADING else 0
    boards[0][WHOLE] = houses
    nodes = move = iteration = last_score = replies = cut = 0
    changed = 0  # the count of nodes when the best move last changed
    lost = 0  # the losing score that began a DEFENCE search, or 0
    pause = 0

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
            iteration, pause = 1, min(nodes + report[PACE], most_nodes)
        depth = iteration * _PLY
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

                # Capture, where a house now holds 2 or 3. From here m0-m5 are my houses in the child, and t0-t5 theirs.
                if side:
                    t0, t1, t2, t3, t4, t5, m0, m1, m2, m3, m4, m5 = child
                else:
                    m0, m1, m2, m3, m4, m5, t0, t1, t2, t3, t4, t5 = child
                taken = 0
                steps += move
                if steps < 7:
                    if not (t0 or t1 or t2 or t3 or t4 or t5):
                        continue  # must feed
                elif steps < 13 and child[last] | 1 == 3 and seeds <= sight:
                    at = last
                    if not chains:
                        steps = 7
                    while steps > 6 and child[at] | 1 == 3:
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
                        value = TABLE_BONUS if margins else SURE - ply // 2
                        value = 2 * SEED * margin + (value if margin > 0 else -value if margin else 0)
                    else:
                        # Evaluate: see `evaluation` for what the tables hold.
                        value = 0 if lost else (my_new_bowl - their_bowl) * SEED
                        their_danger = my_shape >> 12 & 0xAAA | their_shape & 0x555
                        my_danger = their_shape >> 12 & 0xAAA | my_shape & 0x555
                        if learned:
                            if (their_shape | my_shape) & _OVERFULL:
                                for at in range(12):
                                    capped[at] = min(child[at - 6 * side], FULLEST)
                                m0, m1, m2, m3, m4, m5, t0, t1, t2, t3, t4, t5 = capped
                            theirs = (
                                tr0[t0] + tr1[t1] + tr2[t2] + tr3[t3] + tr4[t4] + tr5[t5]
                                + their_counts[their_shape & 255] + their_last[their_danger >> 6]
                            )  # fmt: skip
                            mine = (
                                mr0[m0] + mr1[m1] + mr2[m2] + mr3[m3] + mr4[m4] + mr5[m5]
                                + my_counts[my_shape & 255] + my_last[my_danger >> 6]
                            )  # fmt: skip
                            both = (
                                tb0[t0] + tb1[t1] + tb2[t2] + tb3[t3] + tb4[t4] + tb5[t5]
                                + mb0[m0] + mb1[m1] + mb2[m2] + mb3[m3] + mb4[m4] + mb5[m5]
                                + their_first[their_danger & 255] + my_first[my_danger & 255]
                                + their_corner[their_shape >> 8 & 15 | (my_shape & 15) << 4]
                                + my_corner[my_shape >> 8 & 15 | (their_shape & 15) << 4]
                            )  # fmt: skip
                            # Lay hunches of the two rows side by side. Each pair then drops its lowest bit.
                            woven = theirs & _EVEN_HUNCHES | mine & _ODD_HUNCHES
                            rest = mine & _EVEN_HUNCHES | theirs & _ODD_HUNCHES
                            value += 8 * 128 - (
                                p0[woven >> 1 & 511] + p1[woven >> 11 & 511] + p2[woven >> 21]
                                + p3[rest >> 1 & 511] + p4[rest >> 11 & 511] + p5[rest >> 21]
                                + p6[both >> 1 & 511] + p7[both >> 11 & 511] + (both >> 20)
                            )  # fmt: skip
                            if their_shape & _LAPS:
                                at = their_shape >> 18 & 0x1C0 | my_shape & 0x2A | my_shape >> 7 & 0x15
                                value += 128 - their_laps[at]
                            if my_shape & _LAPS:
                                at = my_shape >> 18 & 0x1C0 | their_shape & 0x2A | their_shape >> 7 & 0x15
                                value += 128 - my_laps[at]
                            if left < trading_from:
                                value += value * (trading_from - left) * _TRADE >> 8
                            if margins:
                                value &= ~1

                        # How deep is it worth looking? Every move at the root gets the whole depth.
                        at = (their_shape | their_shape >> 1) & 0x555
                        replies = orders[(at | at >> 5) & 63]
                        # With REDUCTIONS, a move uses up half a ply for each reply beyond two that it leaves.
                        ahead = depth - (_HALF_PLY * ((replies & 7) - 2) if reductions and ply else _PLY)
                        cut = 0
                        if ahead > 0 and ply and trial != _AGAIN and alpha < PROVEN and learned:
                            behind = 0
                            if value < alpha:  # it matters less if the network is unsure here, or the line is forcing
                                at = their_doubts[their_danger & 255] + my_doubts[my_danger & 255] - 256
                                behind = (alpha - value) * _BEHIND * ((replies & 7) + 1)
                                behind //= at if at > _LEAST_DOUBT else _LEAST_DOUBT
                            if pruning and behind > _HOPE + depth // _DEPTH_PER_HOPE:
                                ahead = 0
                            elif reductions and tried and ahead > _HALF_PLY:
                                cut = _CUT_PER_DEPTH * depth + _CUT_PER_POINT * behind >> 5
                                if cut > ahead - _HALF_PLY:
                                    cut = ahead - _HALF_PLY

                if ahead > 0 and ply < last_ply:
                    trial = _FULLY if trial == _AGAIN or not tried else _REDUCED if cut else _SCOUTED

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
                    depth = ahead - cut
                    ply += 1
                    best = -_INFINITY
                    order = tried = best_move = first = 0
                    trial = _FULLY

                    # Does the memory settle it? If so there is no depth to go, and no move to try.
                    page, at = key >> 6 & last_page, key & PAGE_SIZE - 1
                    if memory and check_pages[page][at] == key >> _CHECK_SHIFT:
                        note = note_pages[page][at]
                        first = note & 7
                        if note >> _DEPTH_SHIFT & _DEPTH_MASK >= depth:
                            value = note >> _SCORE_SHIFT
                            if note & (_AT_LEAST if value >= beta else _AT_MOST if value <= alpha else 0):
                                best = value
                                depth = 0

                    # List their replies. First comes the one that was best before, or a capture, or an escape from one.
                    if depth:
                        order = replies >> 3 if learned and ordering else _EVERY_MOVE
                        if first:
                            order = order << 3 | first
                        elif ordering and my_danger >> 1 & my_danger & 0x555:
                            at = (my_danger & 0x555) << 13
                            order = order << 3 | (
                                6 if s5[t5] & at else 5 if s4[t4] & at else 4 if s3[t3] & at
                                else 3 if s2[t2] & at else 2 if s1[t1] & at else 1
                            )  # fmt: skip
                        elif ordering and learned:
                            at = their_danger >> 1 & their_danger & 0x555
                            if at:
                                order = order << 3 | escapes[(at | at >> 5) & 63]

                    # Change sides.
                    my_bowl, their_bowl = their_bowl, my_new_bowl
                    side ^= 1
                    continue

                trial = _FULLY
                if not ply:
                    value += whims[move]

            elif not ply:
                break

            else:
                # Every move is tried, or one was good enough: remember that, and go up a ply.
                if depth and memory:
                    known = _AT_LEAST if best >= beta else _AT_LEAST | _AT_MOST if best_move & _BEAT_ALPHA else _AT_MOST
                    if not -PROVEN < best < PROVEN:
                        known = 0  # a proven score counts plies from the root, so it holds only for this path
                    page, at = key >> 6 & last_page, key & PAGE_SIZE - 1
                    checks, notes = check_pages[page], note_pages[page]
                    note = notes[at]
                    if checks[at] == key >> _CHECK_SHIFT:
                        first = best_move if best_move & _BEAT_ALPHA else note  # the least bad move is a poorer guess
                        notes[at] = best << _SCORE_SHIFT | depth << _DEPTH_SHIFT | known | first & 7
                    elif note >> _DEPTH_SHIFT & _DEPTH_MASK >= depth + _HALF_PLY:  # a deeper note stays, but wears away
                        notes[at] = note - (_HALF_PLY << _DEPTH_SHIFT)
                    else:
                        checks[at] = key >> _CHECK_SHIFT
                        notes[at] = best << _SCORE_SHIFT | depth << _DEPTH_SHIFT | known | best_move & 7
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
                best_move = move
                if value > alpha:
                    alpha = value
                    best_move |= _BEAT_ALPHA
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
                continue
            report[DEPTH] = iteration
            if parts & THRIFT and not lost:
                enough_nodes = limits[1] * min(in_play, 40) // 24
                enough_nodes = enough_nodes * (_THRIFT_FROM - min(abs(best), _THRIFT_UNTIL)) // _THRIFT_FROM
                enough_nodes += enough_nodes * min(abs(best - last_score), _SWING) // _SWING
                if nodes > _SETTLED * changed:
                    enough_nodes //= _SETTLED
                last_score = best
        if parts & DEFENCE and not lost and report[SCORE] < -SURE:
            # Start again, and look at every move for nothing but the end of the game. The best so far stands
            # unless that comes sooner after it than after another.
            lost, table_seeds = report[SCORE], -1
            iteration = reductions = pruning = learned = ordering = 0
            enough_nodes = most_nodes = max(nodes + DEFENCE_NODES, most_nodes // 2)
            for at in range(7):
                whims[at] = 0
        elif nodes >= min(enough_nodes, most_nodes) or iteration >= most_depth or not -PROVEN < best < PROVEN:
            return
        else:
            if pruning and iteration > 1:
                floor, ceiling = best - _WINDOW, best + _WINDOW
            iteration = min(iteration + (_STEP if reductions else 1), most_depth)
