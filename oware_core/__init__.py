"""Oware's rules and its computer player. Nothing here touches hardware."""

DATA = __file__.rsplit("__init__", 1)[0] + "data/"  # the engine's files. A board has no os.path
