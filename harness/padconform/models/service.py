"""Everything that loads a user's model. It runs in a helper process; see `support.process`."""

import logging
import warnings
from pathlib import Path
from typing import Any, Final

from padconform.lower.route import Lowering
from padconform.lower.whole_module import lower
from padconform.models import formats
from padconform.models.file import HOW_TO_EXPORT, Format, ModelFile
from padconform.models.reader import Model, ModelApi, Rewritten, Unreadable
from padconform.models.reading.sameness import write_rewritten
from padconform.support.packages import submodules
from padconform.support.text import listing

_MODELS: Final[dict[Format, type[Model]]] = {
    module.MODEL.format: module.MODEL for module in submodules(formats.__name__)
}


class Service(ModelApi):
    def __init__(self) -> None:
        warnings.simplefilter("ignore")
        logging.disable(logging.INFO)

    def format_of(self, path: Path, beginning: bytes) -> Format:
        for each, model in _MODELS.items():
            if model.recognises(path, beginning):
                return each
        known = listing((each.title for each in _MODELS), "or")
        raise Unreadable(f"{path} is not {known} in UTF-8. {HOW_TO_EXPORT}")

    def ask(self, file: ModelFile, method: str, *arguments: object) -> Any:
        return getattr(_MODELS[file.format](file), method)(*arguments)

    def lower(self, file: ModelFile, lowering: Lowering, out: Path) -> None:
        module = _MODELS[file.format](file).imported(lowering)
        lower(module, lowering)
        with out.open("wb") as written:
            module.operation.print(
                file=written, binary=True, print_generic_op_form=lowering.route.generic_form
            )

    def rewrite(self, file: ModelFile, out: Path) -> Rewritten:
        return write_rewritten(_MODELS[file.format], file, out)
