"""A large case goes through one input at a time."""

import json
import os
import subprocess

import warm
from helpers import PADCONFORM

#: 80 MiB as f32, and so three inputs.
SHAPE = "1x4096x5118"
TENSOR_BYTES = 80 * 2**20


def peak_bytes(*arguments):
    """Of the one process that took most. Helpers are waited for, so they count."""
    command, own_helpers = [*PADCONFORM, "check", *arguments, "--json"], {warm.VARIABLE: ""}
    process = subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | own_helpers)
    with process.stdout:
        lines = list(map(json.loads, process.stdout))
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    return usage.ru_maxrss * 1024, [(line["outcome"], line["diagnosis"]) for line in lines]


def test_no_process_holds_more_than_a_few_copies_of_a_tensor():
    """A wrong output takes every step that a right one does, and is diagnosed and blamed too."""
    select = ["--pad", "2,0,0,0", "--strategy", "unreversed", "--backend", "iree-cpu"]
    small, large = (peak_bytes("--shape", shape, *select) for shape in ("1x4x8", SHAPE))
    assert small[1] == large[1] == [("mismatch", "not reversed")]
    assert large[0] - small[0] < 4 * TENSOR_BYTES
