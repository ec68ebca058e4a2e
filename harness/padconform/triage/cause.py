"""Which pass fails, on what IR, and which earlier pass left the op that it rejects."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from padconform.findings.finding import Reading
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
#: What every line of IREE's has, and no cause needs.
_NOISE: Final = re.compile(r", #hal\.descriptor_type<\w+>| layout\(<bindings.*?>\)(?= binding)")
#: The whole module is printed some hundreds of times.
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
    before: str
    #: The option with which the project's opt tool fails on `before`; empty if it does not.
    option: str
    #: An op that the pass rejects but did not make, and the pass since which it has been there.
    op: str = ""
    made_by: str = ""


@dataclass(frozen=True)
class Driver:
    """A tool that runs passes on `source`, in a folder that holds it."""

    command: Sequence[str]
    source: str
    #: The tool that can run one of those passes alone; None if there is none.
    opt: Path | None


def ending(finished: Finished) -> str:
    """Describe how a tool failed, in a form that can be compared with another tool's failure."""
    if number := fatal_signal(finished.status):
        return f"signal {number}"
    error = first_error(finished.output) if finished.status else None
    return re.sub(r"%\w+", "", error.message) if error else ""


def find_cause(driver: Driver, ir: str, commands: Commands, timeout: float) -> FailingPass | None:
    """Find the pass that fails on `ir`; None if no pass fails, or the tool does not say which."""
    with tempfile.TemporaryDirectory(prefix="padconform-") as name:
        folder = Path(name)
        (folder / driver.source).write_text(ir, encoding="utf-8")

        def run(*command: str | Path) -> Finished:
            return commands.run(command, timeout=timeout, folder=folder)

        plain, kept = run(*driver.command), run(*driver.command, *KEEP_BEFORE)
        failed = _PASS.search(kept.output)
        if not (ending(plain) and failed and (folder / BEFORE).exists()):
            return None
        before = (folder / BEFORE).read_text(encoding="utf-8")
        pipeline = _PIPELINE.search(before)
        option = f"--pass-pipeline={pipeline[1] if pipeline else ''}".replace(
            _UNREADABLE_OPTION, ""
        )
        if not driver.opt or ending(run(driver.opt, BEFORE, option)) != ending(plain):
            option = ""
        error = first_error(plain.output)
        quoted = _QUOTED_OP.search("\n".join(error.notes)) if error else None
        if not quoted or quoted[1] in ir or len(ir) > _MAX_TRACED_CHARACTERS:
            return FailingPass(failed[1], before, option)
        run("sh", "-c", 'exec "$@" 2>dumps', "sh", *driver.command, *_DUMP_ALL)
        made_by = _creating_pass(folder / "dumps", f'"{quoted[1]}"(', quoted[2])
    return FailingPass(failed[1], before, option, quoted[1] if made_by else "", made_by)


@dataclass(frozen=True)
class Miscompile:
    """The pass after which a program means something else, with the lines that show it."""

    #: Its name on the command line.
    argument: str
    before: list[str]
    after: list[str]


def find_miscompile(
    driver: Driver, ir: str, cause: Reading, commands: Commands, timeout: float
) -> Miscompile | None:
    """Find where a pass turns the lines `cause.before` into `cause.after`; None if it does not."""
    with tempfile.TemporaryDirectory(prefix="padconform-") as name:
        Path(name, driver.source).write_text(ir, encoding="utf-8")
        command = ["sh", "-c", 'exec "$@" 2>dumps', "sh", *driver.command, *_DUMP_AROUND]
        commands.run(command, timeout=timeout, folder=Path(name))
        parts = _HEADER.split(Path(name, "dumps").read_text(encoding="utf-8", errors="replace"))
    given: list[str] = []
    for when, pass_name, argument, text in zip(
        *(parts[offset::4] for offset in range(1, 5)), strict=True
    ):
        if pass_name != cause.in_pass:
            continue
        made = _lines_with(text, cause.after)
        if when == "Before":
            given = [] if made else _lines_with(text, cause.before)
        elif given and made:
            return Miscompile(argument, given, made)
    return None


def _lines_with(text: str, pieces: Sequence[str]) -> list[str]:
    """Return the lines that hold any of `pieces`, or none unless every piece is found."""
    lines = [_NOISE.sub("", line).strip() for line in text.splitlines()]
    found = [line for line in lines if any(piece in line for piece in pieces)]
    return found if all(any(piece in line for line in found) for piece in pieces) else []


def _creating_pass(dumps: Path, name: str, kind: str) -> str:
    """Return the pass that adds such an op, after which one is in every dump up to the failure.

    A pass that only changes the type of an op that was there has not added it.
    """
    creator, before = "", None
    for pass_name, named, exact in _op_counts(dumps, name, kind):
        if not exact:
            creator, before = "", named
        elif before is not None:
            creator, before = pass_name if named > before else "", None
    return creator


def _op_counts(dumps: Path, name: str, kind: str) -> Iterator[tuple[str, int, int]]:
    """Count, after each pass that changed the IR, the ops of this name, and of this type too."""
    pass_name, named, exact = "", 0, 0
    with dumps.open(encoding="utf-8", errors="replace") as lines:
        for line in map(str.rstrip, lines):
            if header := _DUMP.match(line):
                if pass_name:
                    yield pass_name, named, exact
                if header[2]:
                    return
                pass_name, named, exact = header[1], 0, 0
            elif name in line and line.startswith(" "):
                named, exact = named + 1, exact + line.endswith(kind)
