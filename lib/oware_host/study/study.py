"""What is being studied: a tree, the place in it, and where changes to it are kept."""

from oware_core.records import links
from oware_core.records.remarks import Remark
from oware_host.match_notes import keep_notes

if False:  # for the type checker alone
    from oware_core.records.tree import Node, Tree
    from oware_handheld.kernel.app import App
    from oware_handheld.model.match import Match


class Study:
    """The study of a match is saved with it, and cannot change its moves. Any other never touches the save."""

    def __init__(self, tree: "Tree", node: "Node", match: "Match | None" = None) -> None:
        self.tree, self.match = tree, match
        self.go_to(node)
        self.edits = 0  # how many there have been
        self.unsaved = False  # it has changes that are in no save, file or link
        # As last kept: the node's place in the tree, a link to it if it has no match, and the edits and the node.
        self.place, self.address = tree.place_of(node), ""
        self._kept: tuple[int, Node | None] = (0, None)

    def go_to(self, node: "Node") -> None:
        self.node = node
        self.game = self.tree.game_at(node)

    def sow(self, house: int) -> "Node":
        """Return the position after a move. A new one is a variation, unless it goes on with an unfinished record."""
        tree, node = self.tree, self.node.child(house)
        if not node:
            node = self.node.after(house)
            if self.node is tree.main[-1] and not (self.match or tree.game.outcome):
                tree.follow(tree.game_to(node))
            self._edited()
        return node

    def comment(self, text: str) -> None:
        if text != self.node.comment:
            self.node.comment = text
            self._edited()

    def can_remove(self) -> bool:
        return bool(self.node.parent) and not (self.match and self.tree.is_main(self.node))

    def remove(self) -> None:
        assert self.node.parent
        self.tree.remove(self.node)
        self.go_to(self.node.parent)
        self._edited()

    def can_promote(self) -> bool:
        return not (self.match or self.tree.is_main(self.node))

    def promote(self) -> None:
        end = self.node
        while end.children:
            end = end.children[0]
        self.tree.follow(self.tree.game_to(end))
        self._edited()

    def _edited(self) -> None:
        self.edits, self.unsaved = self.edits + 1, True

    def keep(self, app: "App") -> None:
        if self._kept == (self.edits, self.node):
            return
        edited, self._kept, self.place = (
            self.edits > self._kept[0],
            (self.edits, self.node),
            self.tree.place_of(self.node),
        )
        if not self.match:
            try:
                self.address = links.fragment(self.tree, self.node)
            except Remark:
                self.address = ""
        elif edited and keep_notes(self.tree, self.match, app.profile):
            self.match.only_opened = False  # so that it joins the past games, and its notes with it
            self.unsaved = not (app.save() and (self.tree.game.moves or not self.tree.game.outcome))
