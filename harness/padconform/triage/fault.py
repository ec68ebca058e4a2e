"""Gathers what a reproducer's templates need to know about one failure."""

import base64
import shlex
import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from pathlib import Path
from typing import Any, Final

import jinja2
import numpy as np

from padconform.cells.frontend import FrontendApi
from padconform.cells.runner import Runner
from padconform.execute.backend import Backend
from padconform.execute.executors.mlir import JUNK
from padconform.execute.run_module import result_element
from padconform.findings import wording as finding_text
from padconform.findings.finding import Finding, Project
from padconform.lower.route import Route
from padconform.lower.routes import recipe_of, stock_routes
from padconform.support import markup, pipelines
from padconform.support.commands import Commands
from padconform.support.content import module_places
from padconform.triage import fault_text
from padconform.triage.folder import HANG_SECONDS, IR, SCHEDULE, TORCH_IR
from padconform.triage.specimen import PrintableTensor, Specimen
from padconform.values.errors import InputError
from padconform.values.result import Blame, Result
from padconform.values.schedules import NO_SCHEDULE
from padconform.values.source import PythonCode
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome, Stage

#: Long enough to identify a diagnostic, and short enough to omit most build-specific text.
_DIAGNOSTIC_CHARACTERS: Final = 48

_TEMPLATES: Final = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    undefined=jinja2.StrictUndefined,
)
_TEMPLATES.globals |= {"finding_text": finding_text, "fault_text": fault_text}
_TEMPLATES.filters |= {
    "sh": shlex.quote,
    "py": repr,
    "base64": lambda data: base64.b64encode(data).decode(),
    **markup.FILTERS,
}


@dataclass(frozen=True)
class Fault:
    """One failing test, with its IR and tensors, and its known-fault entry (`finding`) if any."""

    runner: Runner
    #: `result.cell` is the test, and `result.case` is its program and input.
    result: Result
    backend: Backend
    finding: Finding | None
    #: The IR, its input, and the expected and actual outputs.
    specimen: Specimen
    #: Eager PyTorch's error message, if it refuses the input.
    refusal: str

    @property
    def timeout(self) -> float:
        """The time limit in seconds. It is shorter for a known hang, which is not waited out."""
        hangs = self.finding and self.result.outcome is Outcome.TIMEOUT
        return min(self.runner.toolchain.tools.timeout, HANG_SECONDS if hangs else inf)

    @property
    def attempts(self) -> int:
        """How many times to try a step that must show the fault. It is 1 unless intermittent."""
        return self.finding.attempts if self.finding else 1

    @property
    def project(self) -> Project:
        return self.finding.at_fault if self.finding else Project.for_blame(self.result.blame)

    @property
    def is_plain_linalg(self) -> bool:
        """Whether the IR is a linalg function of one tensor, and has an expected output.

        A route that is `left_to_iree` gives IREE the Torch IR as imported.
        """
        plain = self.route.ends_in_linalg and not self.result.case.further_inputs
        return plain and not self.route.left_to_iree and self.specimen.expected is not None

    @cached_property
    def script_context(self) -> dict[str, Any]:
        """The template context for a Python script that reproduces the fault without IREE."""
        inputs = self._inputs()
        # Starting from Python also detects a fix to the export, a decomposition or the importer.
        from_python = self.source is not None and set(inputs) <= {TORCH_IR}
        return {"inputs": inputs, "from_python": from_python}

    def _inputs(self) -> dict[str, str]:
        """Return, by file name, the earliest IR from which upstream tools reach the failure."""
        result, cell, toolchain = self.result, self.result.cell, self.runner.toolchain
        if result.blame is Blame.SCHEDULE:  # A transform script, such as tiling, is at fault.
            texts = toolchain.ask(FrontendApi.schedule_inputs, cell)
            return dict(zip((IR, SCHEDULE), texts, strict=True))
        if not self.by_torch_mlir and result.stage is not Stage.LOWER:
            return {IR: self.runner.source.lower(replace(cell, schedule=NO_SCHEDULE)).ir}
        try:
            return {TORCH_IR: toolchain.ask(FrontendApi.torch_ir, cell)}
        except Stopped:
            if self.source is None:
                raise InputError(
                    f"the export of {cell.case.id} fails, so it has no IR to save"
                ) from None
            return {}

    @property
    def commands(self) -> Commands:
        return self.runner.toolchain.compiler.commands

    @property
    def by_torch_mlir(self) -> bool:
        """Whether upstream's code lowered the pad, with nothing of padconform's."""
        return self.result.strategy in stock_routes()

    @cached_property
    def route(self) -> Route:
        """The export and lowering path by which the model reached the backend."""
        return recipe_of(self.result.strategy).route

    @property
    def driver_error(self) -> str:
        """The error name that a real driver would give, if a simulated GPU failed; else empty."""
        log = self.result.log
        return log if self.backend.stands_in_for_gpu and log.isidentifier() else ""

    @property
    def shows_junk(self) -> bool:
        """Whether the wrong output holds the byte with which padconform fills new buffers."""
        actual = self.specimen.actual
        return bool(actual and JUNK in actual.array.tobytes())

    @cached_property
    def source(self) -> PythonCode | None:
        """The model's Python source; None for ONNX, a second input, or a failed export."""
        case = self.result.case
        if case.entry.is_onnx or case.further_inputs:
            return None
        try:
            return self.runner.toolchain.ask(FrontendApi.source, case)
        except Stopped:
            return None

    @property
    def onnx_call(self) -> str:
        case = self.result.case
        node = case.onnx_node
        arguments = "".join(
            f", {key}={'...' if isinstance(value, np.ndarray) else repr(value)}"
            for key, value in {**node.inputs, **node.attributes}.items()
            if value is not None
        )
        return f"{node.op_type}-{case.entry.opset}(x{arguments})"

    @property
    def diagnostic(self) -> str:
        """The start of the upstream tool's own error message, without padconform's prefix."""
        result, message = self.result, self.specimen.message
        if result.outcome is not Outcome.ERROR or self.driver_error:
            return self.driver_error
        if self.specimen.reduced:  # The IR was shrunk, so the message is not in the test's log.
            return message.partition("\n")[0].partition("%")[0][:_DIAGNOSTIC_CHARACTERS]
        for line in message.splitlines():
            for candidate in (line, line.partition(": ")[2].removeprefix("RuntimeError: ")):
                text = candidate[:_DIAGNOSTIC_CHARACTERS]
                if text and text in result.log:
                    return text
        return message.partition("\n")[0].rpartition(": ")[2][:_DIAGNOSTIC_CHARACTERS]

    @property
    def iree_opt(self) -> Path | None:
        path = self.runner.toolchain.compiler.path.resolve().with_name("iree-opt")
        return path if shutil.which(path) else None

    @property
    def torch_mlir_opt(self) -> Path | None:
        """The path of torch-mlir-opt. A wheel has it in the package, and a build in its `bin`."""
        (package, *_) = module_places("torch_mlir", self.runner.toolchain.host.path)
        folders = (package / "_mlir_libs", *(parent / "bin" for parent in package.parents[:5]))
        paths = (folder / "torch-mlir-opt" for folder in folders)
        return next(filter(shutil.which, paths), None)

    def render(self, template: str, **extra_context: Any) -> str:
        return _TEMPLATES.get_template(f"{template}.jinja").render(
            fault=self,
            result=self.result,
            case=self.result.case,
            specimen=self.specimen,
            environment=self.runner.toolchain.environment,
            pipelines=pipelines,
            unsigned=result_element(self.result.case.dtype, self.specimen.ir) == "ui8",
            **extra_context,
        )


def fault_of(runner: Runner, result: Result, backend: Backend, finding: Finding | None) -> Fault:
    """Build the `Fault` for a result, from the shape and the input on which it failed."""
    case, input_index, ir = result.case, result.failing_input, ""
    shape = result.failing_shape or case.shape
    data = next(data for data in runner.source.checks(case) if data.shape == shape)
    if (result.outcome, result.stage) != (Outcome.TIMEOUT, Stage.LOWER):
        with suppress(Stopped):
            ir = runner.source.lower(result.cell).ir
    expected = (
        None
        if data.expected is None
        else PrintableTensor(data.expected[input_index], case.dtype.spec)
    )
    specimen = Specimen(
        ir, PrintableTensor(data.inputs[input_index], case.dtype.spec), expected, result.message
    )
    return Fault(runner, result, backend, finding, specimen, data.refusal)
