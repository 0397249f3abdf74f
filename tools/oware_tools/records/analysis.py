"""A review of a record's game, as `oware replay --analyse` gives it."""

from tqdm import tqdm

from oware_core.coaching.judging import go_over
from oware_core.coaching.review import Review
from oware_core.coaching.verdicts import BETTER, BROWSER_EFFORT, CHANCE_LOST, COST, PER_SEED, WINDOW_EFFORT
from oware_core.engine.engine import Engine
from oware_core.game import Game
from oware_core.records.annotating import annotate
from oware_core.records.reading import Record
from oware_core.rules import LETTERS, NORTH, SIDE_NAMES, SOUTH

EFFORTS = {"board": 1, "browser": BROWSER_EFFORT, "window": WINDOW_EFFORT}


def reviewed(game: Game, engine: Engine, nodes: int, quietly: bool = True) -> Review:
    """It keeps the verdict on every move, however long the game."""
    review = Review(game, len(game.moves) + 1)
    with tqdm(desc="analysing", total=len(game.moves), unit="ply", disable=quietly or None, leave=False) as bar:
        for _ in go_over(review, engine, nodes, bytearray()):
            bar.update(review.done - bar.n)
    return review


def annotate_record(record: Record, engine: Engine, nodes: int) -> None:
    from oware_tools.assets import catalogue  # only now: Babel is slow to load

    def say(message: str, **values: bytes | int) -> bytes:
        texts = {name: value.decode() if isinstance(value, bytes) else value for name, value in values.items()}
        return catalogue.messages(True)[message][0].format(**texts).encode()

    for _ in annotate(record.tree, reviewed(record.game, engine, nodes, quietly=False), engine, nodes, say):
        pass


def analyse(game: Game, engine: Engine, nodes: int) -> dict:
    review, moves = reviewed(game, engine, nodes, quietly=False), []
    for ply, played in enumerate(game.moves):
        verdict = review.verdict_on(ply)
        assert verdict
        moves.append(
            {
                "move": ply + 1,
                "played": LETTERS[played],
                "best": LETTERS[verdict[BETTER]],
                "south_lead": round(review.lead_near(ply) / PER_SEED, 1),
                "cost": round(verdict[COST] / PER_SEED, 1),
                "chance_lost": verdict[CHANCE_LOST],
            }
        )
    worst = {SIDE_NAMES[side].lower(): [ply + 1 for _, ply in review.costliest(side)] for side in (SOUTH, NORTH)}
    return {"analysis": moves, "costliest": worst}
