"""The study board: one screen with a game's board, moves and graph, and the engine's best lines."""
