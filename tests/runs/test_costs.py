"""What is concluded from the figures of `bench`."""

from helpers import VERSIONS

from padconform.report.text import cost_sentences
from padconform.runs.costs import Cost, Costs, Spread


def test_a_difference_within_the_noise_is_neither_faster_nor_slower():
    def row(layer, strategy, median):
        figures = {"ops": 1, "compile_seconds": 1.0, "run_seconds": median}
        spread = Spread(median - 0.1, median, median + 0.1)
        return Cost(layer=layer, case=layer, strategy=strategy, over_eager=spread, **figures)

    medians = {"a": 0.5, "b": 0.7, "c": 0.85, "d": 0.99, "e": 1.15, "f": 1.3}
    rows = [row(layer, "generic", 1.0) for layer in medians]
    rows += [row(layer, "borders", median) for layer, median in medians.items()]
    costs = Costs(versions=VERSIONS, backend="iree-cpu", threads=1, rounds=3, command="", rows=rows)
    assert "faster on 2, slower on 1 and within the noise on 3" in cost_sentences(costs)[1]
