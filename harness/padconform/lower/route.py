"""Defines a route: the importer and passes that take a program to the IR that IREE compiles.

A route is plain data, which any process can read. `importing` and `conversion` carry it out.
"""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from operator import attrgetter
from pathlib import Path
from typing import Final

from padconform.support.pipelines import ONNX_TO_TORCH_BACKEND, TO_LINALG, TO_TORCH_BACKEND
from padconform.support.text import shell_word

_LINALG: Final = "linalg-on-tensors"
_REWRITTEN: Final = Path("rewritten.onnx")
_IMPORTED: Final = Path("imported.mlir")
_LOWERED: Final = Path("lowered.mlir")


class Language(Enum):
    """What a program is written in."""

    PYTORCH = auto()
    ONNX = auto()
    TORCH_IR = auto()


@dataclass(frozen=True, kw_only=True)
class Route:
    """One way to hand a program to IREE: its importer, its decompositions and its passes."""

    #: Its name in test ids and for --strategy, where it means that its own passes lower the pad.
    id: str
    #: The name shown for a PyTorch program, then for an ONNX model or an IR file if it differs.
    name: str
    onnx_name: str = ""
    ir_name: str = ""
    #: Whether PyTorch is imported with the default table, which turns a pad into gathers.
    decomposes: bool = False
    #: Whether that table has padconform's repaired decomposition of the pad.
    repairs_table: bool = False
    #: Whether iree-turbine imports it, with its own decompositions, in place of torch-mlir.
    by_turbine: bool = False
    #: Whether `padconform.rewrite` first replaces the pads with ops that stock tools get right.
    rewrites: bool = False
    #: The passes from the Torch backend contract on. With none, IREE gets the IR as imported.
    conversion: str = TO_LINALG
    #: The dialect that those passes end in, and the matching argument of `fx.export_and_import`.
    dialect: str = "linalg"
    output_type: str = _LINALG
    #: For another dialect: MLIR's passes from it to linalg, so that MLIR's JIT can run its IR.
    to_linalg: str = ""
    #: Whether IREE can parse its IR only in MLIR's generic form.
    generic_form: bool = False
    #: The id of another route whose known faults this one has too.
    has_faults_of: str = ""
    #: Op names that the pad's final IR must hold.
    requires: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        described = self.to_linalg and not self.ends_in_linalg and self.output_type != _LINALG
        if self.conversion and TO_LINALG not in self.conversion and not described:
            raise ValueError(
                f"the route {self.id} does not end in linalg, "
                "so it needs `dialect`, `output_type` and `to_linalg`"
            )

    @property
    def left_to_iree(self) -> bool:
        """Whether iree-compile gets the Torch IR as imported, and does all the lowering."""
        return not self.conversion

    @property
    def ends_in_linalg(self) -> bool:
        """Whether its IR is linalg, which custom pad lowerings, tiling and the prover all need."""
        return self.dialect == "linalg"

    def imports_as(self, other: "Route") -> bool:
        """Tell whether the two routes make the same Torch IR of a program."""
        import_settings = attrgetter("decomposes", "repairs_table", "by_turbine", "rewrites")
        return bool(import_settings(self) == import_settings(other))

    def rewritten(self, id: str = "") -> "Route":
        """Return this route with `padconform.rewrite` run before the import."""
        if self.rewrites:
            return self
        return replace(
            self,
            id=id or f"rewritten-{self.id}",
            name=f"{self.name} after the rewrite",
            onnx_name=f"{self.name_from(Language.ONNX)} after the rewrite",
            rewrites=True,
            requires=frozenset(),
            has_faults_of="",
        )

    def name_from(self, language: Language) -> str:
        names = {Language.ONNX: self.onnx_name, Language.TORCH_IR: self.ir_name}
        return names.get(language) or self.name

    def to_torch_backend(self, from_onnx: bool) -> str:
        """Return the passes between the import and `conversion`."""
        return ONNX_TO_TORCH_BACKEND if from_onnx else TO_TORCH_BACKEND

    def opt_option(self, from_onnx: bool) -> str:
        """Return the option that makes torch-mlir-opt run all of this route's passes."""
        passes = f"{self.to_torch_backend(from_onnx)},{self.conversion}"
        return f"--pass-pipeline=builtin.module({passes})"

    @property
    def import_arguments(self) -> str:
        """What follows the program in a call of `fx.export_and_import`."""
        if self.repairs_table:
            return ", decomposition_table=repaired_table()"
        return "" if self.decomposes else ", decomposition_table={}"

    def lines(
        self, language: Language, file: Path, from_onnx: bool, compiler: "CompileCommand"
    ) -> list[str]:
        """Return the lines that a user pastes to compile a file by this route."""
        if language is Language.PYTORCH:
            output = f', output_type="{self.output_type}"' if self.conversion else ""
            program = f"torch.export.load({str(file)!r})"
            importer = "iree.turbine import aot" if self.by_turbine else "torch_mlir import fx"
            imports = f"import torch; from {importer}"
            if self.rewrites:
                program = f"rewrite.torch_program({program})"
                imports += "; from padconform import rewrite"
            if self.repairs_table:
                imports += "; from padconform.lower.repaired_table import repaired_table"
            generic = "module.operation.get_asm(print_generic_op_form=True)"
            printed = generic if self.generic_form else "module"
            steps = [
                f"module = fx.export_and_import({program}{self.import_arguments}{output})",
                f'print({printed}, file=open("{_LOWERED}", "w"), flush=True)',
            ]
            if self.by_turbine:
                steps = [
                    f"program = {program}.run_decompositions(aot.current_aot_decompositions())",
                    f'aot.export(program).save_mlir("{_LOWERED}")',
                ]
            return [imports, *steps, f"# Then: {compiler.line(_LOWERED)}"]
        lines = []
        if language is Language.ONNX:
            if self.rewrites:
                lines.append(f"padconform rewrite {shell_word(file)} {_REWRITTEN}")
                file = _REWRITTEN
            tool = "iree-import-onnx" if self.left_to_iree else "torch-mlir-import-onnx"
            lines.append(f"{tool} {shell_word(file)} -o {_IMPORTED}")
            file, from_onnx = _IMPORTED, True
        if self.conversion:
            option = shlex.quote(self.opt_option(from_onnx))
            option += " --mlir-print-op-generic" if self.generic_form else ""
            lines.append(f"torch-mlir-opt {option} {shell_word(file)} -o {_LOWERED}")
            file = _LOWERED
        return [*lines, compiler.line(file)]


@dataclass(frozen=True)
class CompileCommand:
    """How a user calls iree-compile."""

    flags: Sequence[str] = ()
    program: Path = Path("iree-compile")

    def line(self, file: Path) -> str:
        program, flags = shell_word(self.program), shlex.join(self.flags)
        return f"{program} {shell_word(file)} {flags} -o model.vmfb"


@dataclass(frozen=True)
class Recipe:
    """A route, and the lowering of the pads on it. A value of --strategy names one."""

    route: Route
    #: The name of a `Strategy` that builds the pads. With none, the route lowers them itself.
    lowering: str = ""

    @property
    def name(self) -> str:
        return self.lowering or self.route.id
