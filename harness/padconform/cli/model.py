"""The commands that check, fix and rewrite the pads of a user's own model.

Each pad (a site) is tested by itself ("alone"), with the ops around it ("in place"), and in the
whole model. A route is an importer with its passes, and a finding is a known fault.
A strategy names either a route or one of padconform's own lowerings of the pads.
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


def _parse_inputs(values: Sequence[str]) -> dict[str, Shape | Path]:
    assignments = (option.rpartition("=") for option in values)
    return {
        name.strip(): expand(value) if value.lower().endswith(".npy") else parse_shape(value)
        for name, _, value in assignments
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
    backend_names = dict.fromkeys(map(backends.name_of, selection.backends))
    if tolerance is not None and not 0 <= tolerance < math.inf:
        raise InputError(f"--tolerance {tolerance:g} must be 0 or more")
    file, shapes = expand(file), _parse_inputs(inputs or [])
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

        def show(activity: Activity) -> None:
            line = text.activity_line(model_file, activity)
            bar.update(task, description=line, total=pool.planned + 1, completed=pool.finished)
            if verbose:
                o.progress(line)

        pool = WorkerPool(list(map(Worker, readers, runners)), folder, show)
        task = bar.add_task(text.one_line(f"Loading {file}"), total=None)
        repeat_options = [f"--input={value}" for value in inputs or []] + words_of(tools)
        repeat_options += [f"--tolerance={tolerance:g}"] if tolerance is not None else []
        repeat_options += ["--trust"] if trust else []
        with bar if sys.stderr.isatty() and not verbose else nullcontext():
            targets = [backends.by_name[name] for name in backend_names]
            by_turbine = model_file.format.takes_turbine and not selection.strategies
            with pool.warming_up(turbine.ROUTE if by_turbine else None):
                examination = Examination(
                    model_file, selection.strategies, targets, pool, known, tolerance
                )
            if fix:
                report = _fix(examination, fix, strict)
            else:
                report = _check(examination, not pads_only, strict, repeat_options)
        _print(examination, report, out, json, verbose)
    raise typer.Exit(report.status)


@dataclass(frozen=True)
class _Report:
    """What `model` prints, and its exit status. `answer` is the conclusion."""

    status: Status
    answer: list[Statement]
    table: str = ""
    #: For --verbose and the page. Each section is a paragraph, and then its points.
    sections: Sequence[list[str]] = ()
    advice: Sequence[Advice] = ()


def _check(examination: Examination, whole: bool, strict: bool, options: list[str]) -> _Report:
    """Test the pads, and the whole model if `whole`, and report what fails and what to do."""
    tasks = (partial(look_ahead, examination, backend, whole) for backend in examination.backends)
    examination.check(in_place=True, whole=whole, meanwhile=tasks)
    sections = [text.in_place(examination)] if examination.placed else []
    if whole:
        sections.append(text.whole_model(examination, examination.explained))
    sections += [[sentence] for sentence in text.guards(examination)]
    advice = advise(examination)
    answer = closing.answer(examination, advice, options, strict)
    return _Report(examination.status(strict), answer, overview(examination), sections, advice)


def _fix(examination: Examination, out: Path, strict: bool) -> _Report:
    """Try to write a copy of the model whose pads work, and report each attempt."""
    examination.check(in_place=False, whole=False)
    attempts = Fixer(examination, strict).write(out)
    answer, last = list(map(Statement, fixes(examination.whole, attempts, out))), attempts[-1]
    if last.usable_runs:
        answer.append(Statement("To compile it:", closing.to_use(examination, out, last)))
    if last.status(strict) is not last.status(strict=False):
        answer.append(Statement("--strict fails: the file leaves a guard of the export unchecked."))
    return _Report(last.status(strict), answer)


def _print(
    examination: Examination, report: _Report, out: Path | None, json: bool, verbose: bool
) -> None:
    """Print the report, and store it if asked. With --json, stdout has the results alone."""
    say = partial(print, file=sys.stderr if json else sys.stdout, end="\n\n", flush=True)
    file, pad_checks = examination.file, examination.alone
    inventory = text.inventory(file, examination.sites)
    say(_section(inventory if verbose else inventory[:1]))
    if json:
        _print_json(examination)
    elif verbose and pad_checks.sites:
        faults = text.failures(file, pad_checks, examination.known.findings)
        say(_section(text.alone(pad_checks)), *faults, sep="\n\n")
    for section in report.sections if verbose else ():
        say(_section(section))
    if report.table:
        say(report.table + ("" if verbose else "\n(-v prints each error, and how it was judged.)"))
    if out:
        notes = [line for section in (inventory, *report.sections) for line in section]
        say("\n".join(map(text.one_line, _store(examination, report, notes, out))))
    for statement in report.answer:
        lines = [text.paragraph(statement.text), *map(text.one_line, statement.lines)]
        say(*lines, sep="\n", end="\n")


def _store(examination: Examination, report: _Report, notes: list[str], out: Path) -> list[str]:
    """Write the folder, and return the lines that say what is in it."""
    writer, command = stored.Store(examination, out), shlex.join(["padconform", *sys.argv[1:]])
    writer.write(report.advice)
    store.save(out, examination.as_run(report.answer, notes, command))
    publish(out, store.load(out))
    lines = [f"Report: {out.absolute() / PAGE}"]
    if subgraph_folder := next(iter(writer.parts.values()), None):
        lines.append(f"{out / stored.MODEL} names a small part that repeats each failure, such as:")
        lines.append(f"sh {shell_word(out / subgraph_folder / 'repeat.sh')}")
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
    file, out, shapes = expand(file), expand(out), _parse_inputs(inputs or [])
    with ExitStack() as stack:
        reader = Reader(tools.checked().timeout)
        stack.callback(reader.close)
        model_file = ModelFile(file, reader.format_of(file), shapes, trust)
        if not model_file.format.rewritten_suffix:
            raise InputError(
                f"{file} is {model_file.format.title}. Rewrite the .pt2 or .onnx that it came "
                "from, or lower it with: padconform model FILE --fix OUT.mlir"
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
    summary = f"Wrote {written}, with {what_changed(rewritten)}."
    comparison = (
        how_compared(rewritten, model_file)
        if rewritten.replaced
        else f"{file} has none, so it is a plain copy."
    )
    print(text.paragraph(f"{summary} {comparison}"))
    if rewritten.unchecked_guards:
        print(text.paragraph(text.unchecked(rewritten.unchecked_guards)))


def _section(lines: list[str]) -> str:
    return "\n".join(
        [text.paragraph(lines[0]), *(text.paragraph(line, "  ") for line in lines[1:])]
    )


def _print_json(examination: Examination) -> None:
    file, pad_checks = examination.file, examination.alone
    for result in pad_checks.on_every_route:
        line = to_line(result) | {
            "layers": layers_of(pad_checks.sites[result.case]),
            "route": file.route_name(result.strategy),
            "workaround": pad_checks.workaround(result) if result.outcome.failed else None,
        }
        o.print_json(line)
