"""Random presses and random power cuts: nothing may raise, trap the player, or lose a seed or the save."""

import contextlib
import io
import random
from collections.abc import Iterator
from itertools import cycle, product

from tqdm import tqdm

from oware_core.engine.levels import LEVELS
from oware_core.records.writing import written
from oware_handheld.devices.boards import BOARDS, Board
from oware_handheld.devices.roles import DIRECTIONS, START, A, B
from oware_handheld.save.storage import DAMAGED
from oware_host.match_notes import tree_of
from oware_tools.bench.board import power_on
from oware_tools.bench.interpreters import micropython
from oware_tools.bench.saves import long_game, well_used
from oware_tools.bench.visitor import Visitor
from oware_tools.hosts.simulator.device import Simulator, board_flash
from oware_tools.hosts.simulator.drive import storage_on
from oware_tools.rig.flash import Flash, PowerCut

Line = tuple[int, str, int, int]
_LEANS = ((0, 32768), (65535, 32768), (32768, 0), (32768, 65535))
_WELL_USED_PLIES = (100, 100, 400, 2990)


def mashing(board: Board, presses: int, dice: random.Random) -> Iterator[Line]:
    """Yield a script. Each run has its own habits, so that some get deep into games and some into menus."""
    ways = [("key", number) for number in range(len(board.roles))]
    ways += [("lean", lean) for lean in range(4)] * (board.extra == "stick") + [("turn", 1), ("turn", -1)] * (
        board.extra == "knob"
    )
    leaves = dice.choice((0.01, 0.1, 0.5))
    weights = []
    for kind, number in ways:
        role = board.roles[number] if kind == "key" else DIRECTIONS[0]
        weights.append(leaves if role in (B, START, "top1") else 3 if role == A else 0.2 + dice.random())
    step = 1
    yield step, "count", 0, 0
    for kind, number in dice.choices(ways, weights, k=presses):
        step += dice.choice((0, 1, 1, 2, 2, 3, 8))
        if dice.random() < 0.5:
            yield step, "wait", dice.choices((300, 6000, 200_000, 400_000), (1000, 20, 2, 1))[0], 0
        if dice.random() < 0.002:
            yield step, "charge", dice.choice((-1, 0, 3000, 3000, 4000, 9000)), 0
        if dice.random() < 1 / presses:
            yield step, "cut", dice.randrange(dice.choice((300, 20_000))), 0
        if kind == "turn":
            yield step, kind, number, 0
            continue
        yield (step, kind, *_LEANS[number]) if kind == "lean" else (step, kind, number, 1)
        if dice.random() < leaves / 5:  # held
            for _ in range(7):
                step += 1
                yield step, "wait", 120, 0
        step += kind == "lean"
        yield (step, kind, 32768, 32768) if kind == "lean" else (step, kind, number, 0)
    yield step + 1, "off", 0, 0


def _on_cpython(board_id: str, flash: Flash, script: list[Line], seed: int) -> int:
    """Follow a script, then check that going back leads to the title. Return the steps taken."""
    console = io.StringIO()
    # Drawing every frame would be most of the time taken, so only some runs do.
    simulator = Simulator(board_id, seed, flash, draws=seed % 8 == 0)
    simulator.app.handheld.export = lambda match: b"%d" % len(written(tree_of(match)))
    simulator.app.handheld.export_file = lambda name, lines: b"%d" % len([*lines])
    with contextlib.suppress(PowerCut), contextlib.redirect_stderr(console):
        for step, action, first, second in script:
            while simulator.steps < step:
                simulator.step()
                for holder in (simulator.app.match, simulator.app.screen):
                    game = getattr(holder, "game", None)
                    assert not game or sum(game.board) == 48, "there are not 48 seeds"
            if action == "cut":
                flash.power = first
            simulator.do(action, first, second)
        if seed % 2:  # the other runs are cut off where they are
            _go_home(simulator)
    flash.power = -1
    assert not console.getvalue(), console.getvalue()
    return simulator.steps


def _go_home(simulator: Simulator) -> None:
    visitor = Visitor(simulator)
    for _ in range(12):
        if visitor.screen == "Title":
            return
        if visitor.screen == "Pause":
            visitor.choose("Quit")
        else:
            visitor.press(START)
    raise AssertionError(f"a dead end at {visitor.screen}")


def _on_micropython(board_id: str, flash: Flash, script: list[Line], seed: int) -> int:
    run = power_on(micropython(), board_id, script, seed=seed, flash=flash)
    assert run.ok, run.console[run.console.find("Traceback") :][:2000]
    after = run.flash(board_id)
    flash.cells[:], flash.drive.cells[:] = after.cells, after.drive.cells
    return run.number("steps")


def _well_used(board_id: str, dice: random.Random) -> Flash:
    game = long_game(dice.choice(_WELL_USED_PLIES))
    if dice.random() < 0.3:
        game.agree_to_stop()
    tournament = len(game.moves) < 400 and dice.random() < 0.5
    return well_used(board_id, game, dice.choice((None, *range(0, len(LEVELS), 2))), tournament)


def mash_all(interpreter: str, presses: int, seed: int) -> str:
    """Mash each board in turn, from a blank save and from a well-used one. Each lasts over several power-ons."""
    dice, flashes = random.Random(seed), {}
    follow = _on_cpython if interpreter == "cpython" else _on_micropython
    runs, done, cuts, finished = cycle(product((True, False), BOARDS)), 0, 0, set()
    with tqdm(desc=interpreter, total=presses, unit="press", disable=None) as bar:
        while done < presses:
            used, board_id = run = next(runs)
            if run not in flashes or (used and dice.random() < 0.5):
                flashes[run] = _well_used(board_id, dice) if used else board_flash(board_id)
            script = list(mashing(BOARDS[board_id], dice.randint(20, min(3000, 20 + presses // 12)), dice))
            steps = follow(board_id, flashes[run], script, dice.getrandbits(29))
            made = sum(step < steps and _is_press(action, a, b) for step, action, a, b in script)
            done, cuts = done + made, cuts + 1
            bar.update(made)
            storage = storage_on(flashes[run])
            match = storage.open()[1]
            assert flashes[run].drive.owners_are_whole(), "a cut has damaged another file"
            assert not used or storage.number and DAMAGED not in storage.notices, "a cut has lost the save"
            if match and match.game.outcome:
                finished.add(bytes(match.game.moves))
    return f"{interpreter}: {done} presses, {cuts} power cuts ({len(finished)} with a finished game saved), no fault"


def _is_press(action: str, first: int, second: int) -> bool:
    return action == "turn" or (action == "key" and second == 1) or (action == "lean" and first != second)
