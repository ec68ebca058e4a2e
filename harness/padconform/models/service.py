"""Loads a user's model and answers calls about it. It runs in a child process."""

import logging
from pathlib import Path
from typing import Any, Final

from padconform.cells import frontend_service
from padconform.diagnose.sites import PadSite
from padconform.lower.route import Recipe
from padconform.lower.whole_module import lower
from padconform.models import formats
from padconform.models.file import HOW_TO_EXPORT, Format, ModelFile
from padconform.models.reader import Model, ModelApi, Rewritten, Sample, Unreadable
from padconform.models.reading.sameness import write_rewritten
from padconform.support.packages import submodules
from padconform.support.text import listing
from padconform.values.stopped import Stopped
from padconform.values.verdict import Outcome

_MODELS: Final[dict[Format, type[Model]]] = {
    module.MODEL.format: module.MODEL for module in submodules(formats.__name__)
}


def _loaded(file: ModelFile) -> Model:
    logging.disable(logging.INFO)  # torch says in a warning why an archive does not load.
    model = _MODELS[file.format](file)
    for edit in file.edits:
        edit(model)
    return model


def _skip_unlowered_pad(pad: Any) -> None:
    """Skip the model, since the chosen pad lowering (the strategy) cannot handle this pad."""
    raise Stopped(Outcome.SKIPPED, "the strategy takes no amounts that are known only at run time")


class Service(frontend_service.Service, ModelApi):
    """Implements `ModelApi` inside the child process."""

    def format_of(self, path: Path, beginning: bytes) -> Format:
        for file_format, model in _MODELS.items():
            if model.recognises(path, beginning):
                return file_format
        titles = listing((file_format.title for file_format in _MODELS), "or")
        raise Unreadable(f"{path} is not {titles} in UTF-8. {HOW_TO_EXPORT}")

    def survey(self, file: ModelFile) -> tuple[Sample | Stopped, list[PadSite]]:
        model = _loaded(file)
        sample = model.sample()
        return sample, model.sites(sample)

    def ask(self, file: ModelFile, method: str, *arguments: object) -> Any:
        return getattr(_loaded(file), method)(*arguments)

    def lower_model(self, file: ModelFile, recipe: Recipe, out: Path) -> None:
        module = _loaded(file).imported(recipe)
        lower(module, recipe, _skip_unlowered_pad)
        with out.open("wb") as stream:
            module.operation.print(
                file=stream, binary=True, print_generic_op_form=recipe.route.generic_form
            )

    def rewrite(self, file: ModelFile, out: Path) -> Rewritten:
        return write_rewritten(_loaded, file, out)
