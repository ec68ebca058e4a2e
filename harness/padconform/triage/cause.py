"""Finds the pass that fails or miscompiles, and the earlier pass that created a rejected op."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from padconform.findings.finding import DocumentedCause
from padconform.support.commands import Commands, Finished
from padconform.support.diagnostics import first_error
from padconform.support.process import fatal_signal

BEFORE: Final = "before.mlir"
#: With these, an MLIR tool writes the IR before the pass that fails, and that pass's pipeline.
KEEP_BEFORE: Final = (
    "--mlir-disable-threading",
    f"--mlir-pass-pipeline-crash-reproducer={BEFORE}",
    "--mlir-pass-pipeline-local-reproducer",
)
_DUMP_ALL: Final = (
    *("--mlir-disable-threading", "--mlir-print-ir-after-all", "--mlir-print-ir-after-change"),
    *("--mlir-print-ir-module-scope", "--mlir-print-op-generic", "--mlir-print-local-scope"),
)
_DUMP_AROUND: Final = (
    *("--mlir-disable-threading", "--mlir-print-ir-before-all", "--mlir-print-ir-after-all"),
    "--mlir-print-local-scope",
)
_HEADER: Final = re.compile(r"^// -+// IR Dump (Before|After) (\w+)\W+([\w-]*).*$", re.MULTILINE)
#: Attributes that clutter IREE's dumps and never help to explain a fault.
_NOISE: Final = re.compile(r", #hal\.descriptor_type<\w+>| layout\(<bindings.*?>\)(?= binding)")
#: Larger IR is not traced, because tracing prints the whole module hundreds of times.
_MAX_TRACED_CHARACTERS: Final = 2**16
_PASS: Final = re.compile(r"Pipeline failed while executing `(.+?)`")
_PIPELINE: Final = re.compile(r'^ *pipeline: "(.*)",$', re.MULTILINE)
_DUMP: Final = re.compile(r"// -+// IR Dump After (\S+?):?( Failed)?[: ]")
#: An op in the generic form: its name, and its type.
_QUOTED_OP: Final = re.compile(r'see current operation: (?:%\S+ = )?"([\w.]+)".*( : \(.*)')
#: IREE prints this option of some passes, but cannot read it back.
_UNREADABLE_OPTION: Final = " target-registry=unknown"


@dataclass(frozen=True)
class FailingPass:
    pass_name: str
    #: The IR just before that pass.
    before: str
    #: The option with which the upstream opt tool fails on `before`; empty if it does not.
    option: str
    #: An op that the pass rejects but did not create, and the earlier pass that created it.
    op: str = ""
    made_by: str = ""


@dataclass(frozen=True)
class Driver:
    """A compiler command. `source` names the IR file that it reads from its working folder."""

    command: Sequence[str]
    source: str
    #: The opt tool, such as iree-opt, that can run a single pass; None if there is none.
    opt: Path | None


def ending(finished: Finished) -> str:
    """Describe how a tool failed, in a form that can be compared with another tool's failure."""
    if signal := fatal_signal(finished.status):
        return f"signal {signal}"
    error = first_error(finished.output) if finished.status else None
    return re.sub(r"%\w+", "", error.message) if error else ""


def find_cause(driver: Driver, ir: str, commands: Commands, timeout: float) -> FailingPass | None:
    """Find the pass that fails on `ir`; None if no pass fails, or the tool does not say which."""
    with tempfile.TemporaryDirectory(prefix="padconform-") as temp_dir:
        folder = Path(temp_dir)
        (folder / driver.source).write_text(ir, encoding="utf-8")

        def run(*command: str | Path) -> Finished:
            return commands.run(command, timeout=timeout, folder=folder)

        plain_run, reproducer_run = run(*driver.command), run(*driver.command, *KEEP_BEFORE)
        pass_match = _PASS.search(reproducer_run.output)
        if not (ending(plain_run) and pass_match and (folder / BEFORE).exists()):
            return None
        before = (folder / BEFORE).read_text(encoding="utf-8")
        pipeline = _PIPELINE.search(before)
        option = f"--pass-pipeline={pipeline[1] if pipeline else ''}".replace(
            _UNREADABLE_OPTION, ""
        )
        if not driver.opt or ending(run(driver.opt, BEFORE, option)) != ending(plain_run):
            option = ""
        error = first_error(plain_run.output)
        rejected_op = _QUOTED_OP.search("\n".join(error.notes)) if error else None
        is_absent_from_input = rejected_op and not re.search(rf"{re.escape(rejected_op[1])}\b", ir)
        if not (rejected_op and is_absent_from_input) or len(ir) > _MAX_TRACED_CHARACTERS:
            return FailingPass(pass_match[1], before, option)
        run("sh", "-c", 'exec "$@" 2>dumps', "sh", *driver.command, *_DUMP_ALL)
        made_by = _creating_pass(folder / "dumps", f'"{rejected_op[1]}"(', rejected_op[2])
    return FailingPass(pass_match[1], before, option, rejected_op[1] if made_by else "", made_by)


@dataclass(frozen=True)
class Miscompile:
    """The pass that changes a program's meaning, with the IR lines that show the change."""

    #: Its name on the command line.
    argument: str
    before: list[str]
    after: list[str]


def find_miscompile(
    driver: Driver, ir: str, cause: DocumentedCause, commands: Commands, timeout: float
) -> Miscompile | None:
    """Find where a pass turns the lines `cause.before` into `cause.after`; None if it does not."""
    with tempfile.TemporaryDirectory(prefix="padconform-") as folder:
        Path(folder, driver.source).write_text(ir, encoding="utf-8")
        command = ["sh", "-c", 'exec "$@" 2>dumps', "sh", *driver.command, *_DUMP_AROUND]
        commands.run(command, timeout=timeout, folder=Path(folder))
        parts = _HEADER.split(Path(folder, "dumps").read_text(encoding="utf-8", errors="replace"))
    lines_before: list[str] = []
    # The split gives four items for each dump: the header's three groups, and then the IR.
    for when, pass_name, argument, dump in zip(
        *(parts[offset::4] for offset in range(1, 5)), strict=True
    ):
        if pass_name != cause.in_pass:
            continue
        lines_after = _lines_with(dump, cause.after)
        if when == "Before":
            lines_before = [] if lines_after else _lines_with(dump, cause.before)
        elif lines_before and lines_after:
            return Miscompile(argument, lines_before, lines_after)
    return None


def _lines_with(text: str, pieces: Sequence[str]) -> list[str]:
    """Return the lines that hold any of `pieces`, or none unless every piece is found."""
    lines = [_NOISE.sub("", line).strip() for line in text.splitlines()]
    matching = [line for line in lines if any(piece in line for piece in pieces)]
    return matching if all(any(piece in line for line in matching) for piece in pieces) else []


def _creating_pass(dumps: Path, op_name: str, op_type: str) -> str:
    """Return the pass that adds an op of this name and type, if one stays until the failure.

    A pass that only changes the type of an existing op has not added it.
    """
    creator, count_before = "", None
    for pass_name, name_count, type_count in _op_counts(dumps, op_name, op_type):
        if not type_count:
            creator, count_before = "", name_count
        elif count_before is not None:
            creator, count_before = pass_name if name_count > count_before else "", None
    return creator


def _op_counts(dumps: Path, op_name: str, op_type: str) -> Iterator[tuple[str, int, int]]:
    """Count, after each pass that changed the IR, the ops of this name, and of this type too."""
    pass_name, name_count, type_count = "", 0, 0
    with dumps.open(encoding="utf-8", errors="replace") as lines:
        for line in map(str.rstrip, lines):
            if header := _DUMP.match(line):
                if pass_name:
                    yield pass_name, name_count, type_count
                if header[2]:
                    return
                pass_name, name_count, type_count = header[1], 0, 0
            elif op_name in line and line.startswith(" "):
                name_count, type_count = name_count + 1, type_count + line.endswith(op_type)
