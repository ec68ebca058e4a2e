from contextlib import ExitStack, closing

import pytest
from helpers import tampering

from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.cells.tools import Tools
from padconform.execute.backend import load_backend
from padconform.findings.known import NOTHING_KNOWN
from padconform.models.examination import Examination
from padconform.models.file import ModelFile
from padconform.models.reader import Reader
from padconform.models.workers import Worker, WorkerPool


@pytest.fixture(scope="session")
def reader():
    with closing(Reader(300)) as made:
        yield made


@pytest.fixture(scope="session")
def survey(reader):
    """The inputs that are chosen for a file, and its pads."""
    return lambda path, **inputs: reader.survey(ModelFile(path, reader.format_of(path), inputs))


@pytest.fixture(scope="session")
def sites_of(survey):
    return lambda path, **inputs: survey(path, **inputs)[1]


@pytest.fixture
def examine(reader, toolchain, tmp_path):
    """A file, checked by these routes on iree-cpu, with these faults staged in iree-compile."""

    def examined(path, route, *faults, known=NOTHING_KNOWN, check=True, in_place=True, whole=True):
        compiler = tampering(tmp_path, toolchain, *faults) if faults else None
        tools = stack.enter_context(Toolchain(Tools(iree_compile=compiler), reader.helper))
        (scratch := tmp_path / f"scratch-{route}").mkdir()
        pool = WorkerPool([Worker(reader, Runner(tools, known))], scratch, print)
        file, backends = ModelFile(path, reader.format_of(path)), [load_backend("iree-cpu")]
        made = Examination(file, route.split(), backends, pool, known, None)
        if check:
            made.check(in_place, whole)
        return made

    with ExitStack() as stack:
        yield examined
