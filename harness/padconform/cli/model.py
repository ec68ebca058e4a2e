"""The commands on a user's own model."""

import math
import shlex
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Annotated, Final

import typer

from padconform.cells.runner import Runner
from padconform.cells.toolchain import Toolchain
from padconform.cli import options as o
from padconform.diagnose.sites import layers_of
from padconform.execute.backend import BackendSet
from padconform.generate.spelling import parse_shape
from padconform.judge.closeness import TOLERANCE, TOLERANCE_COARSE
from padconform.models import closing, stored, text
from padconform.models.advice import Advice, advise
from padconform.models.examination import Examination
from padconform.models.file import ModelFile
from padconform.models.fix import Fixer, fix_suffixes
from padconform.models.fix_text import fixes, how_compared, what_changed
from padconform.models.pads import GPU_SHAPES
from padconform.models.reader import ModelApi, Reader, Unreadable
from padconform.models.workers import Worker, WorkerPool, workers_for
from padconform.models.written import put_in_place, require_writable
from padconform.report.publish import publish
from padconform.runs import store
from padconform.runs.folder import PAGE
from padconform.runs.lines import to_line
from padconform.runs.selection import Selection
from padconform.session.flags import words_of
from padconform.session.options import FindingOptions, Names, SelectOptions, ToolOptions
from padconform.support.files import expand
from padconform.support.text import listing, shell_word
from padconform.values.errors import InputError
from padconform.values.op import Shape
from padconform.values.stopped import Stopped

_BACKENDS: Final = ("iree-cpu", "iree-vulkan")
Say = Callable[[str], None]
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
    select: Annotated[SelectOptions, o.Without("schedule")],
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
) -> None:
    """Check and fix your own model's reflection pads.

    FILE is a torch.export archive, an ONNX model or Torch-dialect MLIR. Each pad is checked alone
    and in its place, on iree-cpu and iree-vulkan unless you name backends. Then the whole model is.
    Status 1 if a pad fails or the model gives wrong values, and 3 if nothing could be run.
    With --fix, status 1 unless the file was written and fails by no route.
    """
    chosen = Selection.from_options(select.strategy, None, select.backend or _BACKENDS)
    backends, checked = BackendSet(), tools.checked()
    names = dict.fromkeys(map(backends.name_of, chosen.backends))
    if tolerance is not None and not 0 <= tolerance < math.inf:
        raise InputError(f"--tolerance {tolerance:g} must be 0 or more")
    file, shapes = expand(file), _inputs(inputs or [])
    fix, out = fix and expand(fix), out and expand(out)
    with ExitStack() as stack:
        readers = [Reader(checked.timeout, checked.path) for _ in range(workers_for(file))]
        for reader in readers:
            stack.callback(reader.close)
        given = ModelFile(file, readers[0].format_of(file), shapes, trust)
        if fix:
            require_writable(fix, given, fix_suffixes(given))
        if out:
            with store.claim(out):
                stored.require_ours(out)
        o.progress(text.one_line(f"Loading {file}"))
        scratch = tempfile.TemporaryDirectory(prefix="padconform-", ignore_cleanup_errors=True)
        folder = Path(stack.enter_context(scratch))
        toolchains = [stack.enter_context(Toolchain(checked, reader.helper)) for reader in readers]
        o.announce(toolchains[0])
        known = findings.known(toolchains[0].environment)
        runners = (Runner(toolchain, known, gpu_shapes=GPU_SHAPES) for toolchain in toolchains)
        workers = list(map(Worker, readers, runners))
        examined = Examination(
            given,
            chosen.strategies or [route.id for route in given.format.routes],
            [backends.by_name[name] for name in names],
            WorkerPool(workers, folder, lambda now: o.progress(text.activity_line(given, now))),
            known,
            tolerance,
        )
        # With --json, standard output has the results alone.
        say = partial(print, file=sys.stderr if json else sys.stdout, end="\n\n", flush=True)
        notes = _print_section(text.inventory(given, examined.sites), say)
        whole = not (pads_only or fix)
        examined.check(in_place=not fix, whole=whole)
        _print_pad_results(examined, say, json)
        notes += _print_section(text.in_place(examined), say) if examined.placed else []
        advice: list[Advice] = []
        if fix:
            tried = Fixer(examined, strict).write(fix)
            status = tried[-1].status(strict)
            notes += _print_section(fixes(examined.whole, tried, fix), say)
            written = tried[-1].sound
            last = ["To compile it:", *closing.to_use(examined, fix, tried[-1])] if written else []
            if status is not tried[-1].status(strict=False):
                last.append("--strict fails: the file leaves a guard of the export unchecked.")
        else:
            if whole:
                examined.explain()
                notes += _print_section(text.whole_model(examined, examined.explained), say)
            for sentence in text.guards(examined):
                notes += _print_section([sentence], say)
            status, advice = examined.status(strict), advise(examined)
            further = [f"--input={value}" for value in inputs or []] + words_of(tools)
            further += [f"--tolerance={tolerance:g}"] if tolerance is not None else []
            further += ["--trust"] if trust else []
            for other in advice[1:]:
                sentence = text.paragraph(closing.workaround_sentence(examined, other))
                say(
                    "\n".join(
                        [sentence, *map(text.one_line, closing.to_paste(examined, other, further))]
                    )
                )
            last = closing.ending(examined, advice, further, strict)
            notes += [closing.pads_verdict(examined), *closing.whole_verdict(examined)]
        if out:
            _store(examined, advice, notes, out, say)
        if last:
            say("\n".join(map(text.one_line, last)), end="\n")
    raise typer.Exit(status)


def _store(
    examined: Examination, advice: list[Advice], notes: list[str], out: Path, say: Say
) -> None:
    kept = stored.Store(examined, out)
    kept.write(advice)
    store.save(out, examined.as_run(notes, shlex.join(["padconform", *sys.argv[1:]])))
    publish(out, store.load(out))
    lines = [f"Report: {out.absolute() / PAGE}"]
    if first := next(iter(kept.parts.values()), None):
        lines.append(f"{out / stored.MODEL} names a small part that repeats each failure, such as:")
        lines.append(f"sh {shell_word(out / first / 'repeat.sh')}")
    say("\n".join(map(text.one_line, lines)))


def rewrite(
    file: Annotated[Path, typer.Argument(metavar="IN", help="A .pt2 or .onnx file.")],
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The copy, in the same format.")],
    tools: Annotated[
        ToolOptions, o.Without("iree", "iree_compile", "iree_flag", "torch_mlir", "no_cache")
    ],
    inputs: Inputs = None,
    trust: Trust = False,
) -> None:
    """Write your model with pads that stock tools get right.

    Each reflection pad becomes other ops of the same format. Nothing is compiled. OUT is written
    only if it gives what IN gives in eager or onnxruntime, at three sizes if any is dynamic.
    Status 1 if it was not written.
    """
    file, out, shapes = expand(file), expand(out), _inputs(inputs or [])
    with ExitStack() as stack:
        reader = Reader(tools.checked().timeout)
        stack.callback(reader.close)
        given = ModelFile(file, reader.format_of(file), shapes, trust)
        if not given.format.rewritten_suffix:
            raise InputError(
                f"{file} is {given.format.title}. Rewrite the .pt2 or .onnx that it came from, "
                "or lower it with: padconform model FILE --fix OUT.mlir"
            )
        require_writable(out, given, [given.format.rewritten_suffix])
        o.progress(text.one_line(f"Rewriting {file}, and comparing the copy with it"))
        draft = Path(
            stack.enter_context(tempfile.TemporaryDirectory(prefix="padconform-")), out.name
        )
        try:
            made = reader.call(ModelApi.rewrite, given, draft)
        except Unreadable as error:
            raise InputError(error.message) from None
        except Stopped as stopped:
            print(text.paragraph(f"{out} was not written. {file}: {stopped.message.rstrip('.')}."))
            raise typer.Exit(1) from None
        written = listing(map(str, put_in_place(draft, out, given)))
    said = f"Wrote {written}, with {what_changed(made)}."
    ending = (
        how_compared(made, given) if made.replaced else f"{file} has none, so it is a plain copy."
    )
    print(text.paragraph(f"{said} {ending}"))
    if made.unchecked_guards:
        print(text.paragraph(text.unchecked(made.unchecked_guards)))


def _print_section(lines: list[str], say: Say) -> list[str]:
    say("\n".join([text.paragraph(lines[0]), *(text.paragraph(line, "  ") for line in lines[1:])]))
    return lines


def _print_pad_results(examined: Examination, say: Say, json: bool) -> None:
    file, pads = examined.file, examined.alone
    if json:
        for result in pads.on_every_route:
            line = to_line(result) | {
                "layers": layers_of(pads.sites[result.case]),
                "route": file.route_name(result.strategy),
                "workaround": pads.workaround(result) if result.outcome.failed else None,
            }
            o.print_json(line)
    elif pads.sites:
        blocks = [text.table(file, pads), *text.failures(file, pads, examined.known.findings)]
        say("\n" + "\n\n".join(blocks))
