"""The helper process that loads a model, seen from outside."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from padconform.models.file import ModelFile
from padconform.models.sites import Site
from padconform.support.process import Helper, require_linux
from padconform.values.case import Case
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array

P = ParamSpec("P")
T = TypeVar("T")


class Unreadable(Stopped):
    """The file or an --input is at fault. The message is for the user as it stands."""

    def __init__(self, message: str) -> None:
        super().__init__(Outcome.ERROR, message)
        self.args = (message,)


@dataclass(frozen=True)
class Tensor:
    #: As MLIR spells it.
    element: str
    #: bf16 is held as its bits.
    array: Array


@dataclass(frozen=True)
class Sample:
    """Inputs for the whole model."""

    inputs: list[Tensor]
    #: Where they came from; reads after "on".
    origin: str


@dataclass(frozen=True)
class Way:
    """A route, named by the strategy that it ends in, with the pads perhaps done otherwise."""

    route: str
    #: A strategy that padconform builds, to lower the pads in place of the route's own.
    pads_by: str = ""
    #: Whether an ONNX model's pads are rewritten as gathers first.
    rewritten: bool = False


class ModelApi(Protocol):
    """Every call loads the file anew, because an import changes the program that it is given."""

    def sites(self, file: ModelFile) -> list[Site]: ...

    def sample(self, file: ModelFile) -> Sample: ...

    def expected(self, file: ModelFile, sample: Sample) -> list[Tensor]:
        """From eager, or from ONNX's reference."""

    def lower(self, file: ModelFile, way: Way, out: Path) -> None:
        """Write what iree-compile gets."""

    def rewrite(self, file: ModelFile, only: Collection[Case] | None, out: Path) -> int:
        """Write an ONNX model with these pads, or all, as gathers. Returns how many it changed."""

    def rewritten_alone(self, case: Case, route: str) -> str:
        """What iree-compile gets of one pad that is rewritten in that way."""


class Reader:
    def __init__(self, timeout: float, path: Sequence[Path] = ()) -> None:
        require_linux()
        self._helper: Helper[ModelApi] = Helper("padconform.models.service", path=path)
        self._helper.start()
        self._timeout = timeout

    def call(
        self, method: Callable[Concatenate[ModelApi, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        try:
            return self._helper.call(self._timeout, method, *args, **kwargs)
        finally:
            self._helper.reset()  # The model's memory goes with the process.

    def close(self) -> None:
        self._helper.close()
