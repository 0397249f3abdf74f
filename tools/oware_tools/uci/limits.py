"""What a `go` asks for. Whatever is wrong with it is put right or left out, since a GUI waits for its move."""

import re
from dataclasses import dataclass, field

from oware_core.engine.levels import MOST_MS
from oware_core.rules import LETTERS

ENDLESS = 1 << 60
_COUNTED = ("depth", "nodes", "mate", "movetime", "wtime", "btime", "winc", "binc", "movestogo")
_MOVES_TO_GO = 20  # unless told


@dataclass
class Limits:
    counts: dict[str, int] = field(default_factory=dict)
    houses: list[int] = field(default_factory=list)  # to choose among, if not all
    infinite: bool = False
    ponder: bool = False
    ignored: list[str] = field(default_factory=list)

    def sets_the_effort(self) -> bool:
        return self.infinite or bool(self.counts.keys() & {"depth", "nodes", "mate", "movetime"})

    def depth(self) -> int:
        return min(self.counts.get("depth", ENDLESS), 2 * self.counts.get("mate", ENDLESS))

    def clock_ms(self, side: int) -> int:
        """Return this move's share of the clock, which is never more than half of it."""
        left, increment = (self.counts.get("wb"[side] + name, 0) for name in ("time", "inc"))
        return min(left // 2, left // self.counts.get("movestogo", _MOVES_TO_GO) + increment) if left else ENDLESS

    def most_ms(self, side: int) -> int:
        """A search for a mate that is not there must end too."""
        unless_told = MOST_MS if "mate" in self.counts else ENDLESS
        return min(self.counts.get("movetime", unless_told), self.clock_ms(side))


def read_limits(words: list[str]) -> Limits:
    limits, choosing = Limits(), False
    while words:
        word, *words = words
        if word in ("infinite", "ponder"):
            setattr(limits, word, True)
        elif word in _COUNTED and words and re.fullmatch(r"[-+]?[0-9]{1,18}(\.[0-9]*)?", words[0]):
            limits.counts[word] = max(1, int(words.pop(0).partition(".")[0]))
        elif word == "searchmoves":
            choosing = True
        elif choosing and set(word) <= set(LETTERS):
            limits.houses += map(LETTERS.index, word)
        else:
            limits.ignored.append(word)
    return limits
