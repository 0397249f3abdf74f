"""Running the installed game on small interpreters, to hold it to a board's budgets."""

import oware_tools.hosts.simulator  # noqa: F401  (it must be first to import Blinka)
