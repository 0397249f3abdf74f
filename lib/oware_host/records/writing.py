"""Writing a tree as OGN, in a way that Aualé's reader accepts.

That reader ends a variation at the first closing bracket, even in a comment, and fails on a comment before the first
move. So no variation is put inside another: each line is spelled out from where it leaves the game. A comment on the
starting position is put in a variation of its own, and a bracket that would end something is written in its wide form.
"""

from oware_core import ogn
from oware_core.rules import LETTERS
from oware_host.records.typography import widened

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_host.records.tree import Node, Tree

_LINE = 79
_UNKNOWN = (("Variant", ogn.VARIANTS[0]), ("South", "South"), ("North", "North"), ("Result", "*"))


def written(tree: "Tree") -> str:
    lines = [""]
    for word in " ".join(list(_pieces(tree, True))).replace("(\n ", "(").replace(" \n)", ")").split(" "):
        if lines[-1] and len(lines[-1]) + len(word) >= _LINE:
            lines.append(word)
        else:
            lines[-1] += " " + word if lines[-1] else word
    return "\n".join([ogn.tag(*tag) for tag in tags(tree)] + [""] + lines) + "\n"


def brief(tree: "Tree") -> str:
    """Return it with no spaces, numbers or tags that say nothing, for a link or the save."""
    heading = [ogn.tag(*tag) for tag in tags(tree) if tag[1].strip("?.") and tag not in _UNKNOWN]
    *pieces, result = _pieces(tree, False)
    return "".join(heading + pieces).replace("\n", "") + " " + result


def tags(tree: "Tree") -> list[tuple[str, str]]:
    """The tree's tags take the place of the game's usual ones, except those that the moves depend on."""
    usual, own = ogn.tags(tree.game), dict(tree.tags)
    fixed = ("Variant", "FEN") + ("Termination",) * tree.game.was_stopped()
    merged = [(name, value if name in fixed else own.get(name, value)) for name, value in usual]
    written = [name for name, _ in usual] + ["FEN"]
    return merged + [tag for tag in tree.tags if tag[0] not in written]


def _pieces(tree: "Tree", in_full: bool) -> "Iterator[str]":
    """A variation's own brackets have a line end on their inner side, which no comment has."""
    told: set[Node] = set()

    def move(node: "Node", numbered: bool, aside: bool) -> "Iterator[str]":
        again = node in told
        told.add(node)
        text = (node.move() if in_full else LETTERS[node.house]) + ("" if again else node.mark)
        if in_full and (numbered or node.ply % 2):
            yield node.number()
        yield text
        if node.comment and not again:
            yield _comment(node.comment, aside)

    def variations(firsts: "list[Node]", ply: int) -> "Iterator[str]":
        for end in [node for first in firsts for node in tree.nodes(first) if not node.children]:
            yield "(\n"
            numbered = True
            for node in end.line_from(ply):
                interrupts = bool(node.comment) and node not in told
                yield from move(node, numbered, True)
                numbered = interrupts
            yield "\n)"

    if tree.root.comment:
        yield "(%s)" % _comment(tree.root.comment, True)
    numbered = True
    for before, node in zip(tree.main, tree.main[1:]):
        yield from move(node, numbered, False)
        yield from variations(tree.choices(before)[1:], before.ply)
        numbered = bool(node.comment) or len(before.children) > 1
    end = tree.main[-1]
    yield from variations(end.children, max(0, end.ply - 1))  # what goes on past the end repeats the last move
    yield ogn.result(tree.game)


def _comment(text: str, aside: bool) -> str:
    return "{%s}" % widened(text, "{}()" if aside else "{}")
