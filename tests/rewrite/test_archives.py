"""A .pt2 is loaded without running its code, and a rewritten one loses nothing."""

import collections
import contextlib
import dataclasses
import io
import json
import os
import pickle
import zipfile

import pytest
import torch
from helpers import cli
from made_models import program_of, reflect
from torch import nn
from torch._export.serde.serialize import serialize
from torch.export.pt2_archive._package import load_pt2, package_pt2

from padconform.models.file import ModelFile
from padconform.models.formats.exported import ExportedArchive
from padconform.models.reader import Unreadable
from padconform.models.reading.sameness import write_rewritten
from padconform.rewrite.outcome import RewriteKind

X = torch.rand(1, 2, 9)
PROGRAM = "models/model.json"


def rewrite_archive(path, trusted=False):
    file = ModelFile(path, ExportedArchive.format, trusted=trusted)
    return write_rewritten(ExportedArchive, file, path.with_name("out.pt2"))


@pytest.fixture(scope="module")
def program():
    layer = nn.Conv1d(2, 2, 3, padding=1, padding_mode="reflect")
    return torch.export.export(layer, (X,), dynamic_shapes=({2: torch.export.Dim.DYNAMIC},))


def edited(program, path, edit):
    """Save it, with its entries changed by `edit`."""
    torch.export.save(program, saved := io.BytesIO())
    with zipfile.ZipFile(saved) as archive:
        entries = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
    edit(entries)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in entries.items():
            archive.writestr(f"m/{name}", content)
    return path


class MakesAFolder:
    def __reduce__(self):
        return os.mkdir, ("ran",)


def pickled(value):
    torch.save(value, saved := io.BytesIO())
    return saved.getvalue()


def replacing(old, new):
    def edit(entries):
        text = entries[PROGRAM].decode()
        assert old in text
        entries[PROGRAM] = text.replace(old, new)

    return edit


def adding_payload(folder, name, content):
    def edit(entries):
        config = json.loads(entries[place := f"data/{folder}/model_{folder}_config.json"])
        config["config"]["extra"] = {
            "path_name": name,
            "is_param": False,
            "use_pickle": True,
            "tensor_meta": None,
        }
        entries |= {place: json.dumps(config), f"data/{folder}/{name}": content}

    return edit


MKDIR = "__import__('os').mkdir('ran')"
#: Each makes a folder when torch loads the archive and runs it.
WAYS_IN = [
    (
        "sample_inputs/model.pt",
        lambda x: x.update({"data/sample_inputs/model.pt": pickled((MakesAFolder(),))}),
    ),
    ("weights/weight_9", adding_payload("weights", "weight_9", pickled(MakesAFolder()))),
    (
        "constants/opaque_obj_0",
        adding_payload("constants", "opaque_obj_0", pickle.dumps(MakesAFolder())),
    ),
    ("expr_str", replacing('"expr_str": "', f'"expr_str": "{MKDIR} or ')),
    ("expr_str", replacing('"expr_str": "', f'"expr_str": "Abs(\\"{MKDIR} or 0\\") + ')),
    (
        "guards_code",
        replacing('"guards_code": [', f'"guards_code": ["{MKDIR} or True"], "unused": ['),
    ),
]


@pytest.mark.parametrize(("entry", "edit"), WAYS_IN)
def test_an_archive_that_would_run_code_is_refused_unless_it_is_trusted(
    program, tmp_path, monkeypatch, entry, edit
):
    monkeypatch.chdir(tmp_path)
    path = edited(program, tmp_path / "m.pt2", edit)
    with pytest.raises(Unreadable, match=rf"{entry}.*--trust"):
        rewrite_archive(path)
    assert not (tmp_path / "ran").exists()
    with contextlib.suppress(Exception):
        rewrite_archive(path, trusted=True)
    assert (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("entry", "edit"),
    [
        ("aotinductor/model/a.so", lambda x: x.update({"data/aotinductor/model/a.so": b""})),
        ("target", replacing("torch.ops.aten.conv1d.default", "torch.os.system")),
        ("target", replacing("torch.ops.aten.conv1d.default", "torch.ops.aten.from_file.default")),
        ("name", replacing('"name": "input"', '"name": "input=exit()"')),
        ("name", replacing('"parameter_name": "bias"', '"parameter_name": "a\\"+exit()+\\"b"')),
    ],
)
def test_other_text_that_torch_would_take_for_code_is_refused(program, tmp_path, entry, edit):
    with pytest.raises(Unreadable, match=rf"{entry}.*--trust"):
        rewrite_archive(edited(program, tmp_path / "m.pt2", edit))


def test_both_commands_refuse_such_an_archive_with_status_2(program, tmp_path):
    edited(program, tmp_path / "m.pt2", WAYS_IN[0][1])
    for words in (["model", "m.pt2"], ["rewrite", "m.pt2", "out.pt2"]):
        done = cli(*words, cwd=tmp_path)
        assert (done.returncode, "sample_inputs" in done.output) == (2, True), done.output
    assert [path.name for path in tmp_path.iterdir()] == ["m.pt2"]


def test_every_program_of_an_archive_is_rewritten_and_kept(program, tmp_path):
    programs = {"model": program_of(torch.relu, X), "encode": program, "decode": program}
    package_pt2(str(tmp_path / "m.pt2"), exported_programs=programs, extra_files={"a.txt": "mine"})
    assert rewrite_archive(tmp_path / "m.pt2").replaced == {RewriteKind.PAD: 2}
    made = load_pt2(str(tmp_path / "out.pt2"))
    assert (made.exported_programs.keys(), made.extra_files["a.txt"]) == (programs.keys(), "mine")
    for name, found in made.exported_programs.items():
        assert "aten.pad" not in str(found.graph)
        assert found.module()(X).equal(programs[name].module()(X))
    with pytest.raises(Unreadable, match="holds the programs"):
        ExportedArchive(ModelFile(tmp_path / "m.pt2", ExportedArchive.format)).sample()


def test_an_archive_of_an_older_torch_is_rewritten(program, tmp_path):
    parts = serialize(program)
    with zipfile.ZipFile(tmp_path / "m.pt2", "w") as archive:
        archive.writestr("version", "{}.{}".format(*torch._export.serde.schema.SCHEMA_VERSION))
        archive.writestr("serialized_exported_program.json", parts.exported_program)
        for name in ("state_dict", "constants", "example_inputs"):
            archive.writestr(f"serialized_{name}.pt", getattr(parts, name))
    assert rewrite_archive(tmp_path / "m.pt2").replaced == {RewriteKind.PAD: 1}
    assert torch.export.load(tmp_path / "out.pt2").module()(X).equal(program.module()(X))


def test_an_archive_from_a_gpu_gets_a_sentence_that_says_so(program, tmp_path):
    path = edited(program, tmp_path / "m.pt2", replacing('"type": "cpu"', '"type": "cuda"'))
    with pytest.raises(Unreadable, match=r"on the device 'cuda'.*move_to_device_pass"):
        rewrite_archive(path)


@dataclasses.dataclass
class Batch:
    image: torch.Tensor


def test_a_dataclass_input_is_rewritten_once_no_pickle_holds_it(tmp_path):
    class Model(nn.Module):
        def forward(self, batch):
            return reflect(batch.image, 2, 1)

    torch.export.register_dataclass(Batch, serialized_type_name="mine.Batch")
    program = torch.export.export(Model(), (Batch(X),))
    torch.export.save(program, tmp_path / "m.pt2")
    with pytest.raises(Unreadable, match=r"a pickle of \S*Batch.*example_inputs = None"):
        rewrite_archive(tmp_path / "m.pt2")
    program.example_inputs = None
    torch.export.save(program, tmp_path / "m.pt2")
    done = cli("rewrite", "m.pt2", "out.pt2", cwd=tmp_path)
    assert done.returncode == 0, done.output
    assert torch.export.load(tmp_path / "out.pt2").module()(Batch(X)).equal(reflect(X, 2, 1))


Pair = collections.namedtuple("Pair", "image shift")


def test_a_named_tuple_input_is_rewritten_once_no_pickle_holds_it(tmp_path):
    class Model(nn.Module):
        def forward(self, pair):
            return reflect(pair.image + pair.shift, 2, 1)

    torch.utils._pytree._register_namedtuple(Pair, serialized_type_name="mine.Pair")
    program = torch.export.export(Model(), (Pair(X, -X),))
    program.example_inputs = None
    torch.export.save(program, tmp_path / "m.pt2")
    done = cli("rewrite", "m.pt2", "out.pt2", cwd=tmp_path)
    assert done.returncode == 0, done.output
    assert torch.export.load(tmp_path / "out.pt2").module()(Pair(X, X)).equal(reflect(2 * X, 2, 1))


def test_an_archive_with_control_flow_autocast_and_keywords_needs_no_trust(tmp_path):
    class Model(nn.Module):
        def forward(self, x, *, options):
            with torch.autocast("cpu"):
                y = reflect(x, 0, -x.shape[-1] % 4) if options["a mode"] == "on" else x
            y = torch.cond(
                y.sum() > 0, lambda y: reflect(y, 1, 1), lambda y: reflect(y, 2, 0), (y,)
            )
            return {"it's": torch.einsum("abc->ca", y)}

    shapes = {"x": {2: torch.export.Dim.AUTO}, "options": {"a mode": None}}
    program = torch.export.export(
        Model(), (X,), {"options": {"a mode": "on"}}, dynamic_shapes=shapes
    )
    torch.export.save(program, tmp_path / "m.pt2")
    assert rewrite_archive(tmp_path / "m.pt2").replaced[RewriteKind.PAD] == 3
