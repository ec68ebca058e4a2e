"""A reflection pad whose amounts are computed from the input's sizes: up to a multiple.

`Op` documents the members. An `Entry` (entry point) is how a test writes its op: `ATEN` is the
default, and `ZEROS` pads with zeros instead, to show whether a failure needs the reflection.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Final, Self

from padconform.ops.pad import Pad, mode_of
from padconform.values.errors import InputError
from padconform.values.numbers import towards, whole_numbers, with_items
from padconform.values.op import Argument, Emitter, Entry, Op, Shape


def _as_pad(test: Callable[[Pad, Shape], bool]) -> Callable[["Multiple", Shape], bool]:
    return lambda op, shape: test(Pad(tuple(op.amounts(shape))), shape)


#: It has the named properties of the equivalent `Pad`, so the same known faults match it.
_TRAITS: Final = {name: (phrase, _as_pad(test)) for name, (phrase, test) in Pad.traits.items()} | {
    "multiple": ("the pads are computed from the sizes", lambda op, shape: True)
}


@dataclass(frozen=True)
class Multiple(Op):
    #: The multiple for each padded axis, last axis first. Only the high end is padded.
    multiples: tuple[int, ...]

    key = "multiple"
    option_help = "width[,height[,depth]]: pad up to a multiple of these, in place of --pad."
    argument_names = ("width", "height", "depth")
    title = "a pad up to a multiple"
    torch_ops = (*Pad.torch_ops, "torch.aten.pad")
    built_as = Pad.built_as  # Our lowerings emit it as a reflection.
    decomposes = True
    counts_in_recommendation = True  # Its results help to choose the lowering to recommend.
    traits = _TRAITS

    @classmethod
    def parse(cls, argument: Argument) -> Self:
        return cls(whole_numbers(cls.key, argument, "8,8"))

    @property
    def argument(self) -> tuple[int, ...]:
        return self.multiples

    @property
    def dims(self) -> int:
        return len(self.multiples)

    def amounts(self, shape: Shape) -> list[int]:
        return [
            amount
            for size, step in zip(shape[::-1], self.multiples, strict=False)
            for amount in (0, -size % step)
        ]

    def validate(self, shape: Shape, entry: Entry) -> None:
        if (
            not 1 <= self.dims <= 3
            or min(self.multiples) < 2
            or entry not in (Entry.ATEN, Entry.ZEROS)
        ):
            raise InputError(
                f"multiple {list(self.multiples)} needs 1 to 3 numbers of 2 or more, "
                "and no entry point"
            )
        label, added = f"multiple {list(self.multiples)}", self.amounts(shape)[1::2]
        if len(shape) - self.dims not in (1, 2):
            raise InputError(f"{label} needs a shape of rank {self.dims + 1} or {self.dims + 2}")
        if not any(added):
            raise InputError(f"{label} pads nothing, since the shape is a multiple already")
        for amount, size in zip(added, shape[::-1], strict=False):
            if amount >= size:
                raise InputError(
                    f"{label} would pad an axis of {size} by {amount}, "
                    "and a reflection must be shorter than its axis"
                )

    def min_input_shape(self, shape: Shape) -> Shape:
        return shape[: -self.dims] + tuple(step // 2 + 1 for step in reversed(self.multiples))

    def mirrors(self, shape: Shape) -> bool:
        return any(self.amounts(shape))

    def eager(self, torch: Any, x: Any, entry: Entry) -> Any:
        return torch.nn.functional.pad(x, self.amounts(x.shape), mode=mode_of(entry))

    def as_python(self, entry: Entry) -> str:
        pads = (
            f"0, -x.shape[-{axis}] % {step}" for axis, step in enumerate(self.multiples, start=1)
        )
        return f'torch.nn.functional.pad(x, [{", ".join(pads)}], mode="{mode_of(entry)}")'

    @classmethod
    def emit(cls, emitter: Emitter, source: Any, listed: list[Any], dims: int) -> Any:
        return Pad.emit(emitter, source, listed, dims)

    def smaller(self, shape: Shape) -> Iterator[tuple[Op, Shape]]:
        for index, step in enumerate(self.multiples):
            yield from (
                (Multiple(with_items(self.multiples, index, less)), shape)
                for less in towards(step, 2)
            )

    def on_fewer_axes(self, shape: Shape) -> Iterator[tuple[Op, Shape]]:
        if self.dims > 1:
            yield Multiple(self.multiples[:-1]), shape[: -self.dims] + shape[1 - self.dims :]


OP: Final = Multiple
