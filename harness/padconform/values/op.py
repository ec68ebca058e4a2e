"""What an op under test must say about itself. `padconform.ops` has one module for each."""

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
    """How the op is written: in PyTorch, or as one node of an ONNX graph."""

    ATEN = "aten"
    FUNCTIONAL = "functional"
    #: The ATen op, with its amounts read from a second input.
    RUN_TIME_PADS = "run-time-pads"
    #: A control, and no reflection: `F.pad` with the same amounts, and zeros.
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
    """What a strategy may have a form of."""

    REFLECT = auto()
    REVERSE = auto()


class Emitter(Protocol):
    """What a strategy can emit. Tensors are MLIR values."""

    def reflect(self, source: Any, pad: Sequence[Any]) -> Any: ...

    def reverse(self, source: Any, axes: Set[int]) -> Any: ...


class Op(ABC):
    """An op with its argument. Subclasses are frozen dataclasses that import no toolchain."""

    #: Begins its part of an id. It is also its option, its key in a suite and its stored field.
    key: ClassVar[str]
    #: The types that a suite may give for that key, and that the option takes.
    suite_type: ClassVar[Any] = str | tuple[int, ...]
    option_type: ClassVar[type] = str
    option_help: ClassVar[str]
    #: What the numbers of its argument are called, unless they are its margins or a single one.
    argument_names: ClassVar[tuple[str, ...]] = ()
    #: What the key holds in a case of another op.
    absent: ClassVar[Argument] = ()
    #: Its name in a sentence.
    title: ClassVar[str]
    #: The Torch ops that a route makes of it.
    torch_ops: ClassVar[tuple[str, ...]]
    #: What a strategy builds it as; None if only torch-mlir can.
    built_as: ClassVar[Form | None] = None
    default_entry: ClassVar[Entry] = Entry.ATEN
    dtypes: ClassVar[frozenset[DType]] = frozenset(DType)
    #: Whether it computes, and so needs inputs on which its arithmetic is exact.
    arithmetic: ClassVar[bool] = False
    #: Whether torch-mlir's default import decomposes it.
    decomposes: ClassVar[bool] = False
    #: Whether its eager call makes a tensor, which the import then holds as a constant.
    has_constants: ClassVar[bool] = False
    takes_dynamic_shapes: ClassVar[bool] = True
    #: Whether its cells count in the choice of a lowering for reflection pads.
    decides: ClassVar[bool] = False
    #: Whether it is there to try a strategy's technique, and is no reflection pad itself.
    is_probe: ClassVar[bool] = False
    #: Whether it is a pad in another mode. The rewrite mends those, and no strategy builds them.
    other_mode: ClassVar[bool] = False
    #: For each trait: how it reads after "only when", and its test of the op and an input shape.
    traits: ClassVar[Mapping[str, tuple[str, Callable[[Any, Shape], bool]]]]

    @classmethod
    @abstractmethod
    def parse(cls, argument: Argument) -> Self: ...

    @property
    @abstractmethod
    def argument(self) -> int | tuple[int, ...]: ...

    @property
    def name(self) -> str:
        """What reports group it under."""
        return self.key

    @property
    @abstractmethod
    def dims(self) -> int:
        """How many trailing axes it works on."""

    @property
    def margins(self) -> tuple[int, ...]:
        """What it adds to the low and the high end of each of those axes, last axis first."""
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
        """Raise `InputError` if this is no case at all. Whether it is valid is for eager to say."""

    @abstractmethod
    def smallest(self, shape: Shape) -> Shape:
        """Return `shape` with the least sizes that eager could accept on the op's own axes."""

    def mirrors(self, shape: Shape) -> bool:
        """Return whether a strategy has anything to reverse, and so must show its marks."""
        return False

    @property
    def is_identity(self) -> bool:
        """Whether torch-mlir may fold it away."""
        return False

    @abstractmethod
    def eager(self, torch: Any, x: Any, entry: Entry) -> Any: ...

    @abstractmethod
    def as_python(self, entry: Entry) -> str:
        """Return the call of `eager` as source. One with constants is written from its export."""

    def as_onnx(self, shape: Shape, entry: Entry) -> OnnxNode:
        """Return the op as an ONNX node, if its `validate` takes an ONNX entry."""
        raise NotImplementedError

    def means_as_in_onnx(self, shape: Shape) -> bool:
        """Return whether `eager` is the oracle for `as_onnx`. If not, ONNX's reference is."""
        return True

    def doubt_in_onnx(self, shape: Shape) -> str:
        """Return why ONNX's reference is no authority on this input, or "" if it is one."""
        return ""

    @classmethod
    def emit(cls, emitter: Emitter, source: Any, listed: list[Any], dims: int) -> Any:
        """Emit one of `torch_ops` with this list operand, for an op that strategies build."""
        raise NotImplementedError

    def smaller(self, shape: Shape) -> Iterator[tuple["Op", Shape]]:
        """Yield simpler arguments, each with a shape to go with it, the largest step first."""
        return iter(())

    def on_fewer_axes(self, shape: Shape) -> Iterator[tuple["Op", Shape]]:
        """Yield the same op with one axis less to work on, and a shape to go with it."""
        return iter(())
