"""Where the engine's data is made and measured. All of it needs the `train` extra."""

import oware_core.library.compiled  # noqa: F401  (which lets compiled code call the rules)
