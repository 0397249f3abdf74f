"""The list of moves, with each comment under its move, and each variation indented under the move that it replaces."""

from oware_core.records.annotating import mark_for
from oware_handheld.display.style import BAR, CENTRED, CREAM, DIM, FROM_RIGHT, GAIN, GOLD, LOSS, NIGHT, PLAIN, TRACK
from oware_host.large.text import wrapped
from oware_host.targets import Target

if False:  # for the type checker alone
    from collections.abc import Callable

    from oware_core.records.tree import Node
    from oware_host.large.view import Box, LargeView, Stroke
    from oware_host.study.study import Study

_NUMBER = 26  # the width of a pair's number
_LEAST_MOVE = 44
_INDENT, _DEEPEST = 8, 4
_COMMENT_SIZE, _COMMENT_PITCH = 14, 19
_NUMBERED_MARKS = {"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!"}


class _Row:
    """A line of a comment, or else some moves, each in its slot. Every pair of slots has a number before it."""

    def __init__(self, depth: int, height: float, text: str = "") -> None:
        self.depth, self.height, self.text = depth, height, text
        self.moves: list[tuple[int, Node]] = []


class MoveList:
    def __init__(self, view: "LargeView", study: "Study", mistake: "Callable[[Node], bytearray | None]") -> None:
        self._view, self._study, self._mistake = view, study, mistake
        self.box: Box = (0, 0, 0, 0)
        self._rows: list[_Row] = []
        self._spans: dict[Node, tuple[int, int]] = {}  # the rows that each move and its comment start and end on
        self._comments: dict[tuple[str, float], list[str]] = {}  # as lines, by their text and room
        self._first = 0  # of the rows in sight
        self._made_for: tuple = ()
        self._shown: Node | None = None  # the move that it last scrolled to

    def scroll(self, rows: int) -> None:
        self._first = max(0, min(self._first + rows, self._first_to_show(len(self._rows) - 1)))

    def place(self, box: "Box") -> None:
        """Bring the rows up to date, and the study's move into sight if that has changed."""
        study, self.box = self._study, box
        if self._made_for != (study.edits, box, self._view.touch):
            self._made_for, self._shown = (study.edits, box, self._view.touch), None
            self._make_rows()
        if self._shown is not study.node:
            self._shown, (start, end) = study.node, self._spans[study.node]
            self._first = min(start, max(self._first, self._first_to_show(min(end + 1, len(self._rows) - 1))))
            self.scroll(0)

    def _first_to_show(self, last: int) -> int:
        """Return the first row in sight, when that one is at the bottom."""
        room, first = self.box[3], last + 1
        while first > 0 and self._rows[first - 1].height <= room:
            first -= 1
            room -= self._rows[first].height
        return max(0, min(first, last))

    def _make_rows(self) -> None:
        tree, self._rows, self._spans = self._study.tree, [], {}
        self._add_comment(tree.root, 0, 0)
        waiting = [(tree.root, 0, False)]  # a move to list, or else a position whose moves are to be listed
        while waiting:
            node, depth, is_move = waiting.pop()
            if is_move:
                self._add_move(node, depth)
                continue
            choices = tree.choices(node)
            following = [] if node is tree.main[-1] else choices[:1]
            waiting += [(move, depth, False) for move in following]
            for other in reversed(choices[len(following) :]):
                waiting += [(other, depth + 1, False), (other, depth + 1, True)]
            waiting += [(move, depth, True) for move in following]

    def _pairs(self, depth: int) -> tuple[float, int, float]:
        """Return where a row's pairs start, how many it holds, and the width of each."""
        left = _INDENT * min(depth, _DEEPEST)
        room = self.box[2] - left - 4
        pairs = max(1, int(room // (_NUMBER + 2 * max(_LEAST_MOVE, self._view.touch))))
        return self.box[0] + left, pairs, room / pairs

    def _add_move(self, node: "Node", depth: int) -> None:
        row = self._rows[-1] if self._rows else _Row(-1, 0)
        slot, last = row.moves[-1] if row.moves else (0, None)
        if last is node.parent and row.depth == depth and slot + 1 < 2 * self._pairs(depth)[1]:
            row.moves.append((slot + 1, node))
        else:
            self._rows.append(_Row(depth, self._view.touch))
            self._rows[-1].moves.append((1 - node.ply % 2, node))
        self._add_comment(node, depth, len(self._rows) - 1)

    def _add_comment(self, node: "Node", depth: int, start: int) -> None:
        if node.comment:
            key = (node.comment, self._pairs(depth)[1] * self._pairs(depth)[2] - 16)
            if key not in self._comments:
                self._comments[key] = wrapped(self._view.art, key[0], _COMMENT_SIZE, key[1])
            self._rows += [_Row(depth, _COMMENT_PITCH, line) for line in self._comments[key]]
        self._spans[node] = (start, max(start, len(self._rows) - 1))

    def _in_sight(self) -> list[tuple[float, _Row]]:
        y, found = self.box[1], []
        for row in self._rows[self._first : self._first + int(self.box[3] // _COMMENT_PITCH)]:
            if y + row.height > self.box[1] + self.box[3]:
                break
            found.append((y, row))
            y += row.height
        return found

    def _slots(self, y: float, row: _Row) -> "list[tuple[Box, Node]]":
        left, _, pair = self._pairs(row.depth)
        width = (pair - _NUMBER) / 2
        return [
            ((left + slot // 2 * pair + _NUMBER + slot % 2 * width, y, width, row.height), node)
            for slot, node in row.moves
        ]

    def words(self, node: "Node") -> str:
        verdict, mark = self._mistake(node), node.mark.split(" ")[0]
        mark = _NUMBERED_MARKS.get(mark, "") if "$" in mark else mark[:2]
        return node.move() + (mark or (mark_for(verdict) if verdict else ""))

    def label(self, node: "Node") -> bytes:
        """Return a move as a screen reader is to say it."""
        move = (node.number() + " " + self.words(node)).encode()
        return move if self._study.tree.is_main(node) else self._view.say("spoken.variation", move=move)

    def targets(self, go_to: "Callable[[Node], None]") -> list[Target]:
        def target(box: "Box", node: "Node") -> Target:
            return Target(self.label(node), box, lambda: go_to(node))

        return [target(*slot) for y, row in self._in_sight() for slot in self._slots(y, row)]

    def strokes(self) -> "list[Stroke]":
        view, (x, top, width, height), rows = self._view, self.box, self._in_sight()
        drawn: list[Stroke] = [("box", x, top, width, height, view.art.fills[CREAM] + "0e", 8)]
        if not self._rows:
            drawn.append(view.words_at(view.say("study.no_moves").decode(), x + width / 2, top + 24, 13, DIM, CENTRED))
        for y, row in rows:
            left = self._pairs(row.depth)[0]
            if row.depth:
                drawn.append(("box", left - 3, y, x + width - left, row.height, view.art.fills[NIGHT] + "a0", 0))
                drawn.append(("box", left - 3, y, 2, row.height, view.art.fills[CREAM] + "50", 0))
            if row.text:
                drawn.append(view.words_at(row.text, left + 8, y + _COMMENT_SIZE, _COMMENT_SIZE, GAIN))
            for box, node in self._slots(y, row):
                drawn += self._move_strokes(box, node, row)
        if len(rows) < len(self._rows):
            each = height / len(self._rows)
            drawn.append(("box", x + width - 3, top, 3, height, view.art.fills[TRACK], 1))
            drawn.append(("box", x + width - 3, top + self._first * each, 3, len(rows) * each, view.art.fills[GOLD], 1))
        return drawn

    def _move_strokes(self, box: "Box", node: "Node", row: _Row) -> "list[Stroke]":
        view, (x, y, width, height) = self._view, box
        drawn: list[Stroke] = []
        baseline, words = y + height / 2 + 5, self.words(node)
        if node.ply % 2:
            drawn.append(view.words_at(node.number(), x - 1, baseline, 12, DIM, FROM_RIGHT))
        elif node is row.moves[0][1]:  # the first of its pair is on an earlier row
            drawn.append(view.words_at(node.number()[:-2], x - width - 1, baseline, 12, DIM, FROM_RIGHT))
            drawn.append(view.words_at("…", x - width / 2, baseline, 14, DIM, CENTRED))
        if node is self._study.node:
            drawn.append(("box", x, y + 2, width, height - 4, view.art.fills[GOLD], 7))
            drawn.append(("box", x + 1.5, y + 3.5, width - 3, height - 7, view.art.fills[BAR], 6))
        face = LOSS if self._mistake(node) else DIM if row.depth and node is not self._study.node else PLAIN
        size = 13 if len(words) > 4 else 14 if row.depth else 16
        return drawn + [view.words_at(words, x + width / 2, baseline, size, face, CENTRED)]
