import gc
import os
import re
import sys
import tempfile
from pathlib import Path

import pytest
from helpers import tampering
from hypothesis import settings

from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.cells.tools import Tools
from padconform.execute.backend import load_backend
from padconform.findings.known import NOTHING_KNOWN
from padconform.generate.spelling import parse_cell
from padconform.support.files import cache_folder

TESTS = Path(__file__).parent
# Here and in every child, the staged strategies and the docs' example are installed.
EXTRA_PATH = [str(TESTS / "staged"), str(TESTS.parent / "docs" / "examples")]
sys.path += EXTRA_PATH
os.environ["PYTHONPATH"] = os.pathsep.join(EXTRA_PATH)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """The workers inherit a cache of the tests' own, and the servers of staged/warm.py."""
    if hasattr(config, "workerinput"):
        return
    import warm

    folder = tempfile.TemporaryDirectory(prefix="padconform-tests-")
    os.environ["STAGED_USERS_CACHE"] = str(cache_folder())
    os.environ["PADCONFORM_CACHE"] = f"{folder.name}/cache"
    os.environ["STAGED_COMPILES"] = tempfile.mkdtemp(dir=folder.name)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each command compiles the package anew.
    config.add_cleanup(folder.cleanup)
    warm.allow(folder.name, TESTS.parent / "harness")


def pytest_collection():
    import preloaded  # noqa: F401


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no core waits for one at the end.

    The page's tests follow, so that they are not stolen, and only one worker starts browsers.
    """
    longest = re.compile("tutorial|crash_at_each_stage")
    items.sort(key=lambda item: (not longest.search(item.name), "browser" not in item.fixturenames))
    gc.freeze()  # Or every full collection walks all of torch.


@pytest.fixture(scope="session")
def toolchain():
    with Toolchain(Tools()) as made:
        yield made


@pytest.fixture(scope="session")
def runner(toolchain):
    return Runner(toolchain)


@pytest.fixture(scope="session")
def check(runner):
    """The result of the cell with an id, on the real toolchain and with no findings."""

    def run(text, on=runner):
        cell = parse_cell(text)
        return on.run(cell, load_backend(cell.backend))[0]

    return run


@pytest.fixture
def runner_with(toolchain):
    """Makes runners with other tool options, that share the session's torch."""
    made = []

    def make(known=NOTHING_KNOWN, **options):
        made.append(Toolchain(Tools(**options), toolchain.frontend))
        return Runner(made[-1], known)

    yield make
    for each in made:
        each.close()


@pytest.fixture(scope="session")
def faulty(toolchain, tmp_path_factory):
    """An iree-compile with the faults of staged/tamper.py, which no upstream fix can take away."""
    return tampering(tmp_path_factory.mktemp("faulty"), toolchain, "refuse_corners", "unreverse")


@pytest.fixture(scope="session")
def faulty_runner(toolchain, faulty):
    with Toolchain(Tools(iree_compile=faulty), toolchain.frontend) as made:
        yield Runner(made)
