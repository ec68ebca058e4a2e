"""What `padconform run` prints while it works, in place of pytest's own output."""

import sys
import time
from collections import Counter
from typing import Any, Final, NoReturn

import pytest

from padconform.support.text import count, duration, printable

#: The interval between progress lines in a log. A terminal has one line that is redrawn.
_LOG_SECONDS: Final = 20
#: How many failures are printed as they happen. The summary and the report cover all of them.
_MAX_FAILURES_SHOWN: Final = 20
_OUTCOME_LABELS: Final = {
    "passed": "passed",
    "known": "met a known fault",
    "failed": "failed unexpectedly",
    "skipped": "only compiled or skipped",
}
_LIST_LABELS: Final = {"known": "failed as listed", "failed": "ended otherwise than listed"}

_UsageExit: Final = type("padconform", (pytest.exit.Exception,), {})


def say(config: pytest.Config, text: str) -> None:
    """Print a line through whichever of pytest's reporter and the console this run has."""
    manager = config.pluginmanager
    if writer := manager.get_plugin("terminalreporter") or manager.get_plugin(Console.NAME):
        writer.write_line(text)


def refuse(message: object) -> NoReturn:
    """End the run with status 2. pytest prints the name of the exception before its message."""
    raise _UsageExit(printable(str(message)), returncode=2)


class Console:
    """The pytest plugin that prints progress and failures. A cell is one test item."""

    NAME: Final = "padconform-console"

    def __init__(self, with_list: bool = False) -> None:
        """`with_list` is whether a list of expected failures decides the run."""
        self._labels = _OUTCOME_LABELS | (_LIST_LABELS if with_list else {})
        self._began = self._last_line_time = time.monotonic()
        self._first_result_time: float | None = None
        self._total = 0
        self._counts: Counter[str] = Counter()
        self._progress_shown = False

    def write_line(self, text: str) -> None:
        print(f"\r\x1b[K{text}" if self._progress_shown else text, flush=True)
        self._progress_shown = False

    def expect(self, cell_count: int) -> None:
        if cell_count and not self._total:
            self.write_line(
                f"Running {count(cell_count, 'cell')}. A cell is one pad, lowered by one strategy "
                "and run on one backend."
            )
        self._total = cell_count

    def pytest_runtest_logreport(self, report: Any) -> None:
        if report.outcome == "rerun" or not (report.when == "call" or report.failed):
            return
        self._counts["known" if hasattr(report, "wasxfail") else report.outcome] += 1
        if report.failed and self._counts["failed"] <= _MAX_FAILURES_SHOWN:
            self.write_line(f"\nUnexpected: {printable(str(report.longrepr))}\n")
        now = time.monotonic()
        self._first_result_time = self._first_result_time or now
        if sys.stdout.isatty():
            print(f"\r\x1b[K{self._progress(now)}", end="", flush=True)
            self._progress_shown = True
        elif now - self._last_line_time >= _LOG_SECONDS:
            self._last_line_time = now
            self.write_line(self._progress(now))

    def _progress(self, now: float) -> str:
        done, failed = self._counts.total(), self._counts["failed"]
        parts = [f"{done:,} of {count(self._total, 'cell')}"]
        parts += [count(failed, "unexpected failure")] if failed else []
        if self._first_result_time and 1 < done < self._total:  # The first pays for the start-up.
            seconds_left = (now - self._first_result_time) / (done - 1) * (self._total - done)
            parts.append(f"about {duration(seconds_left)} left")
        return ", ".join(parts)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        # pytest itself prints the reason for an exit that comes before there are cells.
        if self._total or excinfo.errisinstance(KeyboardInterrupt):
            prefix = "padconform" if excinfo.errisinstance(_UsageExit) else "Stopped"
            self.write_line(printable(f"{prefix}: {str(excinfo.value) or 'interrupted'}"))

    def pytest_unconfigure(self) -> None:
        if self._progress_shown:
            print()

    def tally(self) -> str:
        parts = [
            f"{self._counts[key]:,} {text}"
            for key, text in self._labels.items()
            if self._counts[key]
        ]
        spent = duration(time.monotonic() - self._began)
        return (
            f"{count(self._counts.total(), 'cell')} in {spent}: {', '.join(parts) or 'none ran'}."
        )
