"""Runs `padconform model` for iree-cpu on public models, and confirms each cause with plain tools.

    python benchmarks/real_models.py FOLDER [FILE...]

It prints a table. The models and each one's output stay in FOLDER. A cause counts as confirmed if:

- the part's `repeat.sh` fails in the way that was stated;
- the part holds no reflection, where the cause is not a pad;
- the part with zero pads gets past the error, where a pad with constant amounts does not compile.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import onnx
import torch
from public_models import MODELS, made

#: Words that padconform adds to a tool's message, or puts in its place.
_NAMES = re.compile(
    r"(?:did not convert|no lowering for) (\S+)|^import: (?:\w+: |not valid ONNX: )(.{20})"
)
_ENV = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


def _with_zeros(path: Path) -> bool:
    """Changes the file, and says whether it had a reflection."""
    if path.suffix == ".onnx":
        model = onnx.load(path)
        modes = [
            x for node in model.graph.node for x in node.attribute if x.s.startswith(b"reflect")
        ]
        for each in modes:
            each.s = b"constant" if each.s == b"reflect" else b"zeros"
        onnx.save(model, path)
        return bool(modes)
    program = torch.export.load(path)
    pads = [node for node in program.graph.nodes if "reflect" in node.args]
    for node in pads:
        node.update_arg(node.args.index("reflect"), "constant")
    torch.export.save(program, path)
    return bool(pads)


def _fails_so(folder: Path, failure: Any, change: Callable[[Path], object] = str) -> bool:
    """Whether the part's own script ends as padconform said, once the part is changed."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(folder, Path(scratch, "part")))
        change(next(copy.glob("part.*")))
        done = subprocess.run(["sh", copy / "repeat.sh"], env=_ENV, capture_output=True, text=True)
    output, message = done.stdout + done.stderr, failure["message"].partition("\n")[0]
    if failure["outcome"] == "mismatch":
        return "[FAILED]" in output
    named = _NAMES.search(message)
    words = [named[1] or named[2]] if named else re.findall(r"[A-Za-z_.]{4,}", message)[:6]
    return done.returncode != 0 and ("no lowering to" in message or all(x in output for x in words))


def _confirmed(out: Path, failure: Any) -> bool:
    """The part fails so. For another cause it has no reflection; a pad's goes with zero pads."""
    if not failure["reproducer"] or not _fails_so(folder := out / failure["reproducer"], failure):
        return False
    with tempfile.TemporaryDirectory() as scratch:
        reflects = _with_zeros(Path(shutil.copy(next(folder.glob("part.*")), scratch)))
    if failure["cause"] == "other" or not reflects:
        named = re.findall(r"onnx\.[A-Z]\w+", failure["message"].partition("\n")[0])
        return (
            not reflects
            and failure["cause"] == "other"
            and failure["op"] in (named or [failure["op"]])
        )
    if failure["outcome"] == "mismatch" or "computed" in failure["op"]:
        return True  # Zero pads would have other values to give, or the same amounts to compute.
    return not _fails_so(folder, failure, _with_zeros)


def row(name: str, folder: Path) -> str:
    file, out = made(name, folder), folder / f"{name}.out"
    command = [sys.executable, "-m", "padconform", "model", str(file), f"--out={out}"]
    command.append("--backend=iree-cpu")  # A software Vulkan device takes minutes for each model.
    with (folder / f"{name}.txt").open("w") as text, (folder / f"{name}.log").open("w") as log:
        status = subprocess.run(command, stdout=text, stderr=log).returncode
    found = json.loads((out / "model.json").read_bytes())
    pads = [pad for pad in found["pads"] if pad["in_place"]]
    failures = {x["reproducer"] or x["message"]: x for x in found["whole"] if x["cause"]}
    causes = dict.fromkeys(
        "a pad" if each["cause"] == "pads" else f"`{each['op']}`" if each["op"] else each["cause"]
        for each in failures.values()
    )
    passes = dict.fromkeys(x["backend"] for x in found["whole"] if x["outcome"] == "pass")
    cells = [
        MODELS[name][0],
        len(pads),
        sum(pad["checked_in_place"] for pad in pads),
        sum(pad["fails"] for pad in pads),
        ", ".join(passes),
        ", ".join(causes),
        f"{sum(_confirmed(out, each) for each in failures.values())} of {len(failures)}",
        status,
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main(folder: str, *names: str) -> None:
    Path(folder).mkdir(exist_ok=True)
    print(
        "| Model | Pads | Checked in place | Fail | Whole passes on | Whole fails because of "
        "| Confirmed | Status |\n"
        "| --- | ---: | ---: | ---: | --- | --- | ---: | ---: |"
    )
    for name in names or MODELS:
        print(row(name, Path(folder)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
