"""Describes a model's inputs in words, for both reports and error messages."""

from typing import Final

from padconform.models.reader import Origin, Source
from padconform.values.case import shape_text

#: Values come from the user, from the model's example, or from a seeded random generator.
#: Resized ones are repeated or cut to another shape.
_SOURCES: Final = {
    Source.GIVEN: "your",
    Source.EXAMPLE: "its example",
    Source.SEEDED: "seeded",
    Source.RESIZED: "resized",
}


def describe_inputs(origin: Origin | None) -> str:
    """Describe the inputs, to read after "on". `origin` is None for a subgraph of the model."""
    if origin is None:
        return "the values that reach it in the model"
    sources = " and ".join(_SOURCES[source] for source in origin.sources)
    shapes = (f"{name} {shape_text(shape) or 'scalar'}" for name, shape in origin.shapes.items())
    words = f"{sources} inputs ({', '.join(shapes)})" if sources else "no inputs"
    # `numbers` are the scalar arguments that padconform chose. A file may hold several programs.
    words += "".join(f", with arg{index} as {number}" for index, number in origin.numbers)
    words += f", in its function {origin.function}" if origin.function else ""
    return f"{words} of {origin.program}" if origin.program else words
