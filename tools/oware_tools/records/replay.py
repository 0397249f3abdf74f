"""What `oware replay` says about a record."""

import json

from oware_core.ogn import termination
from oware_core.records.reading import Record
from oware_core.records.writing import written
from oware_core.rules import BOWL, SIDE_NAMES
from oware_host.exporting import dated
from oware_tools.hosts import today


def as_json(record: Record, analysis: dict) -> str:
    game, winner = record.game, None
    if game.outcome:
        winner = "draw" if game.outcome.winner is None else SIDE_NAMES[game.outcome.winner].lower()
    facts = {
        "position": game.position(),
        "moves": len(game.moves),
        "winner": winner,
        "reason": game.outcome and game.outcome.reason,
        "moves_after_end": record.moves_after_end,
    }
    return json.dumps(facts | analysis)


def as_ogn(record: Record) -> str:
    dated(record.tree, today())
    return written(record.tree)


def _plies(count: int) -> str:
    return f"{count} {'ply' if count == 1 else 'plies'}"


def _numbered(move: dict) -> str:
    return f"{(move['move'] + 1) // 2}{'.' if move['move'] % 2 else '...'} {move['played']}"


def as_text(record: Record, analysis: dict) -> str:
    game, lines = record.game, []
    if analysis:
        lines.append(f"{'Move':>8}  Lead before it, in seeds")
    for move in analysis.get("analysis", ()):
        bar = "#" * round(abs(move["south_lead"]))
        graph = f"{'':12}|{bar:12}" if move["south_lead"] > 0 else f"{bar:>12}|{'':12}"
        better = f"{move['best']} is better by {move['cost']} seeds" if move["best"] != move["played"] else ""
        lines.append(f"{_numbered(move):>8}  South {move['south_lead']:+5.1f} {graph} {better}".rstrip())
    for side, numbers in analysis.get("costliest", {}).items():
        worst = [analysis["analysis"][number - 1] for number in numbers]
        listed = ", ".join(f"{_numbered(move)} (-{move['chance_lost']}%, better {move['best']})" for move in worst)
        lines.append(f"{side.title()}'s costliest, by the chance of winning lost: {listed or 'none, a clean game'}")
    lines.append(game.position())
    score, length = f"South has {game.board[BOWL]}, North {game.board[BOWL + 1]}", _plies(len(game.moves))
    if not game.outcome:
        lines.append(f"Unfinished after {length}, {SIDE_NAMES[game.side]} to move. {score}")
    else:
        winner, why = game.outcome.winner, termination(game) or game.outcome.reason
        lines.append(f"{'Draw' if winner is None else f'{SIDE_NAMES[winner]} wins'} after {length}: {why}. {score}")
    if record.moves_after_end:
        lines.append(f"{_plies(record.moves_after_end)} followed the end of the game")
    return "\n".join(lines)
