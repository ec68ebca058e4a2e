"""Everything that loads a user's model. It runs in a helper process; see `support.process`."""

import logging
import warnings
from collections.abc import Collection
from pathlib import Path
from typing import Final

from padconform.lower.onnx_import import import_model
from padconform.models.file import Kind, ModelFile
from padconform.models.formats import lowering, onnx_rewrite
from padconform.models.formats.exported import Exported
from padconform.models.formats.onnx_file import OnnxFile
from padconform.models.formats.torch_ir import TorchIr
from padconform.models.reader import ModelApi, Sample, Tensor, Way
from padconform.models.sites import Site
from padconform.support import onnx_graphs
from padconform.values.case import Case

_FORMATS: Final[dict[Kind, type[Exported | OnnxFile | TorchIr]]] = {
    Kind.EXPORTED: Exported,
    Kind.ONNX: OnnxFile,
    Kind.TORCH_IR: TorchIr,
}


class Service(ModelApi):
    def __init__(self) -> None:
        warnings.simplefilter("ignore")
        logging.disable(logging.INFO)

    def sites(self, file: ModelFile) -> list[Site]:
        return _FORMATS[file.kind](file).sites()

    def sample(self, file: ModelFile) -> Sample:
        return _FORMATS[file.kind](file).sample()

    def expected(self, file: ModelFile, sample: Sample) -> list[Tensor]:
        return _FORMATS[file.kind](file).expected(sample)

    def lower(self, file: ModelFile, way: Way, out: Path) -> None:
        module = _FORMATS[file.kind](file).imported(way)
        lowering.lower(module, way)
        with out.open("wb") as written:
            module.operation.print(file=written, binary=True)

    def rewrite(self, file: ModelFile, only: Collection[Case] | None, out: Path) -> int:
        return OnnxFile(file).save_rewritten(only, out)

    def rewritten_alone(self, case: Case, route: str) -> str:
        model = onnx_graphs.model_of(case)
        sizes = [None if a in case.dynamic_axes else size for a, size in enumerate(case.shape)]
        onnx_rewrite.replace_pad(model.graph, model.graph.node[0], case.sides, sizes)
        module = import_model(model)
        lowering.lower(module, Way(route))
        return str(module)
