"""Writing a review into a tree: each mistake gets a mark, a comment, and the better move's line as a variation."""

from oware_core.coaching.best_lines import follow
from oware_core.coaching.verdicts import BETTER, CHANCE, CHANCE_LOST, PLAYED
from oware_core.rules import LETTERS

if False:  # for the type checker alone
    from collections.abc import Callable, Iterator

    from oware_core.coaching.review import Review
    from oware_core.engine.engine import Engine
    from oware_host.records.tree import Tree

_BLUNDER = 25  # percent, of the chance of winning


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
    """What the tree says already is kept. This yields after each slice of search."""
    tree.set_tag("Annotator", tree.tag("Annotator") or "Oware")
    for before, node in zip(tree.main, tree.main[1:]):
        verdict = review.verdict_on(before.ply)
        if verdict and verdict[CHANCE_LOST]:
            words, line = in_words(verdict, say), [verdict[BETTER]]
            node.mark = node.mark or mark_for(verdict)
            node.add_comment("" if words in node.comment else words)
            yield from follow(engine, tree.game_at(before), nodes, line)
            for house in line:
                before = before.after(house)
