import gc
import os
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

# `python -m pytest` puts the checkout first on the path, where code.py would shadow the module that pdb needs.
ROOT = Path(__file__).resolve().parents[1]
sys.path.sort(key=lambda entry: Path(entry).resolve() == ROOT)

os.environ["LANGUAGE"] = "en"  # whoever runs the tests

import oware_tools.hosts.simulator  # noqa: E402, F401  (it must be first to import Blinka)
from oware_tools.bench import interpreters, tab  # noqa: E402
from oware_tools.cli import main  # noqa: E402
from oware_tools.errors import UsageError  # noqa: E402
from oware_tools.hosts.web import site  # noqa: E402


def pytest_itemcollected(item):
    if "chromium" in item.fixturenames:
        item.add_marker("slow")


def pytest_unconfigure(config):
    """A run that could not try the board's code must not look like one that did, so this comes last."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    reasons = [report.longrepr[2] for report in reporter.stats.get("skipped", [])] if reporter else []
    for reason in sorted({reason for reason in reasons if "MicroPython" in reason}):
        cause = reason.removeprefix("Skipped: ")
        reporter.write_line(f"NOT TESTED: {reasons.count(reason)} of the board's tests did not run. There is {cause}.")


@pytest.fixture(autouse=True)
def quick_collections():
    """Reading a save collects the garbage, and need not look through all that pytest has loaded."""
    gc.freeze()


@pytest.fixture
def instant_engine(monkeypatch):
    """The same moves, compiled, for a test that does not mind how a search is sliced."""
    from oware_core.library.compiled import CompiledEngine

    monkeypatch.setattr("oware_handheld.kernel.boot.Engine", CompiledEngine)


def _found(find):
    try:
        return find()
    except UsageError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


@pytest.fixture(scope="session")  # and so found before any test leaves the checkout
def micropython():
    return _found(interpreters.micropython)


@pytest.fixture
def wasm():
    _found(lambda: interpreters.with_stack(1536))


@pytest.fixture(scope="module")
def chromium():
    with ExitStack() as stack:
        yield _found(lambda: stack.enter_context(tab.chromium()))


@pytest.fixture(scope="session")
def site_files():
    return _found(site.build)


@pytest.fixture
def oware(capsys, tmp_path, monkeypatch):
    """Run the command in a scratch folder, and return its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("oware_tools.saves.console.comports", list)  # a board on this PC must be left alone
    monkeypatch.setattr("oware_tools.saves.folder.default_folder", lambda: tmp_path / "user-data")

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run
