"""Turns option groups (dataclasses) into Typer parameters, and holds shared output helpers."""

import inspect
import sys
from collections.abc import Callable, Sequence
from dataclasses import is_dataclass
from typing import Annotated, Any, cast, get_args

import msgspec
from typer import Option

from padconform.cells.toolchain import Toolchain
from padconform.session.flags import filled, options_of
from padconform.support.text import printable

Json = Annotated[bool, Option("--json", help="Print JSON, one object a line.")]
Budget = Annotated[
    float,
    Option(min=0, metavar="SECONDS", help="How long to shrink the case. Its IR gets half as long."),
]


class OmittedOptions:
    """An annotation that names the options of a group that a command leaves out."""

    def __init__(self, *names: str) -> None:
        self.names = names


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Wrap `command` for Typer, spreading each parameter that is a group into its options."""
    groups: dict[str, type] = {}
    parameters, ungrouped_names = [], []
    for parameter in inspect.signature(command).parameters.values():
        keyword = parameter.replace(kind=parameter.KEYWORD_ONLY)
        base, marker = (*get_args(parameter.annotation), None, None)[:2]
        group, left_out = (
            (base, marker.names)
            if isinstance(marker, OmittedOptions)
            else (parameter.annotation, ())
        )
        if not (isinstance(group, type) and is_dataclass(group)):
            parameters.append(keyword)
            ungrouped_names.append(parameter.name)
            continue
        groups[parameter.name] = group
        for spec in options_of(group):
            if spec.name not in left_out:
                option = Option(*spec.names, metavar=spec.flag.metavar, help=spec.flag.help)
                annotation = cast(Any, Annotated)[spec.type, option]
                parameters.append(
                    keyword.replace(name=spec.name, annotation=annotation, default=spec.default)
                )

    def spread(**values: Any) -> None:
        # The command's own parameter may have the name of an option that it leaves out.
        ungrouped = {name: values.pop(name) for name in ungrouped_names}
        command(**ungrouped, **{name: filled(group, values) for name, group in groups.items()})

    spread.__name__, spread.__doc__ = command.__name__, command.__doc__
    spread.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    spread.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return spread


def announce(toolchain: Toolchain, releases: Sequence[str] = ()) -> None:
    """Report that the toolchain is loading, start it, and print the versions in use."""
    progress("Loading PyTorch, torch-mlir and IREE, which takes some seconds.")
    toolchain.frontend.start()
    progress(f"Using {toolchain.environment_with(releases).banner}")


def progress(line: str) -> None:
    """Print a line to standard error, so that standard output holds only the result."""
    print(printable(line), file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    print(msgspec.json.encode(value).decode(), flush=True)
