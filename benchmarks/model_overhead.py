"""`padconform model` against the bare imports, compiles and runs that it needs.

    python benchmarks/model_overhead.py MODEL [OPTION...]

MODEL is a .pt2 or an ONNX file with inputs of f32. The options are those of `padconform model`.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from metering import WORKERS

from padconform.cells.runner import NO_HANG_SECONDS
from padconform.cells.toolchain import Toolchain
from padconform.cells.tools import Tools
from padconform.lower.route import CompileCommand, Language
from padconform.lower.routes import routes
from padconform.runs import store

#: For a dynamic axis of a bare run.
_SIZE = "64"


def checked(model: Path, compiler: Path, folder: Path, options: list[str]) -> float:
    """Time a cold check. Each compile leaves a folder with its IR and its flags."""
    (recorder := folder / "iree-compile").write_text(
        '#!/bin/sh\ncase "$1" in *.mlir)\n'
        f'  d=$(mktemp -d "{folder}/compile.XXXXXX"); cp "$1" "$d/input.mlir"\n'
        "  printf '%s\\n' \"$@\" | grep '^--' > \"$d/flags\"\n"
        f'  "{compiler}" "$@"; status=$?; touch "$d/ended"; exit $status\nesac\n'
        f'exec "{compiler}" "$@"\n'
    )
    recorder.chmod(0o755)
    began, env = time.perf_counter(), os.environ | {"PADCONFORM_CACHE": str(folder / "cache")}
    command = [sys.executable, "-m", "padconform", "model", str(model), *options]
    command += [f"--iree-compile={recorder}", f"--out={folder / 'out'}"]
    if subprocess.run(command, env=env, capture_output=True).returncode > 1:
        sys.exit(f"{shlex.join(command)} failed")
    return time.perf_counter() - began


def imports(model: Path, folder: Path) -> list[str]:
    """Return the shell command that imports the model, for each route that the check took."""
    results = store.load(folder / "out").results.values()
    hangs = {result.strategy for result in results if result.signature == "timeout at lower"}
    commands = []
    for name in {result.strategy for result in results} & routes().keys():
        language = Language.ONNX if model.suffix == ".onnx" else Language.PYTORCH
        *lines, _ = routes()[name].lines(language, model, False, CompileCommand())
        command = shlex.join(["sh", "-ec", "\n".join(lines)])
        if language is Language.PYTORCH:
            command = shlex.join([sys.executable, "-c", "\n".join(lines)])
        commands.append(f"timeout {NO_HANG_SECONDS} {command}" if name in hangs else command)
    return commands


def bare(tools: list[Path], commands: list[str], jobs: list[Path]) -> float:
    """Time the imports, and a compile and a run of each module. No part of a model is imported."""

    def run_import(command: str) -> None:
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        with tempfile.TemporaryDirectory() as folder:
            env = os.environ | {"PATH": path}
            subprocess.run(["sh", "-c", command], cwd=folder, env=env, capture_output=True)

    def compile_and_run(job: Path) -> None:
        flags, source = (job / "flags").read_text().split(), job / "input.mlir"
        command = [str(tools[0] / "iree-compile"), str(source), *flags, "-o", "module.vmfb"]
        deadline = None if (job / "ended").exists() else NO_HANG_SECONDS
        with suppress(subprocess.SubprocessError):
            subprocess.run(command, cwd=job, capture_output=True, timeout=deadline, check=True)
            arguments = re.findall(r"@main\((.*?)\)", source.read_text())[0]
            types = (
                re.findall(r"[\d?]+(?=[x,\]])", text)
                for text in re.findall(r"tensor<(.*?)>", arguments)
            )
            inputs = [
                f"--input={'x'.join([*sizes, 'f32'])}=1".replace("?", _SIZE) for sizes in types
            ]
            device = "vulkan" if "vulkan" in "".join(flags) else "local-sync"
            command = [str(tools[1] / "iree-run-module"), "--module=module.vmfb", "--function=main"]
            subprocess.run(
                [*command, f"--device={device}", *inputs, "--output="], cwd=job, capture_output=True
            )

    began = time.perf_counter()
    with ThreadPoolExecutor(WORKERS) as pool:
        list(pool.map(run_import, commands))
        list(pool.map(compile_and_run, jobs))
    return time.perf_counter() - began


def main(model: Path, options: list[str], folder: Path) -> None:
    with Toolchain(Tools(cache=False)) as toolchain:
        tools, compiler = toolchain.tool_folders, toolchain.compiler.path
    ours, jobs = checked(model, compiler, folder, options), list(folder.glob("compile.*"))
    distinct = {tuple(file.read_bytes() for file in sorted(job.iterdir())): job for job in jobs}
    floor = bare(tools, imports(model, folder), list(distinct.values()))
    print(
        f"{model.name}: {ours:.0f} s against {floor:.0f} s, {ours / floor:.2f} times; "
        f"{len(jobs)} compiles, of which {len(jobs) - len(distinct)} were repeats"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).absolute(), sys.argv[2:], Path(scratch))
