"""The commands that check, fix and rewrite the pads of a user's own model.

Each pad (a site) is tested alone, "in place" among the ops around it, and in the whole model.
A route is a way to hand a model to IREE, and a finding is a known fault.
"""

import math
import shlex
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Final

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.cli import options as o
from padconform.diagnose.sites import layers_of
from padconform.execute.backend import BackendSet
from padconform.generate.spelling import parse_shape
from padconform.judge.closeness import TOLERANCE, TOLERANCE_COARSE
from padconform.lower.routes import turbine
from padconform.models import closing, stored, text
from padconform.models.advice import Advice, advise, look_ahead
from padconform.models.examination import Examination
from padconform.models.file import ModelFile
from padconform.models.fix import Fixer, fix_suffixes
from padconform.models.fix_text import fixes, how_compared, what_changed
from padconform.models.output_file import put_in_place, require_writable
from padconform.models.overview_text import overview
from padconform.models.pads import GPU_SHAPES
from padconform.models.reader import ModelApi, Reader, Unreadable
from padconform.models.workers import Activity, Worker, WorkerPool, workers_for
from padconform.report.publish import publish
from padconform.runs import store
from padconform.runs.folder import PAGE
from padconform.runs.lines import to_line
from padconform.runs.run import Statement
from padconform.runs.selection import Selection
from padconform.session.flags import words_of
from padconform.session.options import FindingOptions, Names, SelectOptions, ToolOptions
from padconform.support.files import expand
from padconform.support.text import listing, shell_word
from padconform.values.errors import InputError
from padconform.values.op import Shape
from padconform.values.stopped import Stopped
from padconform.values.verdict import Status

_BACKENDS: Final = ("iree-cpu", "iree-vulkan")
_BAR: Final = (BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
Inputs = Annotated[
    Names,
    typer.Option(
        "--input", metavar="NAME=SHAPE|FILE.npy", help="An input's shape or values; may repeat."
    ),
]
Trust = Annotated[
    bool, typer.Option("--trust", help="Load a .pt2 even if that runs code from the file.")
]


def _inputs(given: Sequence[str]) -> dict[str, Shape | Path]:
    parts = (option.rpartition("=") for option in given)
    return {
        name.strip(): expand(value) if value.lower().endswith(".npy") else parse_shape(value)
        for name, _, value in parts
    }


def model(
    file: Annotated[Path, typer.Argument(help="A .pt2, .onnx or .mlir file.", show_default=False)],
    select: Annotated[SelectOptions, o.OmittedOptions("schedule")],
    findings: FindingOptions,
    tools: ToolOptions,
    fix: Annotated[
        Path | None,
        typer.Option(
            metavar="OUT", help="Write a copy whose pads work: OUT.pt2, OUT.onnx or OUT.mlir."
        ),
    ] = None,
    inputs: Inputs = None,
    tolerance: Annotated[
        float | None,
        typer.Option(
            metavar="SHARE",
            help="How far the whole model's output may be off, as a share of its largest value: "
            f"{TOLERANCE:g} by default, or {TOLERANCE_COARSE:g} with 16 bits or fewer.",
        ),
    ] = None,
    pads_only: Annotated[
        bool, typer.Option("--pads-only", help="Leave the whole model out.")
    ] = False,
    strict: Annotated[
        bool,
        typer.Option(
            "--strict",
            help="Status 1 unless every pad was seen to be right in its place, and the whole "
            "model passes with no guard unchecked, on every route and backend.",
        ),
    ] = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write a report, model.json and the parts that fail."),
    ] = None,
    json: o.Json = False,
    trust: Trust = False,
    workers: Annotated[
        int | None,
        typer.Option("-n", "--workers", min=1, metavar="N", help="How many compiles at once."),
    ] = None,
    verbose: Annotated[
        bool, typer.Option("-v", "--verbose", help="Print every step, error and control.")
    ] = False,
) -> None:
    """Check and fix your own model's pads.

    FILE is a torch.export archive, an ONNX model or Torch-dialect MLIR. Each pad is checked alone
    and in its place, on iree-cpu and iree-vulkan unless you name backends. Then the whole model is.
    Status 1 if a pad fails or the model gives wrong values, and 3 if nothing could be run.
    With --fix, status 1 unless the file was written and fails by no route.
    """
    selection = Selection.from_options(select.strategy, None, select.backend or _BACKENDS)
    backends, checked = BackendSet(), tools.checked()
    names = dict.fromkeys(map(backends.name_of, selection.backends))
    if tolerance is not None and not 0 <= tolerance < math.inf:
        raise InputError(f"--tolerance {tolerance:g} must be 0 or more")
    file, shapes = expand(file), _inputs(inputs or [])
    fix, out = fix and expand(fix), out and expand(out)
    with ExitStack() as stack:
        workers = workers or workers_for(file)
        readers = [Reader(checked.timeout, checked.path) for _ in range(workers)]
        for reader in readers:
            stack.callback(reader.close)
        model_file = ModelFile(file, readers[0].format_of(file), shapes, trust)
        if fix:
            require_writable(fix, model_file, fix_suffixes(model_file))
        if out:
            with store.claim(out):
                stored.require_ours(out)
        scratch = tempfile.TemporaryDirectory(prefix="padconform-", ignore_cleanup_errors=True)
        folder = Path(stack.enter_context(scratch))
        toolchains = [stack.enter_context(Toolchain(checked, reader.helper)) for reader in readers]
        o.announce(toolchains[0])
        known = findings.known(toolchains[0].environment)
        runners = (Runner(toolchain, known, gpu_shapes=GPU_SHAPES) for toolchain in toolchains)
        bar = Progress(*_BAR, console=Console(stderr=True), transient=True)

        def show(now: Activity) -> None:
            line = text.activity_line(model_file, now)
            bar.update(task, description=line, total=pool.planned + 1, completed=pool.finished)
            if verbose:
                o.progress(line)

        pool = WorkerPool(list(map(Worker, readers, runners)), folder, show)
        task = bar.add_task(text.one_line(f"Loading {file}"), total=None)
        further = [f"--input={value}" for value in inputs or []] + words_of(tools)
        further += [f"--tolerance={tolerance:g}"] if tolerance is not None else []
        further += ["--trust"] if trust else []
        with bar if sys.stderr.isatty() and not verbose else nullcontext():
            targets = [backends.by_name[name] for name in names]
            by_turbine = model_file.format.takes_turbine and not selection.strategies
            with pool.warming_up(turbine.ROUTE if by_turbine else None):
                examined = Examination(
                    model_file, selection.strategies, targets, pool, known, tolerance
                )
            if fix:
                report = _fix(examined, fix, strict)
            else:
                report = _check(examined, not pads_only, strict, further)
        _print(examined, report, out, json, verbose)
    raise typer.Exit(report.status)


@dataclass(frozen=True)
class _Report:
    status: Status
    answer: list[Statement]
    table: str = ""
    #: For --verbose and the page. Each section is a paragraph, and then its points.
    sections: Sequence[list[str]] = ()
    advice: Sequence[Advice] = ()


def _check(examined: Examination, whole: bool, strict: bool, options: list[str]) -> _Report:
    ahead = (partial(look_ahead, examined, backend, whole) for backend in examined.backends)
    examined.check(in_place=True, whole=whole, meanwhile=ahead)
    sections = [text.in_place(examined)] if examined.placed else []
    if whole:
        sections.append(text.whole_model(examined, examined.explained))
    sections += [[sentence] for sentence in text.guards(examined)]
    advice = advise(examined)
    answer = closing.answer(examined, advice, options, strict)
    return _Report(examined.status(strict), answer, overview(examined), sections, advice)


def _fix(examined: Examination, out: Path, strict: bool) -> _Report:
    examined.check(in_place=False, whole=False)
    tried = Fixer(examined, strict).write(out)
    answer, last = list(map(Statement, fixes(examined.whole, tried, out))), tried[-1]
    if last.usable_runs:
        answer.append(Statement("To compile it:", closing.to_use(examined, out, last)))
    if last.status(strict) is not last.status(strict=False):
        answer.append(Statement("--strict fails: the file leaves a guard of the export unchecked."))
    return _Report(last.status(strict), answer)


def _print(
    examined: Examination, report: _Report, out: Path | None, json: bool, verbose: bool
) -> None:
    """Print the report, and store it if asked. With --json, stdout has the results alone."""
    say = partial(print, file=sys.stderr if json else sys.stdout, end="\n\n", flush=True)
    file, pads = examined.file, examined.alone
    inventory = text.inventory(file, examined.sites)
    say(_section(inventory if verbose else inventory[:1]))
    if json:
        _print_json(examined)
    elif verbose and pads.sites:
        faults = text.failures(file, pads, examined.known.findings)
        say(_section(text.alone(pads)), *faults, sep="\n\n")
    for section in report.sections if verbose else ():
        say(_section(section))
    if report.table:
        say(report.table + ("" if verbose else "\n(-v prints each error, and how it was judged.)"))
    if out:
        notes = [line for section in (inventory, *report.sections) for line in section]
        say("\n".join(map(text.one_line, _store(examined, report, notes, out))))
    for statement in report.answer:
        lines = [text.paragraph(statement.text), *map(text.one_line, statement.lines)]
        say(*lines, sep="\n", end="\n")


def _store(examined: Examination, report: _Report, notes: list[str], out: Path) -> list[str]:
    """Write the folder, and return the lines that say what is in it."""
    kept, command = stored.Store(examined, out), shlex.join(["padconform", *sys.argv[1:]])
    kept.write(report.advice)
    store.save(out, examined.as_run(report.answer, notes, command))
    publish(out, store.load(out))
    lines = [f"Report: {out.absolute() / PAGE}"]
    if first := next(iter(kept.parts.values()), None):
        lines.append(f"{out / stored.MODEL} names a small part that repeats each failure, such as:")
        lines.append(f"sh {shell_word(out / first / 'repeat.sh')}")
    return lines


def rewrite(
    file: Annotated[Path, typer.Argument(metavar="IN", help="A .pt2 or .onnx file.")],
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The copy, in the same format.")],
    tools: Annotated[
        ToolOptions, o.OmittedOptions("iree", "iree_compile", "iree_flag", "torch_mlir", "no_cache")
    ],
    inputs: Inputs = None,
    trust: Trust = False,
) -> None:
    """Write your model with pads that stock tools get right.

    Such a pad becomes other ops of the same format. Nothing is compiled. OUT is written
    only if it gives what IN gives in eager or onnxruntime, at three sizes if any is dynamic.
    Status 1 if it was not written.
    """
    file, out, shapes = expand(file), expand(out), _inputs(inputs or [])
    with ExitStack() as stack:
        reader = Reader(tools.checked().timeout)
        stack.callback(reader.close)
        model_file = ModelFile(file, reader.format_of(file), shapes, trust)
        if not model_file.format.rewritten_suffix:
            raise InputError(
                f"{file} is {model_file.format.title}. Rewrite the .pt2 or .onnx that it came from, "
                "or lower it with: padconform model FILE --fix OUT.mlir"
            )
        require_writable(out, model_file, [model_file.format.rewritten_suffix])
        o.progress(text.one_line(f"Rewriting {file}, and comparing the copy with it"))
        draft = Path(
            stack.enter_context(tempfile.TemporaryDirectory(prefix="padconform-")), out.name
        )
        try:
            rewritten = reader.call(ModelApi.rewrite, model_file, draft)
        except Unreadable as error:
            raise InputError(error.message) from None
        except Stopped as stopped:
            print(text.paragraph(f"{out} was not written. {file}: {stopped.message.rstrip('.')}."))
            raise typer.Exit(1) from None
        written = listing(map(str, put_in_place(draft, out, model_file)))
    said = f"Wrote {written}, with {what_changed(rewritten)}."
    ending = (
        how_compared(rewritten, model_file)
        if rewritten.replaced
        else f"{file} has none, so it is a plain copy."
    )
    print(text.paragraph(f"{said} {ending}"))
    if rewritten.unchecked_guards:
        print(text.paragraph(text.unchecked(rewritten.unchecked_guards)))


def _section(lines: list[str]) -> str:
    return "\n".join(
        [text.paragraph(lines[0]), *(text.paragraph(line, "  ") for line in lines[1:])]
    )


def _print_json(examined: Examination) -> None:
    file, pads = examined.file, examined.alone
    for result in pads.on_every_route:
        line = to_line(result) | {
            "layers": layers_of(pads.sites[result.case]),
            "route": file.route_name(result.strategy),
            "workaround": pads.workaround(result) if result.outcome.failed else None,
        }
        o.print_json(line)
