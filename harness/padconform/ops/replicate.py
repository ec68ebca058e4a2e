"""Replicate padding, which repeats the edge."""

from typing import Final

from padconform.ops.pad import OtherMode
from padconform.rewrite.modes import REPLICATE


class Replicate(OtherMode):
    key = mode = REPLICATE
    title = "a replicate pad"
    torch_ops = tuple(f"torch.aten.replication_pad{dims}d" for dims in (1, 2, 3))
    aten_op = "replication_pad{}d"


OP: Final = Replicate
