"""Times compiled modules against PyTorch eager and a plain copy. It runs in a child process."""

import time
from collections.abc import Callable
from functools import partial
from typing import Final

import iree.runtime
import torch

from padconform.bench.measure import LayerTimings, Modules, StopwatchApi
from padconform.execute.services.iree_runtime import LoadedModule
from padconform.generate import oracle
from padconform.ops import program
from padconform.values.case import Case
from padconform.values.tensors import same_bytes

#: Long enough that the clock and Python's loop do not count.
_SAMPLE_SECONDS: Final = 0.03


class Service(StopwatchApi):
    def time_modules(
        self, case: Case, modules: Modules, baselines: Modules, threads: int, rounds: int
    ) -> LayerTimings:
        """Time the `modules` that are right on `case`, a test program, and all `baselines`."""
        torch.set_num_threads(threads)
        iree.runtime.flags.parse_flags(f"--task_topology_group_count={threads}")
        uri, element_type = "local-sync" if threads == 1 else "local-task", case.dtype.spec.mlir
        inputs = oracle.inputs_of(case)
        source, expected = inputs.make(0), oracle.expected(case, inputs, 0)
        tensor = torch.from_numpy(source).view(program.torch_dtype(case.dtype))

        def call_of(loaded: LoadedModule) -> Callable[[], object]:
            return partial(loaded.invoke, loaded.upload(source, element_type))

        loaded = {name: LoadedModule(module, uri) for name, module in modules.items()}
        correct = [
            name
            for name, module in loaded.items()
            if same_bytes(expected, module([source], [element_type]).data)
        ]
        # Each of these allocates its output, as a module does.
        calls: list[Callable[[], object]] = [
            partial(program.CaseModule(case).forward, tensor),
            torch.from_numpy(expected).clone,
            *(call_of(loaded[name]) for name in correct),
            *(call_of(LoadedModule(module, uri)) for module in baselines.values()),
        ]
        eager, copy, *timed = _interleave(calls, rounds)
        baseline_times = dict(zip(baselines, timed[len(correct) :], strict=True))
        return LayerTimings(eager, copy, baseline_times, dict(zip(correct, timed, strict=False)))


def _interleave(calls: list[Callable[[], object]], rounds: int) -> list[list[float]]:
    """Time each call once a round, rotating the order so that drift and cache state favour none."""
    repeats = [max(1, round(_SAMPLE_SECONDS / _time(call, 3))) for call in calls]
    samples: list[list[float]] = [[] for _ in calls]
    for start in range(rounds):
        for step in range(len(calls)):
            index = (start + step) % len(calls)
            samples[index].append(_time(calls[index], repeats[index]))
    return samples


def _time(call: Callable[[], object], repeats: int) -> float:
    began = time.perf_counter()
    for _ in range(repeats):
        call()
    return (time.perf_counter() - began) / repeats
