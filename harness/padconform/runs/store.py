"""Reads and writes a run's folder. docs/reference/files.md describes the files."""

import gzip
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from padconform.runs import migrate
from padconform.runs.costs import Costs
from padconform.runs.folder import (
    BENCH,
    COMPRESSED,
    FILES,
    IR,
    PREVIOUS,
    PROOFS,
    RESULTS,
    RUN,
    lock,
    require_ours,
    require_previous_ours,
)
from padconform.runs.lines import from_line, to_line
from padconform.runs.proofs import Proofs
from padconform.runs.run import FORMAT, Header, SuiteRun, devices_of
from padconform.runs.standing import standing
from padconform.runs.wording import clauses
from padconform.support.files import make_folder, not_ours, replace_file, replace_files, writing
from padconform.values.errors import InputError
from padconform.values.result import Result

T = TypeVar("T")


class _IrLine(msgspec.Struct):
    program: str
    ir: str


class _Versioned(msgspec.Struct):
    format: int


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def read_json(path: Path, schema: type[T], migrated: Callable[[Any], Any] = lambda same: same) -> T:
    try:
        return msgspec.convert(migrated(msgspec.json.decode(path.read_bytes())), schema)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is damaged: {error}") from None


def read_optional(path: Path, schema: type[T]) -> T | None:
    """Read a JSON file that a run's folder need not have."""
    return read_json(path, schema) if path.exists() else None


def _json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"


def write_json(path: Path, value: object) -> None:
    replace_file(path, _json(value))


def results_file(folder: Path) -> Path:
    compressed = (folder / COMPRESSED).exists() and not (folder / RESULTS).exists()
    return folder / (COMPRESSED if compressed else RESULTS)


def as_object(line: bytes) -> dict[str, Any]:
    return msgspec.json.decode(line, type=dict[str, Any])


def read_lines(path: Path, decode: Callable[[bytes], T]) -> Iterator[T]:
    """Yield each line of a JSON Lines file, decoded.

    A last line that a kill cut short is left out. Any other bad line is an error.
    """
    if not path.exists():
        return
    with (gzip.open if path.name == COMPRESSED else open)(path, "rb") as file:
        for line_number, line in enumerate(file, start=1):
            try:
                yield decode(line)
            except (msgspec.DecodeError, UnicodeDecodeError, InputError) as error:
                if line.endswith(b"\n") and line.strip():
                    raise InputError(f"{path}, line {line_number} is damaged: {error}") from None


def load_header(folder: Path) -> Header:
    if not (folder / RUN).is_file():
        raise InputError(f"{folder} is not a run's folder: it has no {RUN}")
    version = read_json(folder / RUN, _Versioned).format
    if version != FORMAT:
        raise InputError(f"{folder} has format {version}; this padconform reads format {FORMAT}")
    return read_json(folder / RUN, Header, migrate.header)


def load_proofs(folder: Path) -> Proofs | None:
    return read_optional(folder / PROOFS, Proofs)


def load_costs(folder: Path) -> Costs | None:
    return read_optional(folder / BENCH, Costs)


def restore_previous(folder: Path) -> None:
    """Undo the last save in `folder`, by restoring the run in its `previous` subfolder."""
    with claim(folder):
        replace_files(_files_to_copy(folder / PREVIOUS, folder))


def _files_to_copy(source: Path, target: Path) -> dict[Path, bytes | Path | None]:
    """Return the changes that make `target`'s run files equal `source`'s. None removes a file."""
    return {target / name: source / name if (source / name).exists() else None for name in FILES}


def load(folder: Path) -> SuiteRun:
    header = load_header(folder)
    migrated = partial(migrate.result, arch=header.arch, versions=header.versions)
    lines = read_lines(results_file(folder), lambda line: from_line(migrated(as_object(line))))
    results = {result.id: result for result in lines}
    header = msgspec.structs.replace(
        header,
        devices=devices_of(results.values()),
        finished=header.finished and len(results) >= header.planned,
    )
    programs = read_lines(folder / IR, msgspec.json.Decoder(_IrLine).decode)
    ir = {line.program: line.ir for line in programs}
    return SuiteRun(header, dict(sorted(results.items())), ir)


@contextmanager
def claim(folder: Path, with_previous: bool = True) -> Iterator[None]:
    """Lock `folder`, and check that a run would overwrite only files that padconform wrote."""
    with lock(folder):
        require_ours(folder)
        if with_previous:
            require_previous_ours(folder)
            if results_file(folder).name == COMPRESSED:
                raise InputError(f"{folder} holds a record; give this run another folder")
        for path in (folder, folder / PREVIOUS) if with_previous else (folder,):
            if (path / RUN).exists():
                load_header(path)  # Refuses to replace what it cannot read.
        yield


class Writer:
    """Appends results to a run's folder as they arrive. It writes nothing before the first."""

    def __init__(self, folder: Path, header: Header, kept: SuiteRun | None = None) -> None:
        """Prepare to write to `folder`. `kept` is the run there that this one continues."""
        self.folder = folder
        self.run = SuiteRun(header, *((kept.results, kept.ir) if kept else ()))
        self._continues = kept is not None
        self.started = False

    def add(self, result: Result, ir: str = "") -> None:
        program = result.cell.program  # The name of the test's IR, which all backends share.
        is_new = bool(ir) and program not in self.run.ir
        if is_new:
            self.run.ir[program] = ir
        self.run.results[result.id] = result
        if not self.started:
            self._write_all()  # Also drops a line that a kill cut short.
            return
        if is_new:
            self._append(IR, _IrLine(program, ir))
        self._append(RESULTS, to_line(result))

    def update(self, **changes: object) -> None:
        self.run.header = msgspec.structs.replace(self.run.header, **changes)
        if self.started:
            write_json(self.folder / RUN, self.run.header)

    def finish(self, **changes: object) -> SuiteRun:
        """Write the finished run in order of id, so that equal runs have equal files."""
        self.run.results = dict(sorted(self.run.results.items()))
        devices = devices_of(self.run.results.values())
        self.run.header = msgspec.structs.replace(self.run.header, **changes, devices=devices)
        # Store, as text, the reasons for which the run fails that lie in no single test.
        problems = clauses(standing(self.run).problems)
        self.run.header = msgspec.structs.replace(self.run.header, problems=problems)
        self._write_all()
        return self.run

    def _write_all(self) -> None:
        """Write all files in one step, so that a full disk leaves them and `previous` unchanged."""
        replaces = not (self.started or self._continues)
        contents = _archive_and_clear(self.folder) if replaces else {}
        programs = [_IrLine(*item) for item in sorted(self.run.ir.items())]
        contents[self.folder / IR] = msgspec.json.Encoder().encode_lines(programs)
        contents[self.folder / RESULTS] = _encode_results(self.run)
        contents[self.folder / RUN] = _json(self.run.header)
        replace_files(contents)
        self.started = True

    def _append(self, name: str, line: object) -> None:
        with writing(self.folder / name), (self.folder / name).open("ab") as file:
            file.write(msgspec.json.encode(line) + b"\n")


def _encode_results(run: SuiteRun) -> bytes:
    return msgspec.json.Encoder().encode_lines(map(to_line, run.results.values()))


def save(folder: Path, run: SuiteRun) -> None:
    with claim(folder):
        writer = Writer(folder, run.header)
        writer.run.results, writer.run.ir = run.results, run.ir
        writer.finish()


def save_compressed(folder: Path, run: SuiteRun) -> None:
    """Save a run as the record (the published run): only its header and compressed results."""
    with claim(folder, with_previous=False):
        if (folder / RESULTS).exists():
            raise InputError(f"{folder} holds a run; give the record a folder of its own")
        if (folder / COMPRESSED).exists() and not (folder / RUN).exists():
            raise not_ours(folder / COMPRESSED)
        compressed = gzip.compress(_encode_results(run), mtime=0)
        replace_files({folder / COMPRESSED: compressed, folder / RUN: _json(run.header)})


def _archive_and_clear(folder: Path) -> dict[Path, bytes | Path | None]:
    """Return the file changes that clear `folder`, copying a complete old run to `previous`.

    A run that was filtered, as with -k or --lf, does not replace an unfiltered one there.
    """
    if not (folder / RUN).exists():
        return {}
    old, previous = load_header(folder), folder / PREVIOUS
    would_replace_unfiltered = (
        old.filtered and (previous / RUN).exists() and not load_header(previous).filtered
    )
    copies: dict[Path, bytes | Path | None] = {}
    if old.finished and not would_replace_unfiltered:
        make_folder(previous)
        copies = _files_to_copy(folder, previous)
    return copies | dict.fromkeys(folder / name for name in FILES)
