"""The trainer, on a few installed fonts. Needs PyTorch and a build."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file

from models.train import losses, shards
from models.train.batches import Episodes, Library
from models.train.corpus import Face, choose_characters, find_faces
from models.train.dafont import DaFont
from models.train.layers import fold, unfold
from models.train.objective import WEIGHTS, Objective
from models.train.weights import SHIPPED, WEIGHTS_NAME, load_weights

ROOT = Path(__file__).parents[2]
BRIEF = ["--minutes", "0.03", "--batch-fonts", "2", "--batch-targets", "2", "--adversarial", "1"]


def python(*arguments):
    subprocess.run([sys.executable, "-m", *arguments], cwd=ROOT, check=True, timeout=600)


@pytest.fixture(scope="module")
def fonts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fonts")
    for name in ("NotoSerif-Bold", "NotoSans-BoldItalic", "NotoSerifDisplay-Regular"):
        query = ["fc-list", "--format=%{file}\n", f":postscriptname={name}"]
        shutil.copy(subprocess.check_output(query, text=True).splitlines()[0], folder)
    (folder / "Broken-Regular.ttf").write_text("not a font")
    return folder


@pytest.fixture(scope="module")
def packed(fonts, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed") / "shards"
    python("models.train.pack", fonts, folder)
    return folder


def test_shards_hold_fields_in_the_frame(packed):
    library = Library(shards.read_shards(packed), "train")
    assert len(library.faces) == 3
    for face in library.faces:
        rows = (face.fields("H")[0] > 0).any(1).nonzero()
        assert (rows.min(), rows.max()) == (28, 91)


def test_shards_keep_to_their_size(packed, tmp_path, monkeypatch):
    faces = shards.read_shards(packed)
    monkeypatch.setattr(shards, "MAX_SHARD_BYTES", 2 << 20)
    shards.write_shards(faces, tmp_path / "small")
    sizes = [path.stat().st_size for path in (tmp_path / "small").iterdir()]
    assert len(sizes) > 1 and max(sizes) <= 2 << 20
    last = shards.read_shards(tmp_path / "small")[-1]
    assert torch.equal(shards.unpack_field(last, 3), shards.unpack_field(faces[-1], 3))


def test_test_designs_and_excluded_characters_are_held_out(tmp_path):
    tables = {"a": "x.ttf,train,x\ny.ttf,train,y", "b": "z.ttf,test,y"}
    for name, rows in tables.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "faces.csv").write_text(f"path,split,design_group\n{rows}\n")
    assert find_faces(tmp_path) == [Face(tmp_path / "a/x.ttf", 0, "x")]
    chosen = choose_characters(find_faces(tmp_path)[0], frozenset("Q永"), share=99)
    assert "国" in chosen and not set("Q永") & set(chosen)


def test_every_loss_reaches_the_generator(packed):
    torch.manual_seed(0)
    library = Library(shards.read_shards(packed), "train")
    batch = next(
        batch
        for batch in Episodes(library, fonts=2, targets=2, seed=0)
        if batch.references.shape[1] > 1 and batch.designs[0] != batch.designs[1]
    )
    model = DaFont()
    load_weights(model, SHIPPED / WEIGHTS_NAME)
    terms, _ = Objective(library.design_count).generator_terms(model, batch, True, True)
    assert terms.keys() == WEIGHTS.keys() and min(WEIGHTS.values()) > 0
    del terms["roughness"]  # restrains the aligner alone
    for name, term in terms.items():
        (gradient,) = torch.autograd.grad(term, model.reference.stem.weight, retain_graph=True)
        assert gradient.isfinite().all() and gradient.abs().sum() > 0, name


def test_shape_losses_tell_a_square_from_a_disc():
    y, x = torch.meshgrid(*[torch.arange(64.0) - 31.5] * 2, indexing="ij")
    square, disc = ((d < 20).float()[None, None] for d in (x.abs().maximum(y.abs()), x.hypot(y)))
    for loss in (losses.corner_loss, losses.mesh_loss):
        assert loss(square, square) == 0
        assert loss(disc, square) > 1e-3


def test_unfold_undoes_fold():
    features = torch.arange(2 * 3 * 8 * 12.0).view(2, 3, 8, 12)
    assert torch.equal(unfold(fold(features, 4), 4), features)


def test_one_command_goes_on_from_the_shipped_weights(fonts, tmp_path):
    python("models.train", fonts, tmp_path, *BRIEF)
    shipped, trained = (load_file(folder / WEIGHTS_NAME) for folder in (SHIPPED, tmp_path))
    assert torch.equal(trained["codebook"], shipped["codebook"])
    change = (trained["decoder.fuse.weight"] - shipped["decoder.fuse.weight"]).abs().max()
    assert 0 < change < 0.05


def test_torchrun_from_scratch_then_a_checkpoint_resumes(packed, tmp_path):
    launcher = ["torch.distributed.run", "--master-addr=127.0.0.1", "--nproc-per-node=2", "-m"]
    python(*launcher, "models.train", packed, tmp_path, "--from-scratch", *BRIEF)
    seen = load_weights(DaFont(), tmp_path / WEIGHTS_NAME)
    python("models.train", packed, tmp_path, *BRIEF)
    assert 0 < seen < load_weights(DaFont(), tmp_path / WEIGHTS_NAME) < 100_000
