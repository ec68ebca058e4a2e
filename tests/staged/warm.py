"""Imports the toolchain once for all the commands that the tests start, where each would take 8 s.

A helper process hands its socket, output and environment to a server that has its module imported.
The first such helper starts that server. The server forks, and the fork does the helper's work.
The helper lasts as long as that fork does.
"""

import fcntl
import json
import os
import socket
import sys
import zlib

#: Says where the servers are. A test that blanks it gets helpers that import for themselves.
VARIABLE = "STAGED_WARM_HELPERS"
#: These share a server.
WITH_TORCH = ["padconform.cells.frontend_service", "padconform.models.service"]
#: A helper with another copy of one of these on its path must import for itself.
IMPORTED = ("torch", "torch_mlir", "iree")


def allow(folder, harness):
    """Lets helpers start servers. Those keep their sockets in `folder`, and end with pytest."""
    path = f"{harness}{os.pathsep}{os.environ['PYTHONPATH']}"
    usual = {**os.environ, "PYTHONPATH": path, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    os.environ[VARIABLE] = json.dumps([folder, sys.executable, os.getpid(), usual])


def _packages(environment):
    folders = dict.fromkeys(environment.get("PYTHONPATH", "").split(os.pathsep))
    return list(filter(os.path.exists, (f"{x}/{name}" for x in folders for name in IMPORTED)))


def hand_over(module, descriptor):
    """Returns only if no server can have what this helper would import."""
    if not os.environ.get(VARIABLE):
        return
    folder, python, owner, usual = json.loads(os.environ[VARIABLE])
    if (python, _packages(usual)) != (sys.executable, _packages(os.environ)):
        return
    # A process cannot change these once it has started. Only a runtime loads drivers.
    names = ["GLIBC_TUNABLES", *(["LD_LIBRARY_PATH"] if module.endswith("_runtime") else [])]
    fixed = {name: os.environ[name] for name in names if name in os.environ}
    modules = WITH_TORCH if module in WITH_TORCH else [module]
    address = f"{folder}/{zlib.crc32(repr((modules, fixed)).encode())}"
    with socket.socket(socket.AF_UNIX) as server:
        with open(f"{folder}/lock", "w") as lock:  # noqa: PTH123
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not os.path.exists(address):  # noqa: PTH110
                _start(address, owner, modules, usual | fixed)
        server.connect(address)
        socket.send_fds(server, [b"."], [1, descriptor])
        os.close(descriptor)
        server.sendall(json.dumps([module, os.getcwd(), dict(os.environ)]).encode())  # noqa: PTH109
        server.shutdown(socket.SHUT_WR)
        server.recv(1)
    os._exit(0)


def _start(address, owner, modules, environment):
    import subprocess

    with socket.socket(socket.AF_UNIX) as listening:
        listening.bind(address)
        listening.listen()
        subprocess.Popen(
            [sys.executable, "-u", "-P", __file__, str(owner), *modules],
            env=environment,
            cwd="/",
            stdin=listening,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )


def _serve(listening, owner, modules):
    import gc
    import importlib
    import select
    import signal

    gc.disable()
    first, *_ = map(importlib.import_module, [*modules, "padconform.support.process"])
    if modules[0].endswith((".jit", ".solver")):
        first.Service()  # It imports the bindings of MLIR's dialects.
    if modules == WITH_TORCH:
        importlib.import_module("torch._inductor.ir")  # Saving an archive imports it.
        service = first.Service()
        for load in (service.load_lowering, service.load_turbine, service.load_onnx):
            load()
        first.Service._warm_up = lambda *_, **__: None  # Each fork is warm already.
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    while owner not in select.select([owner, listening], [], [])[0]:
        with listening.accept()[0] as helper:
            if os.fork() == 0:
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                listening.close()
                _become(helper)


def _become(helper):
    import tempfile
    from importlib.machinery import PathFinder

    from sitecustomize import stage_faults

    try:
        output, control = socket.recv_fds(helper, 1, 2)[1]
        module, folder, environment = json.load(helper.makefile())
        for standard, descriptor in enumerate([os.open(os.devnull, os.O_RDONLY), output, output]):
            os.dup2(descriptor, standard)
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(environment)
        tempfile.tempdir = None
        sys.path[:0] = environment["PYTHONPATH"].split(os.pathsep)
        if PathFinder.find_spec("padconform").origin != sys.modules["padconform"].__file__:
            for name in [name for name in sys.modules if name.partition(".")[0] == "padconform"]:
                del sys.modules[name]  # So that the helper's own copy is imported.
        from padconform.support.process import _serve_forks

        stage_faults(module)
        _serve_forks(module, control)
    finally:
        os._exit(1)


if __name__ == "__main__":
    _serve(socket.socket(fileno=os.dup(0)), os.pidfd_open(int(sys.argv[1])), sys.argv[2:])
    os._exit(0)  # Or IREE's bindings list all that gc.freeze() kept.
