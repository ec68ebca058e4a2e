"""Each function of the rewrite works with its own framework alone."""

import sys
from importlib import metadata

import pytest
from helpers import ROOT, cli
from packaging.requirements import Requirement

TORCH = """
import torch
layer, x = torch.nn.ReflectionPad1d(2), torch.rand(1, 5)
made = rewrite.torch_program(torch.export.export(layer, (x,)))
assert "aten.pad" not in str(made.graph) and made.module()(x).equal(layer(x))
"""
ONNX = """
import onnx
model = onnx.parser.parse_model('''<ir_version: 9, opset_import: ["": 18]>
    m(float[5] x) => (float[?] y) <int64[2] a = {1, 2}> { p = Add(a, a)
    y = Pad<mode = "reflect">(x, p) }''')
assert "Pad" not in [node.op_type for node in rewrite.onnx_model(model).graph.node]
"""


def with_requirements(names):
    found, pending = {}, list(names)
    while pending:
        package = metadata.distribution(pending.pop())
        if found.setdefault(package.name, package) is package:
            needs = map(Requirement, package.requires or ())
            pending += [x.name for x in needs if not x.marker or x.marker.evaluate({"extra": ""})]
    return found.values()


@pytest.mark.parametrize(("packages", "code"), [(["torch"], TORCH), (["onnx", "onnx-ir"], ONNX)])
def test_it_needs_only_what_pip_installs_for_its_framework(tmp_path, packages, code):
    """The only part of padconform that is there is the rewrite."""
    for package in with_requirements(packages):
        for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            (tmp_path / top).symlink_to(package.locate_file(top))
    (tmp_path / "padconform").mkdir()
    for name in ("__init__.py", "rewrite"):
        (tmp_path / "padconform" / name).symlink_to(ROOT / "harness/padconform" / name)
    script = f"from padconform import rewrite\n{code}"
    done = cli("-S", "-c", script, command=[sys.executable], cwd=tmp_path)
    assert done.returncode == 0, done.output
