"""The interface that each model format implements, and a client for the process that loads it.

A format's reference is the runtime that gives its expected outputs: eager or onnxruntime. A
`PadSite` describes one pad of the model. `Stopped` is the exception that ends a step early.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import inf
from pathlib import Path
from typing import Any, ClassVar, Final, Protocol, TypeVar, TypeVarTuple, cast

from padconform.cells.frontend import new_frontend
from padconform.diagnose.graph import Cut, Graph
from padconform.diagnose.sites import PadObservation, PadReplacement, PadSite
from padconform.lower.route import Recipe
from padconform.models.file import Format, ModelFile, beginning_of
from padconform.rewrite.outcome import Replacement, RewriteKind
from padconform.support.process import require_linux
from padconform.values.errors import InputError
from padconform.values.op import Shape
from padconform.values.stopped import Stopped
from padconform.values.tensors import MAIN, Array, Callee, Tensor
from padconform.values.verdict import Outcome

Args = TypeVarTuple("Args")
T = TypeVar("T")

#: A dynamic model is run at this many sizes.
SIZES: Final = 3
#: The child process is reused for its warm caches, until its memory has grown by this much.
_MAX_GROWTH_BYTES: Final = 2**28


class Unreadable(Stopped):
    """The file or an --input is at fault. The message is for the user as it stands."""

    def __init__(self, message: str) -> None:
        super().__init__(Outcome.ERROR, message)
        self.args = (message,)


class InputFill(Enum):
    """How a model's inputs are filled with random values, in the order in which they are tried."""

    #: Floats from 0 to 1, and integers that differ from their neighbours.
    VARIED = auto()
    #: Integers that are 0 or 1, which are valid ids in any embedding table.
    BITS = auto()
    #: Floats from -2 to 2, so that a sampler's grid points outside its image.
    WIDE = auto()
    #: Ones for integers, which nearly any model takes.
    PLAIN = auto()


class Source(Enum):
    """Where the values of an input come from."""

    GIVEN = auto()
    EXAMPLE = auto()
    SEEDED = auto()
    #: Given values or the example's, repeated or cut to another shape.
    RESIZED = auto()


@dataclass(frozen=True)
class Origin:
    """Where the inputs of a whole model come from."""

    sources: tuple[Source, ...]
    shapes: Mapping[str, Shape]
    #: The scalar arguments that padconform chose, by their positions.
    numbers: tuple[tuple[int, float], ...] = ()
    #: Set only where the file has several functions, or several programs.
    function: str = ""
    program: str = ""


@dataclass(frozen=True)
class Sample:
    """Inputs for a model."""

    inputs: list[Tensor]
    #: None for a subgraph, whose inputs are, if possible, the values that reach it in the model.
    origin: Origin | None
    callee: Callee = MAIN
    #: Each reflection, replicate or circular pad that the reference ran, by its index among those.
    pad_observations: Mapping[int, PadObservation] = field(default_factory=dict)

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return tuple(tensor.array.shape for tensor in self.inputs)

    def with_origin(self, **changes: Any) -> "Sample":
        return replace(self, origin=self.origin and replace(self.origin, **changes))


@dataclass(frozen=True)
class Trace:
    """What a model gave in one run of its reference."""

    outputs: list[Array]
    #: The results of the ops that were asked for and were reached, by their names.
    results: dict[str, Array]


@dataclass(frozen=True)
class Rewritten:
    """A rewritten copy of a model, which has been seen to give what the model gives."""

    #: How many ops of each kind were replaced.
    replaced: Mapping[RewriteKind, int]
    #: The inputs on which the two were compared.
    samples: list[Origin | None]
    #: How far rounding moved the outputs, as a share of their largest value.
    relative_error: float
    #: The guards of the export that could not be turned into assertions.
    unchecked_guards: list[str]


class Model(Protocol):
    """A file, once it is loaded. What is wrong with the file is raised as `Unreadable`."""

    format: ClassVar[Format]

    def __init__(self, file: ModelFile) -> None: ...

    @staticmethod
    def recognises(path: Path, beginning: bytes) -> bool:
        """Tell by its content whether a file has this format, as a .pt may be any of three."""

    def sample(self) -> Sample:
        """Choose inputs that the model accepts, and on which a wrong pad would show."""

    def sites(self, sample: Sample | None) -> list[PadSite]:
        """Return its pads in every mode. `sample` is None if no inputs can be made for it."""

    def expected(self, sample: Sample) -> list[Tensor]:
        """Return the outputs that the format's `reference` gives."""

    def imported(self, recipe: Recipe) -> Any:
        """Import it as a Torch-dialect module. `recipe` says which importer and passes to use."""

    def other_samples(self, first: Sample) -> list[Sample]:
        """Return valid inputs of up to two other sizes."""
        by_shape = {first.shapes: first}
        for shapes in self.other_shapes():
            for input_fill in InputFill if tuple(shapes.values()) not in by_shape else ():
                with suppress(Stopped):
                    self.expected(sample := self.sample_of(shapes, input_fill))
                    by_shape[tuple(shapes.values())] = sample
                    break
            if len(by_shape) == SIZES:
                break
        return list(by_shape.values())[1:]

    def unchecked_guards(self, rewrites: bool) -> list[str]:
        """Return the conditions on its inputs that it relies on, and that no op of it asserts."""
        return []

    def assert_guards(self) -> None:
        """Edit the model so that it asserts the guards of its export, if it has any."""

    # These are optional. Without them, no subgraph around a pad is cut out: the whole model runs.

    def change(self, changes: Mapping[int, PadReplacement]) -> None:
        """Edit the model, replacing the pads at these indices, counted as in `pad_observations`."""
        raise Stopped(Outcome.SKIPPED, f"padconform cannot change a pad of {self.format.title}")

    def inline_pads(self, sample: Sample) -> None:
        """Edit the model to expose the pads inside functions and branches, if it can."""

    def graph(self) -> Graph:
        raise Stopped(Outcome.SKIPPED, f"padconform cannot cut {self.format.title}")

    def cut(self, sample: Sample, cuts: Mapping[Path, Cut]) -> list[Sample | Stopped]:
        """Write each subgraph to its file. Return its input values, or why it was not cut."""
        raise NotImplementedError

    # The rest is for a format with a `rewritten_suffix`.

    def save_rewritten(self, out: Path) -> dict[str, list[Replacement]]:
        """Write the rewritten file, and return what was replaced in each of its programs."""
        raise NotImplementedError

    def side_by_side(self, sample: Sample) -> tuple[list[Replacement], Trace]:
        """Run each op that the rewrite replaces beside its new form, and keep both results."""
        raise NotImplementedError

    def shapes(self) -> list[dict[str, Shape]]:
        """Return input shapes that it may accept and that keep to --input, best first."""
        raise NotImplementedError

    def other_shapes(self) -> list[dict[str, Shape]]:
        """Return further input shapes, whatever --input says, or none if it is static."""
        return []

    def sample_of(self, shapes: Mapping[str, Shape], input_fill: InputFill) -> Sample:
        raise NotImplementedError

    def traced(self, sample: Sample, names: Collection[str]) -> Trace:
        """Run it in the reference, with randomness seeded, and keep the named results."""
        raise NotImplementedError


class ModelApi(Protocol):
    """The child process's calls. Each loads the file anew, as an import changes the program."""

    def format_of(self, path: Path, beginning: bytes) -> Format: ...

    def survey(self, file: ModelFile) -> tuple[Sample | Stopped, list[PadSite]]: ...

    def ask(self, file: ModelFile, method: str, *arguments: object) -> Any:
        """Call a method of its `Model`."""

    def lower_model(self, file: ModelFile, recipe: Recipe, out: Path) -> None:
        """Lower the model as `recipe` says, and write the IR that iree-compile will get."""

    def rewrite(self, file: ModelFile, out: Path) -> Rewritten:
        """Write the copy, and compare it with the model. `Stopped` says why it is unusable."""


@contextmanager
def as_input_error(path: Path) -> Iterator[None]:
    """Report a failure as bad input, around a step without which there is nothing to check."""
    try:
        yield
    except Unreadable as error:
        raise InputError(error.message) from None
    except Stopped as stopped:
        raise InputError(f"cannot load {path}: {stopped.message}") from None


class Reader:
    """Calls `ModelApi` in a child process, with a timeout."""

    def __init__(self, timeout: float, path: Sequence[Path] = ()) -> None:
        require_linux()
        #: The child process. It also lowers generated tests, so that torch is imported once.
        self.helper = new_frontend(path, "padconform.models.service")
        self.helper.start()
        self._timeout = timeout

    def call(self, method: Callable[[ModelApi, *Args], T], *args: *Args) -> T:
        return self.call_within(inf, method, *args)

    def call_within(
        self, deadline: float, method: Callable[[ModelApi, *Args], T], *args: *Args
    ) -> T:
        """Call a method, and give it no more seconds than `deadline` or the timeout."""
        try:
            return self.helper.call(min(self._timeout, deadline), method, *args)
        except Stopped:
            self.helper.reset()  # A failed import may leave torch's global state changed.
            raise
        finally:
            if self.helper.grown_by() > _MAX_GROWTH_BYTES:
                self.helper.reset()

    def ask(self, file: ModelFile, method: Callable[[Model, *Args], T], *args: *Args) -> T:
        return cast(T, self.call(ModelApi.ask, file, method.__name__, *args))

    def format_of(self, path: Path) -> Format:
        with as_input_error(path):
            return self.call(ModelApi.format_of, path, beginning_of(path))

    def survey(self, file: ModelFile) -> tuple[Sample | Stopped, list[PadSite]]:
        """Return a sample and the pads, which are read even if the reference crashes or hangs."""
        with as_input_error(file.path):
            try:
                return self.call(ModelApi.survey, file)
            except Unreadable:
                raise
            except Stopped as stopped:
                return stopped, self.ask(file, Model.sites, None)

    def close(self) -> None:
        self.helper.close()
