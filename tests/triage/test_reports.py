"""What a reproducer hands to upstream: small IR, a cause, a whole issue, and a test."""

import os
import re
import shutil
import statistics
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from helpers import MISCOMPILED, REFUSED, ROOT, cli, run_script, script, write

from padconform.cells.frontend import FrontendApi
from padconform.execute.backend import load_backend
from padconform.findings.file import load_findings
from padconform.findings.wording import releases
from padconform.generate.spelling import parse_case, parse_cell
from padconform.ops.program import CaseModule, torch_dtype
from padconform.support import markup
from padconform.support.commands import Commands
from padconform.support.diagnostics import first_error, without_whole_ops
from padconform.support.files import FINDINGS
from padconform.triage.cause import Driver, find_cause
from padconform.triage.reduce_ir import FaultChecker
from padconform.triage.reproducer import where_it_shows, write_reproducer
from padconform.triage.specimen import Tensor
from padconform.values.dtypes import DType
from padconform.values.neighbours import AFTER, BEFORE
from padconform.values.result import Blame

SHIPPED = ROOT / "reports" / "findings"
WRONG_IR = "1x3_pad2.0_bf16/unreversed/none/iree-cpu"
OUR_WORDS = re.compile(
    r"witness|strateg|neighbour|finding|\bcells?\b|schedule|sweep|this folder|run\.sh"
    r"|colconv|rowconv|padrows|fanout|borders strategy|mlir-cpu|iree-cpu",
    re.IGNORECASE,
)


def on_path(folder, compiler):
    """PATH as a reader of the issue has it, with this iree-compile."""
    (folder / "bin").mkdir(exist_ok=True)
    script(folder / "bin" / "iree-compile", f'exec "{compiler}" "$@"')
    path = f"{folder / 'bin'}:{Path(sys.executable).parent}:{os.environ['PATH']}"
    return {"PATH": path, "PYTHONPATH": ""}


def follow(issue, folder, compiler):
    """Does what the section "To reproduce" says, in an empty folder."""
    section = issue.partition("## To reproduce")[2].partition("\n## ")[0]
    name, text = re.search(r"Save this as `(.+?)`.*?```\w+\n(.*?)```", section, re.DOTALL).groups()
    folder.mkdir(exist_ok=True)
    write(folder / name, text)
    (commands,) = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)
    return cli("-ec", commands, command=["sh"], cwd=folder, env=on_path(folder, compiler))


@pytest.fixture(scope="module")
def written(faulty_runner, check, tmp_path_factory):
    made = {}

    def folder_for(cell):
        if cell not in made:
            made[cell], failure = tmp_path_factory.mktemp("bug"), check(cell, faulty_runner)
            write_reproducer(made[cell], faulty_runner, failure, load_backend(failure.backend))
        return made[cell]

    return folder_for


@pytest.mark.parametrize("cell", [REFUSED, MISCOMPILED.replace("f32", "f32_before.relu")])
def test_the_ir_keeps_only_the_op_at_fault(written, cell):
    ops = re.findall(r"= (\w+\.\w+)", (written(cell) / "input.mlir").read_text())
    assert ops == ["tensor.extract_slice"]


def test_the_reduced_ir_expects_what_it_computes(written):
    folder = written(MISCOMPILED)
    assert np.load(folder / "input.npy").tolist() == [[1, 2, 3, 4]]
    assert np.load(folder / "expected.npy").tolist() == [[3, 2]]


def test_a_program_that_leaves_elements_unwritten_has_no_expected_values(toolchain):
    body = """func.func @main(%x: tensor<2xf32>) -> tensor<3xf32> {
      %empty = tensor.empty() : tensor<3xf32>
      %zero = arith.constant 0.0 : f32
      %filled = linalg.fill ins(%zero : f32) outs(%empty : tensor<3xf32>) -> tensor<3xf32>
      %y = tensor.insert_slice %x into DESTINATION[0] [2] [1] : tensor<2xf32> into tensor<3xf32>
      return %y : tensor<3xf32>
    }"""
    bench, source = FaultChecker(toolchain, None, None), Tensor(np.float32([1, 2]), DType.F32.spec)
    assert bench.reference_output(
        body.replace("DESTINATION", "%filled"), source
    ).array.tolist() == [1, 2, 0]
    assert bench.reference_output(body.replace("DESTINATION", "%empty"), source) is None


@pytest.mark.parametrize("cell", [REFUSED, MISCOMPILED, WRONG_IR])
def test_a_reproducer_fails_with_the_fault_and_passes_without(
    written, faulty, runner, toolchain, tmp_path, cell
):
    folder = shutil.copytree(written(cell), tmp_path / "bug")
    assert run_script(folder, faulty).returncode == 1
    assert np.load(folder / "input.npy").shape == parse_cell(cell).case.shape
    assert "torch-mlir 2026" in (folder / "issue.md").read_text()
    assert not any("padconform" in path.read_text() for path in folder.glob("r[ue]*"))

    if cell == WRONG_IR:
        sound = parse_cell(cell.replace("unreversed", "gather"))
        write(folder / "input.mlir", runner.source.lower(sound).ir)
    assert run_script(folder, str(toolchain.compiler.path)).returncode == 0
    write(folder / "input.mlir", "not IR")
    assert run_script(folder, faulty).returncode == 2


@pytest.mark.parametrize(
    "cell", [REFUSED, MISCOMPILED, MISCOMPILED.replace("f32", "complex64"), WRONG_IR]
)
def test_the_issue_alone_shows_the_fault(written, faulty, toolchain, tmp_path, cell):
    issue = (written(cell) / "issue.md").read_text()
    assert not OUR_WORDS.findall(issue)
    assert follow(issue, tmp_path, faulty).returncode != 0
    fixed = follow(issue, tmp_path, toolchain.compiler.path)
    assert fixed.returncode == (3 if "unreversed" in cell else 0), fixed.output


def test_the_cause_is_one_pass_and_the_ir_before_it(toolchain):
    opt = toolchain.compiler.path.with_name("iree-opt")
    ir = """module attributes {transform.with_named_sequence} {
      func.func @main(%i: index) -> index {
        %sum = affine.apply affine_map<(i) -> (i * 3)>(%i)
        return %sum : index
      }
      transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
        transform.match.operation_name %root ["no.such"] : !transform.any_op
        transform.yield
      }
    }"""
    pipeline = "--pass-pipeline=builtin.module(lower-affine,transform-interpreter)"
    commands = Commands()
    cause = find_cause(Driver([str(opt), "in.mlir", pipeline], "in.mlir", opt), ir, commands, 120)
    commands.close()
    assert (cause.pass_name, "arith.muli %" in cause.before) == ("InterpreterPass", True)
    assert "lower-affine" not in cause.option
    assert "transform-interpreter" in cause.option


def test_the_pass_that_made_an_op_is_the_last_one_to_bring_it_back(tmp_path):
    cast = '  %1 = "a.cast"(%0) : (i64) -> index'
    dumps = {"One": "", "Two": cast, "Three": "", "Four": cast, "Five": cast, "Six Failed": cast}
    printed = "".join(
        f"// -----// IR Dump After {k} (x) //----- //\n{v}\n" for k, v in dumps.items()
    )
    said = f"x: error: no casts\nx: note: see current operation: {cast.strip()}\n"
    write(tmp_path / "said", f"{printed}{said}x: note: Pipeline failed while executing `Six`\n")
    tool = script(tmp_path / "tool", f"cat {tmp_path}/said >&2; echo IR >before.mlir; exit 1")
    commands = Commands()
    cause = find_cause(Driver([tool], "in.mlir", None), "IR", commands, 60)
    commands.close()
    assert (cause.pass_name, cause.op, cause.made_by, cause.option) == ("Six", "a.cast", "Four", "")


def test_a_diagnostic_keeps_its_notes_but_not_a_whole_executable():
    output = (
        "<unknown>:0: error: Translation failed\n"
        '<unknown>:0: note: see current operation: %1 = "a.cast"(%0) : (i64) -> index\n'
        'in.mlir:2:1: note: see current operation: \n"hal.executable"() ({\n  body\n}) : () -> ()\n'
        "in.mlir:2:1: error: another\nin.mlir:2:1: note: of the other\n"
    )
    assert first_error(output).notes == [
        'note: see current operation: %1 = "a.cast"(%0) : (i64) -> index'
    ]
    assert "body" not in without_whole_ops(output)
    assert without_whole_ops(output).endswith("of the other\n")


@pytest.mark.parametrize("dynamic", ["", "_dynamic"])
def test_the_pytorch_code_in_an_issue_computes_what_the_case_does(toolchain, dynamic):
    sides = [f"before.{name}" for name in BEFORE] + [f"after.{name}" for name in AFTER]
    x = torch.arange(2 * 20 * 20.0).reshape(1, 2, 20, 20)
    for side in sides[:: 4 if dynamic else 1]:
        if side in ("before.view", "after.frames"):  # They need a pad of another rank.
            continue
        dtype = "i32" if side in ("after.neg", "after.abs") else "f32"
        case = parse_case(f"1x2x20x20_pad1.1.1.1_{dtype}{dynamic}_{side}")
        x = x.to(torch_dtype(case.dtype))
        source, names = (
            toolchain.ask(FrontendApi.source, case),
            {"torch": torch, "self": torch.nn.Module()},
        )
        body = "".join(f"    {line}\n" for line in source.body)
        exec("\n".join([*source.constants, *source.setup, f"def forward(x):\n{body}"]), names)
        assert torch.equal(names["forward"](x), CaseModule(case)(x)), side


def test_the_shipped_reproducers_are_fit_to_file():
    findings = load_findings(FINDINGS)
    for finding in findings:
        issue = (SHIPPED / finding.id / "issue.md").read_text()
        assert not OUR_WORDS.findall(issue), finding.id
        assert finding.seen.keys() == finding.versions.keys(), finding.id
        assert (releases(finding) in issue, bool(finding.searched)) == (True, True), finding.id
        (test,) = (SHIPPED / finding.id).glob("regression_test.*")
        assert re.search("expect_eq|FileCheck|unittest.main", test.read_text()), finding.id
        for advice in (workaround.says for workaround in finding.all_workarounds):
            assert (markup.FILTERS["md"](advice) in issue) == ("padconform" not in advice), advice
        if finding.signatures[0].outcome.silent:
            assert "## Cause" in issue, finding.id
    sizes = [
        (SHIPPED / each.id / "input.mlir").read_text().count("\n")
        for each in findings
        if each.blame == "backend"
    ]
    assert statistics.median(sizes) <= 20


def test_iree_is_not_asked_for_an_answer_that_the_ir_does_not_compute(runner, check, written):
    wrong = check("1x3_pad2.0_f32/unreversed/none/iree-cpu")
    both = replace(wrong, blame=Blame.BACKEND, fault_in_ir=wrong.signature)
    assert where_it_shows(runner, both, load_backend("iree-cpu"))[0].backend == "mlir-cpu"
    assert "iree" not in (written(WRONG_IR) / "issue.md").read_text().lower()


def test_an_issue_says_that_the_compiler_was_not_the_release(written):
    issue = (written(MISCOMPILED) / "issue.md").read_text()
    assert re.search(r"- iree [\d.]+ \(a local build\)", issue)
    assert re.match(
        r"# IREE gives wrong values for \S+ on the IR of a reflection pad in f32", issue
    )
