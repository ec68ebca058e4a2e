"""The command that proves strategies (ways to lower a pad) correct for every input shape."""

import math
import os
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from padconform.cells.environment import STRATEGY_BUILD, Environment
from padconform.cells.frontend import FrontendApi
from padconform.cells.toolchain import Toolchain
from padconform.cells.tools import Tools
from padconform.cli import options as o
from padconform.lower import names
from padconform.ops.pad import Pad
from padconform.prove.grid import EVERY_PAD, EveryPad, default_pads, parse_pads
from padconform.prove.prover import DEFAULT_SECONDS, cases_for, prove_all
from padconform.report import terminal
from padconform.report.publish import publish
from padconform.report.tally import ordered
from padconform.runs import store
from padconform.runs.folder import PROOFS, RUN
from padconform.runs.proofs import Proof, Proofs, ProofStatus, joined
from padconform.session.flags import words_of
from padconform.session.options import Names, SelectOptions, ToolOptions
from padconform.support.content import build_by_name
from padconform.support.files import expand
from padconform.support.text import count
from padconform.values.errors import InputError
from padconform.values.stopped import Stopped


def prove(
    select: Annotated[SelectOptions, o.OmittedOptions("schedule", "backend")],
    tools: Annotated[ToolOptions, o.OmittedOptions("iree", "iree_compile", "iree_flag")],
    pad: Annotated[
        Names,
        typer.Option(
            metavar="L,R,T,B",
            help="Two, four or six amounts, or any, any1d, any2d or any3d for all; may repeat.",
        ),
    ] = None,
    seconds: Annotated[
        float, typer.Option(help="How long the solver may take over one question.")
    ] = DEFAULT_SECONDS,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Add to proofs.json there. A run's report shows it."),
    ] = None,
    json: o.Json = False,
) -> None:
    """Prove a lowering right for every input shape.

    The solver z3 is asked three things of each strategy's IR with dynamic shapes: whether it
    gives PyTorch's values, stays within its tensors, and refuses just the inputs that PyTorch
    refuses. By default it covers every strategy, on a grid of 1d to 3d pads, in a few minutes.
    A strategy that takes its amounts at run time is also proved for all amounts at once.
    Each counterexample is run under MLIR's JIT. Status 0 only if everything was proved.
    """
    pads = [parsed for text in pad or () for parsed in parse_pads(text)]
    for parsed in pads:
        cases_for(parsed)  # Builds its test programs, only to refuse a bad pad early.
    if not 0 < seconds < math.inf:
        raise InputError(f"--seconds {seconds:g} must be a finite number above 0")
    strategies, checked = select.checked().strategies, tools.checked()
    words = [*(f"--pad={text}" for text in pad or ()), *words_of(select), *checked.arguments()]
    words += [f"--seconds={seconds:g}"] if seconds != DEFAULT_SECONDS else []
    words += [f"--out={out}"] if out else []
    proofs = prove_into(out and expand(out), checked, pads, strategies, seconds, words, json)
    if not json:
        print(terminal.proofs(proofs))
    raise typer.Exit(any(proof.status is not ProofStatus.PROVED for proof in proofs))


def _takes_any(toolchain: Toolchain, strategy: str) -> bool:
    """Return whether a strategy takes its pad amounts at run time."""
    try:
        return toolchain.ask(FrontendApi.takes_run_time_amounts, strategy)
    except Stopped:  # The strategy does not load, which its other proofs will report.
        return False


def _current_environment(earlier: Proofs, environment: Environment) -> Environment:
    """Return `environment` (the tools in use), with a new digest of each earlier strategy file."""
    builds = {
        STRATEGY_BUILD + name: build_by_name(names.sources_at(Path(file)))
        for name, file in earlier.strategy_files.items()
        if Path(file).is_file()
    }
    return msgspec.structs.replace(environment, builds=builds | environment.builds)


def prove_into(
    folder: Path | None,
    tools: Tools,
    pads: Sequence[Pad | EveryPad],
    strategies: Sequence[str] = (),
    seconds: float = DEFAULT_SECONDS,
    words: Sequence[str] = (),
    json: bool = False,
) -> list[Proof]:
    """Prove the pads under the strategies, and add the proofs to `folder` if there is one.

    Empty `pads` or `strategies` mean the defaults. `words` are the options for the stored command.
    An `EveryPad` stands for all pads of one number of axes, with the amounts given at run time.
    """
    strategies = strategies or ordered(names.strategies())
    strategies_by_pad = dict.fromkeys(pads or default_pads(), strategies)
    o.progress(f"Proving {count(len(strategies_by_pad), 'pad')} under {', '.join(strategies)}.")
    with Toolchain(tools) as toolchain:
        full_environment = toolchain.environment
        environment = full_environment.using(strategies)
        if not pads and (able := [name for name in strategies if _takes_any(toolchain, name)]):
            strategies_by_pad |= dict.fromkeys(EVERY_PAD, able)
    o.progress(f"Using torch-mlir {environment.tools['torch-mlir']}")
    if folder:
        with store.claim(folder, with_previous=False):
            if (folder / RUN).exists():
                # The folder's test run must have used the same tools, apart from IREE.
                store.load_header(folder).with_iree_of(environment).require_same(
                    environment, f"the run in {folder} and this command"
                )
    all_proofs: list[Proof] = []
    workers = len(os.sched_getaffinity(0))
    for done, proofs in enumerate(prove_all(tools, strategies_by_pad, seconds, workers), start=1):
        all_proofs += proofs
        if json:
            for proof in proofs:
                o.print_json(proof)
        elif len(strategies_by_pad) > 1:
            o.progress(f"{done} of {len(strategies_by_pad)}: {proofs[0].pad_name}")
    if folder:
        command = shlex.join(["padconform", "prove", *words])
        files = {name: file for name, file in names.files().items() if name in strategies}
        with store.claim(folder, with_previous=False):
            stored = Proofs(
                **msgspec.structs.asdict(environment),
                command=command,
                strategy_files=files,
                proofs=all_proofs,
            )
            if earlier := store.load_proofs(folder):
                still_valid = earlier.holding_for(_current_environment(earlier, full_environment))
                if stale := len(earlier.proofs) - len(still_valid.proofs if still_valid else ()):
                    o.progress(
                        f"Dropping {count(stale, 'earlier proof')}, of code that has changed."
                    )
                stored = joined(still_valid, stored) if still_valid else stored
            store.write_json(folder / PROOFS, stored)
            if (folder / RUN).exists():
                publish(folder, store.load(folder))
    return all_proofs
