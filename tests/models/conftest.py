from contextlib import closing

import pytest

from padconform.models.file import ModelFile, kind_of
from padconform.models.reader import ModelApi, Reader


@pytest.fixture(scope="session")
def reader():
    with closing(Reader(300)) as made:
        yield made


@pytest.fixture(scope="session")
def sites_of(reader):
    return lambda path, **inputs: reader.call(
        ModelApi.sites, ModelFile(path, kind_of(path), inputs)
    )
