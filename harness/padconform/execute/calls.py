"""Takes a loaded module through all the inputs of a cell, past crashes and within memory."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import Final

import numpy as np

from padconform.execute.executor import Loader
from padconform.values.dtypes import DType
from padconform.values.result import Outcome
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

#: Each crash costs a new process. A program that has crashed this often has been seen enough of.
_MAX_CRASHES: Final = 50


def call_once(
    loader: Loader, module: bytes, inputs: Sequence[Tensor], timeout: float, callee: Callee = MAIN
) -> Output:
    """In a process of its own, which takes all of its buffers with it."""
    batch = Batch(tuple(x.spec.mlir for x in inputs), tuple(x.array[None] for x in inputs), callee)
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
    loader: Loader
    module: bytes
    dtype: DType
    timeout: float
    #: Lists of 64-bit integers that every call gets after its input.
    further: Sequence[Sequence[int]] = ()

    def answers(self, inputs: Sequence[Arrays]) -> Iterator[Answer]:
        """One answer for each shape's inputs. They end early after a hang or many crashes."""
        for held, group in groupby(inputs, key=lambda each: not isinstance(each, OnDemand)):
            if not held:
                yield from (OnDemand(len(each), partial(self._alone, each)) for each in group)
            elif not (yield from self._together([np.asarray(each) for each in group])):
                return

    def _batch(self, stacked: Array) -> Batch:
        further = [np.array([each] * len(stacked), np.int64) for each in self.further]
        return Batch((self.dtype.spec.mlir, *["i64"] * len(further)), (stacked, *further))

    def _together(self, inputs: list[Array]) -> Generator[Answer, None, bool]:
        """Returns whether it got through them all."""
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

    def _alone(self, inputs: Arrays, number: int) -> Output:
        further = (Tensor(np.array(each, np.int64), DType.I64.spec) for each in self.further)
        arguments = [Tensor(inputs[number], self.dtype.spec), *further]
        return call_once(self.loader, self.module, arguments, self.timeout)
