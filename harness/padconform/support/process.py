"""Runs code in a child process with a timeout, so that a crash or a hang ends only one test.

A `Helper` calls the methods of one module's `Service` in a child. The child is forked from a fork
server that has the module imported already, so a clean process after a crash costs milliseconds
instead of another import of torch. The fork server runs no code under test. It kills the child's
whole process group when told to, or when its owner's socket closes, which is why even `kill -9` on
a run leaves nothing behind.
"""

import contextlib
import faulthandler
import fcntl
import gc
import importlib
import mmap
import os
import pickle
import platform
import re
import resource
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import GeneratorType, SimpleNamespace
from typing import IO, Any, Final, Generic, NoReturn, TypeVar, TypeVarTuple, cast

from padconform.values.errors import InputError
from padconform.values.stopped import Stopped, machine_fault, own_fault
from padconform.values.verdict import Outcome

#: For importing torch on a cold, busy machine. It is not part of any step's own deadline.
STARTUP_SECONDS: Final = 600
#: How much of a child's output is read at once. A failing compiler can print whole modules.
MAX_OUTPUT_BYTES: Final = 2**22
#: Finds the first error in output that is too long to read whole.
_ERROR: Final = re.compile(rb"error: |LLVM ERROR|Assertion |UNREACHABLE|Stack dump|Fatal Python")

#: For GLIBC_TUNABLES. Faulting a large tensor in, page by page, takes longer than padding it.
HUGE_PAGES: Final = "glibc.malloc.hugetlb=1"

Api = TypeVar("Api")
Args = TypeVarTuple("Args")
T = TypeVar("T")

# Requests to the fork server: fork a child, kill and reap it, or run a method in the server.
_FORK: Final = b"f"
_REAP: Final = b"r"
_PREPARE: Final = b"p"
_BOOT: Final = (
    "import sys; from padconform.support.process import _serve_forks; _serve_forks(*sys.argv[1:])"
)


def require_linux() -> None:
    if not sys.platform.startswith("linux"):
        raise InputError(
            f"running cells needs Linux, and this is {platform.system()}. A Linux container will "
            "do. The commands report, diff and merge work here"
        )


def describe_exit(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    names = {member.value: member.name for member in signal.Signals}
    return f"killed by {names.get(-status, f'signal {-status}')}"


def fatal_signal(status: int) -> int:
    """Return the signal that an exit status stands for, or 0 if there is none.

    A shell wrapper reports signal N as status 128 + N, and pip's Python wrapper as 256 - N.
    """
    for number in (-status, status - 128, 256 - status):
        if 0 < number < signal.SIGRTMIN and status != 255:
            return number
    return 0


@dataclass(frozen=True, slots=True)
class _ForkServer:
    process: subprocess.Popen[bytes]
    control: socket.socket
    output: IO[bytes]
    #: The methods that it has run for `Helper.prepare`.
    prepared: set[str] = field(default_factory=set)


class _Channel:
    """Sends pickles over a socket without extra copies, since test inputs run to megabytes."""

    def __init__(self, end: socket.socket) -> None:
        self.end = end
        self._reader = end.makefile("rb")

    def send(self, message: object) -> None:
        # A large array goes from its own memory to the socket, with no copy between.
        pickle.dump(message, SimpleNamespace(write=self.end.sendall), pickle.HIGHEST_PROTOCOL)

    def receive(self) -> Any:
        return pickle.load(self._reader)

    def close(self) -> None:
        self._reader.close()
        self.end.close()


class Helper(Generic[Api]):
    """Runs the `Service` class of `module` in a child. A crash or a hang raises `Stopped`.

    The service implements the protocol `Api`, through which calls are named and type-checked
    without importing the module. The fork server makes it once, before any fork.
    """

    def __init__(
        self, module: str, *, env: Mapping[str, str] | None = None, path: Sequence[Path] = ()
    ) -> None:
        self._module = module
        self._env = dict(env or {})
        self._path = path
        self._fork_server: _ForkServer | None = None
        self._child: _Channel | None = None
        self._child_id = 0

    def start(self) -> _ForkServer:
        """Begin importing the module, without waiting for it."""
        if self._fork_server is None:
            ours, theirs = socket.socketpair()
            output = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
            # The file is emptied before each call, and writers must follow it back to the start.
            fcntl.fcntl(output, fcntl.F_SETFL, os.O_APPEND)
            python_path = [*self._path, Path(__file__).parents[2], os.environ.get("PYTHONPATH")]
            with theirs:
                # -u: MLIR's assertions print with C's `puts` and abort without flushing.
                process = subprocess.Popen(
                    [sys.executable, "-u", "-P", "-c", _BOOT, self._module, str(theirs.fileno())],
                    env={
                        **os.environ,
                        **self._env,
                        "OPENBLAS_NUM_THREADS": "1",
                        "PYTHONPATH": os.pathsep.join(map(str, filter(None, python_path))),
                    },
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    pass_fds=[theirs.fileno()],
                    start_new_session=True,
                )
            ours.settimeout(STARTUP_SECONDS)
            self._fork_server = _ForkServer(process, ours, output)
        return self._fork_server

    def prepare(self, method: Callable[[Api, *Args], None], *args: *Args) -> None:
        """Have the fork server itself call a method, once, so that no later child has to."""
        prepared = self.start().prepared
        if method.__name__ not in prepared:
            self.reset()
            self._open(_PREPARE, (method.__name__, args)).close()
            prepared.add(method.__name__)

    def call(self, timeout: float, method: Callable[[Api, *Args], T], *args: *Args) -> T:
        """Call a method in the child, and return its result. The child is reused until `reset`."""
        (value,) = self._answers(timeout, method, args)
        return cast(T, value)

    def stream(
        self, timeout: float, method: Callable[[Api, *Args], Iterator[T]], *args: *Args
    ) -> Iterator[T]:
        """Yield what a generator yields. Each item has `timeout` seconds to arrive."""
        return self._answers(timeout, method, args)

    def _answers(
        self, timeout: float, method: Callable[..., object], args: object
    ) -> Iterator[Any]:
        """Yield each value that the child sends. Its last message holds an exception, or None."""
        child = self._child = self._child or self._open(_FORK)
        self.start().output.truncate(0)
        finished = False
        try:
            child.end.settimeout(timeout)
            child.send((method.__name__, args))
            while True:
                finished, value = child.receive()
                if not finished:
                    yield value
                elif value is None:
                    return
                else:
                    raise value
        except TimeoutError:
            message = f"no answer within {timeout:g} s"
            raise Stopped(Outcome.TIMEOUT, message, self._output()) from None
        except (EOFError, ConnectionError, pickle.UnpicklingError):
            output = self._output()
            raise Stopped(Outcome.CRASH, describe_exit(self.reset()), output) from None
        finally:
            if not finished:
                self.reset()

    def grown_by(self) -> int:
        """Return how many more bytes of memory the child holds than the fork server does."""
        if self._child is None:
            return 0
        pids = self._child_id, self.start().process.pid
        child, server = (int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids)
        return (child - server) * resource.getpagesize()

    def reset(self) -> int:
        """End the child and all that it started; return its exit status."""
        if self._child is None or self._fork_server is None:
            return 0
        child, self._child = self._child, None
        with contextlib.closing(child):
            answer = self._ask(_REAP)
        if not answer:
            self.close()
        return int(answer or -signal.SIGKILL)

    def close(self) -> None:
        server, self._fork_server = self._fork_server, None
        if server is None:
            return
        child, self._child = self._child, None
        with contextlib.suppress(OSError):
            server.control.shutdown(socket.SHUT_RDWR)  # Another thread may be waiting on it.
        server.control.close()
        if child is None:
            server.process.terminate()  # It may still be importing.
        else:
            child.close()
        server.process.wait()
        server.output.close()

    def _open(self, request: bytes, message: object = None) -> _Channel:
        """Open a channel that holds `message` already, and hand the fork server its other end."""
        ours, theirs = socket.socketpair()
        with ours, theirs:
            if message:
                ours.sendall(pickle.dumps(message))
            if not (answer := self._ask(request, theirs.fileno())):
                output = self._output()
                self.close()
                cause = output.strip().rpartition("\n")[2]
                raise machine_fault(f"{self._module} did not start: {cause}", output)
            self._child_id = int(answer) if request == _FORK else 0
            return _Channel(ours.dup())

    def _ask(self, request: bytes, *descriptors: int) -> bytes:
        """Send the fork server a request, and return its answer, or no bytes if it is gone."""
        control = self.start().control
        try:
            socket.send_fds(control, [request], descriptors)
            return control.recv(32)
        except OSError:
            return b""

    def _output(self) -> str:
        return read_output(self.start().output)


def read_output(output: IO[bytes]) -> str:
    """Read a child's output. If it is long, read from its first error's line, or else its end."""
    start, size = 0, os.fstat(output.fileno()).st_size
    if size > MAX_OUTPUT_BYTES:
        with mmap.mmap(output.fileno(), size, access=mmap.ACCESS_READ) as whole:
            error_at = next((match.start() for match in _ERROR.finditer(whole)), None)
            start = (
                size - MAX_OUTPUT_BYTES
                if error_at is None
                else max(whole.rfind(b"\n", 0, error_at) + 1, error_at - 500)
            )
    return os.pread(output.fileno(), MAX_OUTPUT_BYTES, start).decode(errors="replace")


def _serve_forks(module_name: str, descriptor: str) -> NoReturn:
    """Run the fork server: import the module, then serve requests until the owner is gone."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    faulthandler.enable()
    control = socket.socket(fileno=int(descriptor))
    control.setblocking(True)
    with _gc_frozen():
        service = importlib.import_module(module_name).Service()
    with contextlib.suppress(ConnectionError):
        while (request := socket.recv_fds(control, 1, 1))[1]:
            end = socket.socket(fileno=request[1][0])
            (_prepare if request[0] == _PREPARE else _watch_child)(service, _Channel(end), control)
    os._exit(0)


@contextlib.contextmanager
def _gc_frozen() -> Iterator[None]:
    """Freeze the block's objects, so that a child's garbage collector does not copy their pages."""
    gc.disable()
    yield
    gc.freeze()
    gc.enable()


def _prepare(service: object, channel: _Channel, control: socket.socket) -> None:
    with contextlib.closing(channel):
        method, args = channel.receive()
    with _gc_frozen():
        getattr(service, method)(*args)
    control.sendall(_PREPARE)


def _watch_child(service: object, channel: _Channel, control: socket.socket) -> None:
    """Fork a child to serve `channel`. When told to, kill its group and report its status."""
    scratch = tempfile.mkdtemp(prefix="padconform-")
    if (pid := os.fork()) == 0:
        control.close()
        os.setpgid(0, 0)
        channel.end.set_inheritable(False)
        tempfile.tempdir = os.environ["TMPDIR"] = scratch
        _serve(service, channel)
    os.setpgid(pid, pid)
    channel.close()
    try:
        control.sendall(str(pid).encode())
        control.recv(1)
    finally:
        os.killpg(pid, signal.SIGKILL)
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        shutil.rmtree(scratch, ignore_errors=True)
    control.sendall(str(status).encode())


def _serve(service: object, connection: _Channel) -> NoReturn:
    """Serve calls in the child: send (False, value) for each result, then (True, error or None)."""
    try:
        while True:
            method, args = connection.receive()
            stopped = None
            try:
                value = getattr(service, method)(*args)
                for item in value if isinstance(value, GeneratorType) else [value]:
                    connection.send((False, item))
            except Stopped as error:
                stopped = error
            except Exception as error:
                stopped = own_fault(error)
            value = item = None  # Free any tensors now, as the next call may be a long way off.
            del args
            connection.send((True, stopped))
    finally:
        os._exit(1)
