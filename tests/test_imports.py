"""What may import what, and the code that would mean something else on a board."""

from importlib import import_module

import pytest

from oware_tools.assets import routes
from oware_tools.bench.board import run_program, unseen
from oware_tools.bench.tour import tour
from oware_tools.bench.visitor import Visitor
from oware_tools.errors import BoardCodeError
from oware_tools.installing import pitfalls
from oware_tools.installing.imports import Imports, board_sources

IMPORTS = Imports(board_sources())


def test_no_modules_import_each_other_even_inside_functions():
    assert all(IMPORTS.loaded_by(module, functions_too=True)[-1] == module for module in IMPORTS.trees)
    circle = Imports({"own.one": b"from own import two", "own.two": b"def late():\n    from own.one import x"})
    with pytest.raises(BoardCodeError, match="own.one > own.two > own.one"):
        circle.loaded_by("own.one", functions_too=True)


def test_the_model_neither_draws_nor_stores():
    others = tuple(f"oware_handheld.{name}" for name in ("display", "save", "screens"))
    for module in (module for module in IMPORTS.trees if module.startswith("oware_handheld.model.")):
        assert not [name for name in IMPORTS.loaded_by(module, functions_too=True) if name.startswith(others)]


def checked(source, resident=()):
    sources = {"own.leaf": source, "own.review": "class Review: pass", "own.match": "class Match: pass"}
    pitfalls.check(
        Imports({name: text.encode() for name, text in sources.items()}), ["own.match", *resident], {"sayings.txt"}
    )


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
        "PAIRS = tuple([] for _ in range(2))",
        "from own import review\ndef note():\n    review.Review.count += 1",
        "class Row: pass\ndef note():\n    setattr(Row, 'count', 1)",
        "class Row: pass\ndef is_one(thing):\n    return type(thing) is Row",
        "from own import review\ndef is_it(kind):\n    return kind == review.Review",
        "from own.match import Match\nMatch.register(1)",
        "from own.review import Review\ndef is_one(thing):\n    return isinstance(thing, (int, Review))",
        "class Row: pass\ndef is_one(thing):\n    return isinstance(thing, Row)",
    ],
)
def test_what_unloading_a_module_would_change_is_refused_unless_it_is_resident(source):
    with pytest.raises(BoardCodeError, match="own/leaf.py:.* a board"):
        checked(source)
    checked(source, resident=["own.leaf"])


def test_constants_and_resident_classes_are_let_through():
    source = """
from own.match import Match
from own import review
VOWELS, GREETING, SQUARES = frozenset("aeiou"), "hi".encode(), tuple([at * at for at in range(4)])
def is_one(thing):
    assert isinstance(thing, int | Match)
    return thing == review.MOST
"""
    checked(source)
    with pytest.raises(BoardCodeError, match="own/leaf.py:8: `MORE = ..` could change"):
        checked(source + "MORE = []")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("assert app.save()", "leaves out every assert"),
        ("from typing import Any", "may import array"),
        ("import board", "may import array"),
        ("from oware_handheld import main", "may import array"),
        ("print(f'{app}')", "Use %"),
        ("from oware_core.rules import BOWL; const(BOWL + 1)", "no constant"),
        ("next(app, None)", "not in a board's Python"),
        ("match app:\n        case 1: pass", "not in a board's Python"),
        ("app.__mine", "one underscore"),
        ("open(FOLDER + '/sayings.txt')", "not installed"),
    ],
)
def test_what_a_board_does_not_have_is_refused_in_any_module(line, why):
    with pytest.raises(BoardCodeError, match=f"own/leaf.py:2: .*{why}"):
        checked(f"def leave(app):\n    {line}", resident=["own.leaf"])


def test_the_tour_changes_no_module_or_class_that_a_board_would_unload(instant_engine):
    """This catches what reading the code cannot, such as a class that is changed under another name."""
    names = {name for screen in routes.screens().values() for name in IMPORTS.loaded_by(screen, functions_too=True)}
    modules = [import_module(name) for name in names - {*IMPORTS.loaded_by("oware_handheld.kernel.app")}]
    classes = [value for module in modules for value in vars(module).values() if isinstance(value, type)]

    def state():
        return {owner: {name: repr(vars(owner)[name]) for name in vars(owner) if "__" not in name} for owner in owners}

    owners = modules + [value for value in classes if value.__module__ in names]
    before = state()
    tour(Visitor(unseen("pybadge")))
    assert state() == before


def test_installed_code_means_what_its_source_does(micropython):
    program = """
from oware_core.chance import Chance
from oware_core.rules import landing
from oware_handheld.save.flash import FlashStorage
sizes = [FlashStorage(bytearray(size), True).size for size in (1, 2)]
print(landing(11, 1), sizes, Chance(1).below(99) == Chance(1).below(99))
"""
    assert run_program(micropython, program).console == "0 [1, 2] True"
