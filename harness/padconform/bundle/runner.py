"""Checks a bundle's cells on this machine's devices. Needs numpy, ml_dtypes and IREE's runtime."""

import argparse
import json
import platform
import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import asdict
from importlib import metadata
from pathlib import Path
from queue import SimpleQueue

from padconform.bundle.layout import FORMAT, BundledCell, load_checks
from padconform.execute import targets
from padconform.execute.device import Device, MissingDevice
from padconform.execute.gpu_slots import slots
from padconform.execute.runtime import IreeRuntime
from padconform.generate.spelling import parse_cell
from padconform.judge.checks import stopped_at
from padconform.pipeline import run_and_compare
from padconform.runs.executed import EXECUTED, MANIFEST, ExecutedCell
from padconform.values.stopped import Stopped
from padconform.values.verdict import Stage, Verdict


def main(bundle: Path) -> int:
    """Run the bundle's cells (compiled tests), write their verdicts, and return the exit status.

    A bundle is a folder of such tests, made for a machine without compilers.
    Status 0 says that cells ran, not that they passed: `padconform merge` judges that.
    """
    manifest = json.loads((bundle / MANIFEST).read_text(encoding="utf-8"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=bundle, help=f"the folder for {EXECUTED}")
    parser.add_argument("--timeout", type=float, default=manifest["timeout"], help="per step")
    options = parser.parse_args()
    if platform.system() != "Linux":
        parser.error(f"this needs Linux, and this is {platform.system()}")
    needed = manifest["runtime"]
    if needed not in [
        package.version for package in metadata.distributions(name="iree-base-runtime")
    ]:
        parser.error(f"these modules need: pip install numpy ml_dtypes iree-base-runtime=={needed}")
    try:
        workers = slots()
    except Stopped as stopped:
        parser.error(stopped.message)

    tally: Counter[str] = Counter()
    cells = [BundledCell(**cell) for cell in manifest["cells"]]
    output = options.out / EXECUTED
    if output.exists() and not re.match(rb'\{"format": \d+, "id": |\Z', output.read_bytes()):
        parser.error(f"{output} would be lost, and padconform did not write it; give another --out")
    options.out.mkdir(parents=True, exist_ok=True)
    devices = {uri: _find_device(uri) for uri in sorted({cell.device for cell in cells})}
    cells = [cell for cell in cells if not isinstance(devices[cell.device], MissingDevice)]
    for cell in cells:
        local_device = devices[cell.device]
        if isinstance(local_device, Device) and not targets.loads(cell.target, local_device.chip):
            parser.error(
                f"the modules are for {cell.target}, which {local_device.name} cannot load. "
                f"Make the bundle again with --target {local_device.chip}"
            )
    for cell, device, verdict in _execute(bundle, cells, options.timeout, workers):
        execution = ExecutedCell(
            format=FORMAT,
            id=cell.id,
            verdict=verdict,
            device=device.name,
            device_kind=device.kind,
            blame=cell.blame,  # The step at fault if the test fails.
            undefined=cell.undefined,  # How the IR goes out of bounds under MLIR's JIT, if it does.
            versions=manifest["versions"],
            compiler_build=manifest["compiler_build"],
            builds=manifest["builds"],
            iree_flags=manifest["iree_flags"],
            planned=len(cells),
        )
        with output.open("a" if tally else "w", encoding="utf-8") as file:
            file.write(json.dumps(asdict(execution)) + "\n")
        tally[verdict.outcome] += 1
        print(f"{verdict.outcome:9} {cell.id}", flush=True)
    if not tally:
        print("No cell ran.")
        return 1
    print(", ".join(f"{number} {outcome}" for outcome, number in tally.items()))
    print(f"Take the folder with {options.out / EXECUTED} to `padconform merge`.")
    return 0


def _find_device(uri: str) -> Device | MissingDevice:
    """Find and print the device. One that will not open counts as present, so its cells fail."""
    with closing(IreeRuntime(uri)) as runtime:
        try:
            device = runtime.device
        except Stopped as stopped:
            print(f"{uri}: {stopped.message}")
            return Device(uri)
    if isinstance(device, MissingDevice):
        print(f"{uri}: no device, so its cells are left out ({device.reason})")
    else:
        print(f"{uri}: {device.name}")
    return device


def _execute(
    bundle: Path, cells: list[BundledCell], timeout: float, workers: int
) -> Iterator[tuple[BundledCell, Device, Verdict]]:
    """Yield each cell with its device and its verdict, running `workers` cells at a time."""
    idle: SimpleQueue[IreeRuntime] = SimpleQueue()

    def check(cell: BundledCell) -> tuple[BundledCell, Device, Verdict]:
        runtime = idle.get()
        try:
            return cell, *_check(bundle, cell, runtime, timeout)
        finally:
            idle.put(runtime)

    for uri in sorted({cell.device for cell in cells}):
        for _ in range(workers):
            idle.put(IreeRuntime(uri))
        pool = ThreadPoolExecutor(workers)
        try:
            yield from pool.map(check, [cell for cell in cells if cell.device == uri])
        finally:
            pool.shutdown(cancel_futures=True)
            while not idle.empty():
                idle.get().close()


def _check(
    bundle: Path, cell: BundledCell, runtime: IreeRuntime, timeout: float
) -> tuple[Device, Verdict]:
    """Run one compiled test, and return its device and the verdict."""
    device, refusal = Device(cell.device), ""
    try:
        device = runtime.device if isinstance(runtime.device, Device) else device
        if cell.ending:  # It already got its verdict when the bundle was made.
            return device, Verdict(**cell.ending)
        # A check has inputs of one shape, and PyTorch eager's outputs or its error (`refusal`).
        case, checks = parse_cell(cell.id).case, load_checks(bundle / cell.probes)
        module, refusal = (bundle / cell.module).read_bytes(), checks[0].refusal
        return device, run_and_compare(runtime, module, case, checks, timeout)
    except Stopped as stopped:
        return device, stopped_at(Stage.RUN, stopped, refusal)
