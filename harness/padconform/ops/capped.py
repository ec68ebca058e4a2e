"""The idiom for inputs of any size: reflect as far as the axis allows, and replicate the rest."""

from typing import Any, Final

from padconform.ops.pad import OtherMode, Pad
from padconform.values.errors import InputError
from padconform.values.op import Entry, Shape


class Capped(OtherMode):
    key = "capped"
    title = "a pad that reflects as far as it can and replicates the rest"
    torch_ops = ()

    def validate(self, shape: Shape, entry: Entry) -> None:
        super().validate(shape, entry)
        # The entry point is how a test writes its op. Only the default, `F.pad`, is allowed here.
        if entry is not Entry.FUNCTIONAL or min(self.amounts) < 0 or len(shape) <= self.dims:
            raise InputError("capped takes no entry point or negative amount, and needs channels")

    def eager(self, torch: Any, x: Any, entry: Entry) -> Any:
        pad, amounts = torch.nn.functional.pad, enumerate(self.amounts)
        reflected = [torch.sym_min(amount, x.shape[-1 - i // 2] - 1) for i, amount in amounts]
        replicated = [amount - done for amount, done in zip(self.amounts, reflected, strict=True)]
        return pad(pad(x, reflected, mode="reflect"), replicated, mode="replicate")

    def as_python(self, entry: Entry) -> str:
        amounts = list(enumerate(self.amounts))
        mirror = [f"torch.sym_min({amount}, x.shape[{-1 - i // 2}] - 1)" for i, amount in amounts]
        rest = [f"{amount} - {mirror[i]}" for i, amount in amounts]
        inner = f'torch.nn.functional.pad(x, [{", ".join(mirror)}], mode="reflect")'
        return f'torch.nn.functional.pad({inner}, [{", ".join(rest)}], mode="replicate")'


#: It begins with a reflection pad. Sharing these properties lets that pad's known faults match it.
Capped.traits = {**Capped.traits, **{name: Pad.traits[name] for name in ("2d", "horizontal-pad-1")}}
OP: Final = Capped
