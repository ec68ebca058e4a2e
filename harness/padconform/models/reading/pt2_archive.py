"""Reads the programs of a .pt2 without running its code, and writes a copy with other programs."""

import io
import json
import re
import shutil
import zipfile
from collections import namedtuple
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, Final

import torch
from torch._export.serde.serialize import SerializedArtifact, deserialize, serialize
from torch.export import ExportedProgram
from torch.export.pt2_archive import PT2ArchiveReader
from torch.export.pt2_archive._package import load_pt2
from torch.utils import _pytree as pytree

from padconform.models.file import FIX_MARK, HOW_TO_EXPORT
from padconform.models.reader import Unreadable
from padconform.models.reading.pt2_code import code_in, code_in_examples
from padconform.support.text import first_line

_UNREGISTERED: Final = re.compile(r"Deserializing (\S+) in pytree is not registered")
#: The one program of an archive of torch 2.7 or older, and its pickles.
_LEGACY_PROGRAM: Final = "serialized_exported_program.json"
_LEGACY_PICKLES: Final = [
    f"serialized_{part}.pt" for part in ("state_dict", "constants", "example_inputs")
]
_PICKLES: Final = re.compile(r"data/(sample_inputs|weights|constants)/.*\.pt", re.I | re.S)
_PAYLOADS: Final = re.compile(r"(data/(weights|constants))/.*_config\.json", re.I | re.S)

Read = Callable[[str], bytes]


def other_kind_of_zip(path: Path) -> str:
    """Describe a zip file that is not a .pt2, or return "" for a .pt2."""
    try:
        with zipfile.ZipFile(path) as archive:
            names = {name.rpartition("/")[2] for name in archive.namelist()}
    except zipfile.BadZipFile:
        return "a truncated or damaged archive: copy it again"
    if names & {"archive_format", _LEGACY_PROGRAM}:
        return ""
    if "constants.pkl" in names:
        return "TorchScript, which torch-mlir no longer imports"
    if "data.pkl" in names:
        return "a state_dict or another torch.save, which has no exported program"
    return "a zip file that torch.export did not write"


def load_programs(path: Path, trusted: bool) -> dict[str, ExportedProgram]:
    """Load each program, by its name. Unless it is `trusted`, none of the file's code is run."""
    while True:
        try:
            if programs := _load(path, trusted):
                return programs
            raise Unreadable(f"{path} holds no exported program. {HOW_TO_EXPORT}")
        except (MemoryError, Unreadable):
            raise
        except Exception as error:
            cause = str(error).strip()
        if not (container := _UNREGISTERED.search(cause)):
            raise Unreadable(
                f"torch {torch.__version__} cannot load {path}: {first_line(cause)}\n"
                f"It must be whole, saved by this torch or an older one, and use no op or class "
                f"from another package. {HOW_TO_EXPORT}"
            )
        _register_placeholder(container[1])


def _load(path: Path, trusted: bool) -> dict[str, ExportedProgram]:
    """Check each entry, through the same reader that torch then uses, and load the programs."""
    with zipfile.ZipFile(path) as old:
        if _LEGACY_PROGRAM in old.namelist():
            _check(path, trusted, old.read, [_LEGACY_PROGRAM], _LEGACY_PICKLES, [])
            entries = map(old.read, [_LEGACY_PROGRAM, *_LEGACY_PICKLES])
            return {"model": deserialize(SerializedArtifact(*entries))}
    with path.open("rb") as file:
        reader = PT2ArchiveReader(file)
        names = reader.get_file_names()
        programs = [name for name in names if name.startswith("models/")]
        pickles = list(filter(_PICKLES.fullmatch, names))
        code = [(name, "compiled code") for name in names if name.startswith("data/aotinductor/")]
        for config in filter(None, map(_PAYLOADS.fullmatch, names)):
            programs.append(config[0])
            for payload in json.loads(reader.read_bytes(config[0]))["config"].values():
                entry = f"{config[1]}/{payload['path_name']}"
                if not payload["path_name"].startswith(("weight_", "tensor_")):
                    code.append((entry, "a pickled object"))
                elif payload["use_pickle"]:
                    pickles.append(entry)
        _check(path, trusted, reader.read_bytes, programs, pickles, code)
        file.seek(0)
        return dict(load_pt2(file).exported_programs)


def _check(
    path: Path,
    trusted: bool,
    read: Read,
    programs: list[str],
    pickles: list[str],
    code: list[tuple[str, str]],
) -> None:
    """Refuse an archive for another device, or an untrusted one with code.

    `programs` names the archive's JSON entries, and `pickles` those that `torch.save` wrote. `code`
    lists other entries already known to hold code, each with a description.
    """
    stored = {name: json.loads(read(name)) for name in programs}
    for device in (device for program in stored.values() for device in _devices(program)):
        if device not in ("cpu", "meta"):
            raise Unreadable(
                f"{path} was exported on the device {device!r}, and padconform runs it on the CPU. "
                'Save it again after torch.export.passes.move_to_device_pass(program, "cpu")'
            )
    for program in stored.values():
        _register_named_tuples(program)
    if trusted:
        return
    code += [(name, what) for name, program in stored.items() for what in code_in(program)]
    code += [(name, what) for name in pickles for what in _code_in_pickle(read(name))]
    for entry, what in code:
        hint = ", or save it after program.example_inputs = None" if "_inputs" in entry else ""
        raise Unreadable(
            f"{path} was not loaded, because that could run its code: {entry} holds {what}. "
            f"If you trust the file, give --trust{hint}"
        )


def _devices(stored: Any) -> Iterator[str]:
    if isinstance(stored, dict) and stored.keys() == {"type", "index"}:
        yield stored["type"]
    elif isinstance(stored, dict | list):
        for item in stored.values() if isinstance(stored, dict) else stored:
            yield from _devices(item)


def _code_in_pickle(content: bytes) -> Iterator[str]:
    """Describe what a pickle holds beyond tensors and plain containers."""
    try:
        loaded = torch.load(io.BytesIO(content), weights_only=True) if content else ()
    except MemoryError:
        raise
    except Exception as error:
        named = re.search(r"GLOBAL (\S+)", str(error))
        yield f"a pickle of {named[1] if named else 'more than tensors'}"
    else:
        yield from code_in_examples(loaded)


def _register_placeholder(name: str) -> None:
    """Register a container of inputs or outputs, such as a dataclass. Only its leaves matter."""
    cls = type(name, (list,), {})
    pytree.register_pytree_node(
        cls,
        lambda container: (list(container), container.context),
        partial(_unflatten, cls),
        serialized_type_name=name,
        flatten_with_keys_fn=lambda container: (
            [(pytree.SequenceKey(index), leaf) for index, leaf in enumerate(container)],
            container.context,
        ),
    )


def _register_named_tuples(program: Any) -> None:
    """Register a placeholder for each named tuple of a program, whose own class is not here."""
    tuples = program.get("graph_module", {}).get("treespec_namedtuple_fields", {})
    for name in tuples.keys() - pytree.SERIALIZED_TYPE_TO_PYTHON_TYPE.keys():
        cls: Any = namedtuple("StandIn", tuples[name]["field_names"])  # type: ignore[misc]
        pytree._register_namedtuple(cls, serialized_type_name=name)


def _unflatten(cls: type, leaves: Any, context: object) -> object:
    container = cls(leaves)
    container.context = context
    return container


def write_copy(source: Path, out: Path, programs: Mapping[str, ExportedProgram]) -> None:
    """Copy an archive with these programs in it. Every other entry keeps its bytes."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(out, "w") as new:
        is_legacy = _LEGACY_PROGRAM in old.namelist()
        root = old.namelist()[0].partition("/")[0]
        replaced = {
            _LEGACY_PROGRAM if is_legacy else f"{root}/models/{name}.json": _as_json(program)
            for name, program in programs.items()
        }
        # An empty entry marks the copy as padconform's own, which it may overwrite later.
        replaced[f"extra_files/{FIX_MARK}" if is_legacy else f"{root}/extra/{FIX_MARK}"] = b""
        for entry in (entry for entry in old.infolist() if entry.filename not in replaced):
            with old.open(entry) as stored, new.open(entry.filename, "w", force_zip64=True) as copy:
                shutil.copyfileobj(stored, copy)
        for name, content in replaced.items():
            new.writestr(name, content)


def _as_json(program: ExportedProgram) -> bytes:
    parts = ("state_dict", "constants", "example_inputs")
    options: dict[str, Any] = {f"serialize_{part}": False for part in parts}
    return serialize(program, **options).exported_program
