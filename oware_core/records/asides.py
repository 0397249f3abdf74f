"""Putting a record's comments, marks and variations in their places in its tree."""

from oware_core import rules
from oware_core.records.notations import NOTATIONS, Move
from oware_core.records.remarks import Remark, one_line
from oware_core.records.tokens import (
    CLOSE,
    COMMENT,
    FAULT,
    MARK,
    NUMBER,
    OPEN,
    SAID,
    VARIATION,
    WORD,
    Token,
    variation_tokens,
)
from oware_core.records.tree import Node, Tree
from oware_core.records.typography import narrowed

if False:  # for the type checker alone
    from oware_core.records.playing import Notation

MOST_IN_VARIATIONS = 20_000  # plies, as `writing` spells them out
_MOST_MARKS = 5  # on one move


class Asides:
    def __init__(self, tree: Tree, notation: "Notation") -> None:
        """The variations may be in the `notation` of the game's own moves, or in letters."""
        self._tree, self._notations = tree, (notation, NOTATIONS[0][1])
        self._room = MOST_IN_VARIATIONS
        self._said: dict[Node, list[str]] = {}  # joined at the end, since there may be thousands
        self.notes: dict[str, Remark] = {}  # the first of each kind
        self.as_comments: list[Token] = []  # all that has been kept as one, with no note

    def place(self, token: Token, node: Node) -> None:
        """`node` is the last move before it."""
        self._place(token, node)
        if token.kind not in (MARK, VARIATION):
            self.as_comments.append(token)

    def _place(self, token: Token, node: Node) -> None:
        if token.kind == MARK and node.parent:
            node.mark = " ".join((node.mark + " " + token.text.decode()).split()[:_MOST_MARKS])
        elif token.kind == VARIATION:
            self._place_variation(token, node)
        elif token.kind != MARK:
            self._say(node, token.text)

    def finish(self) -> None:
        for node, texts in self._said.items():
            node.comment = one_line(" ".join(texts))

    def _say(self, node: Node, text: bytes) -> None:
        self._said.setdefault(node, []).append(narrowed(text.decode()))

    def _place_variation(self, token: Token, node: Node) -> None:
        """It takes the place of the last move, or else goes on from it. If it does neither, it is a comment."""
        tokens, message = list(variation_tokens(token.text[1:-1])), "reader.bad_variation"
        is_north_s = self._tree.root.side == rules.SOUTH and tokens[:1] and tokens[0].kind == NUMBER and tokens[0].value
        for start in [each for each in (node.parent or node, node) if each.side == rules.NORTH or not is_north_s]:
            for notation in self._notations:
                plies = self._play(tokens, Node(start.board, start.side), notation, False)
                if plies is not None and plies <= self._room:
                    self._room -= plies
                    self.as_comments += [each for each in tokens if each.kind == SAID and b"{" in each.text]
                    self._play(tokens, start if plies else node, notation, True)
                    return
                message = message if plies is None else "reader.many_variations"
        self._say(node, token.text)
        if not token.value:  # it does not start as moves do
            self.as_comments.append(Token(COMMENT, token.text[1:-1], None, token.line))
        elif message not in self.notes:
            self.notes[message] = Remark(message, line=token.line, text=token.text)

    def _play(self, tokens: list[Token], node: Node, notation: "Notation", for_real: bool) -> int | None:
        """Add a variation's moves after a position, and return the plies of all its lines, or None if it is illegal."""
        outer: list[Node] = []  # where each of the lines around this one has got to
        plies, ahead, begun = 0, [], False  # `ahead` has the comments before a line's first move
        for token in tokens:
            if token.kind == OPEN and begun:
                outer.append(node)
                node, begun = node.parent or node, False
            elif token.kind == CLOSE and outer:
                plies, node, begun = plies + node.ply, outer.pop(), True
            elif token.kind == WORD and (parts := notation(token.text)) is not None:
                for move in [part for part in parts if isinstance(part, Move)]:
                    house = 6 * (node.side if move.row is None else move.row) + move.column
                    if house // 6 != node.side or rules.refusal(bytearray(node.board), house, self._tree.game.no_slam):
                        return None
                    node, begun = node.after(house), True
                if not begun:  # it is a bare number
                    return None
            elif token.kind in (WORD, OPEN, CLOSE, FAULT) or not (begun or token.kind in (SAID, NUMBER)):
                return None
            elif for_real and token.kind in (SAID, MARK):
                ahead.append(token)
            while begun and ahead:
                self._place(ahead.pop(0), node)
        for token in ahead:
            self._place(token, node)
        return plies + node.ply
