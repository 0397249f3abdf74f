"""What a release offered goes on working. These lists are the release's own: add to them, and never take away."""

import importlib
import json

import pytest

from oware_tools.bench.board import run_program
from oware_tools.cli import arguments

NAMES = {
    "oware_core.game": "Game Outcome IllegalMoveError ABAPA NO_SLAM",
    "oware_core.notation": "NotationError",
    "oware_handheld": "main",
    "oware_handheld.buttons": "Buttons BOTTOM_ROW TOP_ROW",
    "oware_handheld.hardware": "home_built",
    "oware_handheld.speaker": "speaker",
}
COMMANDS = (
    "play --board b --seed 1 --state s --load f --fen p --level easy --rules no-slam --headless --keys a "
    "--screenshot s --gif g",
    "install drive --source --mpy-cross m --zip z --home-built",
    "replay f --json --rules abapa --analyse --nodes 100",
    "perft 1 --fen p --rules abapa",
    "uci --level normal --seed 1",
    "arena a b --games 2 --seed 1 --opening 2 --rules abapa --go go --jobs 1",
    "bench --json --no-timings",
    "mash --presses 1 --seed 1 --only cpython",
    "train --out o --only book --games 1 --book-nodes 1 --seed 1",
    "puzzles --out o --seed 1",
    "save --state s --json",
    "web --port 1 --no-open --out o",
    "play --size 800x600 --language fr --game 2 --notation sheet",
    "replay f --game 2 --notation suite --strong",
    "uci --strong",
    "uninstall drive",
    "bench --browser",
    "bench --firmware f --keys b --out o",
    "ladder --endings --games 2 --seed 1 --jobs 1",
    "save f --games g",
    "backup f --port p --drive d",
    "restore f --port p --drive d",
    "play --clock 15+5",
    "save f --tournament t",
    "arena a.py b --seconds 0.5",
    "ladder a.py --seconds 1 --games 2",
    "replay f --notation openspiel",
)


def test_the_names_can_be_imported_and_used_as_installed(micropython):
    program = "import sys\nfrom oware_tools.rig.firmware import Firmware\nfirmware = Firmware('home_built', 0, None)\n"
    program += "sys.modules.update(firmware.modules)\n"
    program += "".join(f"from {module} import {', '.join(names.split())}\n" for module, names in NAMES.items())
    program += """
buttons = Buttons(keys=firmware.controls, roles=BOTTOM_ROW + TOP_ROW, names={"a": "X"}, stick=None, knob=None)
handheld = home_built(display=firmware.display, buttons=buttons, mono=True, dims=True)
handheld.tone = speaker(pin="GP20", enable_pin=None, on_dac=False)
game = Game(position="4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", rule_set=NO_SLAM)
game.play(house=2), game.resign(side=0), game.undo(), game.agree_to_stop()
print(game.position(), game.side, list(game.moves), game.legal_moves(), game.outcome == Outcome(1, "agreement"))
"""
    assert run_program(micropython, program).console == "0-0-0-0-0-0-0-0-0-0-0-0-23-25-N 1 [2] [] True"


@pytest.mark.parametrize("module", ["oware_core.game", "oware_core.notation", "oware_handheld.buttons"])
def test_the_names_can_be_imported_on_a_pc(module):
    assert all(hasattr(importlib.import_module(module), name) for name in NAMES[module].split())


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.split()[0])
def test_the_commands_take_their_options(command):
    assert arguments.parser().parse_args(command.split()).run.__name__ == command.split()[0]


def test_replay_s_json_fields(oware, tmp_path):
    (tmp_path / "game.ogn").write_text("1. E c 2. A b")
    facts = json.loads(oware("replay", "game.ogn", "--json", "--analyse", "--nodes", 100)[1])
    assert set(facts) >= {"position", "moves", "moves_after_end", "winner", "reason", "analysis", "costliest"}
    assert set(facts["analysis"][0]) >= {"move", "played", "best", "south_lead", "cost"}
