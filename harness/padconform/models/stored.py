"""Writes the files of `padconform model --out`: model.json, and a folder per failing subgraph.

A subgraph (`part`) is saved with its inputs and a script that reruns it. Each pad (`PadSite`) has
results `alone`, as a one-op test, and in a subgraph with the ops around it (a `Placement`). A
`Trial` is one run, lowered in one way (a `Recipe`). A `finding` is a known compiler fault. A
`control` is a rerun with one thing changed. `left_out` ops fail by themselves, or are too slow.
"""

import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Final

import numpy as np

from padconform.diagnose.cause import ExplainedTrial
from padconform.diagnose.program import Trial
from padconform.diagnose.sites import PadSite
from padconform.judge import closeness
from padconform.judge.signature import signature
from padconform.lower.route import Language
from padconform.models import text
from padconform.models.advice import Advice
from padconform.models.examination import Examination
from padconform.models.pads import strategy_of
from padconform.models.placed import Placement, PlacementVerdict
from padconform.models.reader import Sample
from padconform.models.subject import Expectation, ModelUnderTest
from padconform.models.text import recipe_name
from padconform.models.wording import describe_inputs
from padconform.rewrite.modes import COPYING
from padconform.runs import store
from padconform.runs.grouping import group
from padconform.support.content import digest, file_digest
from padconform.support.files import make_folder, not_ours, replace_files
from padconform.support.text import shell_word
from padconform.values.case import shape_text
from padconform.values.tensors import Tensor
from padconform.values.verdict import Outcome, Stage

MODEL: Final = "model.json"
_PARTS: Final = "parts"
_OUR_JSON_START: Final = re.compile(rb'\{\s*"padconform_model":')
_LOWERED: Final = Path("lowered.mlir")


def require_ours(folder: Path) -> None:
    """Refuse a folder in which writing would replace a file that padconform did not write."""
    if (folder / _PARTS).is_file():
        raise not_ours(folder / _PARTS)
    if (path := folder / MODEL).exists() and not (
        path.is_file() and _OUR_JSON_START.match(path.read_bytes())
    ):
        raise not_ours(path)


class Store:
    """Writes model.json and the failing parts into a run's folder."""

    def __init__(self, examined: Examination, folder: Path) -> None:
        self._examined, self._folder = examined, folder
        #: The folder of one part for each kind of failure, by its normalised error and its cause.
        self.parts: dict[object, str] = {}

    def write(self, advice: Sequence[Advice]) -> None:
        examined, whole = self._examined, self._examined.whole
        # The `COPYING` modes are reflect, replicate and circular. Other pads are only counted.
        other_pads = group(
            (site for site in examined.sites if site.mode not in COPYING), lambda site: site.mode
        )
        document = {
            "padconform_model": 1,
            "file": str(examined.file.path),
            "inputs": describe_inputs(whole.sample.origin)
            if isinstance(whole.sample, Sample)
            else None,
            "whole": list(map(self._whole_model_json, examined.explained)),
            "pads": list(map(self._pad_json, examined.pads)),
            "other_pads": {mode: len(sites) for mode, sites in other_pads.items()},
            "advice": [
                {
                    "backends": workaround.backends,
                    "route": recipe_name(whole.file, workaround.recipe),
                    "whole": workaround.whole,
                    "ran": workaround.ran,
                    "then": workaround.remaining and self._whole_model_json(workaround.remaining),
                }
                for workaround in advice
                if workaround.recipe
            ],
        }
        require_ours(self._folder)
        store.write_json(self._folder / MODEL, document)

    def _pad_json(self, pad: PadSite) -> dict[str, object]:
        placements = self._examined.placements_of(pad)
        alone = self._examined.alone.all_results(pad.case) if pad.case else []
        return {
            "layer": pad.layer,
            "mode": pad.mode,
            "origin": pad.origin or None,
            "amounts": pad.amounts,
            "computed": pad.computed,
            "fails": any(site is pad for site in self._examined.failing()),
            "checked_alone": any(
                result.checks or (result.outcome.failed and not result.culprit) for result in alone
            ),
            "why_not_alone": text.why_not_alone(pad) or None,
            "cells": [result.id for result in alone],
            "checked_in_place": any(
                placement.verdict in (PlacementVerdict.PASSES, PlacementVerdict.FAILS)
                for placement in placements
            ),
            "in_place": list(map(self._placement_json, placements)),
        }

    def _placement_json(self, placed: Placement) -> dict[str, object]:
        fails = placed.trial if placed.verdict is PlacementVerdict.FAILS else None
        finding = fails and self._examined.finding(fails, placed.site)
        return {
            "route": recipe_name(self._examined.file, placed.recipe),
            "strategy": strategy_of(placed.recipe),
            "backend": placed.backend,
            "verdict": placed.verdict,
            "message": text.why_undecided(placed)
            or (placed.trial and placed.trial.verdict.message),
            "finding": finding and finding.id,
            "left_out": [node.layer for node in placed.left_out],
            "reproducer": fails and self._reproducer(placed.part, fails, placed.site.layer, True),
        }

    def _whole_model_json(self, failure: ExplainedTrial[ModelUnderTest]) -> dict[str, object]:
        trial, finding = failure.trial, self._examined.finding_of(failure)
        return {
            "route": recipe_name(self._examined.file, trial.recipe),
            "strategy": strategy_of(trial.recipe),
            "backend": trial.backend,
            "outcome": trial.verdict.outcome,
            "stage": trial.verdict.stage,
            "message": trial.verdict.message,
            "cause": failure.cause,
            "layer": failure.layer or None,
            "op": failure.location and text.what_it_is(failure.location),
            "finding": finding and finding.id,
            "controls": [
                f"{text.how_controlled(control)}, it {text.EFFECTS[control.effect]}"
                for control in failure.controls
            ],
            "reproducer": self._reproducer(failure.part, trial, failure.layer, bool(failure.pad)),
        }

    def _reproducer(
        self, part: ModelUnderTest | None, trial: Trial, layer: str, is_pad: bool
    ) -> str | None:
        """Write a failing part's folder, and return its path relative to the run's.

        Pads that fail in the same way share the folder of the first.
        """
        if part is None or part.nodes is None or not isinstance(part.sample, Sample):
            return None
        backend = None if trial.verdict.stage is Stage.LOWER else trial.backend
        key = (signature(trial.verdict), trial.recipe, backend, is_pad or layer)
        if key not in self.parts:
            checksum = digest(
                file_digest(self._examined.file.path),
                describe_inputs(part.sample.origin),
                layer,
                repr(key),
            )
            name = re.sub(r"[^A-Za-z0-9.]+", "_", layer).strip("_.")[-40:]
            self.parts[key] = f"{_PARTS}/{name}-{checksum[:8]}"
            make_folder(folder := self._folder / self.parts[key])
            files = self._files(part, part.sample, trial)
            replace_files({folder / name: content for name, content in files.items()})
        return self.parts[key]

    def _files(self, part: ModelUnderTest, sample: Sample, trial: Trial) -> dict[str, bytes | Path]:
        """Return the part's files, and a script that repeats its failure by torch-mlir and IREE."""
        file, recipe = Path(f"part{part.file.format.part_suffix}"), trial.recipe
        files: dict[str, bytes | Path] = {file.name: part.file.path}
        language = part.file.format.language
        compiler = self._examined.compile_command([trial.backend])
        lines = recipe.route.lines(language, file, self._examined.from_onnx, compiler)
        if language is Language.PYTORCH:
            lines = ["python - <<'END'", *lines[:-1], "END", compiler.line(_LOWERED)]
        if recipe.lowering and isinstance(lowered := part.lowered(recipe), Path):
            files[_LOWERED.name], lines = lowered, [compiler.line(_LOWERED)]

        def save(name: str, tensor: Tensor) -> str:
            path = part.pool.new_path(".npy")
            if tensor.spec.mlir == "bf16":  # The .npy format has no bf16.
                files[f"{name}.bin"] = tensor.array.tobytes()
                return f"{shape_text(tensor.array.shape)}xbf16=@{name}.bin".lstrip("x")
            np.save(path, tensor.array)
            files[f"{name}.npy"] = path
            return f"@{name}.npy"

        inputs = [save(f"input{index}", tensor) for index, tensor in enumerate(sample.inputs)]
        for index, number in sample.callee.numbers:
            inputs.insert(index, str(+number))  # The + turns a bool into 0 or 1.
        device = self._examined.backends[trial.backend].file.device
        flags = [
            f"--device={device}",
            "--module=model.vmfb",
            f"--function={sample.callee.name or 'main'}",
        ]
        flags += [f"--input={value}" for value in inputs]
        expected = trial.verdict.outcome is Outcome.MISMATCH and part.expectation(recipe.lowering)
        if isinstance(expected, Expectation):
            outputs = expected.outputs
            flags += [
                f"--expected_output={save(f'expected{index}', output)}"
                for index, output in enumerate(outputs)
            ]
            threshold = part.tolerance * closeness.smallest_peak(outputs)
            flags += [
                f"--expected_{dtype}_threshold={threshold:.3g}" for dtype in ("f16", "f32", "f64")
            ]
        lines.append(shlex.join(["iree-run-module", *flags]))
        head = ["#!/bin/sh", "set -ex", 'cd "$(dirname "$0")"']
        toolchain = part.pool.workers[0].runner.toolchain
        if toolchain.tools.iree:
            head.append(f'PATH={shell_word(toolchain.tool_folders[1])}:"$PATH"')
        if path := os.pathsep.join(map(str, toolchain.tools.path)):
            head.append(f"export PYTHONPATH={shlex.quote(path)}")
        script = "\n".join([*head, *lines, ""])
        return files | {"repeat.sh": script.encode()}
