"""What several test files share."""

import json
import os
import shutil
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

import forked
import pytest

from padconform.execute.backend import load_backend
from padconform.generate.spelling import parse_cell
from padconform.judge.signature import signature
from padconform.report.conclusion import Conclusion
from padconform.runs import store
from padconform.runs.run import Header, SuiteRun, devices_of
from padconform.support.files import RECORD
from padconform.values.result import Blame, Result, cell_fields
from padconform.values.verdict import Diagnosis, Outcome, Stage, Verdict, fields_of

ROOT = Path(__file__).parent.parent
PADCONFORM = [sys.executable, "-m", "padconform"]
VERSIONS = {"iree": "3.14.0", "torch-mlir": "20261001", "torch": "2.13.0"}
#: Outcomes for `realistic`: enough pads for a recommendation.
ALL, POOR = "p" * 30, "e" * 10 + "p" * 20
#: What the `faulty` compiler refuses, and what it miscompiles.
REFUSED = "1x3x2_pad0.1.0.2_f32/negative-stride/none/iree-cpu"
MISCOMPILED = "1x4_pad2.0_f32/negative-stride/none/iree-cpu"
#: Covers both.
STAGED_FINDINGS = f"""
[[finding]]
id = "corners"
title = "Corners are refused"
blame = "backend"
witness = "{REFUSED}"
versions = {{ iree = ">=3.0.0" }}
[[finding.scope]]
signatures = ["error at compile: 'tensor.extract_slice' op has N negative strides"]

[[finding]]
id = "forwards"
title = "Borders are read forwards"
blame = "backend"
witness = "{MISCOMPILED}"
versions = {{ iree = ">=3.0.0" }}
[[finding.scope]]
signatures = ["mismatch at compare: not reversed"]
traits = ["horizontal-pad|flip"]
"""


def cli(*arguments, cwd=None, env=None, command=None):
    """Runs padconform, or another `command`. A changed import path needs a new interpreter."""
    words, environment = list(map(str, arguments)), {**os.environ, **(env or {})}
    if command or "PYTHONPATH" in (env or {}):
        words = [*(command or PADCONFORM), *words]
        done = subprocess.run(
            words, cwd=cwd, env=environment, capture_output=True, text=True, timeout=900
        )
    else:
        done = forked.run(words, cwd, environment, timeout=900)
    done.output = done.stdout + done.stderr
    return done


@cache
def _record():
    return store.load(RECORD)


def published():
    """The shipped record, as a copy that a test may change."""
    return SuiteRun(_record().header, dict(_record().results))


def first_on_path(folder):
    """The environment in which Python looks in `folder` first."""
    return {"PYTHONPATH": f"{folder}{os.pathsep}{os.environ['PYTHONPATH']}"}


def lines_of(folder):
    lines = map(json.loads, (folder / "results.jsonl").read_text().splitlines())
    return {line["id"]: line for line in lines}


def verdicts(folder):
    return {cell: line | {"seconds": 0} for cell, line in lines_of(folder).items()}


def write(path, text):
    path.write_text(text)
    return path


def script(path, body):
    write(path, f"#!/bin/sh\n{body}\n").chmod(0o755)
    return str(path)


def stand_in(folder, toolchain, body):
    """An iree-compile that runs `body` before each compile, and then the real one.

    That runs without the verifier between passes, which no staged fault needs.
    """
    real = toolchain.compiler.path
    version = f'[ "$1" = --version ] && exec "{real}" "$@"'
    return script(folder / "iree-compile", f'{version}\n{body}\nexec "{real}" "$@" --verify=false')


def tampering(folder, toolchain, *faults):
    """An iree-compile with these faults of staged/tamper.py."""
    tamper = f'"{sys.executable}" -S "{ROOT}/tests/staged/tamper.py" "{toolchain.compiler.path}"'
    return stand_in(folder, toolchain, f'exec {tamper} {",".join(faults)} "$@"')


def as_executable(path, toolchain):
    """A compiled program that runs this script, so that padconform takes it for a real build."""
    need(shutil.which("cc"), "a C compiler")
    source = f"""#include <stdio.h>
    #include <string.h>
    #include <unistd.h>
    int main(int count, char **words) {{
        if (!strcmp(words[1], "--version"))
            return puts("IREE compiler version {toolchain.compiler.version}") < 0;
        return execv("{path}", words);
    }}"""
    subprocess.run(["cc", "-xc", "-", "-o", f"{path}.bin"], input=source, text=True, check=True)
    return f"{path}.bin"


def run_script(folder, compiler):
    """With the plain tools on PATH, as someone who got the folder would."""
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    return cli(
        folder / "run.sh",
        command=["sh"],
        env={"PATH": path, "PYTHONPATH": "", "IREE_COMPILE": compiler},
    )


def vulkan_device(toolchain):
    return toolchain.executor(load_backend("iree-vulkan")).device()


def need(present, what):
    """CI installs everything, so there a missing tool is a failure."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def wait_for(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)


def processes_marked(mark):
    """The live processes that have `mark` in their environment."""
    found = []
    for path in Path("/proc").glob("[0-9]*/environ"):
        try:
            if mark.encode() in path.read_bytes():
                found.append(int(path.parent.name))
        except OSError:
            continue
    return found


def result(cell_id, outcome="pass", stage="compare", message="", diagnosis=None, **fields):
    """A made-up result, for tests of what happens to results afterwards."""
    cell, outcome = parse_cell(cell_id), Outcome(outcome)
    verdict = Verdict(
        outcome=outcome,
        stage=Stage(stage),
        message=message,
        diagnosis=diagnosis,
        checks=int(outcome in (Outcome.PASS, Outcome.MISMATCH)),
    )
    defaults = {
        "signature": signature(verdict),
        "blame": Blame.BACKEND if outcome.failed else None,
        "device": "" if outcome is Outcome.COMPILED else "a device",
        "command": f"padconform check {cell_id}",
    }
    return Result(**cell_fields(cell) | fields_of(verdict) | defaults | fields)


def stored(folder, results, **header):
    defaults = {"versions": VERSIONS, "finished": True, "planned": len(results), "shards": [1]}
    run = SuiteRun(Header(**defaults | header), {each.id: each for each in results})
    store.save(folder, run)
    return folder


def realistic(outcomes, backend="iree-cpu", family="audio", pad="1.1", release="", **fields):
    """Each strategy has a letter per case: pass, error, wrong, compiled, skipped."""
    words = {"p": "pass", "e": "error", "w": "mismatch", "c": "compiled", "s": "skipped"}
    ending = f"@{release}" if release else ""
    outer = "1x9x" if pad.count(".") > 1 else "1x"
    return [
        result(
            f"{outer}{101 + number}_pad{pad}_f32/{strategy}/none/{backend}{ending}",
            words[letter],
            message=f"{strategy} is refused" if letter == "e" else "",
            diagnosis=Diagnosis.SHIFTED if letter == "w" else None,
            finding=f"{strategy}-fault" if letter in "ew" else None,
            family=family,
            release=release or VERSIONS["iree"],
            **fields,
        )
        for strategy, letters in outcomes.items()
        for number, letter in enumerate(letters)
    ]


def concluded(*results, **header):
    cells = {each.id: each for group in results for each in group}
    fields = {"versions": VERSIONS, "finished": True, "shards": [1]} | header
    return Conclusion(SuiteRun(Header(**fields, devices=devices_of(cells.values())), cells))
