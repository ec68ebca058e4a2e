"""An iree-compile with staged faults: tamper.py REAL FAULT[,FAULT] INPUT FLAG..."""

# It starts hundreds of times, so it does without pathlib and subprocess.
# ruff: noqa: PTH105, PTH110, PTH123

import hashlib
import os
import re
import sys
import time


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


def shift_rows(ir):
    """A wrong fix for `refuse_corners`: each row of a corner is the one below it."""
    return re.sub(r"\[0, 1, 0\] (\[1, 2, 1\] \[1, -1, -1\])", r"[0, 2, 0] \1", ir)


def refuse_onnx_pads(ir):
    if "onnx.Pad" in ir:
        fail("no Pad here")
    return ir


def refuse_torch_dialect(ir):
    if "!torch." in ir:
        fail("no Torch dialect here")
    return ir


def refuse_mod(ir):
    if "onnx.Mod" in ir:
        fail("no remainder here")
    return ir


def refuse_mod_before_tanh(ir):
    if "onnx.Mod" in ir and "onnx.Tanh" in ir:
        fail("cannot convert onnx.Mod")
    return ir


def refuse_stft(ir):
    if "aten.stft" in ir:
        fail("no spectrum here")
    return ir


def refuse_wrap(ir):
    if 'mode = "wrap"' in ir:
        fail("this op is not for here")
    return ir


def hang_on_wrap(ir):
    if 'mode = "wrap"' in ir:
        time.sleep(3600)
    return ir


def hang_on_a_lone_wrap(ir):
    """A model with two pads compiles slowly, and wrongly if they wrap."""
    if ir.count("onnx.Pad") == 1:
        return hang_on_wrap(ir)
    time.sleep(2.5)
    return ir.replace('mode = "wrap"', 'mode = "constant"')


def refuse_onnx_tanh(ir):
    if "onnx.Tanh" in ir:
        fail("no tanh here")
    return ir


def root_for_its_inverse(ir):
    return ir.replace("math.rsqrt", "math.sqrt")


def refuse_convolutions(ir):
    if "linalg.conv" in ir:
        fail("no convolution here")
    return ir


def refuse_tanh(ir):
    if "math.tanh" in ir:
        fail("no tanh here")
    return ir


def unreverse_beside_tanh(ir):
    """A fault that no pad shows alone."""
    return unreverse(ir) if "math.tanh" in ir else ir


def flip_low_bit_of_halves(ir):
    flipped = (
        r"%bits = arith.bitcast \1 : f16 to i16\n%one = arith.constant 1 : i16\n"
        r"%odd = arith.xori %bits, %one : i16\n%half = arith.bitcast %odd : i16 to f16\n"
        r"linalg.yield %half : f16"
    )
    return re.sub(r"linalg.yield (%\w+) : f16", flipped, ir)


def triple_when_long(ir):
    """For `x * 2` on rank 3: it is `x * 3` where the last axis is over 16 long."""
    return """func.func @main(%x: tensor<1x2x?xf32>) -> tensor<1x2x?xf32> {
      %last = arith.constant 2 : index
      %limit = arith.constant 16 : index
      %two = arith.constant 2.0 : f32
      %three = arith.constant 3.0 : f32
      %size = tensor.dim %x, %last : tensor<1x2x?xf32>
      %long = arith.cmpi sgt, %size, %limit : index
      %factor = arith.select %long, %three, %two : f32
      %empty = tensor.empty(%size) : tensor<1x2x?xf32>
      %out = linalg.map ins(%x : tensor<1x2x?xf32>) outs(%empty : tensor<1x2x?xf32>)
        (%in: f32, %unused: f32) {
          %product = arith.mulf %in, %factor : f32
          linalg.yield %product : f32
        }
      return %out : tensor<1x2x?xf32>
    }"""


def sevens_when_wide(ir):
    """For a row of f32: 777 throughout if it is over 16 long, and otherwise the row unreversed."""
    return """func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {
      %zero = arith.constant 0 : index
      %limit = arith.constant 16 : index
      %sevens = arith.constant 777.0 : f32
      %size = tensor.dim %x, %zero : tensor<?xf32>
      %wide = arith.cmpi sgt, %size, %limit : index
      %empty = tensor.empty(%size) : tensor<?xf32>
      %out = linalg.map ins(%x : tensor<?xf32>) outs(%empty : tensor<?xf32>)
        (%in: f32, %unused: f32) {
          %chosen = arith.select %wide, %sevens, %in : f32
          linalg.yield %chosen : f32
        }
      return %out : tensor<?xf32>
    }"""


def _compile(real, text, flags):
    """Without the verifier between passes, which takes time and which no staged fault needs."""
    os.write(changed := os.memfd_create("input.mlir", 0), text.encode())
    return os.spawnv(os.P_WAIT, real, [real, f"/dev/fd/{changed}", "--verify=false", *flags])


def _copy(source, target):
    with open(source, "rb") as original, open(target, "wb") as copy:
        copy.write(original.read())


def _compile_once(real, text, flags):
    """Many tests compile the same IR, and padconform caches no script's work. So this does."""
    *options, option, out = flags
    folder = os.environ.get("STAGED_COMPILES")
    if not folder or option != "-o" or not out.endswith(".vmfb") or "/" in "".join(options):
        return _compile(real, text, flags)
    kept = f"{folder}/{hashlib.sha256(repr((real, text, options)).encode()).hexdigest()}"
    if os.path.exists(kept):
        return _copy(kept, out)
    if not (status := _compile(real, text, flags)):
        _copy(out, draft := f"{kept}.{os.getpid()}")
        os.replace(draft, kept)
    return status


if __name__ == "__main__":
    _, real, faults, source, *flags = sys.argv
    with open(source) as file:
        text = file.read()
    for name in faults.split(","):
        text = globals()[name](text)
    sys.exit(_compile_once(real, text, flags))
