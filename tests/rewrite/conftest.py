import re

import pytest
import torch
from helpers import ROOT


@pytest.fixture
def pasted():
    """The function that the docs give to those who do not install padconform."""
    (code,) = re.findall(
        r"(?s)```python\n(def reflect.*?)```", (ROOT / "docs/rewrite.md").read_text()
    )
    exec(code, names := {"torch": torch})
    return names["reflect"]
