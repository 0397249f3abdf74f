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


@pytest.fixture(autouse=True)
def quick_collections():
    """The game collects its litter often, and need not look through all that pytest has loaded."""
    gc.freeze()


@pytest.fixture
def instant_engine(monkeypatch):
    """The same moves, compiled, for a test that does not mind how a search is sliced."""
    from oware_tools.lab.compiled import CompiledEngine

    monkeypatch.setattr("oware_core.engine.engine.Engine", CompiledEngine)


def _found(find):
    try:
        return find()
    except UsageError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


@pytest.fixture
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
    monkeypatch.setattr("oware_tools.hosts.simulator.state.default_folder", lambda: tmp_path / "user-data")

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run
