"""The interface of an op under test. `padconform.ops` has one module for each op.

A strategy is one of padconform's ways to lower a pad to linalg. A suite is a TOML file of tests.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, ClassVar, Final, Protocol, Self

from padconform.values.dtypes import DType

Shape = tuple[int, ...]
#: An op's argument as a suite, an option or a stored result has it.
Argument = str | int | Sequence[int]
_DEFAULT_OPSET: Final = 21


class Entry(StrEnum):
    """The entry point: how the op is written, in PyTorch or as one node of an ONNX graph."""

    ATEN = "aten"
    FUNCTIONAL = "functional"
    #: The ATen op, with its amounts read from a second input.
    RUN_TIME_PADS = "run-time-pads"
    #: `F.pad` that fills the same amounts with zeros, to show if a failure needs the reflection.
    ZEROS = "zeros"
    ONNX = "onnx"
    #: Before opset 11, pads are an attribute.
    ONNX_2 = "onnx-opset2"
    ONNX_11 = "onnx-opset11"
    ONNX_13 = "onnx-opset13"
    ONNX_18 = "onnx-opset18"
    ONNX_19 = "onnx-opset19"
    ONNX_25 = "onnx-opset25"
    #: With an `axes` input that lists the padded axes.
    ONNX_AXES = "onnx-axes"
    #: With the pads as a second input of the graph.
    ONNX_RUN_TIME_PADS = "onnx-run-time-pads"
    #: With the pads computed from constants, by a `Ceil` as in EnCodec's export.
    ONNX_COMPUTED_PADS = "onnx-computed-pads"
    #: With each dynamic size stored as -1, as Paddle's exporter stores it.
    ONNX_MINUS_ONE = "onnx-minus-one"

    @property
    def is_onnx(self) -> bool:
        return self.startswith(Entry.ONNX)

    @property
    def opset(self) -> int:
        return int(self.partition("opset")[2] or _DEFAULT_OPSET)


@dataclass(frozen=True)
class OnnxNode:
    """An ONNX op whose first input is the tensor. Its others are arrays, or 64-bit integers."""

    op_type: str
    #: In order, by name. An optional input that is left out is None.
    inputs: Mapping[str, Any]
    attributes: Mapping[str, object] = field(default_factory=dict)
    #: The inputs that the graph takes at run time. The rest are constants.
    at_run_time: tuple[str, ...] = ()
    #: The constants that the graph computes, by rounding floats up.
    computed: tuple[str, ...] = ()


class Form(Enum):
    """The kinds of op for which a strategy may emit its own IR."""

    REFLECT = auto()
    REVERSE = auto()


class Emitter(Protocol):
    """What a strategy can emit. Tensors are MLIR values."""

    def reflect(self, source: Any, pad: Sequence[Any]) -> Any: ...

    def reverse(self, source: Any, axes: Set[int]) -> Any: ...


class Op(ABC):
    """An op with its argument. Subclasses are frozen dataclasses that import no toolchain."""

    #: The op's name in a test's id, on the command line, in a suite and in a stored result.
    key: ClassVar[str]
    #: The types that a suite may give for that key, and that the option takes.
    suite_type: ClassVar[Any] = str | tuple[int, ...]
    option_type: ClassVar[type] = str
    option_help: ClassVar[str]
    #: The names of its argument's numbers. A single number, or a pad's amounts, needs none.
    argument_names: ClassVar[tuple[str, ...]] = ()
    #: The key's value when a test has a different op.
    absent: ClassVar[Argument] = ()
    #: Its name in a sentence.
    title: ClassVar[str]
    #: The Torch dialect ops that it is imported as.
    torch_ops: ClassVar[tuple[str, ...]]
    #: The form in which a strategy emits it; None if only torch-mlir can lower it.
    built_as: ClassVar[Form | None] = None
    default_entry: ClassVar[Entry] = Entry.ATEN
    dtypes: ClassVar[frozenset[DType]] = frozenset(DType)
    #: Whether it does arithmetic, and so needs inputs on which that is exact.
    arithmetic: ClassVar[bool] = False
    #: Whether torch-mlir's default import decomposes it.
    decomposes: ClassVar[bool] = False
    #: Whether its eager call makes a tensor, which the import then holds as a constant.
    has_constants: ClassVar[bool] = False
    takes_dynamic_shapes: ClassVar[bool] = True
    #: Whether its results count towards choosing a lowering for reflection pads.
    counts_in_recommendation: ClassVar[bool] = False
    #: Whether it only tests a technique that strategies use, such as reversing, and is no pad.
    is_probe: ClassVar[bool] = False
    #: Whether it is a pad in another mode. `padconform.rewrite` handles those; no strategy does.
    other_mode: ClassVar[bool] = False
    #: Its properties, by name. Each has a phrase to complete "only when ...", and a predicate.
    traits: ClassVar[Mapping[str, tuple[str, Callable[[Any, Shape], bool]]]]

    @classmethod
    @abstractmethod
    def parse(cls, argument: Argument) -> Self: ...

    @property
    @abstractmethod
    def argument(self) -> int | tuple[int, ...]: ...

    @property
    def name(self) -> str:
        """The name that reports group it under."""
        return self.key

    @property
    @abstractmethod
    def dims(self) -> int:
        """How many trailing axes it works on."""

    @property
    def margins(self) -> tuple[int, ...]:
        """The pad amounts: low, then high, for each axis that it works on, last axis first."""
        return ()

    @property
    def id(self) -> str:
        numbers = self.argument if isinstance(self.argument, tuple) else (self.argument,)
        return self.key + ".".join(map(str, numbers))

    def sides(self, rank: int) -> dict[int, tuple[int, int]]:
        """Return the margins by axis, for those axes that an input of this rank has."""
        pairs = zip(self.margins[::2], self.margins[1::2], strict=True)
        return dict(zip(reversed(range(rank)), pairs, strict=False))

    @abstractmethod
    def validate(self, shape: Shape, entry: Entry) -> None:
        """Raise `InputError` if the test is malformed. Eager decides if its input is valid."""

    @abstractmethod
    def min_input_shape(self, shape: Shape) -> Shape:
        """Return `shape` with the smallest sizes that eager could accept on the op's own axes."""

    def mirrors(self, shape: Shape) -> bool:
        """Return whether anything is reversed, so that the IR must hold the strategy's own ops."""
        return False

    @property
    def is_identity(self) -> bool:
        """Whether torch-mlir may fold it away."""
        return False

    @abstractmethod
    def eager(self, torch: Any, x: Any, entry: Entry) -> Any:
        """Apply the op to `x` in eager PyTorch."""

    @abstractmethod
    def as_python(self, entry: Entry) -> str:
        """Return `eager`'s call as source. An op with constants is printed from its export."""

    def as_onnx(self, shape: Shape, entry: Entry) -> OnnxNode:
        """Return the op as an ONNX node, if its `validate` takes an ONNX entry."""
        raise NotImplementedError

    def matches_onnx_semantics(self, shape: Shape) -> bool:
        """Return whether `eager` gives `as_onnx`'s right output. If not, ONNX's reference does."""
        return True

    def doubt_in_onnx(self, shape: Shape) -> str:
        """Return why ONNX's reference cannot be trusted on this input, or "" if it can."""
        return ""

    @classmethod
    def emit(cls, emitter: Emitter, source: Any, listed: list[Any], dims: int) -> Any:
        """Emit IR for one of `torch_ops` through a strategy. `listed` is its list operand."""
        raise NotImplementedError

    def smaller(self, shape: Shape) -> Iterator[tuple["Op", Shape]]:
        """Yield simpler ops and shapes, to shrink a failing test, the largest step first."""
        return iter(())

    def on_fewer_axes(self, shape: Shape) -> Iterator[tuple["Op", Shape]]:
        """Yield the same op with one axis less to work on, and a shape to go with it."""
        return iter(())
