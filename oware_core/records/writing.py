"""Writing a tree as OGN, in a way that Aualé's reader accepts.

That reader ends a variation at the first closing bracket, even in a comment, and fails on a comment before the first
move. So no variation is put inside another: each line is spelled out from where it leaves the game. A comment on the
starting position is put in a variation of its own, and a bracket that would end something is written in its wide form.
"""

from oware_core import ogn
from oware_core.records.typography import widened
from oware_core.rules import LETTERS

if False:  # for the type checker alone
    from collections.abc import Iterator

    from oware_core.records.tree import Node, Tree

_LINE = 79
_UNKNOWN = (("Variant", ogn.VARIANTS[0]), ("South", "South"), ("North", "North"), ("Result", "*"))


def written(tree: "Tree") -> str:
    lines = [""]
    for word in _words(tree, True):
        if lines[-1] and len(lines[-1]) + len(word) >= _LINE:
            lines.append(word)
        else:
            lines[-1] += " " + word if lines[-1] else word
    return "\n".join([ogn.tag(*tag) for tag in tags(tree)] + [""] + lines + [""])


def brief(tree: "Tree") -> str:
    """Return it on one line, with no numbers, captures or tags that say nothing, for a link or the save."""
    heading = [ogn.tag(*tag) for tag in tags(tree) if tag[1].strip("?.") and tag not in _UNKNOWN]
    *words, result = _words(tree, False)
    return "".join(heading + words) + " " + result


def tags(tree: "Tree") -> list[tuple[str, str]]:
    """The tree's tags take the place of the game's usual ones, except those that the moves depend on."""
    usual, own = ogn.tags(tree.game), dict(tree.tags)
    fixed = ("Variant", "FEN") + ("Termination",) * tree.game.was_stopped()
    merged = [(name, value if name in fixed else own.get(name, value)) for name, value in usual]
    written = [name for name, _ in usual] + ["FEN"]
    return merged + [tag for tag in tree.tags if tag[0] not in written]


def _words(tree: "Tree", in_full: bool) -> "Iterator[str]":
    """Yield the parts between which a line may break."""
    told: set[Node] = set()

    def comment(text: str, brackets: str) -> list[str]:
        text = "{%s}" % widened(text, brackets)
        return text.split(" ") if in_full else [text]

    def move(node: "Node", numbered: bool, brackets: str) -> list[str]:
        """Its mark and its comment go with it only the first time."""
        text = node.move() if in_full else LETTERS[node.house]
        if in_full and (numbered or node.ply % 2):
            text = node.number() + " " + text
        if node in told:
            return [text]
        told.add(node)
        text += " " * node.mark.startswith("$") + node.mark
        return [text] + comment(node.comment, brackets) if node.comment else [text]

    def bracketed(words: list[str]) -> list[str]:
        words[0] = "(" + words[0]
        words[-1] += ")"
        return words

    def variations(firsts: "list[Node]", ply: int) -> "Iterator[str]":
        for end in [node for first in firsts for node in tree.nodes(first) if not node.children]:
            words: list[str] = []
            for node in end.line_from(ply):
                words += move(node, not words or words[-1].endswith("}"), "{}()")
            yield from bracketed(words)

    if tree.root.comment:
        yield from bracketed(comment(tree.root.comment, "{}()"))
    numbered = True
    for before, node in zip(tree.main, tree.main[1:]):
        yield from move(node, numbered, "{}")
        yield from variations(tree.choices(before)[1:], before.ply)
        numbered = bool(node.comment) or len(before.children) > 1
    end = tree.main[-1]
    yield from variations(end.children, max(0, end.ply - 1))  # what goes on past the end repeats the last move
    claimed = tree.tag("Result")  # which may be all that is known, as of a game that was played on a wooden board
    yield claimed if claimed in ("1-0", "0-1", "1/2-1/2") and not tree.game.outcome else ogn.result(tree.game)
