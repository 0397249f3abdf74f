"""People's names, as they are typed or as a record gives them."""

from oware_core.records.remarks import one_line
from oware_core.records.unicode import normalize
from oware_core.rules import SIDE_NAMES
from oware_handheld.model.names import ACCENTED, rename
from oware_handheld.model.profile import MOST_LETTERS, Player
from oware_handheld.screens.players.signing_in import give_name
from oware_host.alphabets import nearest
from oware_host.text_field import TextField

if False:  # for the type checker alone
    from oware_handheld.kernel.app import App

MOST_TYPED = 24  # letters
_MOST_READ = 100


def for_a_handheld(name: str) -> str:
    """Return as much of it as a handheld has room and letters for, which may be nothing."""
    accented = ACCENTED.decode()
    shown = nearest(name, lambda letter: " " <= letter <= "~" or letter in accented)
    if len(shown) > MOST_LETTERS:  # keep the first word that is more than an initial
        ends = [
            at for at in range(2, len(shown)) if shown[at] in " ," and not {" ", ",", "."} & set(shown[at - 2 : at])
        ]
        shown = shown[: ends[0]] if ends else shown
    return shown[:MOST_LETTERS].strip() if shown.strip("?.,- ") else ""


def guest(name: str, side: int) -> Player | None:
    """Return someone who is named in a record, as a player for one match."""
    name = one_line(name[:_MOST_READ])
    if name in ("", "?", "-", SIDE_NAMES[side]):
        return None
    player = Player(b"")
    rename(player, name.encode(), (for_a_handheld(name) or SIDE_NAMES[side]).encode())
    return player


def ask_name(app: "App", player: Player | None) -> None:
    def accept(text: str) -> str:
        name, others = normalize("NFC", text), [other for other in app.profile.players if other is not player]
        if not name:
            return "naming.empty"
        if name.lower() in [app.say(other).decode().lower() for other in others]:
            return "naming.taken"
        number = player.number if player else app.profile.numbered + 1  # to tell apart those that cannot be spelled
        give_name(app, player, name.encode(), (for_a_handheld(name) or "?%d" % number).encode())
        return ""

    heading, name = ("players.rename", app.say(player).decode()) if player else ("naming.heading", "")
    app.show(TextField(app, heading, "naming.type_it", name, MOST_TYPED, accept))
