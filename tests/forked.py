"""Runs `padconform` in a fork of a process that has imported it, which saves a second each time.

The fork has its own arguments, environment, folder, output and exit status, as a command has.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload([__name__, "pytest", "xdist.plugin", "preloaded"])


def run(arguments, cwd, env, timeout):
    with tempfile.TemporaryDirectory() as folder:
        outputs = [Path(folder, name) for name in ("stdout", "stderr")]
        child = _CONTEXT.Process(target=_main, args=(arguments, cwd or Path.cwd(), env, outputs))
        child.start()
        child.join(timeout)
        if child.exitcode is None:
            child.kill()
            raise subprocess.TimeoutExpired(arguments, timeout)
        return subprocess.CompletedProcess(arguments, child.exitcode, *map(Path.read_text, outputs))


def _main(arguments, cwd, env, outputs):
    from padconform.__main__ import main

    for descriptor, path in enumerate(outputs, start=1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update({name: os.fspath(value) for name, value in env.items()})
    tempfile.tempdir, sys.argv = None, ["padconform", *arguments]
    main()
