"""Oware as a Python library: the rules, the engine and records. docs/library.md is its manual.

This file and `library` are for a PC. A board and a browser get neither, and import the other modules directly.
"""

from oware_core.game import IllegalMoveError
from oware_core.library.game import Game
from oware_core.library.records import Node, Record, RecordWarning, read_record, read_records, write_record
from oware_core.library.thinking import Candidate, analyse, best_move
from oware_core.notation import NotationError

__all__ = [
    "Candidate",
    "Game",
    "IllegalMoveError",
    "Node",
    "NotationError",
    "Record",
    "RecordWarning",
    "analyse",
    "best_move",
    "read_record",
    "read_records",
    "write_record",
]
