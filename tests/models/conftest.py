from contextlib import closing

import pytest

from padconform.models.file import ModelFile
from padconform.models.reader import Model, Reader


@pytest.fixture(scope="session")
def reader():
    with closing(Reader(300)) as made:
        yield made


@pytest.fixture(scope="session")
def sites_of(reader):
    return lambda path, **inputs: reader.ask(
        ModelFile(path, reader.format_of(path), inputs), Model.sites
    )
