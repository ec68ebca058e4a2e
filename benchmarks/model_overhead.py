"""`padconform model` against the bare imports, compiles and runs that it needs.

    python benchmarks/model_overhead.py MODEL.pt2...

Each model must have static shapes and inputs of f32. `real_models.py` makes some.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from metering import WORKERS

from padconform.cells.toolchain import Toolchain
from padconform.cells.tools import Tools

#: What a user's own script does before IREE, on each route.
_IMPORTS = """
import sys, torch
from torch_mlir import fx
program = torch.export.load(sys.argv[1])
program.module()(*program.example_inputs[0], **program.example_inputs[1])
for table in (None, {}):
    program = torch.export.load(sys.argv[1])
    str(fx.export_and_import(program, decomposition_table=table, output_type="linalg-on-tensors"))
"""


def checked(model: str, cache: Path, *options: str) -> float:
    began, env = time.perf_counter(), os.environ | {"PADCONFORM_CACHE": str(cache)}
    command = [sys.executable, "-m", "padconform", "model", model, *options]
    if subprocess.run(command, env=env, capture_output=True).returncode > 1:
        sys.exit(f"{shlex.join(command)} failed")
    return time.perf_counter() - began


def compiles(model: str, compiler: Path, folder: Path) -> list[Path]:
    """Each is a folder with the IR and the flags that iree-compile got."""
    (recorder := folder / "iree-compile").write_text(
        '#!/bin/sh\ncase "$1" in *.mlir)\n'
        f'  d=$(mktemp -d "{folder}/compile.XXXXXX"); cp "$1" "$d/input.mlir"\n'
        "  printf '%s\\n' \"$@\" | grep '^--' > \"$d/flags\"\nesac\n"
        f'exec "{compiler}" "$@"\n'
    )
    recorder.chmod(0o755)
    checked(model, folder / "first", f"--iree-compile={recorder}")
    return list(folder.glob("compile.*"))


def bare(model: str, tools: list[Path], jobs: list[Path]) -> float:
    """Each module is run once. The pads alone and their parts are not imported or compared."""

    def compile_and_run(job: Path) -> None:
        flags, source = (job / "flags").read_text().split(), job / "input.mlir"
        command = [str(tools[0] / "iree-compile"), str(source), *flags, "-o", "module.vmfb"]
        if subprocess.run(command, cwd=job, capture_output=True).returncode == 0:
            arguments = re.findall(r"@main\((.*?)\)", source.read_text())[0]
            inputs = [f"--input={each}=1" for each in re.findall(r"tensor<(.*?)>", arguments)]
            device = "vulkan" if "vulkan" in "".join(flags) else "local-sync"
            command = [str(tools[1] / "iree-run-module"), "--module=module.vmfb", "--function=main"]
            subprocess.run(
                [*command, f"--device={device}", *inputs, "--output="], cwd=job, capture_output=True
            )

    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", _IMPORTS, model], capture_output=True)
    with ThreadPoolExecutor(WORKERS) as pool:
        list(pool.map(compile_and_run, jobs))
    return time.perf_counter() - began


def main(model: str, folder: Path) -> None:
    with Toolchain(Tools(cache=False)) as toolchain:
        tools, jobs = toolchain.tool_folders, compiles(model, toolchain.compiler.path, folder)
    distinct = {tuple(file.read_bytes() for file in sorted(job.iterdir())): job for job in jobs}
    ours, floor = checked(model, folder / "second"), bare(model, tools, list(distinct.values()))
    print(
        f"{model}: {ours:.0f} s against {floor:.0f} s, {ours / floor:.2f} times; "
        f"{len(jobs)} compiles, of which {len(jobs) - len(distinct)} were repeats"
    )


if __name__ == "__main__":
    for each in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as scratch:
            main(each, Path(scratch))
