"""Where padconform's files are, and how they are read and replaced."""

import os
import re
import shutil
import sys
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any, Final, TypeVar

import msgspec
import platformdirs

from padconform.values.errors import InputError, require_known

T = TypeVar("T")

_PACKAGE: Final = Path(__file__).parents[1]
#: A wheel carries the data inside the package; a checkout has it at the top.
IS_INSTALLED: Final = (_PACKAGE / "data").is_dir()
DATA: Final = _PACKAGE / "data" if IS_INSTALLED else _PACKAGE.parent.parent
CASES: Final = DATA / "cases"
BACKENDS: Final = DATA / "backends"
#: The file of known compiler faults, and the standalone folders that reproduce them.
FINDINGS: Final = CASES / "findings.toml"
REPRODUCERS: Final = DATA / "reports" / "findings"
#: The results of the published test run.
RECORD: Final = DATA / "reports" / "record"

#: Room for tens of thousands of test cases, listed one by one.
MAX_TOML_BYTES: Final = 2**23


class Table(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The base class of each TOML table that users write. An unknown key is an error."""


_WORDS: Final = {"words": True}
#: A command's arguments. A lone string with spaces is refused: it could be one word or several.
Words = Annotated[tuple[str, ...], msgspec.Meta(extra=_WORDS)]


def cache_folder() -> Path:
    return Path(os.environ.get("PADCONFORM_CACHE") or platformdirs.user_cache_dir("padconform"))


def expand(path: str | Path) -> Path:
    """Expand ~, which a shell leaves after an equals sign. Unlike pathlib's, this never raises."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def shipped(folder: Path) -> list[str]:
    """List the names of the TOML files in one of padconform's data folders."""
    return sorted(path.stem for path in folder.glob("*.toml"))


def locate(kind: str, name: str, folder: Path, relative_to: Path = Path()) -> Path:
    """Return the path for `name`: a shipped file, unless it has a slash or ends in .toml."""
    if "\0" in name:
        raise InputError(f"the {kind} {name!r} has a NUL character in its name")
    if "/" in name or name.lower().endswith(".toml"):
        return relative_to / expand(name)
    require_known(kind, name, shipped(folder))
    return folder / f"{name}.toml"


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_TOML_BYTES:
            raise InputError(f"{path} is larger than the limit of {MAX_TOML_BYTES:,} bytes")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8") from None


def read_toml(path: Path, schema: type[T], migrated: Callable[[Any], Any] = lambda same: same) -> T:
    """Read a TOML file as `schema`. `migrated` first updates a table in an older format."""
    text = read_text(path)
    try:
        table = migrated(tomllib.loads(text))
        repr(table)  # Python reads a number of any length in hexadecimal, but will not print it.
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None
    except RecursionError:
        raise InputError(f"{path} nests its lists or tables too deeply") from None
    except ValueError:
        digits = sys.get_int_max_str_digits()
        raise InputError(f"{path} has a number of more than {digits:,} digits") from None
    try:
        return msgspec.convert(_with_lists(table, msgspec.inspect.type_info(schema)), schema)
    except msgspec.ValidationError as error:
        message = str(error).replace("Object contains unknown field", "unknown key")
        raise InputError(f"{path}: {message}{_known_keys(message, schema)}") from None


def _with_lists(value: object, schema_type: msgspec.inspect.Type) -> object:
    """Return `value` with each string wrapped in a list wherever the schema wants a list."""
    inspect = msgspec.inspect
    if isinstance(schema_type, inspect.Metadata):
        is_ambiguous = isinstance(value, str) and " " in value and schema_type.extra == _WORDS
        return value if is_ambiguous else _with_lists(value, schema_type.type)
    if isinstance(schema_type, inspect.UnionType):
        non_null = [
            member for member in schema_type.types if not isinstance(member, inspect.NoneType)
        ]
        return _with_lists(value, non_null[0]) if len(non_null) == 1 else value
    if isinstance(schema_type, inspect.StructType) and isinstance(value, dict):
        field_types = {field.encode_name: field.type for field in schema_type.fields}
        return {
            key: _with_lists(item, field_types[key]) if key in field_types else item
            for key, item in value.items()
        }
    if isinstance(schema_type, inspect.CollectionType) and isinstance(value, list | str):
        return [
            _with_lists(item, schema_type.item_type)
            for item in (value if isinstance(value, list) else [value])
        ]
    return value


def _known_keys(message: str, schema: type) -> str:
    """Return a sentence listing the keys that a table takes, if the error is an unknown key."""
    if not message.startswith("unknown key"):
        return ""
    table = msgspec.inspect.type_info(schema)
    for key in re.findall(r"\.(\w+)", message.partition(" - at ")[2]):
        table = next(
            field.type for field in getattr(table, "fields", ()) if field.encode_name == key
        )
        table = getattr(table, "item_type", table)
    return f". Known keys: {', '.join(field.encode_name for field in getattr(table, 'fields', ()))}"


def make_folder(folder: Path) -> None:
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn an `OSError` into an `InputError` that names `path`."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write to {path}: {error.strerror}") from None


def not_ours(path: Path) -> InputError:
    return InputError(
        f"{path} would be lost, and padconform did not write it; choose another folder"
    )


def replace_files(contents: Mapping[Path, bytes | Path | None]) -> None:
    """Replace each of these files atomically, with bytes or a copy of a file. None removes it.

    Nothing is touched until every new file is on the disk, and the renames that follow need no
    space. A reader sees a file's old content or its new one, even if this process is killed.
    """
    temporaries = {path: path.with_name(f".{path.name}.{os.getpid()}") for path in contents}
    try:
        for path, content in contents.items():
            with writing(path):
                if isinstance(content, Path):
                    shutil.copyfile(content, temporaries[path])
                elif content is not None:
                    temporaries[path].write_bytes(content)
        for path, content in contents.items():
            with writing(path):
                if content is None:
                    path.unlink(missing_ok=True)
                else:
                    temporaries[path].replace(path)
    finally:
        for temporary in temporaries.values():
            with suppress(OSError):
                temporary.unlink()


def replace_file(path: Path, content: bytes) -> None:
    replace_files({path: content})
