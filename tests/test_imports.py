"""What may import what, and the code that would mean something else on a board."""

import ast

import pytest

from oware_tools.bench.board import run_program
from oware_tools.installing import pitfalls
from oware_tools.installing.imports import Imports, board_sources, imported, running_nodes

IMPORTS = Imports(board_sources())
FIRMWARE = set(
    "adafruit_display_text analogio audiocore audioio bitmaptools board digitalio displayio keypad microcontroller "
    "os pwmio random rotaryio rp2pio supervisor terminalio".split()
)
LANGUAGE = set("array binascii collections gc micropython struct sys time traceback".split())
NEAR_THE_MACHINE = tuple(f"oware_handheld.{name}" for name in ("devices", "buttons", "hardware", "speaker"))


def test_only_devices_import_the_firmware_and_nothing_uses_what_circuitpython_lacks():
    for module, tree in IMPORTS.trees.items():
        allowed = LANGUAGE | {"oware_core", module.partition(".")[0]}
        nodes = list(running_nodes(tree))
        packages = {name.split(".")[0] for name in imported(nodes)}
        assert packages <= allowed | (FIRMWARE if module.startswith(NEAR_THE_MACHINE) else set()), module
        for node in nodes:
            assert not isinstance(node, ast.JoinedStr | ast.AsyncFunctionDef), module
            assert not (isinstance(node, ast.Call) and ast.unparse(node.func) == "next" and len(node.args) > 1), module


def test_no_modules_import_each_other_even_inside_functions():
    assert all(IMPORTS.loaded_by(module, functions_too=True)[-1] == module for module in IMPORTS.trees)
    circle = Imports({"own.one": b"from own import two", "own.two": b"def late():\n    from own.one import x"})
    with pytest.raises(ValueError, match="own.one > own.two > own.one"):
        circle.loaded_by("own.one", functions_too=True)


def test_the_model_neither_draws_nor_stores():
    others = tuple(f"oware_handheld.{name}" for name in ("display", "save", "screens"))
    for module in (module for module in IMPORTS.trees if module.startswith("oware_handheld.model.")):
        assert not [name for name in IMPORTS.loaded_by(module, functions_too=True) if name.startswith(others)]


def checked(source, resident=()):
    sources = {"own.leaf": source, "own.review": "class Review: pass", "own.match": "class Match: pass"}
    pitfalls.check(Imports({name: text.encode() for name, text in sources.items()}), ["own.match", *resident])


@pytest.mark.parametrize(
    "source",
    [
        "visits = 0\ndef visit():\n    global visits\n    visits += 1",
        "SEEN = []",
        "SEEN = ({}, 1)",
        "SEEN = bytearray(4)",
        "class Page:\n    seen: list = []",
        "class Page:\n    count = 0\n    def open(self):\n        Page.count += 1",
        "class Page:\n    def open(self):\n        type(self).opened = True",
        "from own import review\ndef note():\n    review.last = 1",
        "def note(seen=[]): pass",
        "from own.match import Match\nMatch.register(1)",
        "from own.review import Review\ndef is_one(thing):\n    return isinstance(thing, (int, Review))",
        "class Row: pass\ndef is_one(thing):\n    return isinstance(thing, Row)",
    ],
)
def test_what_unloading_a_module_would_change_is_refused_unless_it_is_resident(source):
    with pytest.raises(ValueError, match="own.leaf, line .* a board"):
        checked(source)
    checked(source, resident=["own.leaf"])


def test_work_done_in_an_assert_is_refused():
    with pytest.raises(ValueError, match="line 2: 'app.save..' would not be done on a board"):
        checked("def leave(app):\n    assert app.save()", resident=["own.leaf"])


def test_installed_code_means_what_its_source_does(micropython):
    program = """
from oware_core.chance import Chance
from oware_core.rules import landing
from oware_handheld.save.storage import Storage
print(landing(11, 1), [Storage(bytearray(size), True).size for size in (1, 2)], Chance(1).below(1))
"""
    assert run_program(micropython, program).console == "0 [1, 2] 0"
