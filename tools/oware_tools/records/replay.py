"""What `oware replay` says about a record."""

import json

from tqdm import tqdm

from oware_core.coaching.review import PER_SEED, Review
from oware_core.coaching.reviewer import costliest, look
from oware_core.engine.engine import Engine
from oware_core.game import RESIGNATION, Game
from oware_core.rules import BOWL, LETTERS, NORTH, SIDE_NAMES, SOUTH
from oware_host.records.reading import Record


def analyse(game: Game, engine: Engine, nodes: int) -> dict:
    review = Review(game, len(game.moves) + 1)
    with tqdm(desc="analysing", total=len(game.moves), unit="move", disable=None, leave=False) as bar:
        for _ in look(review, engine, nodes):
            bar.update(review.done - bar.n)
    moves = [
        {
            "move": ply + 1,
            "played": LETTERS[played],
            "best": LETTERS[review.best[ply]],
            "south_lead": round(review.leads[ply] / PER_SEED, 1),
            "cost": round(review.costs[ply] / PER_SEED, 1),
            "chance_lost": review.lost[ply],
        }
        for ply, played in enumerate(game.moves)
    ]
    worst = {SIDE_NAMES[side].lower(): [ply + 1 for ply, _ in costliest(review, (side,))] for side in (SOUTH, NORTH)}
    return {"analysis": moves, "costliest": worst}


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


def _moves(count: int) -> str:
    return f"{count} move{'' if count == 1 else 's'}"


def _numbered(move: dict) -> str:
    return f"{(move['move'] + 1) // 2}{'.' if move['move'] % 2 else '...'} {move['played']}"


def as_text(record: Record, analysis: dict) -> str:
    game, lines = record.game, []
    for move in analysis.get("analysis", ()):
        bar = "#" * round(abs(move["south_lead"]))
        graph = f"{'':12}|{bar:12}" if move["south_lead"] > 0 else f"{bar:>12}|{'':12}"
        better = f"{move['best']} is better by {move['cost']}" if move["best"] != move["played"] else ""
        lines.append(f"{_numbered(move):>8}  South {move['south_lead']:+5.1f} {graph} {better}".rstrip())
    for side, numbers in analysis.get("costliest", {}).items():
        worst = [analysis["analysis"][number - 1] for number in numbers]
        listed = ", ".join(f"{_numbered(move)} (-{move['chance_lost']}%, better {move['best']})" for move in worst)
        lines.append(f"{side.title()}'s costliest: {listed or 'none'}")
    lines.append(game.position())
    score, length = f"{game.board[BOWL]}-{game.board[BOWL + 1]}", _moves(len(game.moves))
    if not game.outcome:
        lines.append(f"Unfinished after {length}: {score}, {SIDE_NAMES[game.side]} to move")
    elif game.outcome.reason == RESIGNATION:
        winner = game.outcome.winner
        lines.append(f"{SIDE_NAMES[winner]} wins after {length}: {SIDE_NAMES[1 - winner]} resigned at {score}")
    else:
        result = "Draw" if game.outcome.winner is None else f"{SIDE_NAMES[game.outcome.winner]} wins"
        lines.append(f"{result} {score} after {length}: {game.outcome.reason}")
    if record.moves_after_end:
        lines.append(f"{_moves(record.moves_after_end)} followed the end of the game")
    return "\n".join(lines)
