"""Runs a loaded module on all of a test's inputs, recovering from crashes and bounding memory."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Final

import numpy as np

from padconform.execute.executor import Loader
from padconform.values.dtypes import DType
from padconform.values.stopped import Stopped
from padconform.values.tensors import (
    MAIN,
    Answer,
    Array,
    Arrays,
    Batch,
    Callee,
    OnDemand,
    Output,
    Tensor,
)
from padconform.values.verdict import Outcome

#: Each crash costs a new process, so a program is given up after this many.
_MAX_CRASHES: Final = 50


def call_once(
    loader: Loader, module: bytes, inputs: Sequence[Tensor], timeout: float, callee: Callee = MAIN
) -> Output:
    """Call the module once, in a process of its own so that its buffers are freed afterwards."""
    batch = Batch(
        tuple(tensor.spec.mlir for tensor in inputs),
        tuple(tensor.array[None] for tensor in inputs),
        callee,
    )
    try:
        loader.load(module, timeout)
        (answer,) = loader.run([batch], timeout)
    finally:
        loader.reset()
    if isinstance(answer, Stopped):
        raise answer
    return answer[0]


@dataclass(frozen=True)
class Calls:
    """Calls one module. An `Answer` holds the outputs for one input shape, or else the error."""

    loader: Loader
    module: bytes
    dtype: DType
    timeout: float
    #: Lists of 64-bit integers that every call gets after its input.
    further: Sequence[Sequence[int]] = ()

    def answers(self, inputs: Sequence[Arrays]) -> Iterator[Answer]:
        """Yield one answer for each shape's inputs, stopping early after a hang or many crashes."""
        for on_demand, group in groupby(inputs, key=lambda arrays: isinstance(arrays, OnDemand)):
            if on_demand:  # These inputs are large, so each runs only when its output is read.
                yield from (
                    OnDemand(len(arrays), partial(self._run_one, arrays)) for arrays in group
                )
            elif not (yield from self._run_batches([np.asarray(arrays) for arrays in group])):
                return

    def _batch(self, stacked: Array) -> Batch:
        extras = [np.array([numbers] * len(stacked), np.int64) for numbers in self.further]
        return Batch((self.dtype.spec.mlir, *["i64"] * len(extras)), (stacked, *extras))

    def _run_batches(self, inputs: list[Array]) -> Generator[Answer, None, bool]:
        """Yield an answer per input, reloading after a crash. Return whether all were answered."""
        done = 0
        for crashes in range(_MAX_CRASHES):
            if crashes:
                self.loader.load(self.module, self.timeout)
            batches = list(map(self._batch, inputs[done:]))
            for answer in self.loader.run(batches, self.timeout):
                done += 1
                yield answer
                if isinstance(answer, Stopped) and answer.outcome is Outcome.TIMEOUT:
                    return False
            if done == len(inputs):
                return True
        return False

    def _run_one(self, inputs: Arrays, input_index: int) -> Output:
        extras = (Tensor(np.array(numbers, np.int64), DType.I64.spec) for numbers in self.further)
        arguments = [Tensor(inputs[input_index], self.dtype.spec), *extras]
        return call_once(self.loader, self.module, arguments, self.timeout)
