"""The games that were finished here, the newest first."""

import struct

from oware_core.rules import NORTH, SOUTH
from oware_handheld.display.name_pairs import with_names
from oware_handheld.display.style import DIM, PLAIN
from oware_handheld.model.match import SIDES, level_name
from oware_handheld.model.profile import KEPT_SIZE, OPPONENTS, Player
from oware_handheld.save import tags
from oware_handheld.save.framing import fields
from oware_handheld.screens import to
from oware_handheld.screens.base.menu import Item, Menu
from oware_handheld.screens.play.verdict import written_date

if False:  # for the type checker alone
    from oware_handheld.display.view import View
    from oware_handheld.display.words import Text
    from oware_handheld.kernel.app import App
    from oware_handheld.model.match import Match
    from oware_handheld.model.profile import Profile

    Facts = tuple[list[Text], tuple[int, int], bytes]  # the sides' names, the result and the date


def _facts_of_match(match: "Match") -> "Facts":
    names = [match.name(side) for side in (SOUTH, NORTH)]
    return ["players.guest" if name == "side.you" else name for name in names], match.game.result(), match.date


def _facts_of_kept(game: bytes, profile: "Profile") -> "Facts":
    """This reads only what a row shows. To open the game would be to play all its moves again."""
    names: list[Text] = list(SIDES)
    try:
        found = list(fields(game[KEPT_SIZE:]))
        values = dict(found)
        if tags.MATCH_OPPONENT in values:
            names = ["players.guest", "players.guest"]
            side = values.get(tags.MATCH_COMPUTER_SIDE, bytes([NORTH]))[0]
            names[side] = level_name(OPPONENTS.index(values[tags.MATCH_OPPONENT]))
        numbers = struct.unpack_from("<2H", values[tags.MATCH_SEATS] + bytes(4))
        for player in profile.players:
            if player.number in numbers:
                names[numbers.index(player.number)] = player
        for tag, value in found:
            if tag == tags.MATCH_GUEST:
                from oware_handheld.model.names import rename  # not at the top, so that the list opens sooner

                named, guest = dict(fields(value[1:])), Player(b"")
                rename(guest, named[tags.PLAYER_NAME], named.get(tags.PLAYER_SHOWN, b""))
                names[value[0]] = guest
    except (ValueError, LookupError):  # a later release's, which says so when it is chosen
        names, values = list(SIDES), {}
    return names, (game[SOUTH], game[NORTH]), values.get(tags.MATCH_DATE, b"")


class _Row(Item):
    """Its words are found when it is first in sight, since there may be a thousand."""

    def __init__(self, screen: "PastGames", number: int) -> None:
        super().__init__(b"", screen.open)
        self._screen, self._number = screen, number

    def words(self, view: "View") -> tuple[bytes, bytes]:
        if not self.label:
            self.label, self.value = _words(view, *self._screen.facts(self._number))
        return super().words(view)


def _words(view: "View", sides: "list[Text]", result: tuple[int, int], date: bytes) -> tuple[bytes, bytes]:
    """The winner comes first. The date, or else the score, follows if the names leave room for it."""
    one, other = reversed(sides) if result[NORTH] > result[SOUTH] else sides
    label, spare = with_names(view, "past.drew" if result[SOUTH] == result[NORTH] else "past.beat", one, other)
    score = (
        b"%d-%d" % (max(result), min(result)) if sum(result) > 1 else b""
    )  # a resignation or a loss on time has none
    for value in (written_date(date), score):
        if value and view.art.width(b" " + value, PLAIN) <= spare:  # as wide as when the row is chosen
            return label, value
    return label, b""


class PastGames(Menu):
    """The last game is not among the kept ones until another is begun."""

    def __init__(self, app: "App") -> None:
        super().__init__(app, "past.heading", to.Title())
        self._last = app.match if app.match and app.match.is_past_game() else None
        self._count = min(len(app.profile.kept) + bool(self._last), app.storage.most_games)
        if self._count == app.storage.most_games:
            self.explain(app.say("past.full", count=self._count), DIM)

    def list_items(self) -> list[Item]:
        return [_Row(self, number) for number in range(self._count)]

    def facts(self, number: int) -> "Facts":
        if self._last and not number:
            return _facts_of_match(self._last)
        return _facts_of_kept(self.app.profile.kept[number - bool(self._last)], self.app.profile)

    def open(self) -> None:
        app = self.app
        if self._last and not self.chosen:
            app.go(to.GameOver(self._last))
            return
        app.view.clear()  # so that the press is answered, before the game is played through
        from oware_handheld.save.decoding import read_past_game  # not at the top, so that the list opens sooner

        try:
            place = self.chosen - bool(self._last)
            match = read_past_game(app.profile.kept[place], app.profile)
            match.kept_at = place
            app.go(to.GameOver(match))
        except (ValueError, LookupError):
            app.notice = "past.unreadable"
