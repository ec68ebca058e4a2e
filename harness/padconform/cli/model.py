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

from padconform.cells.toolchain import Toolchain
from padconform.cli import options as o
from padconform.execute.backend import BackendSet
from padconform.generate.spelling import parse_shape
from padconform.models import closing, text
from padconform.models.closeness import TOLERANCE, TOLERANCE_16_BIT
from padconform.models.examination import Examination
from padconform.models.file import ModelFile
from padconform.models.fix import fix_suffixes
from padconform.models.reader import ModelApi, Reader, Unreadable
from padconform.models.sites import layers_of
from padconform.models.written import how_compared, put_in_place, require_writable
from padconform.report.publish import publish
from padconform.runs import store
from padconform.runs.folder import PAGE
from padconform.runs.lines import to_line
from padconform.runs.selection import Selection
from padconform.session.flags import words_of
from padconform.session.options import FindingOptions, Names, SelectOptions, ToolOptions
from padconform.support.files import expand
from padconform.support.text import count, listing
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


def _inputs(given: Sequence[str]) -> dict[str, Shape | Path]:
    parts = (each.rpartition("=") for each in given)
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
            f"{TOLERANCE:g} by default, or {TOLERANCE_16_BIT:g} with 16-bit floats.",
        ),
    ] = None,
    pads_only: Annotated[
        bool, typer.Option("--pads-only", help="Leave the whole model out.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a run and its report.")
    ] = None,
    json: o.Json = False,
) -> None:
    """Check and fix your own model's reflection pads.

    FILE is a torch.export archive, an ONNX model or Torch-dialect MLIR. Each pad is checked alone,
    bit for bit, on iree-cpu and iree-vulkan unless you name backends. Then the whole model is.
    Status 1 if a pad fails, or with --fix, if no checked file could be written.

    A .pt2 can run code when it is loaded, as any PyTorch archive can. Give only one that you trust.
    """
    chosen = Selection.from_options(select.strategy, None, select.backend or _BACKENDS)
    backends, checked = BackendSet(), tools.checked()
    names = dict.fromkeys(map(backends.name_of, chosen.backends))
    if tolerance is not None and not 0 <= tolerance < math.inf:
        raise InputError(f"--tolerance {tolerance:g} must be 0 or more")
    file, shapes = expand(file), _inputs(inputs or [])
    fix, out = fix and expand(fix), out and expand(out)
    with ExitStack() as stack:
        reader = Reader(checked.timeout, checked.path)
        stack.callback(reader.close)
        given = ModelFile(file, reader.format_of(file), shapes)
        if fix:
            require_writable(fix, given, fix_suffixes(given))
        if out:
            with store.claim(out):
                pass
        o.progress(text.one_line(f"Loading {file}"))
        toolchain = stack.enter_context(Toolchain(checked))
        scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="padconform-"))
        o.announce(toolchain)
        examined = Examination(
            given,
            chosen.strategies or [route.id for route in given.format.routes],
            [backends.by_name[name] for name in names],
            toolchain,
            reader,
            findings.known(toolchain.environment),
            Path(scratch),
            tolerance,
            lambda line: o.progress(text.one_line(line)),
        )
        # With --json, standard output has the results alone.
        say = partial(print, file=sys.stderr if json else sys.stdout, end="\n\n", flush=True)
        notes = _tell_of_pads(examined, say, json)
        failed, reflects = examined.a_pad_fails, any(site.may_reflect for site in examined.sites)
        if reflects and not (pads_only or fix):
            examined.check_whole()
            failed = examined.a_pad_fails
            notes += _tell(text.whole_model(examined.whole, examined.explained), say)
        if fix:
            tried = examined.fixer.write(fix)
            failed = not tried[-1].sound
            notes += _tell(text.fixes(examined.whole, tried, fix), say)
            if not failed:
                say(_to_paste("To compile it:", closing.to_use(examined, fix, tried[-1])))
        elif failed:
            further = [f"--input={each}" for each in inputs or []] + words_of(tools)
            further += [f"--backend={each}" for each in select.backend or []]
            further += [f"--tolerance={tolerance:g}"] if tolerance is not None else []
            say(_to_paste(*closing.advice(examined, further)))
        last = [closing.verdict(examined)] if reflects and not fix else []
        if out:
            store.save(
                out, examined.as_run([*notes, *last], shlex.join(["padconform", *sys.argv[1:]]))
            )
            publish(out, store.load(out))
            say(text.one_line(f"Report: {out.absolute() / PAGE}"))
        for line in last:
            say(text.paragraph(line), end="\n")
    raise typer.Exit(failed)


def rewrite(
    file: Annotated[Path, typer.Argument(metavar="IN", help="A .pt2 or .onnx file.")],
    out: Annotated[Path, typer.Argument(metavar="OUT", help="The copy, in the same format.")],
    tools: Annotated[
        ToolOptions, o.Without("iree", "iree_compile", "iree_flag", "torch_mlir", "no_cache")
    ],
    inputs: Inputs = None,
) -> None:
    """Write your model with pads that stock tools get right.

    Each reflection pad becomes other ops of the same format. Nothing is compiled. OUT is written
    only if it gives the same bits as IN in eager or onnxruntime, at three sizes if any is dynamic.
    Status 1 if it was not written.

    A .pt2 can run code when it is loaded, as any PyTorch archive can. Give only one that you trust.
    """
    file, out, shapes = expand(file), expand(out), _inputs(inputs or [])
    with ExitStack() as stack:
        reader = Reader(tools.checked().timeout)
        stack.callback(reader.close)
        given = ModelFile(file, reader.format_of(file), shapes)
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
    said = f"Wrote {written}, with {count(made.pads, 'reflection pad')} rewritten."
    ending = how_compared(made, given) if made.pads else f"{file} has none, so it is a plain copy."
    print("\n".join(map(text.paragraph, [f"{said} {ending}", *made.warnings])))


def _tell(lines: list[str], say: Say) -> list[str]:
    say("\n".join([text.paragraph(lines[0]), *(text.paragraph(line, "  ") for line in lines[1:])]))
    return lines


def _to_paste(sentence: str, lines: Sequence[str]) -> str:
    return "\n".join([text.paragraph(sentence), *map(text.one_line, lines)])


def _tell_of_pads(examined: Examination, say: Say, json: bool) -> list[str]:
    """Returns what a report must say besides its cells."""
    file, pads = examined.file, examined.pads
    notes = _tell([text.inventory(file, examined.sites), *text.not_checked(examined.sites)], say)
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
    return notes
