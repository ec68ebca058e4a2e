"""A run on disk. docs/results.md describes the files."""

import fcntl
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Final, TypeVar

import msgspec

from padconform.runs.lines import from_line, to_line
from padconform.runs.run import FORMAT, Header, SuiteRun, devices_of
from padconform.runs.standing import standing
from padconform.support.files import replace_file
from padconform.values.errors import InputError
from padconform.values.result import Result

T = TypeVar("T")

DEFAULT_OUT: Final = Path("reports/latest")
RUN: Final = "run.json"
RESULTS: Final = "results.jsonl"
IR: Final = "ir.jsonl"
PAGE: Final = "index.html"
SUMMARY: Final = "summary.md"
JUNIT: Final = "junit.xml"
BENCH: Final = "bench.json"
CHANGES: Final = "changes.json"
HISTORY: Final = "history.json"
PREVIOUS: Final = "previous"
#: All that padconform ever replaces in a run's folder. run.json goes first, and comes last.
_FILES: Final = (RUN, RESULTS, IR, PAGE, SUMMARY, JUNIT, BENCH, CHANGES, HISTORY)


class _IrLine(msgspec.Struct):
    program: str
    ir: str


class _Versioned(msgspec.Struct):
    format: int


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def read_json(path: Path, schema: type[T]) -> T:
    try:
        return msgspec.json.decode(path.read_bytes(), type=schema)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is damaged: {error}") from None


def write_json(path: Path, value: object) -> None:
    replace_file(path, msgspec.json.format(msgspec.json.encode(value)) + b"\n")


def read_lines(path: Path, read: Callable[[dict[str, Any]], T]) -> Iterator[T]:
    """A last line that a kill cut short is left out. Any other bad line is an error."""
    if not path.exists():
        return
    decoder = msgspec.json.Decoder(dict[str, Any])
    with path.open("rb") as file:
        for number, line in enumerate(file, start=1):
            try:
                yield read(decoder.decode(line))
            except (msgspec.DecodeError, UnicodeDecodeError, InputError) as error:
                if line.endswith(b"\n") and line.strip():
                    raise InputError(f"{path}, line {number} is damaged: {error}") from None


def load_header(folder: Path) -> Header:
    if not (folder / RUN).is_file():
        raise InputError(f"{folder} is not a run's folder: it has no {RUN}")
    found = read_json(folder / RUN, _Versioned).format
    if found != FORMAT:
        raise InputError(f"{folder} has format {found}; this padconform reads format {FORMAT}")
    return read_json(folder / RUN, Header)


def load(folder: Path) -> SuiteRun:
    header = load_header(folder)
    results = {result.id: result for result in read_lines(folder / RESULTS, from_line)}
    header = msgspec.structs.replace(
        header,
        devices=devices_of(results.values()),
        finished=header.finished and len(results) >= header.planned,
    )
    programs = read_lines(folder / IR, lambda line: msgspec.convert(line, _IrLine))
    ir = {line.program: line.ir for line in programs}
    return SuiteRun(header, dict(sorted(results.items())), ir)


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Make `folder`, and keep other runs out of it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}") from None
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"another run is writing to {folder}; give this one --out") from None
        if not os.access(folder, os.W_OK):
            raise InputError(f"cannot write to {folder}: permission denied")
        if (folder / RUN).exists():
            load_header(folder)  # Refuses to replace what it cannot read.
        elif foreign := [name for name in (PAGE, SUMMARY, JUNIT) if (folder / name).exists()]:
            raise InputError(f"{folder} holds no run, but has a {foreign[0]} that would be lost")
        yield
    finally:
        os.close(descriptor)


class Writer:
    """Appends results as they arrive. It touches nothing until the first one does."""

    def __init__(self, folder: Path, header: Header, kept: SuiteRun | None = None) -> None:
        """`kept` is the run in `folder` that this one continues."""
        self.folder = folder
        self.run = SuiteRun(header, *((kept.results, kept.ir) if kept else ()))
        self._continues = kept is not None
        self.started = False

    def add(self, result: Result, ir: str = "") -> None:
        self._start()
        program = result.cell.program
        if ir and program not in self.run.ir:
            self.run.ir[program] = ir
            self._append(IR, _IrLine(program, ir))
        self.run.results[result.id] = result
        self._append(RESULTS, to_line(result))

    def update(self, **changes: object) -> None:
        self.run.header = msgspec.structs.replace(self.run.header, **changes)
        if self.started:
            write_json(self.folder / RUN, self.run.header)

    def finish(self, **changes: object) -> SuiteRun:
        """Leaves the results in order of id, so that equal runs have equal files."""
        self._start()
        self.run.results = dict(sorted(self.run.results.items()))
        self._rewrite()
        header = msgspec.structs.replace(self.run.header, **changes)
        problems = standing(SuiteRun(header, self.run.results)).problems
        self.update(**changes, devices=devices_of(self.run.results.values()), problems=problems)
        return self.run

    def _start(self) -> None:
        if not self.started:
            if not self._continues:
                _set_aside(self.folder)
            self._rewrite()  # Also drops a line that a kill cut short.
            self.started = True
            self.update()

    def _rewrite(self) -> None:
        encoder = msgspec.json.Encoder()
        programs = [_IrLine(*item) for item in sorted(self.run.ir.items())]
        replace_file(self.folder / IR, encoder.encode_lines(programs))
        replace_file(
            self.folder / RESULTS, encoder.encode_lines(map(to_line, self.run.results.values()))
        )

    def _append(self, name: str, line: object) -> None:
        with (self.folder / name).open("ab") as file:
            file.write(msgspec.json.encode(line) + b"\n")


def save(folder: Path, run: SuiteRun) -> None:
    with claim(folder):
        writer = Writer(folder, msgspec.structs.replace(run.header, finished=False))
        writer.run.results, writer.run.ir = run.results, run.ir
        writer.finish(finished=run.header.finished)


def _set_aside(folder: Path) -> None:
    """Clear the way for a new run. A complete old one is first copied to `previous`.

    A few cells picked with -k or --lf do not push a whole suite out of there.
    """
    if not (folder / RUN).exists():
        return
    old, previous = load_header(folder), folder / PREVIOUS
    displaces_whole = (
        old.filtered and (previous / RUN).exists() and not load_header(previous).filtered
    )
    if old.finished and not displaces_whole:
        previous.mkdir(exist_ok=True)
        _clear(previous)
        for name in reversed(_FILES):
            if (folder / name).exists():
                shutil.copyfile(folder / name, previous / name)
    _clear(folder)


def _clear(folder: Path) -> None:
    for name in _FILES:
        (folder / name).unlink(missing_ok=True)
