"""Keeping the save of a window or a browser: in two copies, with nothing damaged or replaced ever written over."""

from oware_handheld.save.framing import checksum
from oware_handheld.save.storage import CANNOT_SAVE, CHANGE, DAMAGED, OTHER_COPY, Storage
from oware_host.saves import archive
from oware_host.saves.archive import Base, Contents
from oware_host.saves.reading import read

if False:  # for the type checker alone
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Profile

REPLACED, BROKEN = "replaced", "damaged"  # the kinds of save that are set aside
_MOST_CHANGES = 4000  # bytes of players and games in the last frame, before the base is made afresh
_MOST_LAG = 200  # saves by which one copy may be behind the other, and still be the same save


class Place:
    """Where the copies are kept. This one is only memory, and a host has its own."""

    first_may_lag = False  # whether a power cut can leave the first copy behind the second

    def __init__(self, content: bytes | None = None) -> None:
        self.copies: list[bytes | None] = [content, None]
        self._aside: dict[str, bytes] = {}

    def read(self) -> list[bytes | None]:
        """Return each copy, or None for one that is not there."""
        return self.copies

    def write(self, base: bytes, last: bytes) -> int | None:
        """Return how many of the two copies are now those two parts, or None if `Keeper.written` will be told."""
        self.copies = [base + last] * 2
        return 2

    def names(self) -> list[str]:
        """Return those of the saves that are set aside."""
        return list(self._aside)

    def get(self, name: str) -> bytes:
        return self._aside[name]

    def put(self, name: str, content: bytes) -> None:
        """Raises OSError if it cannot."""
        self._aside[name] = content


def choose(copies: list[bytes | None], first_may_lag: bool) -> tuple[Contents, list[str], list[tuple[str, bytes]]]:
    """Return the best that two copies hold, what their owner must be told, and what to set aside."""
    first = read(copies[0] or b"")
    found = [first, first if copies[1] == copies[0] else read(copies[1] or b"")]
    usable = [contents for contents in found if contents.is_whole() or contents.newer]
    if not usable:
        best = max(found, key=lambda one: (one.found, len(one.profile.players), len(one.profile.kept)))
        notices = ["saving.salvaged", best.damage] if best.found else [DAMAGED] * (copies != [None, None])
    else:
        best = usable[0]
        if first_may_lag and best.number and usable[-1].number > best.number:
            best = usable[-1]
        notices = [OTHER_COPY] * (found[0] not in usable or (found[1] not in usable and bool(copies[1])))
    aside = []
    for content, contents in zip(copies, found[: 1 + (found[1] is not first)]):
        if content and contents not in usable:
            aside.append((BROKEN, content))
        elif content and (contents.newer or not 0 <= best.number - contents.number <= _MOST_LAG):
            aside.append((REPLACED, content))  # such as when another file has been put in the first one's place
    notices += ["saving.set_aside" if kind == BROKEN else "saving.replaced" for kind, _ in aside[:1]]
    return best, [] if best.newer else notices + [best.notice] * bool(best.notice), aside


class Keeper(Storage):
    most_players, most_games, most_kept_plies = archive.MOST_PLAYERS, archive.MOST_GAMES, archive.MOST_PLIES
    most_tournament_bytes = archive.MOST_TOURNAMENT_BYTES

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self._number = 0
        self._base: Base | None = None
        self._checks = b""  # of the two parts that were last written
        self._to_set_aside: list[tuple[str, bytes]] = []

    def open(self) -> "tuple[Profile, Match | None]":
        copies = self.place.read()
        contents, self.notices, self._to_set_aside = choose(copies, self.place.first_may_lag)
        self.newer, self._number, self._base = contents.newer, contents.number, contents.base
        if (self.notices or (contents.found and copies[0] != copies[1])) and not contents.notice:  # to have two alike
            self.save(contents.profile, contents.match)
        return contents.profile, contents.match

    def save(self, profile: "Profile", match: "Match | None", occasion: int = CHANGE) -> bool:
        if self.newer:
            return False
        try:
            self._set_aside_all()
        except OSError:
            return self.report(0, 2)
        if match and len(match.game.moves) > self.most_kept_plies:  # as only a record can be
            match.game.forget((len(match.game.moves) - self.most_kept_plies // 2) // 2 * 2)
            self.tell("shortened.text")
        changes = self._base.changes(profile) if self._base else None
        if not self._base or changes is None or len(changes) > _MOST_CHANGES:
            self._base, changes = archive.make_base(profile), b""
        rest = archive.the_rest(profile, match) + changes
        checks = self._base.check + checksum(rest)
        if checks != self._checks or self.trouble:
            self._number, self._checks = self._number + 1, checks
            copies = self.place.write(self._base.content, archive.last_frame(self._base, self._number, rest))
            if copies is not None:
                self.written(copies)
        if match:
            match.saved, match.unsaved_ms = checksum(match.game.moves), [0, 0]
        return self.trouble != CANNOT_SAVE

    def written(self, copies: int) -> None:
        self.report(copies, 2 - copies)

    def file_of(self, profile: "Profile", match: "Match | None") -> bytes:
        """Return the save to carry away. It is up to date even if nothing could be written here."""
        return dict(self._to_set_aside)[REPLACED] if self.newer else archive.pack(profile, match)

    def make_way(self, profile: "Profile", match: "Match | None") -> None:
        """Set this save aside, for another to take its place. Raises OSError if it cannot."""
        self._set_aside_all()
        if not self.newer:
            self._set_aside(REPLACED, archive.pack(profile, match))
        self.newer, self._base = False, None

    def set_aside(self, kind: str) -> list[str]:
        """Return the names of those of a kind, the latest first."""
        return sorted([name for name in self.place.names() if kind in name], key=number_in, reverse=True)

    def _set_aside_all(self) -> None:
        while self._to_set_aside:
            self._set_aside(*self._to_set_aside[0])
            self._to_set_aside.pop(0)

    def _set_aside(self, kind: str, content: bytes) -> None:
        number = 1 + max([0] + [number_in(name) for name in self.set_aside(kind)])
        self.place.put("oware-%s-%d.save" % (kind, number), content)


def number_in(name: str) -> int:
    return int(name.split("-")[-1].split(".")[0])
