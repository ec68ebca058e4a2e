"""What a format implements, and the helper process that loads a model, seen from outside."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Concatenate, ParamSpec, Protocol, TypeVar, cast

from padconform.lower.route import Lowering
from padconform.models.file import Format, ModelFile, beginning_of
from padconform.models.sites import Site
from padconform.support.process import Helper, require_linux
from padconform.values.errors import InputError
from padconform.values.op import Shape
from padconform.values.result import Outcome
from padconform.values.stopped import Stopped
from padconform.values.tensors import Array, Tensor

P = ParamSpec("P")
T = TypeVar("T")


class Unreadable(Stopped):
    """The file or an --input is at fault. The message is for the user as it stands."""

    def __init__(self, message: str) -> None:
        super().__init__(Outcome.ERROR, message)
        self.args = (message,)


@dataclass(frozen=True)
class Sample:
    """Inputs for the whole model."""

    inputs: list[Tensor]
    #: Where they came from; reads after "on".
    origin: str


@dataclass(frozen=True)
class Rewritten:
    """A rewritten copy of a model, which has been seen to give what the model gives."""

    pads: int
    #: Those on which the two were compared. Each reads after "on".
    samples: list[str]
    warnings: list[str]


class Model(Protocol):
    """A file, once it is loaded. What is wrong with the file is raised as `Unreadable`."""

    format: ClassVar[Format]

    def __init__(self, file: ModelFile) -> None: ...

    @staticmethod
    def recognises(path: Path, beginning: bytes) -> bool:
        """By its content, since a .pt may be any of three things."""

    def sites(self) -> list[Site]: ...

    def sample(self) -> Sample: ...

    def expected(self, sample: Sample) -> list[Tensor]:
        """From the format's `reference`."""

    def imported(self, lowering: Lowering) -> Any:
        """A module in the Torch dialect."""

    # The rest is for a format with a `rewritten_suffix`.

    def save_rewritten(self, out: Path) -> list[str]:
        """Returns the names of the rewritten pads' results."""
        raise NotImplementedError

    def other_shapes(self) -> list[dict[str, Shape]]:
        """Shapes for its inputs that it may accept, likeliest first; none if it is static."""
        raise NotImplementedError

    def sample_of(self, shapes: Mapping[str, Shape], plain: bool) -> Sample:
        """`plain` asks for integers that any model takes, though they tell less."""
        raise NotImplementedError

    def traced(self, sample: Sample, names: Collection[str]) -> list[Array]:
        """Its outputs in the reference, and the results with these names. It seeds any chance."""
        raise NotImplementedError


class ModelApi(Protocol):
    """Every call loads the file anew, because an import changes the program that it is given."""

    def format_of(self, path: Path, beginning: bytes) -> Format: ...

    def ask(self, file: ModelFile, method: str, *arguments: object) -> Any:
        """Call a method of its `Model`."""

    def lower(self, file: ModelFile, lowering: Lowering, out: Path) -> None:
        """Write what iree-compile gets."""

    def rewrite(self, file: ModelFile, out: Path) -> Rewritten:
        """Write the copy, and hold it to the model. `Stopped` says why it must not be used."""


@contextmanager
def essential(path: Path) -> Iterator[None]:
    """For a step without which there is nothing to check, so that its failure is bad input."""
    try:
        yield
    except Unreadable as error:
        raise InputError(error.message) from None
    except Stopped as stopped:
        raise InputError(f"cannot load {path}: {stopped.message}") from None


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

    def ask(
        self,
        file: ModelFile,
        method: Callable[Concatenate[Model, P], T],
        *args: P.args,
        **_: P.kwargs,
    ) -> T:
        return cast(T, self.call(ModelApi.ask, file, method.__name__, *args))

    def format_of(self, path: Path) -> Format:
        with essential(path):
            return self.call(ModelApi.format_of, path, beginning_of(path))

    def close(self) -> None:
        self._helper.close()
