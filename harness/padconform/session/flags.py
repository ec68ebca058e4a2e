"""Groups of options, declared once as dataclasses, for pytest and for the command line alike."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Annotated, Any, TypeVar, get_args, get_origin

T = TypeVar("T")


@dataclass(frozen=True)
class Flag:
    """Marks a dataclass field as a command-line option. An unmarked field is a nested group."""

    help: str
    metavar: str | None = None
    #: Its names on the command line, if they do not follow from the field's name.
    names: tuple[str, ...] = ()
    #: Whether it is pytest's own or xdist's, so that padconform's plugin does not add it.
    pytests_own: bool = False


@dataclass(frozen=True)
class Option:
    """One field of a group."""

    name: str
    type: Any
    default: Any
    flag: Flag

    @property
    def names(self) -> tuple[str, ...]:
        return self.flag.names or (f"--{self.name.replace('_', '-')}",)


def _members(group: Any) -> Iterator[tuple[str, Any]]:
    """Yield each field's name, with its `Option` or its group."""
    for field in fields(group):
        if get_origin(field.type) is Annotated:
            value_type, flag = get_args(field.type)
            yield field.name, Option(field.name, value_type, field.default, flag)
        else:
            yield field.name, field.type


def options_of(group: type) -> Iterator[Option]:
    for _, member in _members(group):
        yield from [member] if isinstance(member, Option) else options_of(member)


def filled(group: type[T], values: Mapping[str, Any]) -> T:
    """Build `group` from the values of its options by name. A missing one keeps its default."""
    return group(
        **{
            name: values.get(name, member.default)
            if isinstance(member, Option)
            else filled(member, values)
            for name, member in _members(group)
        }
    )


def words_of(group: object) -> list[str]:
    """Return the command-line arguments that give a group these values again."""
    words = []
    for name, member in _members(group):
        value = getattr(group, name)
        if not isinstance(member, Option):
            words += words_of(value)
        elif isinstance(value, bool):
            words += [member.names[0]] if value else []
        elif value is not None:
            values = value if isinstance(value, list | tuple) else [value]
            words += [f"{member.names[0]}={item}" for item in values]
    return words
