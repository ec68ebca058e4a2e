"""Assembles a CUDA module's PTX, as the driver would, where there is no GPU to run it."""

import re
import shutil
import tempfile
from functools import cache
from pathlib import Path
from typing import Final

from padconform.support.commands import Commands
from padconform.support.content import module_places
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

_PTX: Final = re.compile(rb"\.version \d+\.\d+\s+\.target (sm_\w+)[^\0]*")
#: These mean that ptxas is too old or too new, so the PTX has not been judged.
_WRONG_VERSION: Final = re.compile(r"Unsupported \.version.*|.*not defined for option 'gpu-name'")


@cache
def find() -> str | None:
    """Find ptxas on PATH, or else in NVIDIA's wheel for CUDA 12 or 13."""
    in_wheels = (path for root in module_places("nvidia") for path in root.glob("*/bin/ptxas"))
    return shutil.which("ptxas") or next(map(str, in_wheels), None)


def assemble(module: bytes, commands: Commands, timeout: float) -> str:
    """Assemble the module's PTX, and say in a sentence what was checked. Raise if ptxas refuses."""
    programs, ptxas = list(_PTX.finditer(module)), find()
    if not programs:
        return ""
    if not ptxas:
        return "The module's PTX was not assembled; for that, pip install nvidia-cuda-nvcc-cu12."
    with tempfile.TemporaryDirectory(prefix="padconform-") as folder:
        for program in programs:
            Path(folder, "module.ptx").write_bytes(program[0])
            target = program[1].decode()
            command = [ptxas, f"--gpu-name={target}", "module.ptx", "--output-file=module.cubin"]
            finished = commands.run(command, timeout=timeout, folder=Path(folder))
            if mismatch := _WRONG_VERSION.search(finished.output):
                return f"The PTX was not assembled, because this ptxas says: {mismatch[0].strip()}"
            if finished.status:
                message = re.sub(
                    r"^.*?(error|fatal) *: ", "", finished.output.strip().partition("\n")[0]
                )
                raise Stopped(Outcome.ERROR, f"ptxas refuses the PTX: {message}", finished.output)
    return f"ptxas assembled the module's PTX for {target}."
