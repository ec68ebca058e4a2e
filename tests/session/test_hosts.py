"""Remote workers, through a stand-in for ssh that runs its command here."""

import os
import re
import sys

import pytest
from helpers import cli, lines_of, script, write

SUITE = 'strategies = ["gather"]\nbackends = ["iree-cpu"]\n[[grid]]\npads = ["2,0"]\n'
SUITE += f"shapes = {[f'1x{size}' for size in range(4, 9)]}\n"


@pytest.fixture
def run(toolchain, tmp_path):
    """The host `down` never answers. `failing` goes down for good at its second compile."""
    (tmp_path / "bin").mkdir()
    ssh = f"""for word; do host=$command; command=$word; done
    if [ "$host" = down ] || [ -e {tmp_path}/$host.gone ]; then read -r _; exit 255; fi
    mkdir -p {tmp_path}/$host && cd {tmp_path}/$host || exit
    HOST=$host WORKER=$$ exec sh -c "exec $command"
    """
    script(tmp_path / "bin" / "ssh", ssh)
    compiler = f"""if [ "$HOST" = failing ] && [ "$1" != --version ]; then
        [ -e {tmp_path}/compiled ] && touch {tmp_path}/failing.gone && kill -9 $WORKER
        touch {tmp_path}/compiled
    fi
    exec {toolchain.compiler.path} "$@"
    """
    options = [
        "--suite",
        write(tmp_path / "s.toml", SUITE),
        "--out",
        tmp_path / "out",
        "--no-cache",
    ]
    options += ["--iree-compile", script(tmp_path / "iree-compile", compiler)]

    def on(*hosts, tx=()):
        workers = [f"--tx=ssh={host}//python={sys.executable}" for host in hosts]
        workers += [f"--tx={each}" for each in tx]
        path = {"PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}"}
        return cli("run", *options, *workers, env=path, cwd=tmp_path)

    return on


def test_a_run_goes_on_without_its_lost_hosts_and_pythons_that_cannot_be_workers(run, tmp_path):
    bare, absent = script(tmp_path / "bare", f'exec {sys.executable} -I -S "$@"'), tmp_path / "no"
    done = run("down", "failing", "sound", tx=[f"popen//python={bare}", f"popen//python={absent}"])
    lost = re.findall(r"Going on without (\w+)", done.output)
    assert (done.returncode, lost) == (0, ["down", "failing"]), done.output
    assert f"Going on without {bare}: ModuleNotFoundError: No module named 'pytest'" in done.output
    assert f"Going on without {absent}: [Errno 2]" in done.output
    assert [line["outcome"] for line in lines_of(tmp_path / "out").values()] == ["pass"] * 5


def test_losing_every_host_ends_in_a_message_and_keeps_the_results(run, tmp_path):
    done = run("down")
    assert (done.returncode, "none of the hosts" in done.output) == (2, True), done.output
    assert done.output.count("none of the hosts") == 1
    done = run("failing")
    assert (done.returncode != 0, "INTERNALERROR" in done.output) == (True, False), done.output
    assert "This run is partial: 1 of 5 cells finished." in done.output
    assert "repeat its command with --resume" in done.output


def test_a_mistyped_worker_is_bad_usage(run):
    done = run(tx=["popn"])
    assert (done.returncode, "each --tx must begin with" in done.output) == (2, True), done.output
