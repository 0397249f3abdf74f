"""Reading a board's save at power-on: choosing between nvm and the file, and saying what was wrong with either."""

from oware_handheld.model.profile import Profile
from oware_handheld.save import tags
from oware_handheld.save.decoding import open_match, read_profile
from oware_handheld.save.framing import CHECK_SIZE, MAGIC, VERSION, checksum
from oware_handheld.save.snapshots import Snapshot, newest_in_file, newest_in_nvm
from oware_handheld.save.storage import CANNOT_SAVE, DAMAGED, GAMES_DROPPED, LATEST_LOST, NO_FILE, OTHER_COPY

if False:  # for the type checker alone
    from oware_handheld.model.match import Match
    from oware_handheld.save.flash import FlashStorage


def restore(storage: "FlashStorage") -> "tuple[Profile, Match | None]":
    """Return the newest state that is whole, or a fresh one, and tell `storage` where to go on writing."""
    try:
        if storage.nvm is not None:
            own = newest_in_nvm(storage)
            return _choose(storage, own, *_second_copy(storage))
    except (RuntimeError, OSError, MemoryError):  # with no room to read the save, at least leave it alone
        storage.nvm = None
    storage.trouble = CANNOT_SAVE
    storage.tell("saving.nowhere")
    return Profile(), None


def _second_copy(storage: "FlashStorage") -> tuple[Snapshot | None, bool]:
    found: tuple[Snapshot | None, bool] = None, False
    if storage.drive:
        try:
            found = newest_in_file(storage, storage.drive.open_to_read())
        except OSError:
            storage.slots = 0
        if storage.drive.usable and not storage.has_file():
            storage.tell(NO_FILE)
    return found


def _choose(
    storage: "FlashStorage", own: Snapshot | None, copy: Snapshot | None, torn: bool
) -> "tuple[Profile, Match | None]":
    tries = [snapshot for snapshot in (own, copy) if snapshot]
    # A later copy must follow on from nvm's snapshot, unless nvm is damaged. Any other is from another board's drive.
    if own and copy and copy.number > own.number and (copy.before == own.check or not own.chain):
        tries.reverse()
    storage.number = max([0] + [snapshot.number for snapshot in tries])
    storage.in_nvm = own.check if own else b""
    if tries and max(tries[0].version, own.version if own else 0) > VERSION:
        storage.newer = True
        return Profile(), None
    for snapshot in tries:
        try:
            state = _decode(storage, snapshot, copy)
        except (ValueError, LookupError):
            torn = True
            continue
        if snapshot is own:
            storage.chain, storage.content = own.chain, b"" if own.moves else own.content()
        if copy and copy.check == snapshot.check and not torn:
            storage.in_file = copy.check
        if torn or not (own and own.chain):
            storage.tell(OTHER_COPY if torn or snapshot is copy else LATEST_LOST)
        return state
    if torn or _looks_ours(storage):
        storage.tell(DAMAGED)
    return Profile(), None


def _decode(storage: "FlashStorage", snapshot: Snapshot, copy: Snapshot | None) -> "tuple[Profile, Match | None]":
    profile = Profile()
    if snapshot.version == 1:
        from oware_handheld.save.version_1 import upgrade

        rest = read_profile(upgrade(snapshot.body()), profile)
    else:
        rest = read_profile(snapshot.body(), profile)
    left_out, games, storage.spare_games = rest.get(tags.BODY_LEFT_OUT, b""), {}, b""
    for tag, value in copy.games() if copy else ():
        storage.spare_games += (check := checksum(value))
        if check in left_out:
            games[check] = tag, value
    for at in range(0, len(left_out), CHECK_SIZE):
        tag, value = games.get(left_out[at : at + CHECK_SIZE], (0, b""))
        if tag == tags.BODY_KEPT:
            profile.kept.append(value)
        elif tag:
            profile.tournament_games += (value,)
        else:
            storage.tell(GAMES_DROPPED)
    match, notice = open_match(rest.get(tags.BODY_MATCH, b""), snapshot.moves, profile)
    storage.tell(notice)
    return profile, match


def _looks_ours(storage: "FlashStorage") -> bool:
    """Tell a damaged or half-written magic from another program's bytes."""
    start = storage.nvm[: len(MAGIC)]
    return sum([start[at] == MAGIC[at] for at in range(len(MAGIC))]) >= min(storage.used, len(MAGIC) - 1) > 0
