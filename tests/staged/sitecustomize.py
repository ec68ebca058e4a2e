"""Stages faults inside the helper processes, each set off by an input of one particular shape."""

import gc
import os
import sys
import time

# Importing torch and exporting make millions of objects that stay alive.
gc.set_threshold(50_000)


def _in_the_jit():
    from padconform.support import passes

    bufferize = passes.bufferize

    def failing_bufferize(module):
        if "tensor<13x1x3x" in str(module):
            os.abort()
        if "tensor<14x1x3x" in str(module):
            time.sleep(3600)
        bufferize(module)

    passes.bufferize = failing_bufferize

    if os.environ.get("STAGED_WRITABLE_INPUT"):
        from padconform.support.pipelines import BUFFERIZE

        passes.bufferize = lambda module: passes.run(module, BUFFERIZE)


def _in_the_frontend():
    from torch_mlir import fx

    export_and_import = fx.export_and_import

    def decomposing(program, **options):
        if program.example_inputs[0][0].shape[0] == 15:
            options["decomposition_table"] = None
        if program.example_inputs[0][0].shape[0] == 18:
            raise MemoryError
        return export_and_import(program, **options)

    fx.export_and_import = decomposing

    from padconform.lower.strategies import negative_stride

    read = negative_stride._read

    def forwards(source, tile):
        if source.type.shape[0] == 17:
            tile = type(tile)([run._replace(reversed=False) for run in tile.runs])
        return read(source, tile)

    negative_stride._read = forwards

    from torch_mlir.dialects.transform import interpreter

    apply_named_sequence = interpreter.apply_named_sequence

    def refusing(payload, *script):
        if "tensor<16x5x7x" in str(payload):
            raise ValueError("failed at loc(unknown): staged refusal")
        apply_named_sequence(payload, *script)

    interpreter.apply_named_sequence = refusing


def stage_faults(module):
    if module == "padconform.execute.services.jit":
        _in_the_jit()
    if module == "padconform.cells.frontend_service":
        _in_the_frontend()


if any("import _serve_forks" in argument for argument in sys.orig_argv):
    import warm

    _module, _descriptor = sys.orig_argv[-2:]
    warm.hand_over(_module, int(_descriptor))
    stage_faults(_module)
