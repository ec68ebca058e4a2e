"""Compiles for another processor with IREE, then has LLVM emit that code for this one (the host).

The first compile stops at the LLVM dialect, where only a few attributes name the target. They are
rewritten to name this processor, and a second compile finishes the module.
"""

import re
from collections.abc import Sequence
from typing import Final

from padconform.execute.compiler import Compiler
from padconform.execute.executor import Compiled
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

FIRST_HALF: Final = "--compile-to=executable-targets"
SECOND_HALF: Final = "--compile-from=executable-targets"
HOST_FLAGS: Final = (
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=generic",
)
#: The attributes that name the target, each as the text just before its quoted value.
NAMING: Final = (
    '"llvm-cpu", ',
    "cpu = ",
    "cpu_features = ",
    "data_layout = ",
    "target_abi = ",
    "target_triple = ",
)
ANY_MODULE: Final = "func.func @main() { return }"


def host_values(compiler: Compiler, timeout: float) -> dict[str, str]:
    """Return the value that this compiler writes for this processor after each `NAMING` key."""
    text = compiler.compile(ANY_MODULE, [*HOST_FLAGS, FIRST_HALF], timeout).module.decode()
    if NAMING[0] not in text:
        raise Stopped(Outcome.SKIPPED, "this IREE does not print its target in a known form")
    matches = {key: re.search(f'{key}"([^"]*)"', text) for key in NAMING}
    return {key: value[1] if value else "" for key, value in matches.items()}


def compile_for_host(
    compiler: Compiler, ir: str, flags: Sequence[str], timeout: float, fresh: bool
) -> Compiled:
    """Generate code for the target that `flags` name, then retarget it to this processor."""
    lowered = compiler.compile(ir, [*flags, FIRST_HALF], timeout, fresh)
    text = lowered.module.decode()
    for key, value in host_values(compiler, timeout).items():
        text = re.sub(f'{key}"[^"]*"', f'{key}"{value}"', text)
    try:
        final = compiler.compile(text, [*HOST_FLAGS, SECOND_HALF], timeout, fresh)
    except Stopped as stopped:
        if "undefined symbol" not in stopped.message:
            raise
        # The real target may not need that symbol. If its compile fails too, raise that error.
        compiler.compile(ir, flags, timeout, fresh)
        message = f"this processor's code needs a routine that IREE lacks: {stopped.message}"
        raise Stopped(Outcome.COMPILED, message) from None
    return Compiled(
        final.module, lowered.seconds and final.seconds and lowered.seconds + final.seconds
    )
