"""The IR reducer keeps to one fault."""

from types import SimpleNamespace

import numpy as np
import pytest
from helpers import MISCOMPILED, result

from padconform.execute.backend import load_backend
from padconform.triage.pattern import pattern_of
from padconform.triage.reduce_ir import FaultChecker, reduce_ir
from padconform.triage.specimen import PrintableTensor, Specimen
from padconform.values.dtypes import DType
from padconform.values.result import Blame
from padconform.values.verdict import Diagnosis


def row(*values):
    return PrintableTensor(np.float32([values]), DType.F32.spec)


SOURCE, EXPECTED = row(1, 2, 3, 4, 5, 6), row(4, 3, 2, 1, 2)
FAULTS = [
    row(2, 3, 4, 1, 2),
    row(5, 4, 3, 1, 2),
    row(1, 1, 1, 1, 2),
    row(777, 777, 777, 1, 2),
    row(4.1, 3, 2, 1, 2),
    row(4, 3, 2),
]


def test_each_diagnosis_has_its_own_pattern_which_a_smaller_output_keeps():
    patterns = [pattern_of(SOURCE, EXPECTED, each) for each in FAULTS]
    assert len(set(patterns)) == len(FAULTS)
    assert pattern_of(SOURCE, row(3, 2), row(2, 3)) == patterns[0]
    assert pattern_of(SOURCE, row(3, 2), row(4, 3)) == patterns[1]


def test_a_smaller_program_that_is_wrong_in_another_way_is_not_taken(toolchain):
    def slicing(first, step):
        return f"""func.func @main(%x: tensor<1x6xf32>) -> tensor<1x3xf32> {{
          %y = tensor.extract_slice %x[0, {first}] [1, 3] [1, {step}]
            : tensor<1x6xf32> to tensor<1x3xf32>
          return %y : tensor<1x3xf32>
        }}"""

    failure = result(MISCOMPILED, "mismatch", diagnosis=Diagnosis.NOT_REVERSED)
    bench = FaultChecker(toolchain, load_backend("iree-cpu"), failure)
    fault = Specimen("", SOURCE, EXPECTED, "", FAULTS[0])
    assert bench.failing(Specimen(slicing(1, 1), SOURCE, row(4, 3, 2), ""), fault)
    assert not bench.failing(Specimen(slicing(2, 1), SOURCE, row(2, 3, 4), ""), fault)


@pytest.mark.parametrize("blame", [Blame.LOWERING, Blame.SCHEDULE])
def test_ir_that_is_not_the_backends_fault_is_not_reduced_against_it(toolchain, blame):
    start = Specimen("no IR", SOURCE, EXPECTED, "")
    assert (
        reduce_ir(FaultChecker(toolchain, None, SimpleNamespace(blame=blame)), start, 10, print)
        is start
    )
