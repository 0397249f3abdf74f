"""A game with all that a record can say about it: tags, comments, marks and variations."""

from oware_core import rules
from oware_core.game import Game
from oware_core.rules import BOWL, LETTERS

if False:  # for the type checker alone
    from collections.abc import Iterator


class Node:
    """A position, and the move that led to it. The root has no such move."""

    comment = ""
    mark = ""  # such as "?!" or "$1"

    def __init__(self, board: bytes, side: int, parent: "Node | None" = None, house: int = -1) -> None:
        self.board, self.side, self.parent, self.house = board, side, parent, house
        self.ply: int = parent.ply + 1 if parent else 0
        self.taken: int = board[BOWL + parent.side] - parent.board[BOWL + parent.side] if parent else 0
        self.children: list[Node] = []

    def child(self, house: int) -> "Node | None":
        for child in self.children:
            if child.house == house:
                return child
        return None

    def after(self, house: int) -> "Node":
        """Return the position after a legal move, which is added if it is new."""
        child = self.child(house)
        if not child:
            board = bytearray(self.board)
            rules.play(board, house)
            child = Node(bytes(board), 1 - self.side, self, house)
            self.children.append(child)
        return child

    def add_comment(self, text: str) -> None:
        self.comment += " " + text if self.comment and text else text

    def move(self) -> str:
        return LETTERS[self.house] + ("+%d" % self.taken if self.taken else "")

    def number(self) -> str:
        """Return its move's number, which has three dots for the second of a pair."""
        return "%d%s" % ((self.ply + 1) // 2, "." if self.ply % 2 else "...")

    def numbered(self) -> str:
        return self.number() + " " + self.move()

    def line_from(self, ply: int) -> "list[Node]":
        """Return the moves that lead here from the position after so many plies."""
        node, line = self, []
        while node.parent and node.ply > ply:
            line.append(node)
            node = node.parent
        line.reverse()
        return line


class Tree:
    """The `main` line is the game's, from the root on. Every other line is a variation."""

    def __init__(self, game: Game) -> None:
        self.tags: list[tuple[str, str]] = []
        self.game, self.root = game, Node(*game.start)
        self.follow(game)

    def follow(self, game: Game) -> None:
        """Make a game from the same start the main line. What is left of the last one becomes a variation."""
        if (game.moves, game.outcome) != (self.game.moves, self.game.outcome):
            self.tags = [tag for tag in self.tags if tag[0] not in ("Result", "Termination")]
        self.game, self.main = game, [self.root]
        for house in game.moves:
            self.main.append(self.main[-1].after(house))

    def copy(self) -> "Tree":
        tree = Tree(self.game)
        tree.tags, twins = list(self.tags), {self.root: tree.root}
        for node in self.nodes():
            twins[node] = twin = twins[node.parent].after(node.house) if node.parent else tree.root
            twin.comment, twin.mark = node.comment, node.mark
        return tree

    def tag(self, name: str) -> str:
        return dict(self.tags).get(name, "")

    def set_tag(self, name: str, value: str) -> None:
        self.tags = [tag for tag in self.tags if tag[0] != name] + [(name, value)]

    def is_main(self, node: Node) -> bool:
        return node.ply < len(self.main) and self.main[node.ply] is node

    def choices(self, node: Node) -> list[Node]:
        """Return the moves from a position, with the one that goes on along its line first."""
        if len(node.children) < 2:
            return node.children
        return sorted(node.children, key=lambda child: (not self.is_main(child), node.children.index(child)))

    def nodes(self, top: Node | None = None) -> "Iterator[Node]":
        """Yield a position and all that follow from it, each line to its end before the next."""
        waiting = [top or self.root]
        while waiting:
            node = waiting.pop()
            yield node
            waiting.extend(reversed(self.choices(node)))

    def place_of(self, node: Node) -> int:
        return list(self.nodes()).index(node)

    def node_at(self, place: int) -> Node:
        """A place that it does not have is the end of the game."""
        nodes = list(self.nodes())
        return nodes[place] if 0 <= place < len(nodes) else self.main[-1]

    def game_to(self, node: Node) -> Game:
        return Game(self.game.start, self.game.rule_set, bytearray([each.house for each in node.line_from(0)]))

    def game_at(self, node: Node) -> Game:
        """Return a game that stands there. It has only the moves from the last capture on, and so is quick to make."""
        moves = bytearray()
        while node.parent:
            moves.append(node.house)
            captured, node = node.taken, node.parent
            if captured:
                break
        return Game((node.board, node.side), self.game.rule_set, bytearray(reversed(list(moves))))

    def remove(self, node: Node) -> None:
        """Take out a move and all that follows it."""
        assert node.parent
        if self.is_main(node):
            self.follow(self.game_to(node.parent))
        node.parent.children.remove(node)
