"""Draws seeded shapes and pad amounts, aimed at the sizes where padding tends to go wrong."""

import random
from collections.abc import Callable, Sequence
from typing import Any, Final, Literal, TypeVar

from padconform.values.numbers import with_items
from padconform.values.op import Shape

T = TypeVar("T")
DrawKind = Literal["boundary", "negative", "empty", "refused", "random"]
#: An input shape, and its pad amounts in PyTorch's order.
Geometry = tuple[Shape, tuple[int, ...]]

#: Tiny sizes, sizes around vector widths of 4, 8 and 16, and one past tiles of 32 and 64.
_SIZES: Final = (1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 33, 65)
_LEADING_SIZES: Final = (1, 2, 3)
_AMOUNTS: Final = (1, 2, "size-1")
#: One flag for each side: left, right, top, bottom, front, back. "u" pads all sides unequally.
_SIDES: Final = {
    1: ("10", "01", "11", "u"),
    2: (
        "1000",
        "0100",
        "0010",
        "0001",
        "1010",
        "0110",
        "1001",
        "0101",
        "1100",
        "0011",
        "1111",
        "u",
    ),
    3: ("000010", "000001", "101010", "010101", "110011", "001111", "111111"),
}
#: The signs of one axis's low and high pad, in a pad that crops.
_SIGNS: Final = ((1, -1), (-1, 1), (-1, -1), (0, -1), (-1, 0))
#: The smallest axis size that allows four different pad amounts.
MIN_LARGEST: Final = 5


class Sampler:
    """Deals each choice from a shuffled deck, so that a few draws already cover every value."""

    def __init__(self, seed: str, largest: int = _SIZES[-1]) -> None:
        self.random = random.Random(seed)
        self._largest = largest
        self._decks: dict[str, list[Any]] = {}

    def deal(self, deck: str, values: Sequence[T]) -> T:
        """Take the next value from the deck of this name, reshuffling `values` if it is empty."""
        if not self._decks.get(deck):
            self._decks[deck] = self.random.sample(list(values), len(values))
        value: T = self._decks[deck].pop()
        return value

    def geometry(self, kind: DrawKind, dims: int, batched: bool, smallest: int = 1) -> Geometry:
        """Draw a shape and its pads. No padded axis is shorter than `smallest`."""
        leading = tuple(self.deal(f"leading {axis}", _LEADING_SIZES) for axis in range(1 + batched))
        make: Callable[[Shape, int, int], Geometry] = getattr(self, f"_{kind}")
        return make(leading, dims, smallest)

    def _size(self, axis: int, smallest: int) -> int:
        sizes = [size for size in _SIZES if smallest <= size <= self._largest] or [smallest]
        return self.deal(f"size {axis} from {smallest}", sizes)

    def _amount(self, size: int) -> int:
        amount = self.deal("amount", _AMOUNTS)
        return min(amount, size - 1) if isinstance(amount, int) else size - 1

    def _boundary(self, leading: Shape, dims: int, smallest: int) -> Geometry:
        """Draw edge-case sizes and pads. `leading` holds the sizes of the unpadded axes."""
        sides = self.deal(f"sides {dims}", _SIDES[dims])
        if sides == "u":
            sizes = [self._size(axis, max(smallest, MIN_LARGEST)) for axis in range(dims)]
            pad = self.random.sample(range(1, min(*sizes, 12)), 2 * dims)
        else:
            sizes = [
                self._size(axis, max(smallest, 1 + ("1" in sides[2 * axis : 2 * axis + 2])))
                for axis in range(dims)
            ]
            pad = [
                self._amount(sizes[side // 2]) if flag == "1" else 0
                for side, flag in enumerate(sides)
            ]
        return (*leading, *reversed(sizes)), tuple(pad)

    def _negative(self, leading: Shape, dims: int, smallest: int) -> Geometry:
        shape, pad = self._boundary(leading, dims, max(smallest, MIN_LARGEST))
        axis = self.deal(f"cropped axis {dims}", range(dims))
        signs = self.deal("signs", _SIGNS)
        amounts = [sign * self.random.randint(1, 2) for sign in signs]
        return shape, with_items(pad, 2 * axis, *amounts)

    def _empty(self, leading: Shape, dims: int, smallest: int) -> Geometry:
        """Draw an empty batch, or negative pads that crop one axis to nothing."""
        shape, pad = self._boundary(leading, dims, max(smallest, 2))
        if dims == 1 or self.deal("emptiness", ("batch", "output")) == "batch":
            return (0, leading[-1], *shape[-dims:]), pad
        axis = self.deal(f"emptied axis {dims}", range(dims))
        return shape, with_items(pad, 2 * axis, -1, 1 - shape[-1 - axis])

    def _refused(self, leading: Shape, dims: int, smallest: int) -> Geometry:
        """Draw an input that PyTorch must reject."""
        shape, pad = self._boundary(leading, dims, max(smallest, 2))
        axis = self.deal(f"spoiled axis {dims}", range(dims))
        size = shape[-1 - axis]
        fault = self.deal(f"fault {dims}", ("equal", "beyond", "low rank", "high rank", "nothing"))
        if fault == "low rank":
            return shape[-dims:], pad
        if fault == "high rank":
            return (2, 1, *shape[-dims - 1 :]), pad
        if fault == "nothing":
            return shape, tuple(
                amount for extent in reversed(shape[-dims:]) for amount in (0, -extent)
            )
        amounts = [size + (fault == "beyond"), 0]
        return shape, with_items(pad, 2 * axis, *amounts[:: self.deal("side", (1, -1))])

    def _random(self, leading: Shape, dims: int, smallest: int) -> Geometry:
        sizes = [self.random.randint(max(smallest, 2), self._largest) for _ in range(dims)]
        pad = [self.random.randrange(size) for size in sizes for _ in range(2)]
        return (*leading, *reversed(sizes)), tuple(pad)
