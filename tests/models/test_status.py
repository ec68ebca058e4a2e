"""Status 0 of `model` means that something was judged, and was right."""

import torch
from helpers import cli
from made_models import program_of, reflect

from padconform.lower.routes import recipe_of
from padconform.models import closing
from padconform.models.fix import Fixer
from padconform.models.fix_text import fixes
from padconform.values.verdict import Status


def saved(folder, forward, shape, dynamic=()):
    torch.export.save(program_of(forward, torch.rand(shape), dynamic=dynamic), folder / "m.pt2")
    return folder / "m.pt2"


def test_a_guard_is_named_and_fails_strict_until_the_rewrite_asserts_it(examine, tmp_path):
    def forward(x):
        return reflect(x, 0, -x.shape[-1] % 8) if x.shape[-1] % 8 else x * 2

    path = saved(tmp_path, forward, (1, 2, 16), [2])
    stock, rewritten = examine(path, "decomposed"), examine(path, "rewritten")
    assert stock.unchecked_guards(False) == ["inputs[0].size()[2] % 8 == 0"]
    assert (stock.status(strict=False), stock.status(strict=True)) == (Status.RIGHT, Status.WRONG)
    assert rewritten.status(strict=True) is Status.RIGHT
    endings = (closing.answer(found, [], [], strict=True)[-1].text for found in (stock, rewritten))
    assert [line.startswith("--strict fails") for line in endings] == [True, False]
    assert [sample.inputs[0].array.shape[-1] for sample in rewritten.whole.further] == [24, 32]


def test_wrong_values_at_another_size_fail_though_no_pad_is_the_cause(examine, tmp_path):
    path = saved(tmp_path, lambda x: x * 2, (1, 2, 16), [2])
    examined = examine(path, "decomposed", "triple_when_long")
    (found,) = examined.explained
    assert (found.trial.verdict.outcome, "1x2x17" in found.trial.verdict.message) == (
        "mismatch",
        True,
    )
    assert examined.status(strict=False) is Status.WRONG


def test_the_status_is_3_if_nothing_could_be_run(tmp_path):
    saved(tmp_path, lambda x: reflect(x, 0, 0, 2, 2), (1, 2, 6, 7))
    compiles_only = tmp_path / "far.toml"
    compiles_only.write_text('extends = "iree-riscv"\n')
    for words in (
        ["model", "m.pt2", "--strategy=rewritten", "--backend=far.toml"],
        ["check", "1x3_pad1.0_f32/gather/none/iree-riscv"],
        ["check", "1x3_pad2.0_f32_zeros/borders/none/mlir-cpu"],
    ):
        done = cli(*words, cwd=tmp_path)
        assert done.returncode == Status.NOT_JUDGED, done.output


def test_a_fixed_mlir_file_asserts_the_guards(tmp_path):
    saved(tmp_path, lambda x: reflect(x, 1, 1) * (3 if x.shape[-1] % 4 else 2), (1, 2, 8), [2])
    options = ["--backend=iree-cpu", "--strategy=borders", "--strict", "--fix=f.mlir"]
    done = cli("model", "m.pt2", *options, cwd=tmp_path)
    assert done.returncode == 0, done.output
    assert "Guard failed: inputs[0].size()[2] % 4 == 0" in (tmp_path / "f.mlir").read_text()


def test_a_fixed_file_has_status_1_if_a_pad_still_fails_by_one_route(examine, tmp_path):
    path, out = saved(tmp_path, lambda x: reflect(x, 2, 2).tanh(), (1, 2, 9)), tmp_path / "f.pt2"
    found = examine(path, "decomposed turbine", "refuse_torch_dialect", check=False)
    (fix,) = Fixer(found, strict=False).write(out)
    assert (out.exists(), fix.status(strict=False)) == (True, Status.WRONG)
    assert fix.failing == [recipe_of("turbine")]
    said = " ".join(fixes(found.whole, [fix], out))
    assert ("pad fails with an error alone" in said, "--strategy decomposed" in said) == (
        True,
        True,
    )
