"""A reflection pad whose amounts are computed from the input's sizes: up to a multiple."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Final, Self

from padconform.ops.pad import Pad
from padconform.values.errors import InputError
from padconform.values.numbers import towards, whole_numbers, with_items
from padconform.values.op import Argument, Builder, Entry, Op, Shape

_TRAITS: Final = {"multiple": ("the pads are computed from the sizes", lambda op, shape: True)}


@dataclass(frozen=True)
class Multiple(Op):
    #: For each padded axis, last axis first. Its high end is padded.
    of: tuple[int, ...]

    key = "multiple"
    suite_type = str | tuple[int, ...]
    option_type = str
    option_help = "width[,height[,depth]]: pad up to a multiple of these, in place of --pad."
    absent = ()
    title = "a pad up to a multiple"
    torch_ops = (*Pad.torch_ops, "torch.aten.pad")
    built_by = Pad.built_by
    decomposes = True
    traits = _TRAITS

    @classmethod
    def parse(cls, argument: Argument) -> Self:
        return cls(
            whole_numbers(cls.key, [argument] if isinstance(argument, int) else argument, "8,8")
        )

    @property
    def argument(self) -> tuple[int, ...]:
        return self.of

    @property
    def name(self) -> str:
        return self.key

    @property
    def dims(self) -> int:
        return len(self.of)

    def _amounts(self, shape: Shape) -> list[int]:
        return [n for size, of in zip(shape[::-1], self.of, strict=False) for n in (0, -size % of)]

    def validate(self, shape: Shape, entry: Entry) -> None:
        if not 1 <= self.dims <= 3 or min(self.of) < 2 or entry is not Entry.ATEN:
            raise InputError(
                f"multiple {list(self.of)} needs 1 to 3 numbers of 2 or more, and no entry point"
            )
        added = self._amounts(shape)[1::2]
        fits = all(amount < size for amount, size in zip(added, shape[::-1], strict=False))
        if len(shape) - self.dims not in (1, 2) or not (fits and any(added)):
            raise InputError(
                f"multiple {list(self.of)} needs a shape of rank {self.dims + 1} or "
                f"{self.dims + 2} that is no multiple yet, and over half of one"
            )

    def smallest(self, shape: Shape) -> Shape:
        return shape[: -self.dims] + tuple(of // 2 + 1 for of in reversed(self.of))

    def mirrors(self, shape: Shape) -> bool:
        return any(self._amounts(shape))

    def eager(self, torch: Any, x: Any, entry: Entry) -> Any:
        return torch.nn.functional.pad(x, self._amounts(x.shape), mode="reflect")

    def as_python(self, entry: Entry) -> str:
        pads = (f"0, -x.shape[-{axis}] % {of}" for axis, of in enumerate(self.of, start=1))
        return f'torch.nn.functional.pad(x, [{", ".join(pads)}], mode="reflect")'

    @classmethod
    def emit(cls, builder: Builder, source: Any, constants: list[int], dims: int) -> Any:
        return Pad.emit(builder, source, constants, dims)

    def smaller(self, shape: Shape) -> Iterator[tuple[Op, Shape]]:
        for index, of in enumerate(self.of):
            yield from ((Multiple(with_items(self.of, index, n)), shape) for n in towards(of, 2))

    def on_fewer_axes(self, shape: Shape) -> Iterator[tuple[Op, Shape]]:
        if self.dims > 1:
            yield Multiple(self.of[:-1]), shape[: -self.dims] + shape[1 - self.dims :]


OP: Final = Multiple
