"""An iree-compile with staged faults: tamper.py REAL FAULT[,FAULT] INPUT FLAG..."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path


def fail(message):
    print(f"input.mlir:1:1: error: {message}")
    sys.exit("// -----// IR Dump After StagedPass Failed (staged) //----- //")


def refuse_corners(ir):
    if re.search(r"-1, -1\]", ir):
        fail("'tensor.extract_slice' op has 2 negative strides")
    return ir


def unreverse(ir):
    """Reads a static slice forwards where only its last axis runs backwards."""

    def forwards(found):
        first = int(found[2]) - int(found[4]) + 1
        return f"[{found[1]}{first}] [{found[3]}{found[4]}] [{found[5]}1]"

    return re.sub(r"\[((?:\d+, )*)(\d+)\] \[((?:\d+, )*)(\d+)\] \[((?:1, )*)-1\]", forwards, ir)


if __name__ == "__main__":
    _, real, faults, source, *flags = sys.argv
    text = Path(source).read_text()
    for name in faults.split(","):
        text = globals()[name](text)
    with tempfile.NamedTemporaryFile("w", suffix=".mlir") as changed:
        changed.write(text)
        changed.flush()
        sys.exit(subprocess.call([real, changed.name, *flags]))
