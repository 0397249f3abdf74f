"""Where the engine's data is made and measured. All of it needs the `train` extra."""

from numba.extending import register_jitable

from oware_core import position_keys, rules
from oware_core.engine import endgame

# Compiled code calls the board's own rule functions, so the rules are written once.
for _function in (
    rules.row_seeds, rules.landing, rules.sow, rules.chain_seeds, rules.play,
    rules.is_slam, rules.refusal, rules.can_move, endgame.rank, position_keys.position_key,
):  # fmt: skip
    register_jitable(_function)
