"""Interprets IR symbolically on z3 terms, and collects the conditions for it to be defined."""

from collections import ChainMap
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final, Self

import z3

from padconform.prove.terms import Indices, NotModelled, Term

#: The semantics of one op. It gets the frame, the op, and the values of its operands.
Meaning = Callable[..., Any]
#: Attributes that MLIR keeps for its own bookkeeping. They change no op's meaning.
_BOOKKEEPING: Final = {"operandSegmentSizes", "linalg.memoized_indexing_maps"}
_TERMINATORS: Final = ("func.return", "linalg.yield", "tensor.yield", "scf.yield")


def require_known_attributes(op: Any, known: Collection[str]) -> None:
    """Raise `NotModelled` for an unknown attribute. Ignore the importer's torch.* attributes."""
    for name in sorted(set(op.attributes) - _BOOKKEEPING - set(known)):
        if not name.startswith("torch."):
            raise NotModelled(f"the attribute {name} of {op.name}")


@dataclass(frozen=True)
class OpModel:
    meaning: Meaning
    #: The attributes that `meaning` handles. An op with any other is not modelled.
    attributes: Collection[str]


@dataclass(frozen=True)
class Hazard:
    """A way in which an op could go out of bounds, or overflow its integer type."""

    #: The op, as the IR prints it.
    op: str
    #: True exactly when the op goes wrong in this way.
    broken: Term


@dataclass
class Obligations:
    """The conditions collected while a program is interpreted, which a proof must check."""

    #: The conditions of the assertions so far.
    guards: list[Term] = field(default_factory=list)
    #: Where an op goes out of bounds, or is otherwise undefined.
    hazards: list[Hazard] = field(default_factory=list)
    #: Where the model's unbounded integers would differ from 64-bit ones.
    overflows: list[Hazard] = field(default_factory=list)
    #: Where an op breaks the promise of a flag, such as `nsw`. Its result is then poison.
    poisons: list[Hazard] = field(default_factory=list)
    #: Constraints that define fresh variables. They are non-linear, so z3 first tries without them.
    definitions: list[Term] = field(default_factory=list)


@dataclass(frozen=True)
class Frame:
    """The state of one symbolic execution of a block."""

    meanings: Mapping[str, OpModel]
    obligations: Obligations
    values: ChainMap[Any, Any] = field(default_factory=ChainMap)
    #: The path condition of the block. None while an element is re-evaluated for a later op.
    reached: Term | None = field(default_factory=lambda: z3.BoolVal(True))
    #: The indices of the `linalg.generic` that the block is the body of.
    loops: Indices = ()

    def require(self, op: Any, condition: Term) -> None:
        """Record that `op` is undefined unless `condition` holds."""
        self._record_hazard(self.obligations.hazards, op, condition)

    def promise(self, op: Any, condition: Term) -> None:
        """Record that `op` gives poison unless `condition` holds."""
        self._record_hazard(self.obligations.poisons, op, condition)

    def in_64_bits(self, op: Any, number: Term) -> Term:
        """Record that `number` must fit in 64 bits, and return it."""
        self._record_hazard(
            self.obligations.overflows, op, z3.And(number >= -(2**63), number < 2**63)
        )
        return number

    def _record_hazard(self, hazards: list[Hazard], op: Any, condition: Term) -> None:
        """Record that `condition` may fail at `op`. Only earlier assertions protect the op."""
        if self.reached is not None:
            broken = z3.And(*self.obligations.guards, self.reached, z3.Not(condition))
            hazards.append(Hazard(op.get_asm(skip_regions=True).partition("\n")[0], broken))

    def inner(self, where: Term | None, loops: Indices | None = None) -> Self:
        """Return a frame for a nested block that runs only when `where` holds.

        Pass None for a block whose hazards are already recorded.
        """
        reached = None if where is None or self.reached is None else z3.And(self.reached, where)
        loops = self.loops if loops is None else loops
        return replace(self, values=self.values.new_child(), reached=reached, loops=loops)

    def run(self, block: Any, arguments: Sequence[Any] = ()) -> list[Any]:
        """Interpret the block's ops, and return the values that it yields."""
        self.values.update(zip(block.arguments, arguments, strict=True))
        for op in (view.operation for view in block):
            operands = [self.values[operand] for operand in op.operands]
            if op.name in _TERMINATORS:
                require_known_attributes(op, ())
                return operands
            if op.name not in self.meanings:
                raise NotModelled(f"the op {op.name}")
            model = self.meanings[op.name]
            require_known_attributes(op, model.attributes)
            if any(getattr(result.type, "encoding", None) is not None for result in op.results):
                raise NotModelled("a tensor with an encoding")
            returned = model.meaning(self, op, *operands)
            results = (
                returned if isinstance(returned, list) else [] if returned is None else [returned]
            )
            self.values.update(zip(op.results, results, strict=True))
        raise NotModelled("a function with more than one block")
