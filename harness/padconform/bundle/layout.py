"""The files of a bundle. A bundle is a folder of tests for a machine without compilers.

A cell is one compiled test. A check is its inputs of one shape, with PyTorch eager's outputs.
The bundle's runner imports this module, so it must not need the toolchain.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

import numpy as np

from padconform.values.tensors import Check

FORMAT: Final = 1


@dataclass(frozen=True, kw_only=True)
class BundledCell:
    """One cell in the manifest."""

    id: str
    device: str
    module: str
    #: The file that holds its inputs and expected outputs.
    probes: str
    #: The step at fault if it fails. Deciding that needs the compilers, so it is done when packing.
    blame: str
    #: How the same IR fails under MLIR's JIT, if the IR accesses out of bounds there.
    undefined: str = ""
    #: The chip that a CUDA or HIP module is for.
    target: str = ""
    #: The fields of its verdict, if it ended before it could run. It then has no files.
    ending: Mapping[str, Any] | None = None


def save_checks(path: Path, checks: Sequence[Check]) -> None:
    arrays = {"refusals": np.array([check.refusal for check in checks])}
    for index, check in enumerate(checks):
        arrays[f"inputs{index}"] = np.array(list(check.inputs))
        if check.expected is not None:
            arrays[f"expected{index}"] = np.array(list(check.expected))
    np.savez_compressed(path, allow_pickle=False, **arrays)


def load_checks(path: Path) -> list[Check]:
    with np.load(path) as arrays:
        return [
            Check(
                (inputs := arrays[f"inputs{index}"]).shape[1:],
                inputs,
                arrays.get(f"expected{index}"),
                str(refusal),
            )
            for index, refusal in enumerate(arrays["refusals"])
        ]
