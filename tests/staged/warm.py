"""Imports the toolchain once for all the commands that the tests start, where each would take 8 s.

A helper process hands its socket, output and environment to a server that has its module imported.
The server forks, and the fork does the helper's work. The helper lasts as long as that fork does.
"""

import json
import os
import socket
import sys

#: Names the servers. A test that blanks it gets helpers that import for themselves.
VARIABLE = "STAGED_WARM_HELPERS"
FRONTEND, MODELS = "padconform.cells.frontend_service", "padconform.models.service"
#: A helper with another copy of one of these on its path must import for itself.
IMPORTED = ("padconform", "torch", "torch_mlir", "iree")


def _key(module, environment):
    """What a process cannot change once it has started."""
    folders = environment.get("PYTHONPATH", "").split(os.pathsep)
    packages = [f"{folder}/{name}" for folder in dict.fromkeys(folders) for name in IMPORTED]
    drivers = module not in (FRONTEND, MODELS) and environment.get("LD_LIBRARY_PATH")
    fixed = [environment.get("GLIBC_TUNABLES"), drivers, *filter(os.path.exists, packages)]
    return json.dumps([sys.executable, module, *fixed])


def start(folder, harness):
    """The servers. Each imports nothing until it is first needed, and ends with its input."""
    import subprocess

    from padconform.execute.runtime import POISONED_HEAP, RUNTIME_SERVICE
    from padconform.support.process import HUGE_PAGES

    usual = os.environ | {"PYTHONPATH": f"{harness}{os.pathsep}{os.environ['PYTHONPATH']}"}
    huge, servers, addresses = {"GLIBC_TUNABLES": HUGE_PAGES}, [], {}
    for served in (
        {FRONTEND: huge, MODELS: huge},
        {RUNTIME_SERVICE: POISONED_HEAP},
        {"padconform.execute.services.jit": huge},
    ):
        address = f"{folder}/{len(servers)}"
        addresses |= {_key(module, usual | own): address for module, own in served.items()}
        threads = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
        with socket.socket(socket.AF_UNIX) as listening:
            listening.bind(address)
            listening.listen()
            server = subprocess.Popen(
                [sys.executable, "-u", "-P", __file__, str(listening.fileno()), *served],
                env=usual | threads | next(iter(served.values())),
                stdin=subprocess.PIPE,
                pass_fds=[listening.fileno()],
                start_new_session=True,
            )
        servers.append(server)
    os.environ[VARIABLE] = json.dumps(addresses)
    return servers


def hand_over(module, descriptor):
    """Returns only if no server has what this helper would import."""
    address = json.loads(os.environ.get(VARIABLE) or "{}").get(_key(module, os.environ))
    if not address:
        return
    with socket.socket(socket.AF_UNIX) as server:
        server.connect(address)
        socket.send_fds(server, [b"."], [1, descriptor])
        os.close(descriptor)
        server.sendall(json.dumps([module, os.getcwd(), dict(os.environ)]).encode())  # noqa: PTH109
        server.shutdown(socket.SHUT_WR)
        server.recv(1)
    os._exit(0)


def _serve(listening, modules):
    import gc
    import importlib
    import select
    import signal

    while sys.stdin not in select.select([sys.stdin, listening], [], [])[0]:
        if modules[0] not in sys.modules:
            first, *_ = map(importlib.import_module, modules)
            if modules[0] == FRONTEND:
                first.Service().load_lowering()
            gc.freeze()
            signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        with listening.accept()[0] as helper:
            if os.fork() == 0:
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                listening.close()
                _become(helper)


def _become(helper):
    import tempfile

    from sitecustomize import stage_faults

    from padconform.support.process import _serve_forks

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
        stage_faults(module)
        _serve_forks(module, control)
    finally:
        os._exit(1)


if __name__ == "__main__":
    _serve(socket.socket(fileno=int(sys.argv[1])), sys.argv[2:])
    os._exit(0)  # Or IREE's bindings list all that gc.freeze() kept.
