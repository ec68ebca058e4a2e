"""A test program as standalone PyTorch source, for a reader who does not have padconform."""

from dataclasses import dataclass, field

from padconform.values.op import Shape


@dataclass(frozen=True)
class PythonCode:
    #: Statements that define the weights.
    constants: list[str]
    #: The statements of `forward(self, x)`.
    body: list[str]
    #: The shape to export it with. A dynamic size must not be one that the export specialises on.
    traced: Shape
    #: The statements of `__init__`, if it needs one.
    setup: list[str] = field(default_factory=list)
