"""Keeps a run going without a `--tx` worker that cannot start, or whose host is down.

xdist by itself would end the run, or start that worker again for ever.
"""

from typing import Any, Final

import execnet
import pytest

from padconform.session.console import refuse, say
from padconform.support.text import printable

#: Without these, ssh waits for ever on a host that has gone silent. The user's own come first.
_SSH_OPTIONS: Final = "-o ConnectTimeout=30 -o ServerAliveInterval=15"
#: Needing more replacements than this suggests a worker that dies as it starts.
_REPLACEMENTS_PER_WORKER: Final = 4


class Hosts:
    """The pytest plugin that drops unreachable hosts, and replaces dead workers."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._session: Any = None
        self._specs: list[Any] = []
        self._replacements = 0

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self, specs: list[Any]) -> None:
        if self._config.option.numprocesses:  # The workers of -n are copies of this process.
            return
        if not all(spec.popen or spec.ssh or spec.socket or spec.vagrant_ssh for spec in specs):
            refuse("each --tx must begin with popen, ssh=HOST or socket=HOST:PORT")
        for spec in specs:
            spec.env.setdefault("PYTEST_ADDOPTS", "")  # A worker takes this run's options alone.
            if spec.ssh:
                *options, host = spec.ssh.split()
                spec.ssh = " ".join([*options, _SSH_OPTIONS, host])
        by_host = {_host_of(spec): spec for spec in specs}
        answering = {host: spec for host, spec in by_host.items() if self._can_start(spec)}
        specs[:] = [spec for spec in specs if _host_of(spec) in answering]
        if not specs:
            refuse("none of the hosts given with --tx can start a worker")
        self._config.option.tx = list(map(str, specs))  # The scheduler waits for that many.
        self._specs, self._replacements = list(specs), _REPLACEMENTS_PER_WORKER * len(specs)
        self._session = self._config.pluginmanager.getplugin("dsession")
        self._session._clone_node = self._replace_worker

    def _can_start(self, spec: Any) -> bool:
        # A socket server may take one connection only, and a proxy is xdist's to start.
        if spec.via or not (spec.ssh or (spec.popen and spec.python)):
            return True
        group = execnet.Group()
        try:
            probe = execnet.XSpec(f"ssh={spec.ssh}" if spec.ssh else "popen")
            probe.python, probe.ssh_config, probe.env = spec.python, spec.ssh_config, spec.env
            # A local worker gets this process's sys.path, once it has imported pytest.
            needed = "padconform" if spec.ssh else "pytest"
            group.makegateway(probe).remote_exec(f"import {needed}").waitclose()
        except Exception as error:  # execnet raises many different types for a failed start.
            self._report_lost_host(spec, error)
            return False
        finally:
            group.terminate(timeout=5)
        return True

    def _replace_worker(self, node: Any) -> None:
        """Replace a dead worker with a new one on the same host.

        If that host is gone, use another, unless the other workers can go on.
        """
        session, its_host = self._session, _host_of(node.gateway.spec)
        node.gateway.exit()  # A socket server takes no connection until its last has closed.
        other_workers = [peer for peer in session._active_nodes if peer is not node]
        can_go_on = session.sched.collection_is_completed and any(
            not peer.shutting_down for peer in other_workers
        )
        for spec in sorted(self._specs, key=lambda candidate: _host_of(candidate) != its_host):
            if can_go_on and _host_of(spec) != its_host:
                return
            if spec not in self._specs or self._replacements <= 0:
                continue
            self._replacements -= 1
            try:
                spec.id = None
                session.nodemanager.group.allocate_id(spec)
                session._active_nodes.add(session.nodemanager.setup_node(spec, session.queue.put))
            except Exception as error:
                self._report_lost_host(spec, error)
                self._specs = [other for other in self._specs if _host_of(other) != _host_of(spec)]
            else:
                return
        if not can_go_on:
            session.shouldstop = "no worker is left. Finish the run with --resume"

    def _report_lost_host(self, spec: Any, error: Exception) -> None:
        cause = str(error).strip().rpartition("\n")[2]
        why = "ssh cannot reach it" if isinstance(error, execnet.HostNotFound) else cause
        host = spec.ssh.split()[-1] if spec.ssh else spec.socket or spec.python or "this machine"
        say(self._config, printable(f"Going on without {host}: {why or repr(error)}"))


def _host_of(spec: Any) -> tuple[object, ...]:
    return spec.ssh, spec.socket, spec.python
