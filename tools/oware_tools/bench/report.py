"""What `oware bench` prints. docs/budgets.md says how each figure is taken."""

import json
from dataclasses import asdict

from tqdm import tqdm

from oware_tools.bench import engine_figures, game_figures, pondering, window
from oware_tools.bench.figure import Figure
from oware_tools.bench.interpreters import micropython, with_stack


def measure(timings: bool) -> list[Figure]:
    micropython(), with_stack(game_figures.STACK_BYTES)  # if one is missing, say so before any work
    benches = [game_figures.heap, game_figures.leak, game_figures.stack]
    benches += [engine_figures.allocation, engine_figures.integers]
    if timings:
        benches += [engine_figures.speed, lambda: pondering.waiting(engine_figures.node_ms(), "board s"), window.saving]
    return [figure for bench in tqdm(benches, "measuring", disable=None, leave=False) for figure in bench()]


def as_json(figures: list[Figure]) -> str:
    rows = [asdict(figure) | {"ok": figure.ok} for figure in figures]
    return json.dumps({"ok": all(figure.ok for figure in figures), "figures": rows}, indent=1)


def as_text(figures: list[Figure]) -> str:
    lines = [f"{'':54}{'measured':>14}{'budget':>14}"]
    for figure in figures:
        value = "failed" if figure.value is None else f"{figure.value:,}"
        budget = "" if figure.budget is None else f"{figure.budget:,}"
        remarks = (figure.unit, "" if figure.ok else "MISSED", figure.where and f"({figure.where})")
        lines.append(f"{figure.name:54}{value:>14}{budget:>14}  {'  '.join(filter(None, remarks))}".rstrip())
    return "\n".join(lines)


def footnote() -> str:
    interpreter = micropython()
    return f"On {interpreter.bits}-bit {interpreter.name}. Board times are estimates, not from hardware."
