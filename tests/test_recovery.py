"""Running out of memory, anywhere, leaves a game that was really played and a save that boots."""

import contextlib
import io
import os
import pickle
import random
import sys
import traceback
from functools import cache
from pathlib import Path

import pytest

from helpers import boot
from oware_core.game import Game
from oware_tools.bench.board import power_on, unseen
from oware_tools.bench.tour import ready_to_visit, short_tour, tour
from oware_tools.bench.visitor import Visitor

pytestmark = pytest.mark.slow

ROOT = Path(__file__).resolve().parents[1]
BOARD_CODE = (str(ROOT / "oware_core"), str(ROOT / "lib"))
STATEFUL = tuple(
    str(ROOT / path) for path in ("oware_core/game.py", "lib/oware_handheld/model", "lib/oware_handheld/save")
)


@cache
def replayed(start, rule_set, moves, outcome):
    again = Game(start, rule_set, bytearray(moves))
    if outcome and not again.outcome:
        forfeit = again.lose_on_time if outcome.reason == "time" else again.resign
        again.agree_to_stop() if outcome.reason == "agreement" else forfeit(1 - outcome.winner)
    return again


def state(profile, match):
    """What must never be half changed, having checked that the board is the one that the moves lead to."""
    players = tuple((player.name, player.points, player.records, player.rating) for player in profile.players)
    if not match:
        return None, players
    game = match.game
    again = replayed(game.start, game.rule_set, bytes(game.moves), game.outcome)
    assert (again.board, again.side, again.keys, again.outcome) == (game.board, game.side, game.keys, game.outcome)
    return (game.start, bytes(game.moves), game.outcome, tuple(match.series)), players


def fail_after(lines, paths):
    """Raise MemoryError at a later line of those files, whether or not a board would need memory for it."""

    def trace(frame, event, argument):
        nonlocal lines
        if not frame.f_code.co_filename.startswith(paths) or frame.f_code.co_name in ("step", "busy"):
            return None
        lines -= event == "line" and any(
            caller.f_code.co_qualname == "App.step" for caller, _ in traceback.walk_stack(frame)
        )
        if lines < 0:
            raise MemoryError
        return trace

    sys.settrace(trace)


def aftermath(simulator):
    """Return the state in memory and after a restart, once the error page has led back to the title."""
    app, simulator.after_step = simulator.app, None
    simulator.controls.events.clear()
    app.buttons.let_go()
    if type(app.screen).__name__ == "Screen":  # the blank one, which the error page is about to replace
        visitor = Visitor(simulator)
        assert "went wrong" in visitor.words(app.screen._text)
        visitor.read()
        assert visitor.screen == "Title"
    else:  # a save was tried again, and nothing more came of it
        app.save()
    restarted = Visitor(unseen(simulator.board_id, simulator.flash))
    assert restarted.screen == "Title"
    return state(app.profile, app.match), state(restarted.app.profile, restarted.app.match)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="each error is tried in a fork of the tour")
@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_an_error_at_any_line_of_a_tour(board, tmp_path, instant_engine):
    simulator, dice, states, forked = unseen(board), random.Random(1), [], []
    app, report = simulator.app, tmp_path / "report"

    def in_the_fork(rest_ms):
        if not sys.gettrace():  # raising has turned it off
            try:
                result = (simulator.steps, *aftermath(simulator))
            except BaseException:
                result = traceback.format_exc()
            with report.open("ab") as file:
                pickle.dump(result, file)
            os._exit(0)

    def after_step(rest_ms):
        states.append(state(app.profile, app.match))
        if dice.random() < (0.002 if app.screen.task else 0.06):
            shared = (
                app.loader._routes.file,
                app.view.words.catalogue.file,
            )  # a fork's reading moves its parent's place too
            lines, paths = round(1000 ** dice.random()), dice.choice((BOARD_CODE, STATEFUL))
            places = [os.lseek(file.fileno(), 0, os.SEEK_CUR) for file in shared]
            if child := os.fork():
                os.waitpid(child, 0)
                for file, place in zip(shared, places):
                    os.lseek(file.fileno(), place, os.SEEK_SET)
            else:
                forked.append(True)
                sys.stderr, simulator.after_step = io.StringIO(), in_the_fork
                fail_after(lines, paths)

    simulator.after_step = after_step
    try:
        tour(Visitor(simulator))
    finally:
        if forked:  # the tour ended first, or an error escaped the game's loop
            with report.open("ab") as file:
                pickle.dump(traceback.format_exc() if sys.exc_info()[0] else None, file)
            os._exit(0)
    results = []
    with report.open("rb") as file, contextlib.suppress(EOFError):
        while True:
            results.append(pickle.load(file))
    for result in filter(None, results):
        assert isinstance(result, tuple), result
        steps, in_memory, restarted = result
        # The apology saves, and so counts a game that has just ended a step or two sooner than the tour does.
        assert in_memory == restarted and in_memory in states[steps - 2 : steps + 2]
    assert len(results) > 200


@pytest.mark.parametrize("board", ["pybadge", "pajenicko_picopad"])
def test_a_full_heap_at_any_step_under_the_cap(micropython, board):
    simulator, dice, states, drawing, errors = ready_to_visit(board), random.Random(1), [], [], 0
    app = simulator.app

    def after_step(rest_ms):
        states.append(state(app.profile, app.match))
        if app.has_garbage and simulator.steps > 1 and not getattr(app.screen, "hand", None):
            drawing.append(simulator.steps - 1)
        app.has_garbage = False

    simulator.after_step = after_step
    short_tour(Visitor(simulator))
    for step in dice.sample(drawing, 60):
        script = [line for line in simulator.script if line[0] <= step and line[1] != "weigh"]
        script += [(step, "choke", round(16 * 30 ** dice.random()), 0), (step + 3, "off", 0, 0)]
        run = power_on(micropython, board, script, seed=simulator.seed, flash=simulator.first_flash)
        assert "had to stop" not in run.console and run.number("steps") == step + 3, run.console
        errors += not run.ok
        store, profile, match = boot(run.flash(board))
        assert state(profile, match) in states[: step + 3] and not store.notices
        assert power_on(micropython, board, [(3, "off", 0, 0)], flash=run.flash(board)).ok
    assert errors > 10
