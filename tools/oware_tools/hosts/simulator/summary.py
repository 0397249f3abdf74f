"""What `oware save` says about a save."""

import json
from dataclasses import dataclass

from oware_core.engine.levels import LEVELS
from oware_core.rules import SIDE_NAMES
from oware_handheld.model.match import Match
from oware_handheld.model.profile import Profile
from oware_handheld.save.restore import restore
from oware_handheld.save.storage import Storage
from oware_tools.assets import catalogue, course
from oware_tools.errors import UsageError
from oware_tools.hosts.simulator.state import SavedFlash
from oware_tools.puzzles import listing


@dataclass
class Summary:
    profile: Profile
    match: Match | None
    note: str  # what the player would be told on starting, if anything

    def as_json(self) -> str:
        game = self.match.game if self.match else None
        players = [
            {"name": (player.full_name or player.name).decode(), "points": player.points}
            for player in self.profile.players
        ]
        return json.dumps({"players": players, "position": game and game.position(), "moves": game and len(game.moves)})

    def as_text(self) -> str:
        profile, match, lines = self.profile, self.match, []
        for player in sorted(profile.players, key=lambda player: -player.points):
            signed_in = ", signed in" if player is profile.player else ""
            lines.append(f"{player.name.decode()}: {player.points} points{signed_in}")
        heirs = listing.read(course.PUZZLES)[1]
        solved = {heirs.get(at, at) for at in range(profile.solved.bit_length()) if profile.solved >> at & 1}
        lines = [*(lines or ["No players"]), f"Puzzles solved: {len(solved)}"]
        if not match:
            return "\n".join([*lines, "No game"])
        names = [player.name.decode() if player else side for player, side in zip(match.players(), SIDE_NAMES)]
        if match.computer:
            names[1 - match.own_side] = LEVELS[match.computer.level].name
        game, plies = match.game, len(match.game.moves)
        state = f"ended by {game.outcome.reason}" if game.outcome else "unfinished"
        lines.append(f"{names[0]} v {names[1]}, {state} after {plies} {'ply' if plies == 1 else 'plies'}")
        return "\n".join([*lines, game.position()])


def summarise(flash: SavedFlash) -> Summary:
    storage = Storage(bytes(flash.cells), flash.appends)  # which cannot be written to
    profile, match = restore(storage)
    if storage.newer:
        raise UsageError(f"{flash.path} was written by a newer Oware, and this one cannot read it")
    note = catalogue.messages()[storage.notice][0] if storage.notice else ""
    if not (note or storage.chain):
        note = f"{flash.path} is not an Oware save" if storage.used else f"nothing is saved in {flash.path.parent}"
    return Summary(profile, match, note)
