"""Where padconform's files are, and how they are read and replaced."""

import os
import re
import tomllib
from pathlib import Path
from typing import Final, TypeVar

import msgspec
import platformdirs

from padconform.values.errors import InputError, require_known

T = TypeVar("T")

_PACKAGE: Final = Path(__file__).parents[1]
#: A wheel carries the data inside the package; a checkout has it at the top.
DATA: Final = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent
CASES: Final = DATA / "cases"
BACKENDS: Final = DATA / "backends"
FINDINGS: Final = CASES / "findings.toml"

#: Room for tens of thousands of explicit cases.
MAX_TOML_BYTES: Final = 2**23


class Table(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A table of a file that users write."""


def cache_folder() -> Path:
    return Path(os.environ.get("PADCONFORM_CACHE") or platformdirs.user_cache_dir("padconform"))


def expand(path: str | Path) -> Path:
    """A shell leaves ~ alone after an equals sign. Unlike pathlib's, this never raises."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def shipped(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.toml"))


def locate(kind: str, name: str, folder: Path, relative_to: Path = Path()) -> Path:
    """A bare name means a shipped file; anything with a slash or a suffix is a path."""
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


def read_toml(path: Path, schema: type[T]) -> T:
    try:
        return msgspec.convert(tomllib.loads(read_text(path)), schema)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None
    except msgspec.ValidationError as error:
        message = str(error).replace("Object contains unknown field", "unknown key")
        raise InputError(f"{path}: {message}{_known_keys(message, schema)}") from None


def _known_keys(message: str, schema: type) -> str:
    """For an unknown key, the keys that its table does take."""
    if not message.startswith("unknown key"):
        return ""
    table = msgspec.inspect.type_info(schema)
    for key in re.findall(r"\.(\w+)", message.partition(" - at ")[2]):
        table = next(f.type for f in getattr(table, "fields", ()) if f.encode_name == key)
        table = getattr(table, "item_type", table)
    return f". Known keys: {', '.join(f.encode_name for f in getattr(table, 'fields', ()))}"


def replace_file(path: Path, content: bytes) -> None:
    """Write so that a reader, or a kill, sees the old content or the new and nothing between."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
