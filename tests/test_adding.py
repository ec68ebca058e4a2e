"""Each row of "Adding things" in docs/development.md, done to a copy of the package."""

import json
import shutil
import sys

import numpy as np
import pytest
from helpers import ROOT, cli, first_on_path, lines_of, write

#: What is written, or appended to a file that is there, by its path in the package.
ADDED = {
    "ops/swap.py": """
from dataclasses import dataclass
from padconform.values.op import Op

@dataclass(frozen=True)
class Swap(Op):
    axis: int
    key, title, torch_ops, traits = "swap", "a swap of axes", ("torch.aten.transpose.int",), {}
    suite_type = option_type = int
    option_help, absent, is_probe, dims = "Swap an axis with the last.", 0, True, 1
    parse = classmethod(lambda cls, argument: cls(int(argument)))
    argument = property(lambda self: self.axis)
    validate = lambda self, shape, entry: None
    min_input_shape = lambda self, shape: shape
    eager = lambda self, torch, x, entry: x.transpose(self.axis, -1)
    as_python = lambda self, entry: f"x.transpose({self.axis}, -1)"

OP = Swap
""",
    "lower/routes/twice.py": """
from padconform.lower.route import Route
from padconform.support.pipelines import TO_LINALG

ROUTE = Route(id="twice", name="with one more cse", conversion=f"{TO_LINALG},cse")
""",
    "lower/strategies/second_gather.py": "from padconform.lower.strategies.gather import STRATEGY",
    "execute/executors/second_jit.py": "from padconform.execute.executors.mlir import EXECUTOR",
    "../../backends/added.toml": 'executor = "second_jit"',
    "../../cases/added.toml": """
backends = ["added"]
[[case]]
shape = "2x3x4"
swap = 1
strategies = ["generic"]
[[case]]
shape = "2x3x4"
pad = "2,0,0,1"
after = ["negate"]
strategies = ["twice", "second-gather"]
[[case]]
shape = "2x5x7"
pad = "3,0,0,2"
strategies = ["gather"]
schedules = ["retile"]
""",
    "models/formats/amounts.py": """
import numpy as np, torch
from padconform.lower.importing import import_program
from padconform.lower.route import Language
from padconform.lower.routes import default_import
from padconform.models.file import Format
from padconform.models.reader import Model, InputFill
from padconform.models.reading.inputs import InputSpec, array_of, sample_at, tensor_of
from padconform.diagnose.sites import site_of
from padconform.support.passes import new_context
from padconform.values.op import Entry

class Amounts(Model):
    format = Format(
        title="a list of amounts", language=Language.PYTORCH, routes=(default_import.ROUTE,),
        reference="numpy",
    )
    recognises = staticmethod(lambda path, beginning: beginning.startswith(b"\\x93NUMPY"))

    def __init__(self, file):
        self.file, self.pad = file, np.load(file.path).tolist()

    def sites(self, sample):
        return [site_of("only", "", "reflect", self.pad, [2, 9], [], "float32", Entry.FUNCTIONAL)]

    def sample(self):
        inputs = [InputSpec("x", "float32", [2, 9])]
        return sample_at(self.file, inputs, {"x": (2, 9)}, InputFill.BITS)

    def expected(self, sample):
        return [tensor_of(np.pad(array_of(sample.inputs[0]), [(0, 0), self.pad], "reflect"))]

    def imported(self, recipe):
        program = torch.export.export(torch.nn.ReflectionPad1d(self.pad), (torch.ones(2, 9),))
        return import_program(program, new_context(), recipe.route)

MODEL = Amounts
""",
    "prove/dialects/added.py": """
from padconform.prove.dialects import models_op

models_op("added.same")(lambda frame, op, value: value)
""",
}
#: What goes into a table: the text that it is put after, and itself.
INSERTED = {
    "values/neighbours.py": (
        "NEIGHBOURS: Final = (",
        '_AFTER("negate", lambda _, x: -x, **_ON_FLOATS),',
    ),
    "values/schedules.py": ("for schedule in (", 'Schedule(name="retile"),'),
    "session/options.py": (
        "    cells: SuiteOptions\n",
        '    added: Annotated[bool, Flag("An added option.")] = False\n',
    ),
}


@pytest.fixture(scope="module")
def grown(tmp_path_factory):
    """Runs the command of the copy."""
    root = tmp_path_factory.mktemp("grown")
    for name in ("harness", "cases", "backends", "reports/record"):
        shutil.copytree(ROOT / name, root / name)
    shutil.copy(ROOT / "conftest.py", root)
    package = root / "harness" / "padconform"
    for name, text in ADDED.items():
        write(package / name, text)
    for name, (anchor, text) in INSERTED.items():
        write(package / name, (package / name).read_text().replace(anchor, anchor + text, 1))
    env = first_on_path(root / "harness")
    return lambda *arguments, **options: cli(*arguments, env=env, cwd=root, **options)


def test_each_kind_of_addition_runs_in_a_cell(grown, tmp_path):
    done = grown("run", "--suite=added", "--added", "-n0", "--out", tmp_path)
    assert done.returncode == 0, done.output
    assert {cell: line["outcome"] for cell, line in lines_of(tmp_path).items()} == {
        "2x3x4_swap1_f32/generic/none/added": "pass",
        "2x3x4_pad2.0.0.1_f32_after.negate/twice/none/added": "pass",
        "2x3x4_pad2.0.0.1_f32_after.negate/second-gather/none/added": "pass",
        "2x5x7_pad3.0.0.2_f32/gather/retile/added": "pass",
    }


def test_an_added_format_is_checked_alone_and_whole(grown, tmp_path):
    np.save(tmp_path / "model.npy", [2, 3])
    done = grown("model", tmp_path / "model.npy", "--backend=iree-cpu", "--json")
    line = json.loads(done.stdout)
    assert (line["layers"], line["outcome"]) == (["only"], "pass")
    assert "The whole model passes" in " ".join(done.stderr.split())


def test_pytest_has_an_added_option_and_the_prover_an_added_meaning(grown):
    assert "An added option." in grown("-m", "pytest", "--help", command=[sys.executable]).stdout
    known = "from padconform.prove.dialects import meanings; print(*meanings())"
    assert "added.same" in grown("-c", known, command=[sys.executable]).stdout.split()
