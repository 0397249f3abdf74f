"""A measurement beside its budget."""

from dataclasses import dataclass

from oware_tools.bench.board import Run
from oware_tools.errors import UsageError


@dataclass(frozen=True)
class Figure:
    name: str
    value: float | None  # None if the run that measures it failed
    unit: str
    budget: float | None = None  # the most allowed
    where: str = ""  # the worst moment, if it is the worst of many

    @property
    def ok(self) -> bool:
        return self.value is not None and (self.budget is None or self.value <= self.budget)


def completed(run: Run) -> Run:
    if not run.ok:
        raise UsageError(f"the game failed on the small interpreter:\n{run.console[-2000:]}")
    return run
