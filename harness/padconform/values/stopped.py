"""How a step ends its cell early."""

from traceback import format_exception

from padconform.values.result import Culprit, Outcome


class Stopped(Exception):
    """A step ended its cell early. Travels from helper processes by pickle."""

    def __init__(
        self, outcome: Outcome, message: str, log: str = "", culprit: Culprit | None = None
    ) -> None:
        super().__init__(outcome, message, log, culprit)
        self.outcome = outcome
        self.message = message
        self.log = log
        self.culprit = culprit


class CachedError(Stopped):
    """A compile error that was read from the cache."""


def own_fault(error: Exception) -> Stopped:
    log = "".join(format_exception(error))
    return Stopped(Outcome.ERROR, f"padconform's own fault: {error!r}", log, Culprit.PADCONFORM)
