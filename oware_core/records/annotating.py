"""Writing a review into a tree: each mistake gets a mark, a comment, and the better move's line as a variation."""

from oware_core.coaching.best_lines import follow
from oware_core.coaching.verdicts import BETTER, CHANCE, CHANCE_LOST, PLAYED
from oware_core.records.remarks import one_line
from oware_core.rules import LETTERS

if False:  # for the type checker alone
    from collections.abc import Callable, Iterator

    from oware_core.coaching.review import Review
    from oware_core.engine.engine import Engine
    from oware_core.records.tree import Tree

_BLUNDER = 25  # percent, of the chance of winning
_LEAST = 5  # a smaller slip, as in a game that is already decided, is not worth a mark
_OURS = "[Oware: "  # and then the engine's words, which a later review replaces


def is_mistake(verdict: bytearray | None) -> bool:
    return bool(verdict and verdict[CHANCE_LOST] >= _LEAST)


def mark_for(verdict: bytearray) -> str:
    return "??" if verdict[CHANCE_LOST] >= _BLUNDER else "?"


def in_words(verdict: bytearray, say: "Callable[..., bytes]") -> str:
    played, better, before = LETTERS[verdict[PLAYED]].encode(), LETTERS[verdict[BETTER]].encode(), verdict[CHANCE]
    return say(
        "study.mistake", played=played, better=better, before=before, after=before - verdict[CHANCE_LOST]
    ).decode()


def annotate(
    tree: "Tree", review: "Review", engine: "Engine", nodes: int, say: "Callable[..., bytes]"
) -> "Iterator[int]":
    """What people have written is kept. This yields after each slice of search."""
    tree.set_tag("Annotator", tree.tag("Annotator") or "Oware")
    for before, node in zip(tree.main, tree.main[1:]):
        verdict = review.verdict_on(before.ply)
        own, ours, rest = node.comment.partition(_OURS)
        if ours:
            node.comment, node.mark = one_line(own + rest.partition("]")[2]), node.mark * (node.mark not in ("?", "??"))
        if verdict and is_mistake(verdict):
            node.mark, line = node.mark or mark_for(verdict), [verdict[BETTER]]
            node.add_comment(_OURS + in_words(verdict, say) + "]")
            if not before.child(line[0]):
                yield from follow(engine, tree.game_at(before), nodes, line)
                for house in line:
                    before = before.after(house)
